import { expect, test } from "vitest";
import { explain, generate, rate, solve } from "../../dist/index.js";
import { parsePuzzles } from "../../dist/io.js";
import { dataLines } from "../support/data.js";
import { fullGrid, seeded } from "../support/random.js";
import { RULE_TYPES } from "../support/variant-puzzles.js";
import { lineOf } from "../support/variants.js";
import { checkMixture, checkSteps, killerOn } from "../techniques/rules-support.js";

const PUBLISHED = dataLines("published/links.jsonl").map((text) => {
  const { link, ...record } = JSON.parse(text);
  return { ...record, puzzle: parsePuzzles(link)[0].puzzle };
});

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test("95% of the published puzzles are finished, and those that a simpler solver finishes are rated lower", () => {
  const rated = PUBLISHED.map((record) => ({ ...record, ...rate(record.puzzle) }));
  const finished = rated.filter(({ status, atLeast }) => status === "unique" && !atLeast);
  console.log(`published: ${finished.length} of ${rated.length} finished`);
  expect(finished.length).toBeGreaterThanOrEqual(0.95 * rated.length);
  const ratingsWhere = (finishes) => rated.filter((each) => each.peerFinishes === finishes).map(({ rating }) => rating);
  expect(median(ratingsWhere(true))).toBeLessThan(2.5);
  expect(median(ratingsWhere(false))).toBeGreaterThan(5);
});

test("every step is sound on every eighth of them, nested chains among the steps", () => {
  const used = new Set();
  for (const { puzzle, solution } of PUBLISHED.filter((_, i) => i % 8 === 0)) {
    const result = explain(puzzle);
    checkSteps(puzzle, solution, result);
    for (const { technique } of result.steps) used.add(technique);
  }
  expect([...used]).toContain("nested-rule-chain");
});

test.each([
  { size: 4, givens: 0 },
  { size: 5, givens: 4 },
  { size: 6, givens: 10 },
])("on mixtures of all the rules, each step holds in every solution: %j", (board) => {
  const random = seeded(board.size);
  expect(RULE_TYPES.reduce((count, type) => count + checkMixture(random, board, type), 0)).toBeGreaterThan(1000);
});

test("the higher the level of a random killer, the larger its cages and the more a search has to guess", () => {
  const random = seeded(1);
  const byLevel = { easy: [], medium: [], hard: [], diabolical: [] };
  for (let count = 0; count < 160; ) {
    const puzzle = killerOn(lineOf(fullGrid(random)), random, 2 + (count % 5));
    const { status, guesses } = solve(puzzle);
    if (status !== "unique") continue;
    byLevel[rate(puzzle, { maxRating: 4.9 }).level].push({ guesses, cageSize: 81 / puzzle.rules.length });
    count++;
  }
  for (const key of ["cageSize", "guesses"]) {
    const means = Object.values(byLevel).map((all) => all.reduce((sum, each) => sum + each[key], 0) / all.length);
    console.log(
      key,
      means,
      Object.values(byLevel).map(({ length }) => length),
    );
    expect(means.every((mean, i) => i === 0 || mean >= means[i - 1])).toBe(true);
    expect(means[3]).toBeGreaterThan(means[0]);
  }
});

test("a rule that says nothing leaves plain puzzles in Sudoku Explainer's order", () => {
  const rules = [{ type: "candidates", cells: ["r1c1"], values: [1, 2, 3, 4, 5, 6, 7, 8, 9] }];
  const pairs = dataLines("rated/natural.txt")
    .slice(0, 400)
    .map((text) => text.split(" "))
    .map(([grid, theirs]) => [Number(theirs), rate({ grid, rules }).rating]);
  const signs = pairs.flatMap(([a, b]) => pairs.map(([c, d]) => Math.sign((a - c) * (b - d))).filter(Boolean));
  const agreeing = signs.filter((sign) => sign > 0).length / signs.length;
  console.log(`${(100 * agreeing).toFixed(1)}% of the pairs that both tell apart are in the same order`);
  expect(agreeing).toBeGreaterThan(0.93);
});

test.each([
  { size: 6, level: "hard" },
  { size: 12, level: "medium" },
  { size: 16, minClues: 60 },
])("a killer of %j is explained", (options) => {
  const { puzzle: grid, rules, symbols, solution } = generate({ seed: 1, variant: "killer", ...options });
  const puzzle = { grid, rules, symbols };
  checkSteps(puzzle, solution, explain(puzzle));
});
