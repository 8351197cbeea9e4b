import { expect, test } from "vitest";
import { rate, solutions as solutionsOf } from "../../dist/index.js";
import { readBoard } from "../../src/sudoku/read.ts";
import { stateOf } from "../../src/techniques/model/state.ts";
import { Kernel } from "../../src/techniques/rules/kernel.ts";
import { fullGrid, seeded, shuffled } from "../support/random.js";
import { RULE_TYPES } from "../support/variant-puzzles.js";
import { lineOf } from "../support/variants.js";
import { checkCitation, checkInEvery, checkMixture, killerOn, madeUnique, openSteps } from "./rules-support.js";

test("with every type of rule among others, each step holds in every solution, by the rules that it cites", () => {
  const random = seeded(0);
  const checked = RULE_TYPES.map((type) => checkMixture(random, { size: 4, givens: 3 }, type));
  expect(checked.filter(Boolean).length).toBeGreaterThan(35);
});

/** A killer with no givens, and all its solutions. */
function killer(random, box, most) {
  const puzzle = killerOn(lineOf(fullGrid(random, box)), random, most);
  return { puzzle, solutions: [...solutionsOf(puzzle)] };
}

test("so it does in killers, where every technique for cages has steps", () => {
  const random = seeded(1);
  const used = new Set();
  for (let round = 0; round < 2; round++) {
    const { puzzle, solutions } = killer(random, [2, 3], 4);
    for (const { step, state } of openSteps(puzzle, random, 4)) {
      checkInEvery(solutions, step, puzzle);
      if (random(16) === 0) checkCitation(puzzle, step, state);
      used.add(step.technique);
    }
  }
  const names = ["cage-combination", "cage-pointing", "innies", "outies", "innies-and-outies", "rule-conflict"];
  expect([...used]).toEqual(expect.arrayContaining([...names, "rule-chain", "rule-chain-plus"]));
});

test("a killer's rating is the same when it is transposed and its cages are listed in another order", () => {
  const random = seeded(2);
  const levels = new Set();
  for (const most of [2, 3, 4, 4, 5]) {
    const { puzzle } = madeUnique(killer(random, [3, 3], most));
    const turn = ({ cells, ...cage }) => ({ ...cage, cells: shuffled(cells, random).map((c) => `r${c[3]}c${c[1]}`) });
    const grid = [...puzzle.grid].map((_, cell) => puzzle.grid[(cell % 9) * 9 + Math.floor(cell / 9)]).join("");
    const { rating, level } = rate(puzzle);
    expect(rate({ grid, rules: shuffled(puzzle.rules, random).map(turn) }).rating).toBe(rating);
    levels.add(level);
  }
  expect(levels.size).toBeGreaterThan(1);
});

test.each([9, 16])("on a board of %i, the kernel keeps just the candidates that some filling has", (size) => {
  const random = seeded(size);
  const { geometry } = stateOf(readBoard(".".repeat(size * size)));
  const kernel = new Kernel(geometry, 0);
  const near = [...geometry.peers.keys()].filter((cell) => cell % size < 5 && cell < 5 * size);
  let removals = 0;
  for (let round = 0; round < 400; round++) {
    const isCases = round % 3 === 0;
    const cells = shuffled(isCases ? [...geometry.units[0]] : near, random).slice(0, 1 + random(5));
    const anySet = () => 1 + random(2 ** size - 1);
    const candidates = Uint16Array.from(cells, () => (anySet() & anySet()) | (1 << random(size)));
    const weights = cells.map(() => [1, 1, 1, -1, -1, 2][random(6)]);
    const total = weights.reduce((sum, weight) => sum + weight * (1 + random(size)), 0);
    const cases = [cells.map(anySet), cells.map(anySet)];
    const holds = (values) =>
      isCases
        ? cases.some((masks) => values.every((value, i) => masks[i] & (1 << (value - 1))))
        : values.reduce((sum, value, i) => sum + value * weights[i], 0) === total;

    const kept = cells.map(() => 0);
    let required = geometry.all;
    const fill = (values) => {
      const place = values.length;
      if (place === cells.length && holds(values)) {
        for (const [i, value] of values.entries()) kept[i] |= 1 << (value - 1);
        required &= values.reduce((set, value) => set | (1 << (value - 1)), 0);
      }
      for (let value = 1; value <= size && place < cells.length; value++) {
        const clashes = values.some((other, i) => other === value && geometry.sees(cells[i], cells[place]));
        if (candidates[place] & (1 << (value - 1)) && !clashes) fill([...values, value]);
      }
    };
    fill([]);

    const premise = { cells, condition: isCases ? { cells, masks: cases.flat() } : { cells, weights, total } };
    expect(kernel.filter(premise, candidates)).toEqual(kept[0] ? Uint16Array.from(kept) : undefined);
    expect(kernel.required(premise, candidates, geometry.all)).toBe(required);
    if (kept[0] && `${kept}` !== `${candidates}`) removals++;
  }
  expect(removals).toBeGreaterThan(60);
});
