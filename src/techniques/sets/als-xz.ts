// Two almost locked sets have a restricted value x. One of them lacks x and so holds all its other values, which puts
// any other common value z in one of the two. With two restricted values each set lacks one, and holds all the rest.
import { isSingle, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { type AlmostLockedSet, almostLockedSetsOf } from "./almost-locked-sets.js";
import { SmallestSteps } from "./smallest-steps.js";

export const alsXz: Technique = {
  name: "als-xz",
  rating: 6.3,
  find(state, found) {
    const sets = almostLockedSetsOf(state);
    const smallest = new SmallestSteps(state);
    for (const [index, a] of sets.all.entries()) {
      for (let i = 0; i < a.linked.length && a.linked[i] < index; i++) {
        const b = sets.all[a.linked[i]];
        const x = a.restricted[i];
        // Two sets in one unit would be a naked subset.
        if (a.unit === b.unit) continue;
        const z = isSingle(x) ? sets.removable(a, b, ~x) : x;
        if (z === 0) continue;
        sets.removeSeeing(smallest, a, b, z);
        if (z === x) for (const set of [a, b]) sets.removeSeeing(smallest, set, set, ~x);
        smallest.step(a.cells.length + b.cells.length, () => reason(state, b, a, x, z));
      }
    }
    smallest.report(found, this.rating);
  },
};

function reason(state: State, a: AlmostLockedSet, b: AlmostLockedSet, x: number, z: number): Reason {
  return {
    facts: {
      phrase: z === x ? "als-xz-doubly-linked" : "als-xz",
      cells: { "set-a": a.cells, "set-b": b.cells },
      units: { unit: [a.unit, b.unit] },
      values: { a: valuesOf(a.values), b: valuesOf(b.values), x: valuesOf(x), ...(z !== x && { z: valuesOf(z) }) },
    },
    pattern: candidatesIn(state, [...new Set([...a.cells, ...b.cells])]),
  };
}
