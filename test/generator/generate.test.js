// What `generate` makes, judged by the oracles, and what it refuses.
import { describe, expect, test } from "vitest";
import { generate, generateMany, rate } from "../../dist/index.js";
import { oracleSolutions } from "../support/oracle.js";
import { bruteForce, lineOf, valuesOf } from "../support/variants.js";
import { orbitOf } from "./reference.js";

/** `solutionsOf` lists up to two solutions of a list of values. */
function expectMinimal({ puzzle, solution, clues }, solutionsOf, symmetry = "none") {
  const grid = valuesOf(puzzle);
  expect(solutionsOf(grid)).toEqual([solution]);
  expect(clues).toBe(grid.filter(Boolean).length);
  for (const cell of grid.keys()) {
    const orbit = orbitOf(cell, symmetry, Math.sqrt(grid.length));
    expect(orbit.every((other) => !grid[other] === !grid[cell])).toBe(true);
    if (!grid[cell] || cell > Math.min(...orbit)) continue;
    expect(solutionsOf(grid.map((value, other) => (orbit.includes(other) ? 0 : value)))).toHaveLength(2);
  }
}

const byOracle = (box) => (grid) => oracleSolutions(grid, 2, box).map(lineOf);

describe("a puzzle is unique and minimal", () => {
  test.each([
    [[2, 2], 20],
    [[2, 3], 5],
    [[3, 2], 5],
    [[2, 4], 1],
    [[3, 3], 2],
  ])("with boxes of %j", (box, count) => {
    for (const made of generateMany(count, { seed: "oracle", box })) expectMinimal(made, byOracle(box));
  });

  test.each(["rotate-180", "rotate-90", "mirror", "diagonal"])("under %s", (symmetry) => {
    expectMinimal(generate({ seed: "oracle", symmetry }), byOracle([3, 3]), symmetry);
    expectMinimal(generate({ seed: "oracle", symmetry, size: 6 }), byOracle([2, 3]), symmetry);
  });

  test.each([
    { regions: "AAABBAABBBCCDDECCDEECDDEE" },
    { size: 4, rules: [{ type: "diagonal", direction: "up" }] },
    { size: 4, rules: [{ type: "cage", cells: ["r1c2", "r1c3", "r2c3"], sum: 7 }] },
    { regions: "AAABABBBCCCDCDDD", rules: [{ type: "arrow", circle: ["r1c1"], cells: ["r2c2", "r3c3"] }] },
  ])("with %j", (options) => {
    for (const made of generateMany(2, { seed: "oracle", ...options })) {
      expectMinimal(made, (grid) => bruteForce({ ...options, grid: lineOf(grid) }, 2));
    }
  });
});

test("clues keep to their bounds", () => {
  const counts = (options) => new Set(generateMany(30, { seed: 1, ...options }).map(({ clues }) => clues));
  expect(counts({ minClues: 40 })).toEqual(new Set([40]));
  expect(counts({ minClues: 81 })).toEqual(new Set([81]));
  expect(counts({ minClues: 22, maxClues: 23 })).toEqual(new Set([22, 23]));
  expect(counts({ minClues: 39, maxClues: 39, symmetry: "rotate-180" })).toEqual(new Set([39]));
});

test("on a large board, the default minClues leaves room for any maxClues under a symmetry", () => {
  expect(generate({ seed: 1, size: 18, maxClues: 161, symmetry: "rotate-180" }).clues).toBe(160);
  expect(generate({ seed: 1, size: 18, maxClues: 163, symmetry: "rotate-90" }).clues).toBe(160);
});

describe("by difficulty", () => {
  test.each([
    [{ level: "easy" }, 0, 1.4],
    [{ level: "easy", minClues: 36, symmetry: "rotate-180" }, 0, 1.4],
    [{ level: "medium" }, 1.5, 2.4],
    [{ level: "hard" }, 2.5, 4.9],
    [{ level: "diabolical" }, 5, 12],
    [{ level: "hard", minRating: 4.2 }, 4.2, 4.9],
    [{ minRating: 2.6, maxRating: 2.6 }, 2.6, 2.6],
    [{ minRating: 1.95, maxRating: 2.29 }, 2, 2],
    [{ level: "medium", size: 6 }, 1.5, 2.4],
    [{ level: "medium", minClues: 26, rules: [{ type: "anti-king" }] }, 1.5, 2.4],
  ])("%j", (options, least, most) => {
    for (const { puzzle, rating, level } of generateMany(3, { seed: "levels", ...options })) {
      expect(rate({ grid: puzzle, rules: options.rules })).toMatchObject({ rating, level });
      expect(rating >= least && rating <= most, String(rating)).toBe(true);
    }
  });

  test("a puzzle has no rating unless one is asked for", () => {
    expect(Object.keys(generate())).toEqual(["puzzle", "solution", "clues", "seed", "index"]);
  });
});

test.each([
  [{ maxClues: 16 }, "RangeError", /no 9×9 is unique with fewer than 17/],
  [{ size: 16, maxClues: 14 }, "RangeError", /fewer than 15/],
  [{ maxClues: 7, rules: [{ type: "anti-king" }] }, "RangeError", /no such 9×9 is unique with fewer than 8/],
  [{ minClues: 30, maxClues: 29 }, "RangeError", /more than maxClues/],
  [{ minClues: 82 }, "RangeError", /minClues must be a whole number from 0 to 81/],
  [{ minClues: 30, maxClues: 31, symmetry: "rotate-90" }, "RangeError", /30 to 31 clues cannot have rotate-90/],
  [{ symmetry: "rotate" }, "RangeError", /unknown symmetry "rotate": expected none, /],
  [{ level: "evil" }, "RangeError", /unknown level "evil": expected easy, /],
  [{ level: "easy", minRating: 3 }, "RangeError", /no puzzle has level easy and a rating of 3 or more/],
  [{ minRating: 11 }, "RangeError", /stop at about 9.3/],
  [{ maxRating: Number.NaN }, "RangeError", /maxRating must be/],
  [{ minRating: "5" }, "TypeError", /minRating must be a number/],
  [{ seed: new Date(0) }, "TypeError", /seed must be a number or a string/],
  [{ seed: Number.NaN }, "TypeError", /seed must be/],
  [{ seed: Symbol.iterator }, "TypeError", /seed must be/],
  [{ minimal: "no" }, "TypeError", /minimal must be true or false/],
  [{ index: -1 }, "RangeError", /index must be/],
  [{ maxAttempts: 0 }, "RangeError", /maxAttempts must be/],
  [{ clues: 30 }, "TypeError", /unknown option "clues"/],
  [{ size: 65 }, "RangeError", /size must be/],
  [{ size: 7 }, "PuzzleError", /7 is prime/],
  [{ size: 6, box: [3, 3] }, "PuzzleError", /do not fit/],
  [{ size: 4, rules: [{ type: "anti-king" }] }, "PuzzleError", /no grid obeys/],
  [{ level: "easy", size: 36 }, "PuzzleError", /techniques work on boards up to/],
  [{ maxClues: 18, maxAttempts: 50 }, "StoppedError", /a 9×9 with 18 clues or fewer is too rare.* 50 attempts/],
  [{ size: 4, level: "diabolical", maxAttempts: 200 }, "StoppedError", /a 4×4 with level diabolical is too rare/],
  [{ maxClues: 18, maxGuesses: 5000 }, "StoppedError", /18 clues or fewer is too rare.* 5000 guesses/],
  [{ size: 16, maxGuesses: 5 }, "StoppedError", /more than 5 guesses; keep more clues/],
  [{ rules: [{ type: "anti-king" }], maxGuesses: 5 }, "StoppedError", /no grid was filled in 5 guesses/],
  [{ size: 12, level: "easy", maxAttempts: 2 }, "StoppedError", /most were harder, so keep more clues with minClues/],
  [{ level: "hard", minClues: 70, maxAttempts: 5 }, "StoppedError", /5 attempts; ask for less/],
])("%j throws", (options, name, message) => {
  const error = expect.objectContaining({ name, message: expect.stringMatching(message) });
  expect(() => generate({ seed: 1, ...options })).toThrow(error);
});

test("a count is a whole number that keeps every index exact", () => {
  expect(generateMany(0)).toEqual([]);
  expect(generateMany(1, { index: Number.MAX_SAFE_INTEGER })).toHaveLength(1);
  expect(() => generateMany(2, { index: Number.MAX_SAFE_INTEGER })).toThrow(RangeError);
  expect(() => generateMany("3")).toThrow(TypeError);
});

describe("a level that few minimal puzzles have", () => {
  const X = ["up", "down"].map((direction) => ({ type: "diagonal", direction }));

  test.each([
    [{ level: "easy", rules: X }, 1.4],
    [{ level: "easy", rules: [{ type: "anti-knight" }] }, 1.4],
    [{ level: "easy", size: 12 }, 1.4],
    [{ level: "medium", symmetry: "mirror" }, 2.4],
  ])("with minimal: false, %j keeps only the clues that the level needs", (options, most) => {
    const { puzzle, level } = generate({ seed: 1, minimal: false, ...options });
    const grid = valuesOf(puzzle);
    const rated = (values) => rate({ grid: values, rules: options.rules });
    expect([level, rated(grid).level]).toEqual([options.level, options.level]);
    for (const cell of [...grid.keys()].filter((cell) => grid[cell])) {
      const orbit = orbitOf(cell, options.symmetry ?? "none", Math.sqrt(grid.length));
      const { status, rating } = rated(grid.map((value, other) => (orbit.includes(other) ? 0 : value)));
      expect(status === "multiple" || rating > most).toBe(true);
    }
  });

  test("the default goes on that way when its attempts run out, and minimal: true does not", () => {
    const options = { seed: 1, level: "easy", size: 12 };
    expect(generate(options)).toEqual(generate({ ...options, minimal: false }));
    expect(() => generate({ ...options, minimal: true })).toThrow(/none came in 200 attempts/);
  });

  test("with no greatest rating, minimal: false changes nothing", () => {
    const options = { seed: 1, level: "diabolical" };
    expect(generate({ ...options, minimal: false })).toEqual(generate(options));
  });
});
