import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lanes, WIDE_FROM } from "../../src/engines/auto.ts";
import { baseline } from "../../src/engines/baseline.ts";
import { solveBatch } from "../../src/engines/batch.ts";
import { countBoard, listBoard } from "../../src/engines/board.ts";
import { lanesWith } from "../../src/engines/lanes/engine.ts";
import { learning } from "../../src/engines/learning/engine.ts";
import { solveAll } from "../../src/operations/solve.ts";
import { packBatch, unpackResults } from "../../src/sudoku/batch.ts";
import { readBoard } from "../../src/sudoku/read.ts";
import { asMarks } from "../support/marks.js";
import { digits, line, oracleSolutions, solves } from "../support/oracle.js";
import { EMPTY, GOLDEN_NUGGET, INKALA } from "../support/puzzles.js";
import { disguised, fullGrid, randomPuzzle, seeded, shuffled, withGivens } from "../support/random.js";

const PROVE = { first: false, maxGuesses: Infinity };
const STATUS_BY_COUNT = ["unsolvable", "unique", "multiple"];
const impatient = (patience, trial = 1000) =>
  lanesWith({ wideFrom: WIDE_FROM, rescue: { engine: learning, patience, trial } });
const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(seeded(seed))),
    { numRuns, seed: 9 },
  );

/** A hard puzzle with a given fewer, a given more, or as it is: a deep search with many, no or one solution. */
function hardPuzzle(random) {
  const grid = disguised(digits([INKALA, GOLDEN_NUGGET][random(2)]), random);
  if (random(3) === 0) grid[grid.findIndex(Boolean)] = 0;
  return line(withGivens(grid, random(2), random));
}

const easyPuzzle = (random) => line(randomPuzzle(random, 27 + random(20)));
const mixed = (count, random) => Array.from({ length: count }, () => (random(3) ? easyPuzzle : hardPuzzle)(random));

/** A corner clashes with a cell of its box, of its row or of its column. */
const CLASHES = [0, 80].flatMap((one) =>
  [1, 10, 4, 8, 36, 72].map((step) =>
    line(digits(EMPTY).map((_, cell) => (cell === one || cell === Math.abs(one - step) ? 9 : 0))),
  ),
);

/** Lines of 81 characters. All are invalid but the last, which is a 4×4. */
const BAD_LINES = [
  ...["/", ":", "é", "\0", "\ud800"].flatMap((bad) => [bad + INKALA.slice(1), INKALA.slice(0, 80) + bad]),
  ...CLASHES,
  "1234341221434...".padEnd(81),
];

describe("pencil marks", () => {
  test.each([10, 300])("%i puzzles get the same results as they do as givens", (count) => {
    const puzzles = mixed(count, seeded(count));
    const marks = puzzles.map((puzzle) => asMarks(puzzle));
    expect(solveAll(marks, PROVE, lanes)).toEqual(solveAll(puzzles, PROVE, lanes));
  });

  test.each([
    [PROVE, lanes],
    [{ first: true, maxGuesses: 5 }, lanes],
    [PROVE, impatient(20)],
  ])("among givens and bad marks, each gets the result of a search of its own: %j", (settings, engine) => {
    const random = seeded(6);
    const marks = mixed(300, random).map((puzzle) => asMarks(puzzle, () => random(40) > 0));
    const bad = [0, 15, 16, 400, 719, 720, 728].flatMap((at) =>
      ["x", ((at + 1) % 9) + 1].map((wrong) => `${marks[0].slice(0, at)}${wrong}${marks[0].slice(at + 1)}`),
    );
    const puzzles = shuffled([...marks, ...bad, marks[1].replaceAll(".", "0"), ...mixed(20, random)], random);
    const expected = puzzles.map((grid) => solveAll([{ grid }], settings, engine)[0]);
    expect(expected.filter(({ code }) => code === "unknown-symbol")).toHaveLength(bad.length);
    expect(solveAll(puzzles, settings, engine)).toEqual(expected);
    expect(solveAll(bad, settings, engine)).toEqual(bad.map((grid) => expected[puzzles.indexOf(grid)]));
    expect(unpackResults(solveBatch(packBatch(puzzles), settings, engine))).toEqual(expected);
  });

  test("more than one call takes, with clashes among them, keep their order", () => {
    const puzzles = shuffled([...mixed(40, seeded(8)), ...CLASHES], seeded(8));
    const many = Array.from({ length: 1100 }, (_, i) => puzzles[i % puzzles.length]);
    expect(
      solveAll(
        many.map((puzzle) => asMarks(puzzle)),
        PROVE,
        lanes,
      ),
    ).toEqual(solveAll(many, PROVE, lanes));
  });

  test("are obeyed", () => {
    const random = seeded(7);
    const marks = mixed(300, random).map((puzzle) => asMarks(puzzle, () => random(40) > 0));
    const results = solveAll(marks, PROVE, lanes);
    expect(results.map(({ status }) => status)).toEqual(solveAll(marks, PROVE, baseline).map(({ status }) => status));
    const obeys = ({ solution = "" }, i) =>
      [...solution].every((digit, cell) => marks[i][cell * 9 + Number(digit) - 1] === digit);
    expect(results.every(obeys)).toBe(true);
  });
});

describe("batches", () => {
  // Either side of a piece of text, and of the change to the wide search.
  test.each([0, 1, 128, 129, 255, 256])("%i puzzles get the oracle's answers", (count) => {
    const random = seeded(count);
    const puzzles = Array.from({ length: count }, (_, i) => (i === 5 ? hardPuzzle : easyPuzzle)(random));
    const results = solveAll(puzzles, PROVE, lanes);
    expect(results).toHaveLength(count);
    results.forEach(({ status, solution }, i) => {
      const expected = oracleSolutions(digits(puzzles[i]), 2);
      expect(status).toBe(STATUS_BY_COUNT[expected.length]);
      if (expected.length) expect(solves(digits(solution), digits(puzzles[i]))).toBe(true);
    });
  });

  test("thousands get the baseline's statuses, and its solutions where they are unique", () => {
    const puzzles = mixed(5000, seeded(1));
    const verdict = ({ status, solution }, i) =>
      status === "multiple" ? [status, solves(digits(solution), digits(puzzles[i]))] : [status, solution];
    const verdicts = solveAll(puzzles, PROVE, lanes).map(verdict);
    expect(verdicts).toEqual(solveAll(puzzles, PROVE, baseline).map(verdict));
    expect(new Set(verdicts.map(([status]) => status))).toEqual(new Set(STATUS_BY_COUNT));
  });

  test.each([
    [PROVE, lanes],
    [{ first: true, maxGuesses: Infinity }, lanes],
    [{ first: false, maxGuesses: 0 }, lanes],
    [{ first: false, maxGuesses: 40 }, lanes],
    [{ first: true, maxGuesses: 15 }, lanes],
    [{ first: false, maxGuesses: 300 }, impatient(50)],
  ])("a result is the same alone, in a batch and in any order: %j", (settings, engine) => {
    const random = seeded(2);
    // The sparse grids go deeper than a lane can.
    const sparse = Array.from({ length: 30 }, () => line(randomPuzzle(random, 12 + random(12))));
    const puzzles = [...mixed(500, random), ...sparse, EMPTY, ...BAD_LINES];
    const alone = new Map(puzzles.map((puzzle) => [puzzle, solveAll([puzzle], settings, engine)[0]]));
    for (const count of [60, puzzles.length]) {
      const batch = shuffled(puzzles, random).slice(0, count);
      const expected = batch.map((puzzle) => alone.get(puzzle));
      expect(solveAll(batch, settings, engine)).toEqual(expected);
      expect(unpackResults(solveBatch(packBatch(batch), settings, engine))).toEqual(expected);
    }
  });

  test("a batch of puzzles with many solutions gets the results of single searches, whatever came before it", () => {
    const random = seeded(10);
    // Most of these end on a board of two-candidate cells, where the wide search infers the second solution.
    const loose = Array.from({ length: 600 }, () =>
      line(fullGrid(random).map((digit) => (random(100) < 38 ? digit : 0))),
    );
    const alone = loose.map((puzzle) => solveAll([puzzle], PROVE, lanes)[0]);
    expect(alone.filter(({ status }) => status === "multiple").length).toBeGreaterThan(400);
    for (let round = 0; round < 4; round++) {
      // A batch of hard puzzles ends with guesses in force in its last lanes.
      solveAll(
        Array.from({ length: WIDE_FROM }, () => hardPuzzle(random)),
        PROVE,
        lanes,
      );
      expect(solveAll(loose, PROVE, lanes)).toEqual(alone);
    }
  });

  test("a puzzle that needs no guess by singles alone needs none here", () => {
    const puzzles = mixed(600, seeded(3));
    const bySingles = solveAll(puzzles, PROVE, baseline).map(({ guesses }) => guesses === 0);
    const results = solveAll(puzzles, PROVE, lanes).filter((_, i) => bySingles[i]);
    expect(results.length).toBeGreaterThan(20);
    expect(new Set(results.map(({ guesses }) => guesses))).toEqual(new Set([0]));
  });

  test("a line that is not a plain 9×9 gets the result of the general reading, and harms no other", () => {
    const puzzles = shuffled([...mixed(300, seeded(4)), ...BAD_LINES], seeded(5));
    const results = solveAll(puzzles, PROVE, lanes);
    expect(results).toEqual(puzzles.map((grid) => solveAll([{ grid }], PROVE, lanes)[0]));
    expect(results.filter(({ status }) => status === "invalid")).toHaveLength(BAD_LINES.length - 1);
  });

  test.each([
    ["alone", lanes],
    ["with the learning engine", impatient(10)],
  ])("maxGuesses is exact %s", (_, engine) => {
    forSeeds(150, (random) => {
      const puzzles = [hardPuzzle(random)];
      const first = random(2) === 0;
      const within = (maxGuesses) => solveAll(puzzles, { first, maxGuesses }, engine)[0];
      const result = within(Infinity);
      expect(within(result.guesses)).toEqual(result);
      if (result.guesses === 0 || result.guesses === 10) return;
      expect(within(result.guesses - 1)).toMatchObject({ status: "stopped", guesses: result.guesses - 1 });
    });
  });

  test("a stopped search has a solution just when it reached one in time", () => {
    forSeeds(100, (random) => {
      const puzzles = [line(disguised(digits(INKALA), random))];
      const [{ guesses, solution }] = solveAll(puzzles, { first: true, maxGuesses: Infinity }, lanes);
      const within = (maxGuesses) => solveAll(puzzles, { first: false, maxGuesses }, lanes)[0];
      expect(within(guesses).solution).toBe(solution);
      expect(within(guesses - 1)).toEqual({ status: "stopped", guesses: guesses - 1 });
    });
  });
});

describe.each([
  ["alone", lanes],
  ["handing over at every guess", impatient(0)],
  ["handing over often", impatient(3)],
  ["with rescues that fail", impatient(1, 1)],
])("listing %s", (_, engine) => {
  test("gives each of the oracle's solutions once", () => {
    forSeeds(60, (random) => {
      const grid = randomPuzzle(random, 27 + random(10));
      const expected = oracleSolutions(grid).map(line).sort();
      const board = readBoard(grid);
      expect([...listBoard(board, Infinity, Infinity, engine)].sort()).toEqual(expected);
      expect(countBoard(board, Infinity, Infinity, engine).count).toBe(expected.length);
    });
  });

  test("counts as the baseline does after deep searches", () => {
    forSeeds(8, (random) => {
      const board = readBoard(hardPuzzle(random));
      expect(countBoard(board, 3000, Infinity, engine).count).toBe(countBoard(board, 3000, Infinity, baseline).count);
    });
  });

  test("is either complete or stopped, within its budget", () => {
    forSeeds(60, (random) => {
      const board = readBoard(randomPuzzle(random, 28));
      const budget = random(60);
      const { count, guesses, stopped } = countBoard(board, Infinity, budget, engine);
      const total = countBoard(board, Infinity, Infinity, baseline).count;
      expect(guesses).toBeLessThanOrEqual(budget);
      if (stopped) expect(count).toBeLessThanOrEqual(total);
      else expect(count).toBe(total);
    });
  });
});

test("a count that takes many calls matches the baseline's", () => {
  const board = readBoard(INKALA.replace("8", ".").replace("3", "."));
  const { count } = countBoard(board, Infinity, Infinity, baseline);
  expect(count).toBeGreaterThan(10_000);
  expect(countBoard(board, Infinity, Infinity, lanes).count).toBe(count);
  expect(new Set(listBoard(board, Infinity, Infinity, impatient(8))).size).toBe(count);
});
