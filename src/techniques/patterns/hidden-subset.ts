// k values that have only k places in a unit: those cells can hold nothing else. The direct forms place a hidden single
// that this leaves in the unit, and remove nothing.
import { isSingle, lowestIndex, pick, valuesOf } from "../model/bits.js";
import { type LockedSet, lockedSets } from "../model/locked-sets.js";
import { type Candidate, candidatesIn, type State } from "../model/state.js";
import type { Findings, Reason, Technique } from "../model/technique.js";

type Report = (state: State, found: Findings, rating: number, unit: number, subset: LockedSet) => void;

function hiddenSubset(name: string, rating: number, k: number, report: Report): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const { size, units } = state.geometry;
      const places = state.places();
      for (let unit = 0; unit < units.length; unit++) {
        for (const subset of lockedSets(k, places, size, unit * size)) report(state, found, rating, unit, subset);
      }
    },
  };
}

const removeOthers: Report = (state, found, rating, unit, subset) => {
  const cells = state.geometry.units[unit];
  for (let rest = subset.union; rest !== 0; rest &= rest - 1) {
    found.remove(state, cells[lowestIndex(rest)], ~subset.chosen);
  }
  if (found.step(rating)) found.explain(reason(state, unit, subset));
};

const placeSingle: Report = (state, found, rating, unit, subset) => {
  const { size, units } = state.geometry;
  const places = state.places();
  for (let value = 1; value <= size; value++) {
    const own = places[unit * size + value - 1];
    if ((own & subset.union) === 0 || !isSingle(own & ~subset.union)) continue;
    const cell = units[unit][lowestIndex(own & ~subset.union)];
    found.place(cell, value);
    if (found.step(rating)) found.explain(reason(state, unit, subset, [cell, value]));
  }
};

/** `single` is what a direct form places. */
function reason(state: State, unit: number, { chosen, union }: LockedSet, single?: Candidate): Reason {
  const subset = pick(state.geometry.units[unit], union);
  return {
    facts: {
      phrase: single ? "direct-hidden-subset" : "hidden-subset",
      cells: { subset, ...(single && { cell: [single[0]] }) },
      units: { unit: [unit] },
      values: { values: valuesOf(chosen), ...(single && { value: [single[1]] }) },
    },
    pattern: candidatesIn(state, subset, chosen),
  };
}

export const directHiddenPair = /* @__PURE__ */ hiddenSubset("direct-hidden-pair", 2.0, 2, placeSingle);
export const directHiddenTriple = /* @__PURE__ */ hiddenSubset("direct-hidden-triple", 2.5, 3, placeSingle);
export const hiddenPair = /* @__PURE__ */ hiddenSubset("hidden-pair", 3.4, 2, removeOthers);
export const hiddenTriple = /* @__PURE__ */ hiddenSubset("hidden-triple", 4.0, 3, removeOthers);
export const hiddenQuad = /* @__PURE__ */ hiddenSubset("hidden-quad", 5.4, 4, removeOthers);
