// What every format is made from.
import type { Comparison, Ratio, Standing } from "../types.js";

/** What `--format json` prints. */
export interface Report extends Comparison {
  version: string;
  processor: string;
  /** Empty for a built-in set, and for queens. */
  files: string[];
}

/** A figure for the whole job. For a strategy that was cut off, it can only be a bound. */
export interface Figure {
  value: number;
  bound?: "<" | ">" | undefined;
}

export function timeOf({ ms, leastMs }: Standing): Figure | undefined {
  if (leastMs !== null) return { value: leastMs, bound: ">" };
  return ms === null ? undefined : { value: ms };
}

/** Puzzles, or queens counts, a second. */
export function rateOf(standing: Standing, { puzzles }: Report): Figure | undefined {
  const time = timeOf(standing);
  return time && { value: (1000 * (puzzles ?? 1)) / time.value, bound: time.bound && "<" };
}

/** For sudoku, a puzzle's mean. */
export function guessesOf({ guesses, status }: Standing, { puzzles }: Report): Figure | undefined {
  if (guesses === null) return undefined;
  return { value: guesses / (puzzles ?? 1), bound: status === "cut-off" ? ">" : undefined };
}

/** The slowest puzzle may be one that it did not answer. */
export function worstOf({ single, status }: Standing): Figure | undefined {
  return single ? { value: single.worstMs, bound: status === "cut-off" ? ">" : undefined } : undefined;
}

export function figureOf(ratio: Ratio | null | undefined): Figure | undefined {
  if (!ratio) return undefined;
  if (ratio.value !== null) return { value: ratio.value };
  return ratio.high === null ? { value: ratio.low ?? 0, bound: ">" } : { value: ratio.high, bound: "<" };
}
