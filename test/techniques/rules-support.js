// Checks for the steps on boards with rules.
import { expect } from "vitest";
import { explain, solve } from "../../dist/index.js";
import { readBoard } from "../../src/sudoku/read.ts";
import { stateOf } from "../../src/techniques/model/state.ts";
import { Findings } from "../../src/techniques/model/technique.ts";
import { RULE_TECHNIQUES } from "../../src/techniques/rules/table.ts";
import { stepOf } from "../../src/techniques/step.ts";
import { shuffled } from "../support/random.js";
import { RULE_TYPES, variantPuzzle } from "../support/variant-puzzles.js";
import { bruteForce, lineOf, valuesOf } from "../support/variants.js";

const nameOf = (cell, size) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** The steps agree with the solution, each does something, and they fill the board unless the rating is a bound. */
export function checkSteps(puzzle, solution, { status, steps, rating, atLeast }) {
  expect(status).toBe("unique");
  const values = valuesOf(solution);
  const size = Math.sqrt(values.length);
  const at = ({ cell: [row, column] }) => row * size + column;
  const state = stateOf(readBoard(puzzle));
  for (const step of steps) {
    const { placed, removed, pattern, text } = step;
    const isSound =
      placed.length + removed.length > 0 &&
      [...placed, ...removed, ...pattern].every((mark) => state.marks[at(mark)] & (1 << (mark.value - 1))) &&
      placed.every((mark) => values[at(mark)] === mark.value) &&
      removed.every((mark) => values[at(mark)] !== mark.value) &&
      !/[{}]|undefined|NaN| {2}|\(\)| [,.]/.test(text);
    if (!isSound) throw new Error(`a bad step: ${JSON.stringify(step)} in ${JSON.stringify(puzzle)}`);
    for (const mark of removed) state.remove(at(mark), 1 << (mark.value - 1));
    for (const mark of placed) state.place(at(mark), mark.value);
  }
  if (!atLeast) expect([state.open, Math.max(0, ...steps.map((step) => step.rating))]).toEqual([0, rating]);
}

/** A puzzle with rules of these types and some others, and its solutions by brute force. There is at least one. */
function mixture(random, board, types, others) {
  for (;;) {
    const more = Array.from({ length: others }, () => RULE_TYPES[random(RULE_TYPES.length)]);
    const suiting = [...types, ...more].filter((type) => type !== "windoku" || board.size !== 5);
    const puzzle = variantPuzzle(random, { ...board, types: suiting });
    const solutions = bruteForce(puzzle);
    if (solutions.length > 0) return { puzzle, solutions };
    // Some rules on the whole board cannot be met on so small a one.
    if (random(8) === 0) return undefined;
  }
}

/** The puzzle with givens added until only the first of its solutions is left. */
export function madeUnique({ puzzle, solutions: [solution, ...others] }) {
  const grid = [...puzzle.grid];
  for (let rest = others; rest.length > 0; ) {
    const cell = grid.findIndex((_, each) => rest[0][each] !== solution[each]);
    grid[cell] = solution[cell];
    rest = rest.filter((other) => other[cell] === solution[cell]);
  }
  return { puzzle: { ...puzzle, grid: grid.join("") }, solution };
}

/** The steps of every technique for rules, whether or not easier ones come first. It takes some, and looks again. */
export function* openSteps(puzzle, random, rounds) {
  const state = stateOf(readBoard(puzzle));
  for (let round = 0; round < rounds && state.open > 0; round++) {
    const steps = RULE_TECHNIQUES.flatMap((technique) => {
      const found = new Findings(technique.rating > 5 ? 0 : Infinity, true);
      // A nested chain goes on only from a state in which no chain is left.
      if (technique.rating < 10) found.search(technique, state);
      return found.deductions;
    });
    for (const deduction of steps) yield { step: stepOf(deduction, state), state };
    for (const { effects } of shuffled(steps, random).slice(0, 1 + (steps.length >> 2))) {
      for (let i = 0; i < effects.length; i += 2) {
        if (effects[i] < 0) state.place(~effects[i], effects[i + 1]);
        else state.remove(effects[i], effects[i + 1]);
      }
    }
  }
}

/** A step that is right only by luck fails here, since it must hold in every solution of a puzzle that has several. */
export function checkInEvery(solutions, step, puzzle) {
  const size = Math.sqrt(solutions[0].length);
  const has = (solution, { cell: [row, column], value }) => solution[row * size + column] === lineOf([value]);
  const holds = (solution) => step.placed.every((m) => has(solution, m)) && !step.removed.some((m) => has(solution, m));
  if (!solutions.every(holds)) throw new Error(`a false step: ${JSON.stringify(step)} in ${JSON.stringify(puzzle)}`);
}

/** What is left of a rule that a step does not cite: that its cells differ, which steps take for granted. */
function groupsOnly(rule) {
  if (["cage", "thermo", "renban", "nabner", "lunchbox"].includes(rule.type))
    return { type: "distinct", cells: rule.cells };
  const isGroups = ["distinct", "diagonal", "anti-knight", "anti-king", "windoku", "disjoint-groups"].includes(
    rule.type,
  );
  return isGroups ? rule : [];
}

/** The rules that a step cites are enough: with only those, and the candidates left, its first effect still follows. */
export function checkCitation(puzzle, step, state) {
  const { size } = state.geometry;
  const cited = puzzle.rules.flatMap((rule, index) => (step.facts.rules.includes(index) ? rule : groupsOnly(rule)));
  const sets = Array.from(state.marks, (marks, cell) => marks || 1 << (state.cells[cell] - 1));
  const [{ cell, value }] = [...step.placed, ...step.removed];
  sets[cell[0] * size + cell[1]] &= step.placed.length > 0 ? ~(1 << (value - 1)) : 1 << (value - 1);
  if (sets.includes(0)) return;
  const marks = sets.map((set, each) => ({
    type: "candidates",
    cells: [nameOf(each, size)],
    values: Array.from({ length: size }, (_, i) => i + 1).filter((held) => set & (1 << (held - 1))),
  }));
  const denied = { ...puzzle, grid: ".".repeat(size * size), rules: [...cited, ...marks] };
  expect(solve(denied, { first: true }).status, JSON.stringify([step.text, puzzle])).toBe("unsolvable");
}

/** Runs every check on a mixture that has a rule of this type. Returns how many steps were open in it. */
export function checkMixture(random, board, type) {
  const made = mixture(random, board, [type], 2);
  if (!made) return 0;
  let count = 0;
  for (const { step, state } of openSteps(made.puzzle, random, 2)) {
    checkInEvery(made.solutions, step, made.puzzle);
    if (count++ % 16 === 0) checkCitation(made.puzzle, step, state);
  }
  const { puzzle, solution } = madeUnique(made);
  checkSteps(puzzle, solution, explain(puzzle, { language: random(2) ? "en" : "ja" }));
  return count;
}

/** Cages of up to `most` cells that cover a full grid. The puzzle has no givens, and may have other solutions. */
export function killerOn(solution, random, most) {
  const values = valuesOf(solution);
  const size = Math.sqrt(values.length);
  const free = new Set(values.keys());
  const rules = [];
  for (const first of free) {
    const cells = [first];
    free.delete(first);
    for (let wanted = 2 + random(most - 1); cells.length < wanted; ) {
      const next = cells
        .flatMap((cell) => [cell + size, cell - size, cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1])
        .filter((cell) => free.has(cell) && cells.every((other) => values[other] !== values[cell]));
      if (next.length === 0) break;
      cells.push(next[random(next.length)]);
      free.delete(cells.at(-1));
    }
    const sum = cells.reduce((total, cell) => total + values[cell], 0);
    rules.push({ type: "cage", cells: cells.map((cell) => nameOf(cell, size)), sum });
  }
  return { grid: ".".repeat(values.length), rules };
}
