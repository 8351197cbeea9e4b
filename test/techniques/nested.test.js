import { describe, expect, test } from "vitest";
import { explain, generateMany, hint, rate, steps } from "../../dist/index.js";
import { readBoard } from "../../src/sudoku/read.ts";
import { nestedChain } from "../../src/techniques/chains/nested-chain.ts";
import { stateOf } from "../../src/techniques/model/state.ts";
import { Findings } from "../../src/techniques/model/technique.ts";
import { stepOf } from "../../src/techniques/step.ts";
import { gridlane } from "../support/cli.js";
import { digits, peersOf } from "../support/oracle.js";
import { GOLDEN_NUGGET, INKALA, WATANABE } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { checkNestedSteps, withLemmas } from "./proofs.js";
import { checkExplanation, Player, shuffledGrid } from "./support.js";

const NESTED = ["dynamic-chain-plus", "nested-forcing-chain", "nested-multiple-chain", "nested-dynamic-chain"];
const nugget = explain(GOLDEN_NUGGET);

describe("ratings", () => {
  // Sudoku Explainer gives Golden Nugget 11.9/11.9/11.3, and Inkala's puzzle 10.7.
  test("the hardest puzzles have exact ratings, however they are shuffled", () => {
    const { steps: _, ...rated } = nugget;
    const figures = { rating: 11.8, pearl: 11.8, diamond: 11.3 };
    expect(rated).toEqual({ status: "unique", level: "diabolical", technique: "nested-dynamic-chain", ...figures });
    const random = seeded(1);
    expect(rate(shuffledGrid(digits(GOLDEN_NUGGET), random))).toEqual(rated);
    expect(rate(INKALA)).toMatchObject({ rating: 10.7, technique: "nested-forcing-chain" });
    for (let i = 0; i < 3; i++) expect(rate(shuffledGrid(digits(INKALA), random))).toEqual(rate(INKALA));
  });

  test("the diamond is the first step's rating, and the pearl the highest up to the first placement", () => {
    const puzzles = generateMany(30, { seed: "pearls" }).map(({ puzzle }) => puzzle);
    for (const { steps: taken, pearl, diamond } of [nugget, ...puzzles.map((puzzle) => explain(puzzle))]) {
      const opening = taken.slice(0, taken.findIndex(({ placed }) => placed.length > 0) + 1);
      expect([diamond, pearl]).toEqual([taken[0].rating, Math.max(...opening.map(({ rating }) => rating))]);
    }
  });

  test("maxRating stops a rating that is higher, and no other", () => {
    const whole = rate(INKALA);
    for (const maxRating of [10.7, 10.75, Infinity]) expect(rate(INKALA, { maxRating })).toEqual(whole);
    for (const maxRating of [0, 1.2, 8.95, 9, 9.5, 10.6]) {
      const { rating, pearl, diamond, atLeast } = rate(INKALA, { maxRating });
      expect([atLeast, rating > maxRating, rating <= whole.rating]).toEqual([true, true, true]);
      expect(pearl <= whole.pearl && diamond <= whole.diamond).toBe(true);
    }
    expect(() => rate(INKALA, { maxRating: "9" })).toThrow(/maxRating must be a number, not "9"/);
    for (const maxRating of [-1, Number.NaN]) expect(() => rate(INKALA, { maxRating })).toThrow(RangeError);
  });
});

describe("proofs", () => {
  test("Golden Nugget is explained to the end, in short steps whose lemmas prove them", () => {
    checkExplanation(GOLDEN_NUGGET, nugget);
    checkNestedSteps(GOLDEN_NUGGET, nugget.steps);
    for (const { technique, text, lemmas } of nugget.steps) {
      expect(lemmas !== undefined).toBe(NESTED.includes(technique));
      if (lemmas) expect(text.length).toBeLessThan(160);
    }
    const inner = withLemmas(nugget.steps.flatMap(({ lemmas = [] }) => lemmas)).map(({ technique }) => technique);
    const kinds = ["pointing", "claiming", "naked-pair", "hidden-pair", "forcing-chain", "cell-forcing-chain"];
    expect(inner).toEqual(expect.arrayContaining([...kinds, "unit-forcing-chain", "dynamic-chain"]));
  });

  test("a proof that lacks a lemma fails the check", () => {
    const [first] = nugget.steps;
    const lemmas = first.lemmas.slice(0, -1);
    expect(() => checkNestedSteps(GOLDEN_NUGGET, [{ ...first, lemmas }])).toThrow(/no contradiction|case is missing/);
  });

  test("a hint is a nested step, in either language", () => {
    expect(hint(GOLDEN_NUGGET).step).toEqual(nugget.steps[0]);
    const texts = withLemmas([hint(GOLDEN_NUGGET, { language: "ja" }).step]).map(({ text }) => text);
    expect(texts.filter((text) => /[a-z]{2}|[{}]/.test(text))).toEqual([]);
  });

  test("lemmas can have lemmas", () => {
    const state = stateOf(readBoard(GOLDEN_NUGGET));
    const found = new Findings(0, true);
    found.search(nestedChain(5), state);
    const open = found.deductions.map((deduction) => stepOf(deduction, state));
    for (const step of open) checkNestedSteps(GOLDEN_NUGGET, [step]);
    expect(withLemmas(open).map(({ technique }) => technique)).toContain("dynamic-chain-plus");
  });

  const isKnightsMove = (a, b) => Math.abs((Math.floor(a / 9) - Math.floor(b / 9)) * ((a % 9) - (b % 9))) === 2;
  const knightPeers = peersOf([3, 3]).map((peers, cell, all) => [
    ...new Set([...peers, ...[...all.keys()].filter((other) => isKnightsMove(cell, other))]),
  ]);
  test.each([
    ["6×6", { box: [2, 3] }, peersOf([2, 3])],
    ["9×9", { box: [3, 3] }, peersOf([3, 3])],
    ["anti-knight", { box: [3, 3], rules: [{ type: "anti-knight" }] }, knightPeers],
  ])("they hold on a %s board on which easier steps are still open", (_, shape, peers) => {
    let count = 0;
    for (const made of generateMany(2, { seed: "nested", ...shape })) {
      const puzzle = { grid: made.puzzle, ...shape };
      const player = new Player(puzzle, peers);
      for (const step of NESTED.flatMap((name) => steps(puzzle, { techniques: [name] }).steps.slice(0, 15))) {
        player.check(step);
        checkNestedSteps(puzzle, [step], shape.box, peers);
        count++;
      }
    }
    expect(count).toBeGreaterThan(7);
  });
});

describe("the command", () => {
  const lines = (args, input) =>
    gridlane([...args, "-q"], { input })
      .stdout.trimEnd()
      .split("\n");

  test("--full ends a line in the three figures, and --max-rating marks a bound", () => {
    const input = `${INKALA}\n${WATANABE}\n`;
    expect(lines(["rate", "--full"], input)).toEqual([`${INKALA} ED=10.7/10.7/9.7`, `${WATANABE} ED=1.5/1.2/1.2`]);
    const sieve = ["rate", "--max-rating", "9", "--where", "rating>9"];
    expect(lines(sieve, input)).toEqual([`${INKALA} 9.7 at-least`]);
    expect(lines([...sieve, "--full"], input)).toEqual([`${INKALA} at-least ED=9.7/9.7/9.7`]);
  });

  test("lemmas are indented below their step", () => {
    const { step } = hint(INKALA);
    const printed = lines(["hint", "--puzzle", INKALA]);
    expect(printed.map((line) => line.startsWith("    "))).toEqual(withLemmas([step]).map((_, i) => i > 0));
    expect(printed[1]).toContain(step.lemmas[0].text);
  });
});
