// k cells of a unit that have only k candidates between them: no other cell of the unit can hold those values.
import { pick, valuesOf } from "../model/bits.js";
import { MAX_SIZE } from "../model/geometry.js";
import { lockedSets } from "../model/locked-sets.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

function nakedSubset(name: string, rating: number, k: number): Technique {
  const sets = new Int32Array(MAX_SIZE);
  return {
    name,
    rating,
    find(state, found) {
      const { size, units } = state.geometry;
      for (let unit = 0; unit < units.length; unit++) {
        const cells = units[unit];
        for (let place = 0; place < size; place++) sets[place] = state.marks[cells[place]];
        for (const { chosen, union } of lockedSets(k, sets, size)) {
          for (let place = 0; place < size; place++) {
            if (((chosen >> place) & 1) === 0) found.remove(state, cells[place], union);
          }
          if (found.step(rating)) found.explain(reason(state, unit, pick(cells, chosen), union));
        }
      }
    },
  };
}

function reason(state: State, unit: number, subset: number[], values: number): Reason {
  return {
    facts: { phrase: "naked-subset", cells: { subset }, units: { unit: [unit] }, values: { values: valuesOf(values) } },
    pattern: candidatesIn(state, subset),
  };
}

export const nakedPair = /* @__PURE__ */ nakedSubset("naked-pair", 3.0, 2);
export const nakedTriple = /* @__PURE__ */ nakedSubset("naked-triple", 3.6, 3);
export const nakedQuad = /* @__PURE__ */ nakedSubset("naked-quad", 5.0, 4);
