// What follows from an assumption: the kernel's trail, as objects. assembly/reasoning/trail.ts explains the causes.
import { type Kernel, type Means, TRAIL_ENTRY_WORDS } from "./kernel.js";

export const ASSUMED = 0;
export const PEER = 1;
export const LAST_PLACE = 2;
export const NOT_IN_FILLING = 3;
export const POINTING = 4;
export const NO_PLACE = 5;
export const NO_FILLING = 6;
export const NO_CANDIDATE = 7;
/** Only in a nested chain, and never from the kernel: the value, assumed in turn, fails. */
export const LEMMA = -1;

/** A removal of candidates, or the failure that ends a trail. */
export interface Entry {
  readonly cell: number;
  readonly values: number;
  readonly cause: number;
  /** A cell, or an index into the premises. */
  readonly subject: number;
  /** For a last place, the value's bit. */
  readonly kept: number;
  /** How many entries of the trail were known when it was found. */
  readonly known: number;
}

/** A board, and the removals from it so far. */
export class Trail {
  constructor(
    readonly kernel: Kernel,
    readonly means: Means,
    readonly start: Uint16Array,
    readonly entries: Entry[] = [],
  ) {}

  get hasFailed(): boolean {
    return (this.entries.at(-1)?.cause ?? ASSUMED) >= NO_PLACE;
  }

  /** The board after so many entries. */
  boardAfter(count = this.entries.length): Uint16Array {
    const board = this.start.slice();
    for (let i = 0; i < count; i++) board[this.entries[i].cell] &= ~this.entries[i].values;
    return board;
  }

  /** A trail of its first entries, which can go on in another way. */
  upTo(count: number): Trail {
    return new Trail(this.kernel, this.means, this.start, this.entries.slice(0, count));
  }

  /** Leaves a cell only these values, and adds all that follows. If a lemma is the cause, `known` is what it used. */
  assume(cell: number, values: number, known?: number): this {
    const { entries } = this;
    const words = this.kernel.follow(this.boardAfter(), this.means, cell, values);
    let [wave, waveStart] = [-1, 0];
    for (let at = 0; at < words.length; at += TRAIL_ENTRY_WORDS) {
      if (words[at + 2] >> 8 !== wave) [wave, waveStart] = [words[at + 2] >> 8, entries.length];
      const isLemma = at === 0 && known !== undefined;
      entries.push({
        cell: words[at],
        values: words[at + 1],
        cause: isLemma ? LEMMA : words[at + 2] & 255,
        subject: words[at + 3] & 0xffff,
        kept: words[at + 3] >>> 16,
        known: isLemma ? known : waveStart,
      });
    }
    return this;
  }
}
