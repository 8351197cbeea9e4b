// Regions and rules in records, the killer text forms, and f-puzzles links.
import LZString from "lz-string";
import { describe, expect, test } from "vitest";
import { formatResults, parsePuzzles } from "../../src/io/index.ts";
import { EMPTY } from "../support/puzzles.js";
import { A, B, cut, lines, matrix, read, SOLVED_A } from "./support.js";

const cells = (text) => text.split(" ").map(([row, column]) => `r${row}c${column}`);
const RULES = [{ type: "anti-king" }, { type: "cage", cells: cells("11 12"), sum: 10 }];
const JIGSAW = { grid: `1${".".repeat(24)}`, regions: "AAABBAACBBDCCCBDDCEEDDEEE" };
const refusal = (code, cause) => [{ code, error: expect.stringMatching(cause) }];

describe("records", () => {
  const ruled = { grid: A, rules: RULES };
  const gridless = { grid: EMPTY, rules: RULES };

  test.each([
    [{ name: "a", puzzle: matrix(A), rules: RULES }, [ruled]],
    [{ puzzle: ruled, solution: SOLVED_A }, [ruled]],
    [{ rules: RULES }, [gridless]],
    [{ puzzles: [A, { grid: A, rules: [RULES[1]] }], rules: [RULES[0]] }, [{ grid: A, rules: [RULES[0]] }, ruled]],
    [{ grid: A, rules: [], regions: null }, [A]],
    [
      [B, JIGSAW, { regions: cut(JIGSAW.regions, 5) }, A],
      [B, JIGSAW, { ...JIGSAW, grid: ".".repeat(25) }, A],
    ],
  ])("%#", (value, puzzles) => {
    for (const format of [undefined, "json", "yaml"]) expect(read(JSON.stringify(value), { format })).toEqual(puzzles);
  });

  test("YAML's numbers and cells", () => {
    const text = lines(
      "rules:",
      "- type: anti-king",
      "- type: cage",
      "  cells: [[0, 0], R1C2]",
      "  sum: 10",
      `grid: ${A}`,
    );
    expect(read(text)).toEqual([ruled]);
  });

  test("a table may have columns for them", () => {
    const quoted = `"${JSON.stringify(RULES).replaceAll('"', '""')}"`;
    const text = lines("puzzle,regions,rules", `${A},,${quoted}`, `${JIGSAW.grid},${JIGSAW.regions},`, `${B},,`);
    expect(read(text)).toEqual([ruled, JIGSAW, B]);
  });

  test.each(["json", "jsonl", "yaml", "csv", "tsv"])("results written as %s read back", (format) => {
    const puzzles = [ruled, B, JIGSAW, gridless];
    const records = puzzles.map((puzzle) => ({
      puzzle,
      status: "unique",
      canonical: A,
      steps: [{ placed: [{ cell: [0, 0], value: 1 }] }],
    }));
    expect(read(formatResults(records, format, { columns: ["canonical", "steps"] }))).toEqual(puzzles);
  });

  test("records may stand among plain lines, first or not", () => {
    expect(read(lines(B, JSON.stringify(ruled), A))).toEqual([B, ruled, A]);
    expect(read(lines(JSON.stringify(JIGSAW), B, `${A} 9.9`))).toEqual([JIGSAW, B, A]);
    expect(parsePuzzles(lines(B, JSON.stringify(ruled).slice(0, -3)))[1].code).toBe("unreadable");
  });

  test.each([
    [{ rules: [{ type: "zipper" }] }, "variant", /zipper/],
    [{ rules: [{ cells: cells("11 12") }] }, "variant", /rules/],
    [{ regions: cut([...Array(81).keys()], 9) }, "variant", /regions/],
    [{ rules: [{ type: "cage", cells: cells("11 12"), sum: 40 }] }, "bad-rule", /rule 1 \(cage\)/],
    [{ regions: SOLVED_A.replace("1", "2") }, "bad-regions", /region "2"/],
  ])("%j is refused", (parts, code, cause) => {
    expect(parsePuzzles(JSON.stringify({ grid: A, ...parts }))).toMatchObject(refusal(code, cause));
  });
});

describe("killers", () => {
  // Each row is three cages of three cells.
  const sums = cut([...SOLVED_A], 3).map((three) => three.reduce((sum, digit) => sum + Number(digit), 0));
  const rules = sums.map((sum, i) => ({
    type: "cage",
    cells: [1, 2, 3].map((column) => `r${Math.floor(i / 3) + 1}c${(i % 3) * 3 + column}`),
    sum,
  }));
  const short = sums.map((sum) => `>${sum.toString(36).toUpperCase()}<`).join("");
  const long = `3x3::k:${sums.map((sum, id) => `${256 * sum + id}:`.repeat(3)).join("")}`;
  const killer = { grid: EMPTY, rules };

  test.each([
    short,
    long,
    `mine: ${short}`,
    `7,${long}`,
    lines(cut(short, 9)),
    lines(cut(short, 9).map((row) => [...row].join(" "))),
    [...short].join(" "),
  ])("%#", (text) => {
    expect(read(text)).toEqual([killer]);
    expect(read(lines(A, text, B))).toEqual([A, killer, B]);
    expect(read(JSON.stringify([{ puzzle: text }]))).toEqual([killer]);
  });

  test("diagonals, no sum, and no cage", () => {
    expect(read(long.replace("::", ":d:"))[0].rules.slice(27)).toEqual(
      ["down", "up"].map((direction) => ({ type: "diagonal", direction })),
    );
    expect(read(`>0${short.slice(2)}`)[0].rules[0]).toEqual({ type: "cage", cells: cells("11 12 13") });
    expect(read(long.replace(/(\d+:){3}/, "1:1:2:"))[0].rules).toEqual(rules.slice(1));
  });

  test.each([
    [`><${short.slice(2)}`, "bad-rule", /r1c1 points into a loop/],
    [`^${short.slice(1)}`, "bad-rule", /r1c1 points off the board/],
    [short.slice(1), "wrong-length", /80 cells/],
    [`${long}5:`, "wrong-length", /82 cells/],
    [long.replace(/k:\d+/, "k:256"), "bad-rule", /another sum/],
    [long.replace("3x3", "4x4"), "variant", /3x3::k:/],
  ])("a bad one (%#)", (text, code, cause) => expect(parsePuzzles(text)).toMatchObject(refusal(code, cause)));
});

describe("links", () => {
  const board = (size, cellAt = () => ({})) => ({
    size,
    grid: cut(
      Array.from({ length: size * size }, (_, i) => cellAt(i)),
      size,
    ),
  });
  const packed = (puzzle) => LZString.compressToBase64(JSON.stringify(puzzle));
  const link = (parts) => `https://www.f-puzzles.com/?load=${packed({ ...board(4), ...parts })}`;
  const F = (text) => cells(text).map((cell) => cell.toUpperCase());

  test("each form of address, with only the givens", () => {
    const payload = packed({
      ...board(9, (i) => ({ value: Number(SOLVED_A[i]), given: A[i] !== "." })),
      title: "T",
    });
    for (const start of [
      "f-puzzles.com/?load=",
      "https://sudokupad.app/fpuzzles",
      "https://x.org/sudoku/?puzzleid=fpuzzles",
      "fpuzzles",
    ]) {
      for (const text of [payload, `${encodeURIComponent(payload)}&setting=1`]) {
        expect(parsePuzzles(`See ${start}${text} today`)).toEqual([{ puzzle: A, line: 1, name: "T" }]);
      }
    }
    expect(parsePuzzles(JSON.stringify({ name: "n", link: `fpuzzles${payload}` }))).toEqual([
      { puzzle: A, line: 1, name: "n" },
    ]);
  });

  test.each([
    [{ "diagonal+": true, antiking: false }, [{ type: "diagonal", direction: "up" }]],
    [{ nonconsecutive: true, negative: ["xv"] }, [{ type: "all-differences-given" }, { type: "all-xv-given" }]],
    [{ killercage: [{ cells: F("11 12"), value: "" }] }, [{ type: "cage", cells: cells("11 12") }]],
    [{ extraregion: [{ cells: F("11 23") }] }, [{ type: "distinct", cells: cells("11 23") }]],
    [{ renban: [{ lines: [F("11 12 22 11")] }] }, [{ type: "renban", cells: cells("11 12 22") }]],
    [{ whispers: [{ lines: [F("11 12")], value: "3" }] }, [{ type: "whisper", cells: cells("11 12"), gap: 3 }]],
    [
      { arrow: [{ cells: F("12 11"), lines: [F("12 13 23 33 34")] }] },
      [{ type: "arrow", circle: cells("11 12"), cells: cells("13 23 33 34") }],
    ],
    [{ ratio: [{ cells: F("11 12"), value: "3" }] }, [{ type: "ratio", cells: cells("11 12"), value: 3 }]],
    [
      { xsum: [{ cell: "R5C2", value: "5" }, { cell: "R0C1" }] },
      [{ type: "x-sum", cells: cells("42 32 22 12"), sum: 5 }],
    ],
    [
      { minimum: [{ cell: "R1C1" }, { cell: "R1C2" }] },
      ["21 11", "13 12", "22 12"].map((pair) => ({ type: "greater", cells: cells(pair) })),
    ],
    [
      board(4, (i) => ({ givenPencilMarks: i === 1 ? [1, 3] : null })),
      [{ type: "candidates", cells: ["r1c2"], values: [1, 3] }],
    ],
    [board(4, (i) => ({ region: i < 2 ? 0 : null })), [{ type: "distinct", cells: cells("11 12") }]],
  ])("its keys become rules (%#)", (parts, rules) => expect(read(link(parts))[0].rules).toEqual(rules));

  test.each([
    [{ line: [{ lines: [F("11 12")] }] }, /drawings \(line\)/],
    [{ ruleset: "Normal sudoku rules apply. Grey cells are odd." }, /prose/],
    [{ fogofwar: ["R1C1"] }, /"fogofwar"/],
    [{ constructor: [1] }, /"constructor"/],
    [board(4, (i) => (i ? {} : { c: "#FFF" })), /coloured/],
  ])("what may hide a rule is unread (%#)", (parts, what) => {
    expect(parsePuzzles(link(parts))[0].puzzle.unread.what).toEqual([expect.stringMatching(what)]);
  });

  test("the usual prose, a rule's own drawing and an empty list hide nothing, and a solution is kept", () => {
    const harmless = { ruleset: "Normal sudoku rules apply.", text: [{ fromConstraint: "X Sum" }], other: [] };
    expect(parsePuzzles(link(harmless))[0].puzzle).toBe(".".repeat(16));
    const solution = "1234341221434321";
    expect(parsePuzzles(link({ solution: [...solution].map(Number) }))[0].puzzle.unread).toEqual({
      what: [],
      solution,
    });
  });

  test("the JSON that f-puzzles exports is read as its link is", () => {
    const parts = { title: "T", antiking: true, killercage: [{ cells: F("11 12"), value: "3" }] };
    const puzzle = { ...board(4, (i) => (i ? {} : { value: 1, given: true })), ...parts };
    expect(parsePuzzles(JSON.stringify(puzzle))).toEqual(parsePuzzles(link(puzzle)));
    expect(read(JSON.stringify(board(4, () => ({ value: 1 }))))).toEqual([expect.stringMatching(/cells as records/)]);
  });

  test.each([
    [link({ negative: ["foglight"] }), "variant", /"foglight"/],
    [link({ killercage: [{ cells: F("11 12"), value: "<5" }] }), "bad-rule", /"<5"/],
    [link({ thermometer: 5 }), "bad-rule", /thermometer/],
    [link({ size: 5 }), "unreadable", /no grid/],
    [link({}).slice(0, -9), "unreadable", /cut short/],
    [link({ title: "a".repeat(2 ** 20) }), "unreadable", /unpacks to more than the limit/],
    [`fpuzzlesN${"A".repeat(20_000)}`, "unreadable", /past the limit/],
    ["https://sudokupad.app/abc123", "unreadable", /never fetched/],
  ])("a bad one (%#)", (text, code, cause) => expect(parsePuzzles(text)).toMatchObject(refusal(code, cause)));

  test("a short link among other puzzles gets a result", () =>
    expect(read(lines(A, "https://sudokupad.app/abc123", B))).toEqual([A, expect.stringMatching(/^2: /), B]));
});
