// An almost locked set is n cells of a unit that have n + 1 candidates between them. It lacks exactly one of those
// values, so if it loses one, it holds all the others.
//
// A value is restricted between two sets if each of its places in one sees each of its places in the other. Then at
// most one of the sets holds it.
import { bitOf, countBits, lowestIndex, valuesOf } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { SmallestSteps } from "./smallest-steps.js";
import { type Subset, subsetsOf } from "./subsets.js";

export interface AlmostLockedSet extends Subset {
  unit: number;
  /** The set of its values that some candidate outside it sees in all their places. Only those link or remove. */
  exposed: number;
  /**
   * Two sets of cells for each value, as bits, `words` long and at `(value - 1) * words`: the value's places in this
   * set, and the cells that have the value as a candidate and see all those places.
   */
  places: Int32Array;
  seers: Int32Array;
}

export class AlmostLockedSets {
  readonly all: AlmostLockedSet[] = [];
  private readonly words: number;

  constructor(state: State) {
    const { marks, geometry } = state;
    const { size, units, peers } = geometry;
    const words = Math.ceil(marks.length / 32);
    this.words = words;
    /** By cell, laid out as `seers`. */
    const seersOf = peers.map((seen, cell) => {
      const seers = new Int32Array(size * words);
      for (const peer of seen) {
        for (let rest = marks[cell] & marks[peer]; rest !== 0; rest &= rest - 1) {
          seers[lowestIndex(rest) * words + (peer >> 5)] |= 1 << peer;
        }
      }
      return seers;
    });

    for (let unit = 0; unit < units.length; unit++) {
      for (const { cells, values } of subsetsOf(state, units[unit], 1)) {
        // A set that lies in two units is taken in the first.
        if (countBits(values) !== cells.length + 1 || geometry.sharedUnits(cells)[0] !== unit) continue;
        const [places, seers] = [new Int32Array(size * words), new Int32Array(size * words).fill(-1)];
        for (const cell of cells) {
          for (let rest = marks[cell]; rest !== 0; rest &= rest - 1) {
            const start = lowestIndex(rest) * words;
            places[start + (cell >> 5)] |= 1 << cell;
            for (let at = start; at < start + words; at++) seers[at] &= seersOf[cell][at];
          }
        }
        let exposed = 0;
        for (let at = 0; at < seers.length; at++)
          if (seers[at] !== 0) exposed |= values & (1 << Math.floor(at / words));
        this.all.push({ cells, values, unit, exposed, places, seers });
      }
    }
  }

  /** The set of values that are restricted between two sets. */
  restricted(first: AlmostLockedSet, second: AlmostLockedSet): number {
    const { words } = this;
    let restricted = 0;
    for (let rest = first.exposed & second.exposed; rest !== 0; rest &= rest - 1) {
      const start = lowestIndex(rest) * words;
      let unseen = 0;
      for (let at = start; at < start + words; at++) unseen |= second.places[at] & ~first.seers[at];
      if (unseen === 0) restricted |= rest & -rest;
    }
    return restricted;
  }

  /** Those of `values` that some cell could lose, if one of the two sets is known to hold them. */
  removable(first: AlmostLockedSet, second: AlmostLockedSet, values: number): number {
    const { words } = this;
    let removable = 0;
    for (let rest = first.exposed & second.exposed & values; rest !== 0; rest &= rest - 1) {
      const start = lowestIndex(rest) * words;
      let seers = 0;
      for (let at = start; at < start + words; at++) seers |= first.seers[at] & second.seers[at];
      if (seers !== 0) removable |= rest & -rest;
    }
    return removable;
  }

  /** Removes each of `values` from the cells that see all its places in both sets. */
  removeSeeing(steps: SmallestSteps, first: AlmostLockedSet, second: AlmostLockedSet, values: number): void {
    const { words } = this;
    for (const value of valuesOf(first.exposed & second.exposed & values)) {
      for (let word = 0, at = (value - 1) * words; word < words; word++, at++) {
        for (let rest = first.seers[at] & second.seers[at]; rest !== 0; rest &= rest - 1) {
          steps.remove(word * 32 + lowestIndex(rest), bitOf(value));
        }
      }
    }
  }
}
