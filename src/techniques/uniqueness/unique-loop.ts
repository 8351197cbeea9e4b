// A loop of empty cells, two in each unit that it enters, cannot be left with the same two candidates in all of them:
// the two values could be swapped, and the puzzle has one solution. A unique rectangle is a loop of four.
import { bitOf, isPair, isSingle, pick, valuesOf } from "../model/bits.js";
import { lockedSets } from "../model/locked-sets.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Findings, Technique } from "../model/technique.js";
import { type Deadly, deadlyReason, lockedValue, nakedSubset, oneCell, oneValue, subsetFacts } from "./extras.js";

/** The tenths of a loop's rating, before those of a subset. */
const tenthsOf = (length: number): number => (length >= 10 ? 50 : 43 + length / 2);

function uniqueLoops(name: string, shortest: number, longest: number): Technique {
  return {
    name,
    rating: tenthsOf(shortest) / 10,
    assumesUnique: true,
    find(state, found) {
      const limit = () => (found.bar >= 5 ? longest : Math.min(longest, Math.round(found.bar * 10 - 43) * 2));
      findLoops(state, limit, (loop, pair) => {
        if (loop.length >= shortest) useLoop(state, found, loop, pair);
      });
    },
  };
}

/**
 * Visits each loop, of up to `longest()` cells, in which at most two cells have extras or all the extras are one value.
 * It walks from the loop's first two-candidate cell along a row, then a column, and so on.
 */
function findLoops(state: State, longest: () => number, visit: (loop: number[], pair: number) => void): void {
  const { marks, geometry } = state;
  const { size, units, unitsOf } = geometry;
  const loop: number[] = [];
  /** By parity of place in the loop, and by unit: whether a cell is there. Each unit needs one of each, or none. */
  const taken = [new Uint8Array(units.length), new Uint8Array(units.length)];
  let pair = 0;

  const extend = (cell: number, extras: number, cellsWithExtras: number): void => {
    const parity = loop.length % 2;
    const own = taken[parity];
    const [row, column, box] = unitsOf[cell];
    if (own[row] || own[column] || own[box]) return;
    own[row] = own[column] = own[box] = 1;
    loop.push(cell);
    if (parity === 1 && column === unitsOf[loop[0]][1]) {
      if (loop.every((member) => taken[0][unitsOf[member][2]] === taken[1][unitsOf[member][2]])) visit(loop, pair);
    } else if (loop.length < longest()) {
      const line = units[parity === 0 ? row : column];
      for (let place = 0; place < size; place++) {
        const next = line[place];
        const more = marks[next] & ~pair;
        if (next === cell || (marks[next] & pair) !== pair || (more === 0 && next < loop[0])) continue;
        if (more === 0) extend(next, extras, cellsWithExtras);
        else if (cellsWithExtras < 2 || isSingle(extras | more)) extend(next, extras | more, cellsWithExtras + 1);
      }
    }
    loop.pop();
    own[row] = own[column] = own[box] = 0;
  };

  for (let cell = 0; cell < marks.length; cell++) {
    pair = marks[cell];
    if (isPair(pair)) extend(cell, 0, 0);
  }
}

function useLoop(state: State, found: Findings, loop: readonly number[], pair: number): void {
  const extrasOf = (cell: number) => state.marks[cell] & ~pair;
  const cells = loop.filter(extrasOf).sort((a, b) => a - b);
  const deadly: Deadly = {
    cells,
    extras: cells.reduce((set, cell) => set | extrasOf(cell), 0),
    extrasOf,
    describe: () => ({
      facts: { phrase: "deadly-loop", cells: { loop: [...loop] }, values: { pair: valuesOf(pair) } },
      pattern: candidatesIn(state, loop),
    }),
  };
  const tenths = tenthsOf(loop.length);
  if (cells.length === 1) oneCell(state, found, deadly, tenths / 10);
  if (cells.length >= 2) oneValue(state, found, deadly, tenths / 10);
  if (cells.length !== 2) return;
  for (const value of valuesOf(pair)) lockedValue(state, found, deadly, bitOf(value), tenths / 10);
  if (isSingle(deadly.extras)) return;
  for (let k = 2; k <= state.geometry.size / 2 && (tenths + k - 1) / 10 <= found.bar; k++) {
    nakedSubset(state, found, deadly, k, (tenths + k - 1) / 10);
    hiddenSubset(state, found, deadly, pair, k, (tenths + k - 1) / 10);
  }
}

/** Type 3 again: at most one of the two cells holds a value of the pair, so they act as one place in a hidden subset. */
function hiddenSubset(state: State, found: Findings, deadly: Deadly, pair: number, k: number, rating: number): void {
  const { size, units } = state.geometry;
  for (const unit of state.geometry.sharedUnits(deadly.cells)) {
    const [kept, merged] = deadly.cells.map((cell) => 1 << units[unit].indexOf(cell));
    const sets = state
      .places()
      .slice(unit * size, (unit + 1) * size)
      .map((places) => places & ~merged);
    for (const { chosen, union } of lockedSets(k, sets, size)) {
      if ((chosen & pair) !== pair || chosen & deadly.extras) continue;
      const partners = pick(units[unit], union & ~kept);
      for (const cell of partners) found.remove(state, cell, ~chosen);
      if (!found.step(rating)) continue;
      const facts = subsetFacts("extra-hidden-subset", unit, partners, chosen);
      found.explain(deadlyReason(deadly, facts, candidatesIn(state, partners, chosen)));
    }
  }
}

export const uniqueRectangle = /* @__PURE__ */ uniqueLoops("unique-rectangle", 4, 4);
export const uniqueLoop = /* @__PURE__ */ uniqueLoops("unique-loop", 6, Infinity);
