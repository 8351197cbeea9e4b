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
  /**
   * Two sets of cells for each value, as bits, `words` long and at `(value - 1) * words`: the value's places in this
   * set, and the cells that have the value as a candidate and see all those places.
   */
  places: number[];
  seers: number[];
  /** The set of its values that have any such cell. Only those can be restricted, or be removed. */
  exposed: number;
  /** The sets with which it has restricted values, by their place in `all`, and the set of those values for each. */
  linked: number[];
  restricted: number[];
}

export class AlmostLockedSets {
  /** The smallest first. */
  readonly all: AlmostLockedSet[] = [];
  private readonly words: number;

  constructor(state: State) {
    const { geometry } = state;
    this.words = Math.ceil(state.marks.length / 32);
    const seersByCell = geometry.peers.map((_, cell) => this.seersOfCell(state, cell));
    for (let unit = 0; unit < geometry.units.length; unit++) {
      for (const subset of subsetsOf(state, geometry.units[unit], 1)) {
        const { cells, values } = subset;
        // A set that lies in two units is taken in the first.
        if (countBits(values) !== cells.length + 1 || geometry.sharedUnits(cells)[0] !== unit) continue;
        this.all.push(this.setOf(state, subset, unit, seersByCell));
      }
    }
    this.all.sort((a, b) => a.cells.length - b.cells.length);
    this.link(state);
  }

  /** The cells that have the value as a candidate, and see all its places in both sets. */
  seersOf(first: AlmostLockedSet, second: AlmostLockedSet, value: number): number[] {
    const cells = [];
    for (let word = 0, at = (value - 1) * this.words; word < this.words; word++, at++) {
      for (let rest = first.seers[at] & second.seers[at]; rest !== 0; rest &= rest - 1) {
        cells.push(word * 32 + lowestIndex(rest));
      }
    }
    return cells;
  }

  /** Those of `values` that some cell would lose, if one of the two sets were known to hold them. */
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
    for (const value of valuesOf(first.exposed & second.exposed & values)) {
      for (const cell of this.seersOf(first, second, value)) steps.remove(cell, bitOf(value));
    }
  }

  /** Laid out as a set's `seers`. */
  private seersOfCell({ marks, geometry }: State, cell: number): number[] {
    const seers = new Array<number>(geometry.size * this.words).fill(0);
    for (const peer of geometry.peers[cell]) {
      for (let rest = marks[cell] & marks[peer]; rest !== 0; rest &= rest - 1) {
        seers[lowestIndex(rest) * this.words + (peer >> 5)] |= 1 << peer;
      }
    }
    return seers;
  }

  private setOf({ marks }: State, { cells, values }: Subset, unit: number, seersByCell: number[][]): AlmostLockedSet {
    const { words } = this;
    const places = new Array<number>(seersByCell[0].length).fill(0);
    const seers = new Array<number>(places.length).fill(~0);
    for (const cell of cells) {
      for (let rest = marks[cell]; rest !== 0; rest &= rest - 1) {
        const start = lowestIndex(rest) * words;
        places[start + (cell >> 5)] |= 1 << cell;
        for (let at = start; at < start + words; at++) seers[at] &= seersByCell[cell][at];
      }
    }
    let exposed = 0;
    for (let at = 0; at < seers.length; at++) if (seers[at] !== 0) exposed |= values & (1 << Math.floor(at / words));
    return { cells, values, unit, places, seers, exposed, linked: [], restricted: [] };
  }

  /** A set can be linked to another only if it sees the other's first place for the value, so only those are tried. */
  private link({ marks, geometry: { size } }: State): void {
    const { all } = this;
    /** At `cell * size + value - 1`, the earlier sets whose first place for the value is that cell. */
    const byFirstPlace = Array.from({ length: marks.length * size }, (): number[] => []);
    const restricted = new Int32Array(all.length);
    for (const [index, set] of all.entries()) {
      const linked: number[] = [];
      for (const value of valuesOf(set.exposed)) {
        for (const seer of this.seersOf(set, set, value)) {
          const others = byFirstPlace[seer * size + value - 1];
          for (let i = 0; i < others.length; i++) {
            if (!this.seesAll(set, all[others[i]], value)) continue;
            if (restricted[others[i]] === 0) linked.push(others[i]);
            restricted[others[i]] |= bitOf(value);
          }
        }
        const first = set.cells.find((cell) => marks[cell] & bitOf(value)) as number;
        byFirstPlace[first * size + value - 1].push(index);
      }
      for (const earlier of Int32Array.from(linked).sort()) {
        set.linked.push(earlier);
        set.restricted.push(restricted[earlier]);
        all[earlier].linked.push(index);
        all[earlier].restricted.push(restricted[earlier]);
        restricted[earlier] = 0;
      }
    }
  }

  private seesAll({ seers }: AlmostLockedSet, { places }: AlmostLockedSet, value: number): boolean {
    for (let at = (value - 1) * this.words; at < value * this.words; at++) if (places[at] & ~seers[at]) return false;
    return true;
  }
}

let last: { state: State; version: number; sets: AlmostLockedSets } | undefined;

/** One technique on sets is often tried right after another, so the last state's sets are kept. */
export function almostLockedSetsOf(state: State): AlmostLockedSets {
  if (last?.state !== state || last.version !== state.version) {
    last = { state, version: state.version, sets: new AlmostLockedSets(state) };
  }
  return last.sets;
}
