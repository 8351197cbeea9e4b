// The contract of a technique: it looks at a state, changes nothing, and reports each step that it sees.
import type { IndexedFacts } from "./facts.js";
import type { Candidate, State } from "./state.js";

export interface Technique {
  readonly name: string;
  /** The rating of its easiest steps. */
  readonly rating: number;
  /** Set if its steps hold only in a puzzle that has one solution. */
  readonly assumesUnique?: true;
  find(state: State, found: Findings): void;
}

/** A list of techniques. The next step is the easiest of the first group that has any. */
export type Groups = readonly (readonly Technique[])[];

/** A pattern that would allow two solutions may allow only one under further rules, or with regions. */
export const holdsOn = ({ assumesUnique }: Technique, { geometry }: State): boolean => !assumesUnique || geometry.plain;

export type { Candidate };

/** Why a step holds. If the step removes candidates, a sentence that lists them follows the words for its `facts`. */
export interface Reason {
  facts: IndexedFacts;
  /** A user's own words, in place of those for the facts. */
  text?: string;
  pattern: Candidate[];
  /** Units to shade, besides those that the facts name. */
  units?: number[];
  /** Other sets of cells to shade, such as a cage. */
  areas?: (readonly number[])[];
  /** In a nested chain, the inner proofs that it cites. */
  lemmas?: Deduction[];
  /** In a chain: if `from` is false then `to` is true (strong), or if `from` is true then `to` is false. */
  links?: { from: Candidate; to: Candidate; strong: boolean }[];
}

/** A step with its reason. `effects` is as in `Findings`. */
export interface Deduction extends Reason {
  technique: string;
  rating: number;
  effects: number[];
}

/**
 * Collects steps. A technique reports one by calls to `place` and `remove`, and then:
 *
 *     if (found.step(rating)) found.explain(reason);
 *
 * so that no reason is built unless it is wanted. Every step rated up to `floor` is kept. If there is none, the steps
 * with the lowest rating are.
 */
export class Findings {
  /** The highest rating of a step that is kept, or 0 if none is, and the first technique to report such a step. */
  rating = 0;
  technique = "";
  /** A step rated above this will not be kept, so a technique need not look for one. */
  bar = Infinity;
  /** The steps that are kept, if reasons are wanted. */
  deductions: Deduction[] = [];
  /** Pairs: `cell, values` for a removal, and `~cell, value` for a placement. */
  private readonly effects: number[] = [];
  /** Effects before `kept` belong to finished steps, and those from there to `length` to the step being reported. */
  private kept = 0;
  private length = 0;
  private reporter = "";
  private unexplained: Omit<Deduction, keyof Reason> | undefined;

  constructor(
    public floor = Infinity,
    readonly wantsReasons = false,
  ) {}

  /** Adds what a technique finds. Returns whether there is now anything to apply. */
  search(technique: Technique, state: State): boolean {
    this.reporter = technique.name;
    if (technique.rating <= this.bar) technique.find(state, this);
    return this.kept > 0;
  }

  /** Takes every step that was kept, and forgets them. */
  apply(state: State): void {
    const { effects, kept } = this;
    for (let i = 0; i < kept; i += 2) applyEffect(state, effects[i], effects[i + 1]);
    this.clear();
  }

  clear(): void {
    this.kept = this.length = this.rating = 0;
    this.bar = Infinity;
    if (this.wantsReasons) this.deductions = [];
  }

  place(cell: number, value: number): void {
    this.effects[this.length++] = ~cell;
    this.effects[this.length++] = value;
  }

  /** Reports the removal of those of `values` that are candidates of the cell. */
  remove(state: State, cell: number, values: number): void {
    const present = state.marks[cell] & values;
    if (present === 0) return;
    this.effects[this.length++] = cell;
    this.effects[this.length++] = present;
  }

  /** Ends a step, which is dropped if it changes nothing. Returns whether `explain` must be called for it. */
  step(rating: number): boolean {
    if (this.length === this.kept) return false;
    if (rating > this.bar) {
      this.length = this.kept;
      return false;
    }
    if (this.rating > this.floor && rating < this.rating) this.dropFinishedSteps();
    if (rating > this.rating) {
      this.rating = rating;
      this.technique = this.reporter;
      this.bar = Math.max(rating, this.floor);
    }
    if (this.wantsReasons) {
      this.unexplained = { technique: this.reporter, rating, effects: this.effects.slice(this.kept, this.length) };
    }
    this.kept = this.length;
    return this.wantsReasons;
  }

  explain(reason: Reason): void {
    if (this.unexplained) this.deductions.push({ ...this.unexplained, ...reason });
  }

  private dropFinishedSteps(): void {
    this.effects.copyWithin(0, this.kept, this.length);
    this.length -= this.kept;
    this.kept = this.rating = 0;
    this.deductions.length = 0;
  }
}

function applyEffect(state: State, cell: number, argument: number): void {
  if (cell < 0) state.place(~cell, argument);
  else state.remove(cell, argument);
}

export function applyEffects(state: State, effects: readonly number[]): void {
  for (let i = 0; i < effects.length; i += 2) applyEffect(state, effects[i], effects[i + 1]);
}
