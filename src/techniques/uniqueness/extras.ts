// What unique loops and the bivalue universal grave share. Each is a pattern that would leave the puzzle no solution or
// two, but for some extra candidates. So one of the extras is true.
import { countBits, isSingle, lowestValue, pick, valuesOf } from "../model/bits.js";
import type { IndexedFacts } from "../model/facts.js";
import { lockedSets } from "../model/locked-sets.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Candidate, Findings, Reason } from "../model/technique.js";

export interface Deadly {
  /** The cells that have extra candidates, and every value that is extra in any of them. */
  readonly cells: readonly number[];
  readonly extras: number;
  extrasOf(cell: number): number;
  /** What cannot happen, and the candidates involved. */
  describe(): { facts: IndexedFacts; pattern: Candidate[] };
}

/** `facts` say what follows from one of the extras being true, and `more` are the further candidates that they name. */
export function deadlyReason(deadly: Deadly, facts: IndexedFacts, more: Candidate[] = []): Reason {
  const { facts: own, pattern } = deadly.describe();
  return {
    facts: {
      ...facts,
      cells: { ...own.cells, roof: [...deadly.cells], ...facts.cells },
      values: { ...own.values, extra: valuesOf(deadly.extras), ...facts.values },
      parts: { deadly: [{ phrase: own.phrase }] },
    },
    pattern: [...pattern, ...more],
  };
}

/** The facts of type 3: with the cells of `subset`, the cells that have extras hold `values` in the unit. */
export function subsetFacts(phrase: string, unit: number, subset: number[], values: number): IndexedFacts {
  return { phrase, cells: { subset }, units: { unit: [unit] }, values: { values: valuesOf(values) } };
}

/** Type 1: one cell has extras, so it holds one of them. */
export function oneCell(state: State, found: Findings, deadly: Deadly, rating: number): void {
  found.remove(state, deadly.cells[0], ~deadly.extras);
  if (found.step(rating)) found.explain(deadlyReason(deadly, { phrase: "extra-cell" }));
}

/** Type 2: the extras are all one value, which no cell that sees them all can hold. */
export function oneValue(state: State, found: Findings, deadly: Deadly, rating: number): void {
  const { geometry } = state;
  if (!isSingle(deadly.extras)) return;
  for (const peer of geometry.peers[deadly.cells[0]]) {
    if (deadly.cells.every((cell) => geometry.sees(cell, peer))) found.remove(state, peer, deadly.extras);
  }
  if (found.step(rating)) found.explain(deadlyReason(deadly, { phrase: "extra-value" }));
}

/** Type 3: in a unit that has them all, the extras act as one cell, which makes a naked subset with k - 1 others. */
export function nakedSubset(state: State, found: Findings, deadly: Deadly, k: number, rating: number): void {
  const { units } = state.geometry;
  for (const unit of state.geometry.sharedUnits(deadly.cells)) {
    const others = [...units[unit]].filter((cell) => !deadly.cells.includes(cell));
    const sets = Int32Array.of(deadly.extras, ...others.map((cell) => state.marks[cell]));
    for (const { chosen, union } of lockedSets(k, sets, sets.length)) {
      if ((chosen & 1) === 0) continue;
      const partners = pick(others, chosen >>> 1);
      for (const cell of others) if (!partners.includes(cell)) found.remove(state, cell, union);
      if (!found.step(rating)) continue;
      const facts = subsetFacts("extra-naked-subset", unit, partners, union);
      found.explain(deadlyReason(deadly, facts, candidatesIn(state, partners)));
    }
  }
}

/** Type 4: in a unit, `locked` fits only in the two cells with extras. So one holds it, and the other an extra. */
export function lockedValue(state: State, found: Findings, deadly: Deadly, locked: number, rating: number): void {
  const { size } = state.geometry;
  const value = lowestValue(locked);
  const isLockedIn = (unit: number) => countBits(state.places()[unit * size + value - 1]) === 2;
  const unit = state.geometry.sharedUnits(deadly.cells).find(isLockedIn);
  if (unit === undefined) return;
  for (const cell of deadly.cells) found.remove(state, cell, ~(locked | deadly.extrasOf(cell)));
  if (!found.step(rating)) return;
  found.explain(
    deadlyReason(deadly, { phrase: "extra-locked-value", units: { unit: [unit] }, values: { value: [value] } }),
  );
}
