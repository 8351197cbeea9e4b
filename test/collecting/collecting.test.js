// `trialDepth` and `neighbours`, judged by their definitions.
import { describe, expect, test } from "vitest";
import { generate, generateMany, neighbours, solve, trialDepth } from "../../dist/index.js";
import { createPool } from "../../dist/pool.js";
import { oracleDepth, oracleNeighbours } from "./oracles.js";

const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** One of the rare puzzles of depth 3. */
const DEEP = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
const PUZZLES = generateMany(60, { seed: "collecting" }).map(({ puzzle }) => puzzle);

/** Pencil marks with no given: each clue in turn gains every other digit that leaves the puzzle unique. */
function loosened(puzzle) {
  let marks = [...puzzle].flatMap((given) =>
    [..."123456789"].map((digit) => ([".", digit].includes(given) ? digit : ".")),
  );
  for (let i = 0; i < 729; i++) {
    const more = marks.with(i, `${(i % 9) + 1}`);
    if (marks[i] === "." && solve(more.join("")).status === "unique") marks = more;
  }
  return marks.join("");
}

describe("trialDepth", () => {
  test("agrees with the definition", () => {
    const puzzles = [...PUZZLES, INKALA, solve(INKALA).solution];
    const depths = puzzles.map((puzzle) => oracleDepth(puzzle, 2));
    expect(new Set(depths)).toEqual(new Set([0, 1, 2]));
    expect(puzzles.map((puzzle) => trialDepth(puzzle))).toEqual(depths.map((depth) => ({ status: "unique", depth })));
  });

  test("and on pencil marks", () => {
    const puzzles = [PUZZLES[0], INKALA].map(loosened);
    const depths = puzzles.map((puzzle) => oracleDepth(puzzle, 1));
    expect(new Set(depths)).toEqual(new Set([1, 2]));
    expect(puzzles.map((puzzle) => trialDepth(puzzle, { maxDepth: 1 }).depth)).toEqual(depths);
  });

  test("stops at maxDepth", () => {
    expect(trialDepth(DEEP)).toEqual({ status: "unique", depth: 3 });
    expect(trialDepth(DEEP, { maxDepth: 3 })).toEqual({ status: "unique", depth: 3 });
    for (const maxDepth of [0, 1, 2]) {
      expect(trialDepth(DEEP, { maxDepth })).toEqual({ status: "unique", depth: maxDepth + 1, atLeast: true });
    }
  });

  test("reads any symbols", () => {
    const grid = INKALA.replace(/\d/g, (digit) => "IHGFEDCBA"[digit - 1]);
    expect(trialDepth({ grid, symbols: "IHGFEDCBA" }).depth).toBe(2);
  });

  test.each([
    [`.${INKALA.slice(1)}`, { status: "multiple" }],
    [`82${INKALA.slice(2)}`, { status: "unsolvable" }],
    [`88${INKALA.slice(2)}`, { status: "invalid", code: "clashing-givens" }],
    [".".repeat(16), { status: "invalid", code: "unsupported-size" }],
    [
      { grid: INKALA, rules: [{ type: "odd", cells: ["r1c2"] }] },
      { status: "invalid", code: "variant" },
    ],
  ])("gives a result for %j", (puzzle, result) => {
    expect(trialDepth(puzzle)).toMatchObject(result);
  });
});

describe("neighbours", () => {
  const spare = generate({ seed: "collecting", minClues: 60 }).puzzle;

  test.each([
    [INKALA, {}],
    [PUZZLES[0], {}],
    [PUZZLES[2], { remove: 0 }],
    [generate({ seed: 1, minClues: 72 }).puzzle, { remove: 1, add: 2 }],
    [spare, { remove: 2, add: 0 }],
  ])("of %s by %j are those of the definition", (puzzle, options) => {
    const expected = oracleNeighbours(puzzle, options);
    expect(expected.length).toBeGreaterThan(0);
    expect(neighbours(puzzle, options)).toEqual(expected);
  });

  test("a puzzle is not its own neighbour", () => {
    expect(neighbours(INKALA, { remove: 0, add: 0 })).toEqual([]);
  });

  test.each([
    [INKALA, { remove: 4, add: 4 }, "RangeError", /removing 4 clues and adding 4 is past the limit/],
    [INKALA, { remove: 0, add: 81 }, "RangeError", /past the limit/],
    [spare, { remove: 7 }, "PuzzleError", /removing 7 of 60 clues and adding 1 is past the limit/],
    [INKALA, { remove: -1 }, "RangeError", /remove must be a whole number/],
    [INKALA, { drop: 1 }, "TypeError", /unknown option "drop"/],
    [".".repeat(16), {}, "PuzzleError", /a 4×4 has no neighbours/],
    ["123456789".repeat(81).replace("1", "."), {}, "PuzzleError", /pencil marks has no neighbours/],
  ])("of %s by %j are refused", (puzzle, options, name, message) => {
    expect(() => neighbours(puzzle, options)).toThrow(
      expect.objectContaining({ name, message: expect.stringMatching(message) }),
    );
  });
});

test("a pool gives the same", async () => {
  const pool = createPool({ threads: 1 });
  expect(await pool.trialDepthMany([INKALA, "x"])).toEqual([trialDepth(INKALA), trialDepth("x")]);
  expect(await pool.neighbours(DEEP, { add: 0 })).toEqual(neighbours(DEEP, { add: 0 }));
  expect(await pool.neighbours(DEEP)).toEqual(neighbours(DEEP));
  await pool.close();
});
