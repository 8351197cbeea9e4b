import { expect, test } from "vitest";
import { RULE_TYPES as KNOWN } from "../../src/sudoku/rules/table.ts";
import { seeded } from "../support/random.js";
import { expectSameSolutions } from "../support/variant-check.js";
import { RULE_TYPES, variantPuzzle } from "../support/variant-puzzles.js";

const BOARDS = [
  { size: 4, givens: 0 },
  { size: 4, givens: 2 },
  { size: 5, givens: 3 },
  { size: 6, givens: 9 },
];

const suits = (type, { size }) => type !== "windoku" || size !== 5;

test("every type of rule is tried", () => {
  expect(RULE_TYPES.toSorted()).toEqual(Object.keys(KNOWN).sort());
  expect(RULE_TYPES.length).toBe(49);
});

test.each(RULE_TYPES)("%s gives the solutions that brute force does", (type) => {
  const random = seeded(RULE_TYPES.indexOf(type));
  for (const board of BOARDS.filter((each) => suits(type, each))) {
    for (const types of [[type], [type, type]]) expectSameSolutions(variantPuzzle(random, { ...board, types }));
  }
});

test("so do mixtures", () => {
  const random = seeded(100);
  let solvable = 0;
  for (let round = 0; round < 80; round++) {
    const board = BOARDS[round % BOARDS.length];
    const types = Array.from({ length: 2 + random(3) }, () => RULE_TYPES[random(RULE_TYPES.length)]);
    const puzzle = variantPuzzle(random, { ...board, types: types.filter((type) => suits(type, board)) });
    if (expectSameSolutions(puzzle)) solvable++;
  }
  expect(solvable).toBeGreaterThan(20);
});
