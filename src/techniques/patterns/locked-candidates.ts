// A value whose places in one unit all lie in a second unit can be nowhere else in the second. From a box that is
// pointing, and from a line it is claiming. The direct forms place a hidden single that this leaves, and remove nothing.
import { bitOf, isSeveral, isSingle, lowestIndex, pick } from "../model/bits.js";
import type { Crossing } from "../model/geometry.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Findings, Reason, Technique } from "../model/technique.js";

const FROM_BOXES = true;
const FROM_LINES = false;

type Report = (state: State, found: Findings, rating: number, crossing: Crossing, value: number) => void;

function lockedCandidates(name: string, rating: number, fromBoxes: boolean, report: Report): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const { geometry } = state;
      const { size, units, crossings } = geometry;
      const places = state.places();
      for (let unit = 0; unit < units.length; unit++) {
        if (geometry.isBox(unit) !== fromBoxes) continue;
        for (let index = 0; index < size; index++) {
          const own = places[unit * size + index];
          if (!isSeveral(own)) continue;
          const possible = crossings[unit * size + lowestIndex(own)];
          for (let i = 0; i < possible.length; i++) {
            const crossing = possible[i];
            const isLocked = (own & ~crossing.inFrom) === 0;
            if (isLocked && places[crossing.to * size + index] & ~crossing.inTo)
              report(state, found, rating, crossing, index + 1);
          }
        }
      }
    },
  };
}

/** The value's places in the second unit that are outside the first. */
function othersOf(state: State, { to, inTo }: Crossing, value: number): number {
  return state.places()[to * state.geometry.size + value - 1] & ~inTo;
}

const removeOthers: Report = (state, found, rating, crossing, value) => {
  for (let rest = othersOf(state, crossing, value); rest !== 0; rest &= rest - 1) {
    found.remove(state, state.geometry.units[crossing.to][lowestIndex(rest)], bitOf(value));
  }
  if (found.step(rating)) found.explain(reason(state, crossing, value));
};

/** The single must be in a unit that is apart from the first: another box for pointing, a parallel line for claiming. */
const placeSingle: Report = (state, found, rating, crossing, value) => {
  const { size, units, crossings } = state.geometry;
  const others = othersOf(state, crossing, value);
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    for (const onward of crossings[crossing.to * size + lowestIndex(rest)]) {
      const left = othersOf(state, onward, value);
      const isFirstVisit = lowestIndex(others & onward.inFrom) === lowestIndex(rest);
      if (!isSingle(left) || !isFirstVisit || !state.geometry.areApart(crossing.from, onward.to)) continue;
      const cell = units[onward.to][lowestIndex(left)];
      found.place(cell, value);
      if (found.step(rating)) found.explain(reason(state, crossing, value, { unit: onward.to, cell }));
    }
  }
};

/** `single` is where a direct form places the value. */
function reason(state: State, crossing: Crossing, value: number, single?: { unit: number; cell: number }): Reason {
  const { from, to, inFrom } = crossing;
  const pattern = candidatesIn(state, pick(state.geometry.units[from], inFrom), bitOf(value));
  return {
    facts: {
      phrase: single ? "direct-locked-candidates" : "locked-candidates",
      cells: { locked: pattern.map(([cell]) => cell), ...(single && { cell: [single.cell] }) },
      units: { base: [from], cover: [to], ...(single && { unit: [single.unit] }) },
      values: { value: [value] },
    },
    pattern,
  };
}

export const directPointing = /* @__PURE__ */ lockedCandidates("direct-pointing", 1.7, FROM_BOXES, placeSingle);
export const directClaiming = /* @__PURE__ */ lockedCandidates("direct-claiming", 1.9, FROM_LINES, placeSingle);
export const pointing = /* @__PURE__ */ lockedCandidates("pointing", 2.6, FROM_BOXES, removeOthers);
export const claiming = /* @__PURE__ */ lockedCandidates("claiming", 2.8, FROM_LINES, removeOthers);
