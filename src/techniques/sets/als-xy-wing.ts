// An XY-wing whose cells are almost locked sets. The pivot has x restricted with one pincer and y with the other, and
// holds at least one of the two. So one pincer lacks its restricted value and holds all its others, such as a common z.
import { bitOf, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { type AlmostLockedSet, type AlmostLockedSets, almostLockedSetsOf } from "./almost-locked-sets.js";
import { SmallestSteps } from "./smallest-steps.js";

/** A set, and the one value, as a bit, by which it hangs on the pivot. */
interface Pincer {
  set: AlmostLockedSet;
  link: number;
}

interface Wing {
  pivot: AlmostLockedSet;
  a: Pincer;
  b: Pincer;
  cellCount: number;
}

export const alsXyWing: Technique = {
  name: "als-xy-wing",
  rating: 6.4,
  find(state, found) {
    const sets = almostLockedSetsOf(state);
    const smallest = new SmallestSteps(state);
    for (let value = 1; value <= state.geometry.size; value++) {
      for (const pincers of setsBySeer(sets, value)) {
        const wing = smallestWing(sets, pincers, bitOf(value));
        if (!wing) continue;
        const { pivot, a, b, cellCount } = wing;
        const z = sets.removable(a.set, b.set, ~(a.link | b.link));
        sets.removeSeeing(smallest, a.set, b.set, z);
        smallest.step(cellCount, () => reason(state, pivot, a, b, z));
      }
    }
    smallest.report(found, this.rating);
  },
};

/** For each candidate with this value, the sets in which it sees every place of the value: its possible pincers. */
function setsBySeer(sets: AlmostLockedSets, value: number): Iterable<AlmostLockedSet[]> {
  const bySeer = new Map<number, AlmostLockedSet[]>();
  for (const set of sets.all) {
    if ((set.exposed & bitOf(value)) === 0) continue;
    for (const cell of sets.seersOf(set, set, value)) {
      if (!bySeer.get(cell)?.push(set)) bySeer.set(cell, [set]);
    }
  }
  return bySeer.values();
}

/**
 * Two of `pincers` that hang on one pivot by different values, neither of which is z. They come smallest first, so a
 * pivot need keep only its first pincer for each value. To pair all the sets on each pivot takes many times as long.
 */
function smallestWing({ all }: AlmostLockedSets, pincers: AlmostLockedSet[], z: number): Wing | undefined {
  const kept = new Array<Pincer[] | undefined>(all.length);
  const keptLinks = new Int32Array(all.length);
  let best: Wing | undefined;
  for (const set of pincers) {
    for (let i = 0; i < set.linked.length; i++) {
      const index = set.linked[i];
      const pivot = all[index];
      // The pivots come smallest first too, and the other pincer has a cell at least.
      if (best && pivot.cells.length + set.cells.length + 1 >= best.cellCount) break;
      for (let rest = set.restricted[i] & ~z; rest !== 0; rest &= rest - 1) {
        const link = rest & -rest;
        const a =
          keptLinks[index] & ~link ? kept[index]?.find((one) => one.link !== link && one.set !== set) : undefined;
        if (a && (!best || pivot.cells.length + a.set.cells.length + set.cells.length < best.cellCount)) {
          const cellCount = countOf(pivot, a.set, set);
          if (!best || cellCount < best.cellCount) best = { pivot, a, b: { set, link }, cellCount };
        }
        if (keptLinks[index] & link) continue;
        keptLinks[index] |= link;
        kept[index] = [...(kept[index] ?? []), { set, link }];
      }
    }
  }
  return best;
}

/** A cell that is in two sets makes a step hard to follow, so it counts as several. */
function countOf(...sets: AlmostLockedSet[]): number {
  const cells = sets.flatMap((set) => set.cells);
  return cells.length + 3 * (cells.length - new Set(cells).size);
}

function reason(state: State, pivot: AlmostLockedSet, a: Pincer, b: Pincer, z: number): Reason {
  return {
    facts: {
      phrase: "als-xy-wing",
      cells: { "set-a": a.set.cells, "set-b": b.set.cells, "set-c": pivot.cells },
      units: { unit: [a.set.unit, b.set.unit, pivot.unit] },
      values: {
        a: valuesOf(a.set.values),
        b: valuesOf(b.set.values),
        c: valuesOf(pivot.values),
        x: valuesOf(a.link),
        y: valuesOf(b.link),
        z: valuesOf(z),
      },
    },
    pattern: candidatesIn(state, [...new Set([...a.set.cells, ...b.set.cells, ...pivot.cells])]),
  };
}
