// Regions and rules in records, and the killer text forms.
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
    [{ rules: [{ type: "yin-yang" }] }, "variant", /yin-yang/],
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
