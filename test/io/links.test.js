// Links, read and written.
import LZString from "lz-string";
import { describe, expect, test } from "vitest";
import { countSolutions, solve } from "../../dist/index.js";
import { parsePuzzles, toLink } from "../../dist/io.js";
import { A, B, cut, lines, read, SOLVED_A } from "./support.js";

const cells = (text) => text.split(" ").map(([row, column]) => `r${row}c${column}`);
const refusal = (code, cause) => [{ code, error: expect.stringMatching(cause) }];
const jsonOf = (link) => JSON.parse(LZString.decompressFromBase64(decodeURIComponent(link.split("fpuzzles")[1])));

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

describe("reading", () => {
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
      for (const text of [payload, payload.replaceAll("+", "%20"), `${encodeURIComponent(payload)}&setting=1`]) {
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
    [
      { killercage: ["0", "?"].map((value) => ({ cells: F("11"), value })) },
      Array(2).fill({ type: "cage", cells: ["r1c1"] }),
    ],
    [
      { size: undefined, antiking: true, xv: [{ cells: F("11 12") }], betweenline: [{ lines: [F("11")] }] },
      [{ type: "anti-king" }],
    ],
    [board(4, (i) => (i ? {} : { value: 1, given: true, givenPencilMarks: [2] })), undefined],
    [board(4, (i) => ({ region: i < 2 ? 0 : -1 })), [{ type: "distinct", cells: cells("11 12") }]],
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
    [{ minimum: [{ cell: "R1C1" }, { cell: "R1C2" }] }, [{ type: "minimum", cells: cells("11 12") }]],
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
    [{ negative: ["foglight"] }, /foglight/],
    [board(4, (i) => (i ? {} : { cage: 3 })), /"cage"/],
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
    [`https://sudokupad.app/scl${packed(board(4))}`, "unreadable", /SudokuPad's own form/],
    [`ctc${packed(board(4))}`, "unreadable", /SudokuPad's own form/],
    ["https://sudokumaker.app/?puzzle=N4Ig", "unreadable", /SudokuMaker/],
    ["https://cracking-the-cryptic.web.app/sudoku/abc123", "unreadable", /never fetched/],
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

describe("writing", () => {
  test("a plain puzzle has its givens, title and solution", () => {
    const address = toLink(A, { title: "Mine" });
    expect(address).toMatch(/^https:\/\/sudokupad\.app\/fpuzzles[\w+/=%]+$/);
    expect(jsonOf(address)).toEqual({
      ...board(9, (i) => (A[i] === "." ? {} : { value: Number(A[i]), given: true })),
      title: "Mine",
      ruleset: "Normal sudoku rules apply.",
      solution: [...SOLVED_A].map(Number),
    });
    expect(jsonOf(toLink(".".repeat(16))).solution).toBeUndefined();
  });

  test.each([
    { "diagonal+": true, "diagonal-": true },
    {
      nonconsecutive: true,
      negative: ["xv"],
      difference: [{ cells: F("11 12") }],
      xv: [{ cells: F("21 22"), value: "V" }],
    },
    { negative: ["ratio"], ratio: [{ cells: F("11 12"), value: "3" }, { cells: F("21 22") }] },
    { clone: [{ cells: F("11 12"), cloneCells: F("33 34") }], palindrome: [{ lines: [F("21 43")] }] },
    { minimum: [{ cell: "R1C1" }, { cell: "R1C2" }], maximum: [{ cell: "R4C4" }] },
    { odd: [{ cell: "R1C1" }], even: [{ cell: "R1C2" }], quadruple: [{ cells: F("22 23 32 33"), values: [1] }] },
    { arrow: [{ lines: [F("22 23 24"), F("22 32 42")], cells: F("22") }] },
    { littlekillersum: [{ cell: "R0C1", cells: F("12 23 34"), direction: "DR", value: "6" }] },
    {
      sandwichsum: [{ cell: "R1C0", value: "0" }],
      xsum: [{ cell: "R5C2", value: "1" }],
      skyscraper: [{ cell: "R2C5", value: "2" }],
    },
    { killercage: [{ cells: F("11 12"), value: "3" }], extraregion: [{ cells: F("22 23 32 33") }] },
    ...["row", "column", "box"].map((unit) => ({ [`${unit}indexer`]: [{ cells: F("12 23") }] })),
    ..."thermometer slowthermometer betweenline renban regionsumline entropicline modularline zipperline doublearrow lockout"
      .split(" ")
      .map((key) => ({ [key]: [{ lines: [F("11 12 23")] }] })),
    { nabner: [{ lines: [F("11 12")] }], whispers: [{ lines: [F("21 22")], value: "3" }] },
  ])("a link keeps its rules as they were written: %j", (parts) => {
    const [{ puzzle }] = parsePuzzles(link(parts));
    const address = toLink(puzzle);
    expect(jsonOf(address)).toMatchObject(parts);
    expect(jsonOf(address).gridlane).toBeUndefined();
    expect(jsonOf(address).ruleset.split("\n").length).toBeGreaterThan(1);
    const [again] = parsePuzzles(address);
    expect([again.puzzle.rules, again.puzzle.unread?.what ?? []]).toEqual([puzzle.rules, []]);
  });

  test("a line that SudokuPad does not know is drawn", () => {
    const { line } = jsonOf(toLink({ box: [2, 2], rules: [{ type: "renban", cells: cells("11 12") }] }));
    expect(line).toMatchObject([{ lines: [F("11 12")], fromConstraint: "Renban" }]);
  });

  test.each([
    { type: "parity", cells: cells("11 12 13") },
    { type: "greater", cells: cells("11 21") },
    { type: "sum", cells: cells("11 12 33"), sum: 5 },
    { type: "modular", cells: cells("11 12"), value: 2 },
    { type: "lockout", cells: cells("11 12 13"), gap: 1 },
    { type: "difference", cells: cells("11 44"), value: 1 },
    { type: "arrow", circle: cells("12 11"), cells: cells("21 22 23 24 34") },
    { type: "numbered-room", cells: cells("11 12 13 14"), value: 2 },
    { type: "same-values", cells: cells("11 12 33 43"), count: 2 },
  ])("$type with no key is drawn, told in prose, and read back", (rule) => {
    const puzzle = { grid: ".".repeat(16), rules: [rule] };
    const json = jsonOf(toLink(puzzle));
    expect([json.ruleset.split("\n").length, Boolean(json.line ?? json.cage ?? json.text)]).toEqual([2, true]);
    expect(parsePuzzles(toLink(puzzle))[0].puzzle).toEqual(puzzle);
    // Another program drops our own key, and then the prose is all there is of the rule.
    expect(solve(parsePuzzles(link({ ...json, gridlane: undefined }))[0].puzzle).code).toBe("variant");
  });

  test.each([
    [{ type: "windoku" }],
    [{ type: "non-consecutive" }],
    [{ type: "non-consecutive" }, { type: "ratio", cells: cells("11 12"), value: 2 }],
    [{ type: "all-ratios-given", values: [4] }],
    [
      { type: "candidates", cells: cells("11 12"), values: [1, 2] },
      { type: "candidates", cells: cells("11"), values: [2, 3] },
    ],
  ])("%j reads back with the same solutions", (...rules) => {
    const puzzle = { grid: `${".".repeat(30)}135246`, rules };
    expect(countSolutions(parsePuzzles(toLink(puzzle))[0].puzzle)).toEqual(countSolutions(puzzle));
  });

  test.each([
    { grid: `1${".".repeat(35)}`, box: [3, 2] },
    { grid: `春${".".repeat(15)}`, symbols: "春夏秋冬" },
    { grid: `1${".".repeat(24)}`, regions: "0001100211322213324433444" },
    { grid: `1${".".repeat(15)}`, regions: "0000111122223333" },
    [...A].map((cell) => "123456789".replace(/./g, (digit) => (cell === "." || cell === digit ? digit : "."))).join(""),
  ])("boxes, symbols, regions and marks read back (%#)", (puzzle) => expect(read(toLink(puzzle))).toEqual([puzzle]));

  test("what a link cannot hold is refused", () => {
    expect(() => toLink(".".repeat(625))).toThrow(/size must be 4 to 16/);
    expect(() => toLink(`11${".".repeat(14)}`)).toThrow(/twice/);
    expect(() => toLink(parsePuzzles(link({ ruleset: "Knights." }))[0].puzzle)).toThrow(/prose/);
    expect(() => toLink(A, { title: 1 })).toThrow(TypeError);
  });
});
