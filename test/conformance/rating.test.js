import { expect, test } from "vitest";
import { explain, generateMany, rate } from "../../dist/index.js";
import { dataLines } from "../support/data.js";
import { digits, peersOf } from "../support/oracle.js";
import { seeded } from "../support/random.js";
import { agreement, agreementText, HARD_SET, RATED_SETS, ratedIn } from "../support/rated.js";
import { checkNestedSteps } from "../techniques/proofs.js";
import { checkExplanation, shuffledGrid } from "../techniques/support.js";

/** The least percentages that must be the same as Sudoku Explainer's rating, and within 0.2 of it. */
const TARGETS = [
  { same: 97, near: 99.5 },
  { same: 98.5, near: 99.5 },
  { same: 97, near: 99 },
  { same: 65, near: 94 },
];

test.each(RATED_SETS.map((set, i) => ({ ...set, ...TARGETS[i] })))(
  "$name: $same% the same as Sudoku Explainer and $near% within 0.2, however shuffled",
  (set) => {
    const rated = ratedIn(dataLines(set.file), set);
    const results = rated.map(({ puzzle }) => rate(puzzle));
    const { same, near } = agreement(rated, results);
    console.log(`${set.name}: ${rated.length} puzzles, ${same.toFixed(1)}% the same, ${near.toFixed(1)}% within 0.2`);
    expect(same).toBeGreaterThanOrEqual(set.same);
    expect(near).toBeGreaterThanOrEqual(set.near);

    const random = seeded(1);
    expect(rated.map(({ puzzle }) => rate(shuffledGrid(digits(puzzle), random)))).toEqual(results);
  },
);

test("every step is sound, on 3,000 seeded puzzles and on every third of those with rare techniques", () => {
  const seededPuzzles = generateMany(3000, { seed: "conformance" }).map(({ puzzle }) => puzzle);
  const rare = dataLines("rated/rated.txt").flatMap((line, i) => (i % 3 ? [] : line.slice(0, 81)));
  for (const puzzle of [...seededPuzzles, ...rare]) checkExplanation(puzzle, explain(puzzle));
});

const every = (step, items) => items.filter((_, i) => i % step === 1);

test("hard: 90% within 0.1 of Sudoku Explainer, and 97% of ratings, pearls and diamonds within 0.2", () => {
  // The lines that were not looked at while the search was written.
  const rated = every(2, ratedIn(dataLines(HARD_SET.file), HARD_SET));
  const results = rated.map(({ puzzle }) => rate(puzzle));
  expect(results.filter(({ atLeast }) => atLeast)).toEqual([]);
  for (const figure of ["rating", "pearl", "diamond"]) {
    const shares = agreement(rated, results, figure);
    console.log(`hard: ${rated.length} puzzles, ${figure}: ${agreementText(shares)}`);
    expect(shares.close).toBeGreaterThanOrEqual(90);
    expect(shares.near).toBeGreaterThanOrEqual(97);
  }
  const random = seeded(2);
  expect(every(4, rated).map(({ puzzle }) => rate(shuffledGrid(digits(puzzle), random)))).toEqual(every(4, results));
});

test("hard puzzles are explained to the end, and every nested step proves what it claims", () => {
  for (const { puzzle } of every(23, ratedIn(dataLines(HARD_SET.file), HARD_SET))) {
    const result = explain(puzzle);
    expect(result.atLeast).toBeUndefined();
    checkExplanation(puzzle, result);
    checkNestedSteps(puzzle, result.steps);
  }
});

test("puzzles of trial-and-error depth 3 have exact ratings", () => {
  const deepest = dataLines("rated/depths.txt").filter((line) => line.endsWith(" 3"));
  for (const line of every(4, deepest)) expect(rate(line.slice(0, 81)).atLeast).toBeUndefined();
});

test("hardest-11plus, which Sudoku Explainer rates 11.0 or more, is rated so", () => {
  const puzzles = dataLines("sets/hardest-11plus.txt").flatMap((line) => line.match(/^[.\d]{81}/) ?? []);
  const ratings = every(800, puzzles).map((puzzle) => rate(puzzle).rating);
  expect(Math.min(...ratings)).toBeGreaterThanOrEqual(10.7);
  expect(ratings.filter((rating) => rating >= 11).length).toBeGreaterThanOrEqual(0.9 * ratings.length);
});

test("pencil marks that are beyond the search get lower bounds", () => {
  for (const marks of every(10, dataLines("sets/pencilmarks.txt"))) {
    expect(rate(marks)).toMatchObject({ technique: "nested-dynamic-chain", atLeast: true });
  }
});

test("every step is sound on 16×16 boards", () => {
  for (const puzzle of dataLines("sizes/16x16-top44.txt").slice(5, 6)) {
    const result = explain(puzzle);
    checkExplanation(puzzle, result, peersOf([4, 4]));
    checkNestedSteps(puzzle, result.steps, [4, 4]);
  }
});
