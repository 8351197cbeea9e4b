// A fish but for some places outside its cover lines: the fins. Either a fin holds the value or the fish stands, so a
// cell that the fish would clear, and that sees every fin, loses the value. In a sashimi fish, a base line has only one
// place besides its fins.
//
// The search starts from the cell that is to lose the value. If it held the value, the k base lines would be left with
// places in only k - 1 lines across.
import { bitOf, countBits, indicesOf, isSeveral, lowestIndex, pick } from "../model/bits.js";
import { cellsFor } from "../model/links.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Findings, Technique } from "../model/technique.js";

interface Fish {
  value: number;
  /** The first of the rows or of the columns, and the first of the others. */
  firstBase: number;
  firstCover: number;
  /** Sets of lines, counted from those. */
  bases: number;
  covers: number;
}

function finnedFish(name: string, rating: number, k: number): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const { size } = state.geometry;
      for (let value = 1; value <= size; value++) {
        for (const fish of [...fishFor(state, k, value, 0, size), ...fishFor(state, k, value, size, 0)]) {
          report(state, found, rating, fish);
        }
      }
    },
  };
}

function fishFor(state: State, k: number, value: number, firstBase: number, firstCover: number): Iterable<Fish> {
  const { geometry } = state;
  const { size, units } = geometry;
  const places = Array.from({ length: size }, (_, line) => state.places()[(firstBase + line) * size + value - 1]);
  const fishes = new Map<string, Fish>();
  // With no other line open, there would be nothing to remove.
  if (places.filter(isSeveral).length <= k) return [];
  /** By line: its places that the cell does not see. */
  const left = new Int32Array(size);

  for (let own = 0; own < size; own++) {
    for (const across of indicesOf(places[own])) {
      const cell = units[firstBase + own][across];
      let usable = 0;
      let finned = 0;
      for (let line = 0; line < size; line++) {
        if (line === own || !isSeveral(places[line])) continue;
        left[line] = places[line];
        for (let rest = places[line]; rest !== 0; rest &= rest - 1) {
          if (geometry.sees(cell, units[firstBase + line][lowestIndex(rest)])) left[line] ^= rest & -rest;
        }
        if (left[line] === 0 || countBits(left[line]) >= k) continue;
        usable |= 1 << line;
        if (places[line] & ~left[line] & ~(1 << across)) finned |= 1 << line;
      }
      if (finned === 0) continue;
      forEachCrowd(left, k, usable, 0, 0, (bases, union) => {
        const covers = union | (1 << across);
        if (bases & finned) fishes.set(`${bases} ${covers}`, { value, firstBase, firstCover, bases, covers });
      });
    }
  }
  return fishes.values();
}

/** Visits each choice of k sets that have k - 1 members between them, and that adds some of `choices` to `chosen`. */
function forEachCrowd(
  sets: Int32Array,
  k: number,
  choices: number,
  chosen: number,
  union: number,
  visit: (chosen: number, union: number) => void,
): void {
  if (countBits(chosen) === k) {
    if (countBits(union) === k - 1) visit(chosen, union);
    return;
  }
  for (let rest = choices; rest !== 0; rest &= rest - 1) {
    const larger = union | sets[lowestIndex(rest)];
    if (countBits(larger) < k) forEachCrowd(sets, k, rest & (rest - 1), chosen | (rest & -rest), larger, visit);
  }
}

function report(state: State, found: Findings, rating: number, fish: Fish): void {
  const { geometry } = state;
  const { value } = fish;
  const base = indicesOf(fish.bases).map((line) => fish.firstBase + line);
  const cover = indicesOf(fish.covers).map((line) => fish.firstCover + line);
  const cellsAcross = (lines: number) =>
    base.flatMap((unit) => pick(geometry.units[unit], state.places()[unit * geometry.size + value - 1] & lines));
  const [body, fin] = [cellsAcross(fish.covers), cellsAcross(~fish.covers)];
  if (fin.length === 0) return;
  for (const cell of cover.flatMap((unit) => cellsFor(state, unit, value))) {
    if (!body.includes(cell) && fin.every((one) => geometry.sees(cell, one))) found.remove(state, cell, bitOf(value));
  }
  if (!found.step(rating)) return;
  found.explain({
    facts: { phrase: "finned-fish", cells: { body, fin }, units: { base, cover }, values: { value: [value] } },
    pattern: candidatesIn(state, [...body, ...fin], bitOf(value)),
  });
}

export const finnedXWing = /* @__PURE__ */ finnedFish("finned-x-wing", 4.3, 2);
export const finnedSwordfish = /* @__PURE__ */ finnedFish("finned-swordfish", 5.3, 3);
export const finnedJellyfish = /* @__PURE__ */ finnedFish("finned-jellyfish", 5.7, 4);
