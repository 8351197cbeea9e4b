// The bivalue universal grave. If every empty cell had two candidates, and every value two places or none in each unit,
// then a solution's other candidates would be a solution too.
import { bitOf, countBits, isPair, isSingle, lowestIndex } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Technique } from "../model/technique.js";
import { type Deadly, lockedValue, nakedSubset, oneCell, oneValue } from "./extras.js";

const LARGEST_SUBSET = 5;

export const bug: Technique = {
  name: "bug",
  rating: 5.6,
  assumesUnique: true,
  find(state, found) {
    const deadly = graveOf(state);
    if (!deadly) return;
    const { cells, extrasOf } = deadly;
    if (cells.length === 1) return oneCell(state, found, deadly, 5.6);
    oneValue(state, found, deadly, 5.7);
    const shared = state.marks[cells[0]] & state.marks[cells[1]] & ~(extrasOf(cells[0]) | extrasOf(cells[1]));
    if (cells.length === 2 && isSingle(shared)) lockedValue(state, found, deadly, shared, 5.7);
    for (let k = 2; k <= LARGEST_SUBSET; k++) nakedSubset(state, found, deadly, k, (56 + k) / 10);
  },
};

/** A candidate is extra if its value has a third place in some unit, and its cell alone there has a third candidate. */
function graveOf(state: State): Deadly | undefined {
  const { marks, geometry } = state;
  const { size, units } = geometry;
  const places = state.places();
  const extras = new Map<number, number>();
  for (let at = 0; at < places.length; at++) {
    if (places[at] === 0 || isPair(places[at])) continue;
    const cells = units[Math.floor(at / size)];
    let crowded = 0;
    for (let rest = places[at]; rest !== 0; rest &= rest - 1) {
      if (countBits(marks[cells[lowestIndex(rest)]]) > 2) crowded |= rest & -rest;
    }
    if (crowded === 0) return undefined;
    if (!isSingle(crowded)) continue;
    const cell = cells[lowestIndex(crowded)];
    extras.set(cell, (extras.get(cell) ?? 0) | bitOf((at % size) + 1));
  }
  const extrasOf = (cell: number) => extras.get(cell) ?? 0;
  if (extras.size === 0 || marks.some((values, cell) => values !== 0 && !isPair(values & ~extrasOf(cell))))
    return undefined;

  const grave = state.clone();
  for (const [cell, values] of extras) grave.remove(cell, values);
  if (grave.places().some((set) => set !== 0 && !isPair(set))) return undefined;
  const cells = [...extras.keys()].sort((a, b) => a - b);
  return {
    cells,
    extras: cells.reduce((set, cell) => set | extrasOf(cell), 0),
    extrasOf,
    describe: () => ({
      facts: { phrase: "deadly-grave" },
      pattern: cells.flatMap((cell) => candidatesIn(state, [cell], extrasOf(cell))),
    }),
  };
}
