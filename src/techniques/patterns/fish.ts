// A value whose places in k rows lie in only k columns can be nowhere else in those columns, and the other way about.
import { bitOf, indicesOf, lowestIndex } from "../model/bits.js";
import { type LockedSet, lockedSets } from "../model/locked-sets.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

function fish(name: string, rating: number, k: number): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const { size, units } = state.geometry;
      const places = state.places();
      // `base` is the first of the rows or of the columns, and `cover` the first of the others.
      for (let base = 0, cover = size; cover >= 0; base += size, cover -= size) {
        for (let value = 1; value <= size; value++) {
          for (const lines of lockedSets(k, places, size, base * size + value - 1, size)) {
            for (let crossed = lines.union; crossed !== 0; crossed &= crossed - 1) {
              const unit = cover + lowestIndex(crossed);
              for (let rest = places[unit * size + value - 1] & ~lines.chosen; rest !== 0; rest &= rest - 1) {
                found.remove(state, units[unit][lowestIndex(rest)], bitOf(value));
              }
            }
            if (found.step(rating)) found.explain(reason(state, value, base, cover, lines));
          }
        }
      }
    },
  };
}

function reason(state: State, value: number, base: number, cover: number, { chosen, union }: LockedSet): Reason {
  const bases = indicesOf(chosen).map((index) => base + index);
  const covers = indicesOf(union).map((index) => cover + index);
  const cells = bases.flatMap((unit) => [...state.geometry.units[unit]]);
  const pattern = candidatesIn(state, cells, bitOf(value));
  return {
    facts: {
      phrase: "fish",
      cells: { body: pattern.map(([cell]) => cell) },
      units: { base: bases, cover: covers },
      values: { value: [value] },
    },
    pattern,
  };
}

export const xWing = /* @__PURE__ */ fish("x-wing", 3.2, 2);
export const swordfish = /* @__PURE__ */ fish("swordfish", 3.8, 3);
export const jellyfish = /* @__PURE__ */ fish("jellyfish", 5.2, 4);
