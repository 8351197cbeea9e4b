// A trail holds all that followed from an assumption. Its proof is the few entries that the failure rests on.
import { bitOf, isSingle, valuesOf } from "../model/bits.js";
import type { Geometry } from "../model/geometry.js";
import {
  ASSUMED,
  type Entry,
  LAST_PLACE,
  LEMMA,
  NO_CANDIDATE,
  NO_FILLING,
  NO_PLACE,
  NOT_IN_FILLING,
  PEER,
  POINTING,
  type Trail,
} from "./trail.js";
import { candidatesOf } from "./workspace.js";

export class Proof {
  /** By entry: those of its values whose removal is needed. */
  readonly needed: number[];
  /** By entry: the entries that it rests on, and which of their values. */
  readonly grounds = new Map<number, [entry: number, values: number][]>();
  /** By entry that is a lemma: its own proofs. */
  readonly lemmas = new Map<number, Proof>();

  /** The entries before `first` belong to a chain around this one, which proves those that are needed. */
  constructor(
    private readonly geometry: Geometry,
    readonly trail: Trail,
    readonly first = 0,
  ) {
    const { entries } = trail;
    this.needed = entries.map(() => 0);
    for (let index = entries.length - 1; index >= first; index--) {
      if (index < entries.length - 1 && !this.needed[index]) continue;
      const grounds = this.groundsOf(index);
      this.grounds.set(index, grounds);
      for (const [entry, values] of grounds) this.needed[entry] |= values;
    }
  }

  private groundsOf(index: number): [number, number][] {
    const { cell, values, cause, subject, kept } = this.trail.entries[index];
    const unit = () => this.trail.means.premises[subject].cells;
    switch (cause) {
      case PEER:
        return this.placing(subject, values, index);
      case NO_CANDIDATE:
        return this.removing([subject], ~0, index);
      case LAST_PLACE:
        return this.removing(
          unit().filter((other) => other !== cell),
          kept,
          index,
        );
      case NO_PLACE:
        return this.removing(unit(), values, index);
      case NOT_IN_FILLING:
      case POINTING:
      case NO_FILLING:
        return this.narrowing(index);
      case LEMMA:
        return this.lemma(index);
      default:
        return [];
    }
  }

  /** The entries before `end` that took any of the values from any of the cells. */
  private removing(cells: readonly number[], values: number, end: number): [number, number][] {
    const found: [number, number][] = [];
    const { entries } = this.trail;
    for (let index = 0; index < end; index++) {
      const entry = entries[index];
      if (entry.values & values && cells.includes(entry.cell)) found.push([index, entry.values & values]);
    }
    return found;
  }

  /** An assumption or a last place settles a cell, whatever else was taken from it before. */
  private placing(cell: number, bit: number, end: number): [number, number][] {
    const all = this.removing([cell], ~bit, end);
    const settling = all.filter(([index]) => [ASSUMED, LAST_PLACE].includes(this.trail.entries[index].cause));
    return settling.length > 0 ? settling : all;
  }

  /** Gives back to a premise each candidate that it had lost, the latest first, if it still says the same. */
  private narrowing(index: number): [number, number][] {
    const { trail, needed } = this;
    const entry = trail.entries[index];
    const premise = trail.means.premises[entry.subject];
    const allowed = premise.cells.map((cell) => this.against(entry, needed[index], cell));
    const board = trail.boardAfter(entry.known);
    const canGiveBack = (cell: number, values: number): boolean => {
      board[cell] |= values;
      const candidates = candidatesOf(premise, board).map((set, place) => set & allowed[place]);
      if (!trail.kernel.canFill(premise, candidates)) return true;
      board[cell] &= ~values;
      return false;
    };
    // Those that the proof needs anyway cost nothing, so they are the last to be tried.
    const earlier = this.removing(premise.cells, ~0, entry.known).sort(
      ([a], [b]) => Number(needed[a] > 0) - Number(needed[b] > 0) || b - a,
    );
    return earlier.flatMap(([ground, values]): [number, number][] => {
      const { cell, cause } = trail.entries[ground];
      if (canGiveBack(cell, values)) return [];
      if (isSingle(values) || cause === ASSUMED || cause === LAST_PLACE) return [[ground, values]];
      const rest = valuesOf(values).filter((value) => !canGiveBack(cell, bitOf(value)));
      return [[ground, rest.reduce((set, value) => set | bitOf(value), 0)]];
    });
  }

  /** What a cell of the premise could hold if the entry were wrong about these values. Then it has no filling. */
  private against({ cause, cell: target }: Entry, values: number, cell: number): number {
    if (cause === NOT_IN_FILLING && cell === target) return values;
    return cause === POINTING && this.geometry.sees(cell, target) ? ~values : ~0;
  }

  private lemma(index: number): [number, number][] {
    const { cell, values, known } = this.trail.entries[index];
    const proof = new Proof(this.geometry, this.trail.upTo(known).assume(cell, values), known);
    this.lemmas.set(index, proof);
    return proof.needed.slice(0, known).flatMap((set, entry): [number, number][] => (set ? [[entry, set]] : []));
  }
}
