import { expect, test } from "vitest";
import { explain, generateMany, hint, rate, solve } from "../../dist/index.js";
import { readBoard } from "../../src/sudoku/read.ts";
import { Graph } from "../../src/techniques/chains/graph.ts";
import { inCanonicalOrder } from "../../src/techniques/chains/order.ts";
import { easiestStep } from "../../src/techniques/explain.ts";
import { stateOf } from "../../src/techniques/model/state.ts";
import { applyEffects, Findings } from "../../src/techniques/model/technique.ts";
import { rateBoard, rateState } from "../../src/techniques/rate.ts";
import { TECHNIQUES } from "../../src/techniques/table.ts";
import { digits, oracleSolutions, peersOf } from "../support/oracle.js";
import { GOLDEN_NUGGET } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { checkExplanation, Player, shuffledGrid } from "./support.js";

const puzzlesOf = (count, options) =>
  generateMany(count, { seed: "techniques", ...options }).map((made) => made.puzzle);
const DYNAMIC = "........88.4.5.3....9..1..71.....7...95..71.4.7.3.........34..2.8.6....95........";
const PUZZLES = puzzlesOf(200);

test("the steps are sound, solve the puzzle and agree with the rating", () => {
  for (const puzzle of PUZZLES) {
    const result = explain(puzzle);
    checkExplanation(puzzle, result);
    expect({ ...result, steps: undefined }).toEqual(rate(puzzle));
  }
});

test.each([
  ["a harder step", "......2..1..496.....61....4.....3.5792.....3...4.8...6...........1.4...34..5.....", 5.6],
  ["a harder chain", "....5..628..1..5.......971.3.16.....9.........8.51...7..2.7.8.1...2.....5.3.....6", 7.1],
  ["only easier steps", "7..8.....4.9..1.6.3..46.7...7..8.5.3.5..7..........1.2.....6.412.........13..7...", 7.2],
])(
  "explanations, and hints short of chains, keep to the rating where one step at a time would need %s",
  (_, puzzle, rating) => {
    const state = stateOf(readBoard(puzzle));
    const easiest = [];
    for (let step = easiestStep(state); step; step = easiestStep(state)) {
      easiest.push(step.rating);
      applyEffects(state, step.effects);
    }
    expect(Math.max(...easiest)).not.toBe(rating);
    expect(rate(puzzle).rating).toBe(rating);
    checkExplanation(puzzle, explain(puzzle));

    const player = new Player(puzzle);
    while (player.entries.includes(0)) {
      const { step } = hint(puzzle, { entries: player.entries, marks: player.marks });
      player.take(step);
      if (rating < 6.5) expect(step.rating).toBeLessThanOrEqual(rating);
    }
  },
);

test("every step of every technique is sound, whether or not easier ones come first", () => {
  for (const puzzle of PUZZLES.slice(0, 40)) {
    const [solution] = oracleSolutions(digits(puzzle));
    const state = stateOf(readBoard(puzzle));
    for (const stopAt of [0, 2.6, 7]) {
      rateState(state, stopAt);
      for (const technique of TECHNIQUES.filter(({ rating }) => rating < 9)) {
        const [found, after] = [new Findings(), state.clone()];
        found.search(technique, after);
        found.apply(after);
        const kept = solution.every(
          (value, cell) => after.cells[cell] === value || after.marks[cell] & (1 << (value - 1)),
        );
        expect(kept && !after.broken, `${technique.name} on ${puzzle}`).toBe(true);
      }
    }
  }
});

test("a rating is the same however the puzzle is shuffled", () => {
  const random = seeded(1);
  const hardest = puzzlesOf(12, { minRating: 7.6 });
  for (const puzzle of [...PUZZLES, ...hardest, ...hardest, DYNAMIC, DYNAMIC, DYNAMIC, GOLDEN_NUGGET]) {
    const options = { maxRating: 8.9 };
    expect(rate(shuffledGrid(digits(puzzle), random), options)).toEqual(rate(puzzle, options));
  }
});

test("shuffles of a state get one graph, even if the state has a symmetry", () => {
  const random = seeded(2);
  const tablesOf = (grid) => {
    const { members, groups, rivals } = inCanonicalOrder(new Graph(stateOf(readBoard(grid))));
    return [members, groups, rivals].map(({ data }) => data.join());
  };
  // Half a turn, with each value v for 10 - v, leaves this as it is.
  const half = digits("8.72......1..........637.4......6..3.8..");
  const symmetric = [...half, 5, ...half.toReversed().map((value) => value && 10 - value)];
  for (const grid of [digits(GOLDEN_NUGGET), symmetric]) {
    for (let i = 0; i < 5; i++) expect(tablesOf(shuffledGrid(grid, random))).toEqual(tablesOf(grid));
  }
});

test("a rating that stops early is a lower bound, on the same side of the bound", () => {
  for (const board of PUZZLES.slice(0, 100).map(readBoard)) {
    const whole = rateBoard(board);
    for (const stopAt of [1.5, 2.5, 5]) {
      const early = rateBoard(board, stopAt);
      if (whole.rating < stopAt) expect(early).toEqual(whole);
      else expect(early.rating >= stopAt && early.rating <= whole.rating).toBe(true);
    }
  }
});

test.each([
  [[2, 2], 20],
  [[2, 3], 60],
  [[4, 2], 20],
  [[3, 4], 2],
])("boxes of %j", (box, count) => {
  for (const grid of puzzlesOf(count, { box })) {
    const puzzle = { grid, box };
    checkExplanation(puzzle, explain(puzzle), peersOf(box));
  }
});

test("pencil marks are rated as they stand", () => {
  const random = seeded(3);
  for (const puzzle of PUZZLES.slice(0, 40)) {
    const { solution } = solve(puzzle);
    const marks = (keeps) =>
      [...puzzle]
        .map((given, cell) =>
          "123456789".replace(/./g, (digit) => (digit === solution[cell] || (given === "." && keeps()) ? digit : ".")),
        )
        .join("");
    expect(rate(marks(() => true))).toEqual(rate(puzzle));
    const thinned = marks(() => random(10) > 0);
    checkExplanation(thinned, explain(thinned));
  }
});
