import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { solutions, solve } from "../../dist/index.js";
import { dataLines, dataPath } from "../support/data.js";
import { seeded } from "../support/random.js";
import { expectSameSolutions } from "../support/variant-check.js";
import { RULE_TYPES, rulesFor, variantPuzzle } from "../support/variant-puzzles.js";
import { lineOf, obeys, rulesTest, valuesOf } from "../support/variants.js";

const SETS = {
  "examples.jsonl": 109,
  "jigsaws.jsonl": 45,
  "killers-extreme.jsonl": 5,
  "killers-mathemagic.jsonl": 14,
  "killers-tarek.jsonl": 42,
  "renbans.jsonl": 3,
  "thermos.jsonl": 3,
};

test("every set is listed here, but for the links, which io-variants.test.js reads", () => {
  const files = readdirSync(dataPath("variants")).filter((file) => file.endsWith(".jsonl") && file !== "links.jsonl");
  expect(files.sort()).toEqual(Object.keys(SETS));
});

describe.each(Object.entries(SETS))("%s", (file, count) => {
  const records = dataLines(`variants/${file}`).map((line) => JSON.parse(line));

  test("has all its records", () => expect(records.length).toBe(count));

  test.each(records)("$name is $status", ({ puzzle, status, solution }) => {
    const result = solve(puzzle);
    expect(result.status).toBe(status);
    if (status === "unique") expect(result.solution).toBe(solution);
    if (status === "multiple") expect(obeys(result.solution, puzzle)).toBe(true);
  });
});

describe("more-rules", () => {
  const records = dataLines("more-rules/puzzles.jsonl").map((line) => JSON.parse(line));

  test("has all its records", () => expect(records.length).toBe(33));

  test.each(records)("$name is unique", ({ puzzle, solution }) => {
    expect(solve(puzzle)).toMatchObject({ status: "unique", solution });
    expect(obeys(solution, puzzle)).toBe(true);
  });
});

/** Many sums and few givens make the kernel derive sums, meet conflicts and learn, which a few rules do not. */
const MIXTURES = {
  "any rules": RULE_TYPES.filter((type) => type !== "windoku"),
  "local rules": RULE_TYPES.filter((type) => !/^(all-|anti-|non-|windoku|disjoint|diagonal|global)/.test(type)),
  sums: ["cage", "sum", "arrow", "region-sum"],
  lines: ["sandwich", "x-sum", "skyscraper", "between", "quad"],
  counts: ["counting-circles", "contain-exact", "quad", "same-values", "lunchbox", "nabner", "sum-line"],
};

test.each(Object.entries(MIXTURES))("mixtures of %s give the solutions that brute force does", (_, choices) => {
  const random = seeded(choices.length);
  let solvable = 0;
  for (let round = 0; round < 160; round++) {
    const [size, givens] = [
      [4, 0],
      [5, 1],
      [5, 2],
      [6, 7],
    ][round % 4];
    const types = Array.from({ length: 1 + random(8) }, () => choices[random(choices.length)]);
    if (expectSameSolutions(variantPuzzle(random, { size, types, givens }))) solvable++;
  }
  expect(solvable).toBeGreaterThan(25);
});

test("on a 9×9, mixtures keep just those solutions of the plain puzzle that obey them", () => {
  const random = seeded(9);
  const grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85......9.......";
  const plain = [...solutions(grid)].map(valuesOf);
  const choices = MIXTURES["local rules"];
  let solvable = 0;
  for (let round = 0; round < 60; round++) {
    const types = Array.from({ length: 1 + random(3) }, () => choices[random(choices.length)]);
    const puzzle = { grid, rules: rulesFor(lineOf(plain[random(plain.length)]), undefined, types, random) };
    const expected = plain.filter(rulesTest(puzzle)).map(lineOf).sort();
    const found = solve(puzzle).status === "invalid" ? [] : [...solutions(puzzle)].sort();
    expect(found, JSON.stringify(puzzle)).toEqual(expected);
    if (expected.length > 0) solvable++;
  }
  expect(solvable).toBeGreaterThan(25);
});
