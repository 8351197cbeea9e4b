import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { auto } from "../../src/engines/auto.ts";
import { solveBatch } from "../../src/engines/batch.ts";
import { solve, toRows } from "../../src/index.ts";
import { createWriter, formatResults, parsePuzzles } from "../../src/io/index.ts";
import { packedLines } from "../../src/operations/solve-view.ts";
import { packBatch, unpackResults } from "../../src/sudoku/batch.ts";
import { EMPTY } from "../support/puzzles.js";
import { fullGrid, seeded } from "../support/random.js";
import { A, B, lines, matrix, SOLVED_A } from "./support.js";

const CARRIERS = ["json", "jsonl", "yaml", "csv"];
const UNSOLVABLE = `12345678.${".".repeat(8)}9${".".repeat(63)}`;
const record = (puzzle, more) => ({ puzzle, line: 1, ...solve(puzzle), ...more });

/** A puzzle of any shape, with every third cell empty. */
function sized(box, symbols, separator = "") {
  const cells = fullGrid(seeded(1), box).map((value, cell) => (cell % 3 === 1 ? "." : (symbols?.[value - 1] ?? value)));
  return cells.join(separator);
}

const MARKS = [...A]
  .map((cell) => "123456789".replace(/./g, (digit) => (cell === "." || cell === digit ? digit : ".")))
  .join("");
const PUZZLES = {
  "9×9": A,
  "an empty 9×9": EMPTY,
  "a full 9×9": SOLVED_A,
  "clashing givens": `6${A.slice(1)}`,
  "pencil marks": MARKS,
  "4×4": sized([2, 2]),
  "tall boxes": { grid: sized([3, 2]), box: [3, 2] },
  letters: sized([3, 4], "123456789ABC"),
  "lower case": sized([4, 4], "abcdefghijklmnop"),
  "0 to F": sized([4, 4], "0123456789ABCDEF"),
  "A to Y": sized([5, 5], "ABCDEFGHIJKLMNOPQRSTUVWXY"),
  numbers: sized([4, 4], undefined, " "),
  "36×36": sized([6, 6], undefined, " "),
  "own symbols": { grid: sized([3, 3], "WORDSXYZN"), symbols: "WORDSXYZN" },
  "0 to 8": { grid: sized([3, 3], "012345678"), symbols: "012345678" },
  "awkward symbols": { grid: sized([2, 3], `=,"#'*`), box: [2, 3], symbols: `=,"#'*` },
  kanji: { grid: sized([2, 2], "春夏秋冬"), symbols: "春夏秋冬" },
};

describe.each(CARRIERS)("%s reads back", (format) => {
  test.each(Object.entries(PUZZLES))("%s", (_, puzzle) => {
    const text = formatResults([record(puzzle, { name: "one" }), record(puzzle)], format);
    expect(parsePuzzles(text)).toEqual([
      { puzzle, line: expect.any(Number), name: "one" },
      { puzzle, line: expect.any(Number) },
    ]);
  });

  test("names, whatever they hold", () => {
    const names = ["007", "null", "no", "=1+1", "'=x", "-a", 'a, b; "c"', "# x", "a: b", "問題１", B];
    const text = formatResults(
      names.map((name) => record(A, { name })),
      format,
    );
    expect(parsePuzzles(text).map(({ name, puzzle }) => [name, puzzle])).toEqual(names.map((name) => [name, A]));
  });

  test("what was invalid stays invalid, in its place", () => {
    const entries = parsePuzzles(JSON.stringify([{ grid: A, diagonal: true }, A.slice(1), B]));
    const text = formatResults(
      entries.map((entry) => ({ ...entry, ...(entry.puzzle && solve(entry.puzzle)) })),
      format,
    );
    expect(parsePuzzles(text).map(({ puzzle, error }) => puzzle ?? error)).toEqual([
      entries[0].error,
      entries[1].error,
      B,
    ]);
  });

  test("an empty output", () => expect(parsePuzzles(formatResults([], format))).toEqual([]));
});

test.each(["4×4", "9×9", "letters", "numbers", "36×36"])("a drawn solution reads back: %s", (name) => {
  const result = record(PUZZLES[name], { name: B });
  expect(parsePuzzles(formatResults([result, result], "grid")).map(({ puzzle }) => puzzle)).toEqual([
    result.solution,
    result.solution,
  ]);
});

test("a grid is drawn with its own boxes", () => {
  const solution = "123456345612561234214365436521652143";
  expect(
    formatResults([{ puzzle: { grid: solution, box: [3, 2] }, line: 4, status: "unique", solution }], "grid"),
  ).toBe(
    lines(
      "# line 4: unique",
      JSON.stringify({ grid: solution, box: [3, 2] }),
      "# +-----+-----+-----+",
      "# | 1 2 | 3 4 | 5 6 |",
      "# | 3 4 | 5 6 | 1 2 |",
      "# | 5 6 | 1 2 | 3 4 |",
      "# +-----+-----+-----+",
      "# | 2 1 | 4 3 | 6 5 |",
      "# | 4 3 | 6 5 | 2 1 |",
      "# | 6 5 | 2 1 | 4 3 |",
      "# +-----+-----+-----+",
    ),
  );
});

test("records have the result, the puzzle as a line, and where it came from", () => {
  const result = record(matrix(A), { name: "w" });
  const fields = { name: "w", line: 1, puzzle: A, status: "unique", solution: SOLVED_A, guesses: result.guesses };
  expect(JSON.parse(formatResults([result], "json"))).toEqual([fields]);
  expect(JSON.parse(formatResults([result], "jsonl"))).toEqual(fields);
  for (const version of ["1.1", "1.2"]) {
    expect(parse(formatResults([result], "yaml"), { version })).toEqual([
      { ...fields, puzzle: toRows(A), solution: toRows(SOLVED_A) },
    ]);
  }
  expect(Papa.parse(formatResults([result], "csv"), { header: true }).data[0]).toMatchObject({
    ...fields,
    line: "1",
    guesses: `${result.guesses}`,
  });
});

test("a name stays text", () => {
  const names = [
    "=cmd()",
    "+1",
    "-1",
    "@a",
    " =1",
    "\t=1",
    "＝1",
    "a;=1",
    "a\n=1",
    "\x1b[2J\x9b\x7f",
    "\u202eabc",
    "*a",
    "!!js x",
    "\u2028",
    "1e3",
  ];
  const records = names.map((name) => record(A, { name }));
  for (const format of ["grid", ...CARRIERS]) {
    expect(formatResults(records, format).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
  }
  for (const delimiter of [",", ";"]) {
    const fields = Papa.parse(formatResults(records, "csv"), { delimiter }).data.flat();
    expect(fields.filter((field) => /^\s*[=+@＝-]/.test(field))).toEqual([]);
  }
  expect(parse(formatResults(records, "yaml"), { version: "1.1" }).map(({ name }) => name)).toEqual(names);
  expect(JSON.parse(formatResults(records, "json")).map(({ name }) => name)).toEqual(names);
});

test("a batch's lines are those of its records", () => {
  const puzzles = [EMPTY, A, UNSOLVABLE, "bad", PUZZLES["36×36"], EMPTY, B, PUZZLES.kanji, EMPTY];
  for (const settings of [
    { first: false, maxGuesses: Infinity },
    { first: true, maxGuesses: 3 },
  ]) {
    const answers = solveBatch(packBatch(puzzles), settings, auto);
    expect(new TextDecoder().decode(packedLines(answers))).toBe(formatResults(unpackResults(answers), "line"));
  }
});

test("a writer refuses what it cannot write", () => {
  expect(() => createWriter("toml")).toThrow(RangeError);
  expect(() => createWriter("csv", { counts: true })).toThrow(TypeError);
  expect(() => createWriter("line").write({ puzzle: A })).toThrow(TypeError);
});

test("a jigsaw is drawn with its borders", () => {
  const puzzle = { grid: "1...............", regions: "AAABCABBCCDBCDDD" };
  expect(formatResults([{ puzzle, status: "valid" }], "grid", { columns: ["status"] })).toBe(
    lines(
      "# valid",
      JSON.stringify(puzzle),
      "# +-----------+---+",
      "# | 1   .   . | . |",
      "# +---+   +---+   |",
      "# | . | . | .   . |",
      "# |   +---+---+   |",
      "# | .   . | . | . |",
      "# |   +---+   +---+",
      "# | . | .   .   . |",
      "# +---+-----------+",
    ),
  );
});
