// The few kinds of constraint that all rules come down to, and how to make them. Cells are numbered row by row.
// The solver, the hints and the checks on givens know only these, so a new rule needs no change to any of them.

export type Allows = (first: number, second: number) => boolean;

/** Each cell comes once, and its value times its weight adds to the total. */
export interface Sum {
  readonly cells: readonly number[];
  readonly weights: readonly number[];
  readonly total: number;
}

/** From `least` to `most` of the cells hold one of `values`. With `orNone`, it is also right if none does. */
export interface Quota {
  readonly values: readonly number[];
  readonly least: number;
  readonly most: number;
  readonly orNone?: boolean;
}

/** Reads the values of its cells in order. They are right if they lead from any of `starts` to an accepted state. */
export interface Automaton {
  readonly cells: readonly number[];
  readonly starts: readonly number[];
  /** The most states that it can be in after any one cell. */
  readonly width: number;
  /** The state after this value, at this place among the cells. Undefined if the value breaks the rule. */
  next(state: number, value: number, place: number): number | undefined;
  accepts(state: number): boolean;
}

/** A constraint as a rule's entry makes it, before it is told which rule it came from. */
export type Condition = { readonly cells: readonly number[] } & (
  | { kind: "distinct"; name: string }
  /** Each cell holds one of the values. */
  | { kind: "among"; values: readonly number[] }
  /** Two cells. */
  | { kind: "pair"; allows: Allows }
  | ({ kind: "sum"; isDistinct: boolean } & Sum)
  /** Each comes with a `distinct` on the same cells. */
  | { kind: "thermo" | "renban" }
  /** No two quotas share a value. */
  | { kind: "count"; quotas: readonly Quota[] }
  /** The first half of the cells holds the same values as the second, as often, in any order. */
  | { kind: "same" }
  /**
   * The cells all differ, and fit one of the cases. A case is a mask of values for each cell, with value 1 as bit 0, and
   * `masks` is one case after another. Within a case, any two masks are equal or have no value in common.
   */
  | { kind: "cases"; masks: readonly number[] }
  | ({ kind: "automaton" } & Automaton)
);

export type Constraint = Condition & {
  /** Its rule's place in the puzzle's `rules`, from 0. */
  readonly rule: number;
};

/** `Array.from` is several times as slow, which shows in the time to read a puzzle. */
export function range(length: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(first + i);
  return numbers;
}

export const valuesUpTo = (size: number): number[] => range(size, 1);

export const areEqual: Allows = (a, b) => a === b;

export const distinct = (name: string, cells: readonly number[]): Condition => ({ kind: "distinct", name, cells });

export const pair = (cells: readonly number[], allows: Allows): Condition => ({ kind: "pair", cells, allows });

export const count = (cells: readonly number[], quotas: Quota[]): Condition => ({ kind: "count", cells, quotas });

export const cases = (cells: readonly number[], masks: number[]): Condition => ({ kind: "cases", cells, masks });

/** It starts in state 0, unless it says otherwise. */
export function automaton(parts: Omit<Automaton, "starts"> & Partial<Automaton>): Condition {
  return { kind: "automaton", starts: [0], ...parts };
}

/** A pair for each cell of a line and each of the next `reach` cells. */
export function pairsAlong(cells: readonly number[], allows: Allows, reach = 1): Condition[] {
  return cells.flatMap((cell, i) => cells.slice(i + 1, i + 1 + reach).map((later) => pair([cell, later], allows)));
}

/** The cells, less each of `others` times its weight, add up to `total`. A cell counts as often as it is listed. */
export function sum(added: number[], total: number, others: number[] = [], weightOf = (_: number) => 1): Condition {
  const weights = new Map<number, number>();
  for (const cell of added) weights.set(cell, (weights.get(cell) ?? 0) + 1);
  for (const [i, cell] of others.entries()) weights.set(cell, (weights.get(cell) ?? 0) - weightOf(i));
  const cells = [...weights.keys()].filter((cell) => weights.get(cell));
  return { kind: "sum", cells, weights: cells.map((cell) => weights.get(cell) as number), total, isDistinct: false };
}

/** The pieces all add up to the same. Any two would do to say so, but the `few` shortest say most about that sum. */
export function equalSums(pieces: number[][], few: number): Condition[] {
  const sorted = pieces.toSorted((a, b) => a.length - b.length);
  return sorted.flatMap((piece, i) => sorted.slice(0, Math.min(i, few)).map((other) => sum(piece, 0, other)));
}
