// An XY-wing whose cells are almost locked sets. The pivot has x restricted with one pincer and y with the other, and
// holds at least one of the two. So one pincer lacks its restricted value and holds all its others, such as a common z.
import { lowestIndex, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { type AlmostLockedSet, AlmostLockedSets } from "./almost-locked-sets.js";
import { SmallestSteps } from "./smallest-steps.js";

/** A set, and the one value, as a bit, by which it hangs on the pivot. */
interface Pincer {
  set: AlmostLockedSet;
  link: number;
}

export const alsXyWing: Technique = {
  name: "als-xy-wing",
  rating: 6.4,
  find(state, found) {
    const sets = new AlmostLockedSets(state);
    const smallest = new SmallestSteps(state);
    for (const pivot of sets.all) {
      const pincers: Pincer[] = [];
      for (const set of sets.all) {
        for (let rest = sets.restricted(pivot, set); rest !== 0; rest &= rest - 1) {
          const b = { set, link: 1 << lowestIndex(rest) };
          for (const a of pincers) {
            if (a.link === b.link || a.set === set) continue;
            const z = sets.removable(a.set, set, ~(a.link | b.link));
            if (z === 0) continue;
            sets.removeSeeing(smallest, a.set, set, z);
            const cellCount = pivot.cells.length + a.set.cells.length + set.cells.length;
            smallest.step(cellCount, () => reason(state, pivot, a, b, z));
          }
          pincers.push(b);
        }
      }
    }
    smallest.report(found, this.rating);
  },
};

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
