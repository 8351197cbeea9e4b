// The public types of `gridlane/strategies`.

import type { Effort, PartName, Parts } from "../engines/composed/types.js";
import type { StrategyName } from "../engines/table.js";
import type { Puzzle, Result, SolveOptions } from "../sudoku/types.js";
import type { SetName } from "./limits.js";

/** A solution, or `null` if there is none. A `status` of `unique` or `multiple` says that a second was looked for. */
export type Answer =
  | string
  | null
  | {
      solution?: string | null | undefined;
      status?: Result["status"] | undefined;
      guesses?: number | undefined;
      effort?: Effort | undefined;
    };

export type QueensCount = number | bigint | { count: number | bigint; guesses?: number | undefined };

/** A solver to compare. It needs only the methods for what it does. A puzzle is one line, with `.` for empty. */
export interface Strategy {
  readonly name: string;
  solve?(puzzle: string, options: { first: boolean }): Answer | Promise<Answer>;
  /** For a solver that is faster in bulk. */
  solveMany?(puzzles: string[], options: { first: boolean }): Answer[] | Promise<Answer[]>;
  countQueens?(n: number): QueensCount | Promise<QueensCount>;
}

/** One of gridlane's own. It takes what `solve` and `solveMany` from `gridlane` take. */
export interface NamedStrategy extends Strategy {
  readonly name: StrategyName;
  solve(puzzle: Puzzle, options?: SolveOptions): Result;
  solveMany(puzzles: Iterable<Puzzle>, options?: SolveOptions): Result[];
  countQueens?(n: number): { count: bigint; guesses?: number };
}

export interface ComposeOptions extends Parts {
  /** By default the parts' spelling, such as `naked-single+hidden-single/busiest/ascending`. */
  name?: string | undefined;
}

/** There is no `effort` for an invalid puzzle, or for one that went to `auto` because parts do not take it. */
export type ComposedResult = Result & { effort?: Effort };

export interface ComposedStrategy extends Strategy {
  /** With none left out, so that `compose({ ...strategy.parts, order })` is a variation of it. */
  readonly parts: Readonly<Parts>;
  solve(puzzle: Puzzle, options?: SolveOptions): ComposedResult;
  solveMany(puzzles: Iterable<Puzzle>, options?: SolveOptions): ComposedResult[];
}

export interface CompareOptions {
  /** Names, spellings of parts, or strategies of your own. By default, every named one that fits the job. */
  strategies?: readonly (StrategyName | (string & {}) | Strategy)[] | undefined;
  /** Add each strategy that differs from the first in one setting of this part. The first is `baseline` by default. */
  vary?: PartName | undefined;
  /** The name of the strategy that `versus` sets the others against: `baseline`, or the first if that is composed. */
  against?: string | undefined;
  puzzles?: Iterable<Puzzle> | undefined;
  /** In place of `puzzles`: generated ones of a level, or by default `hardest`, which is 400 very hard ones. */
  set?: SetName | undefined;
  /** Count the queens on a board of this size instead. */
  queens?: number | undefined;
  /** Use at most this many puzzles. With `set`, just this many, rather than 400. */
  limit?: number | undefined;
  /** Stop at one solution, rather than look for a second. */
  first?: boolean | undefined;
  /** Shuffle the order of `puzzles`, and the rows, columns and digits of each. */
  shuffle?: boolean | undefined;
  /** For the sets and the shuffles. 1 by default. */
  seed?: number | undefined;
  /** Timed runs, after the warm-up. 5 by default. */
  runs?: number | undefined;
  /** How long a strategy has to get through the job once: by default 2,000, or 10,000 for queens. */
  timeLimitMs?: number | undefined;
  /** Add `rows` to the result. */
  rows?: boolean | undefined;
  signal?: AbortSignal | undefined;
  /** Called before each of `total` steps, with the strategy whose turn it is. */
  onProgress?: ((progress: { done: number; total: number; strategy: string }) => void) | undefined;
}

/** How many times as much, with a 95% confidence interval if one can be had. A bound has only `low` or `high`. */
export interface Ratio {
  value: number | null;
  low: number | null;
  high: number | null;
}

/** One strategy set against the one named `against`. */
export interface Versus {
  /** How many puzzles the ratios are for, from the first on. 1 for queens. */
  puzzles: number;
  /** Over 1 is faster. */
  speed: Ratio;
  /** Under 1 is fewer. `null` if the reference made none, or either does not count them. */
  guesses: Ratio | null;
  /** Where the interval of `speed` lies. `unknown` is for one run, or a bound that settles nothing. */
  verdict: "faster" | "slower" | "no clear difference" | "unknown";
}

/** How one strategy did on one puzzle. */
export interface PuzzleRow {
  index: number;
  puzzle: string;
  strategy: string;
  /** Its answer's status, or the strategy's own if it has no answer. */
  status: string;
  /** Solved alone. */
  ms: number | null;
  guesses: number | null;
  effort: Effort | null;
}

/** How one strategy did. What it has no figure for is `null`. */
export interface Standing {
  name: string;
  /** `wrong` is a wrong answer. `failed` is an error, or an answer that cannot be checked. */
  status: "finished" | "cut-off" | "skipped" | "wrong" | "failed";
  /** For any status but `finished`, what happened, in words. */
  reason: string | null;
  /** What to check, when a program seems not to be answering at all. */
  advice: string | null;
  /** The share of the job that it got through, from 0 to 1. */
  progress: number;
  /** The puzzles that it answered, from the first on. The figures below are for these alone. */
  answered: number | null;
  /** The milliseconds of each run, and their median. */
  runsMs: number[];
  ms: number | null;
  /** If it was cut off: the whole job takes it longer than this. */
  leastMs: number | null;
  puzzlesPerSecond: number | null;
  /** How many times as fast as `baseline`, on the puzzles that both answered. */
  ratio: number | null;
  /** The 95% confidence interval of `ratio`. */
  ratioInterval: [low: number, high: number] | null;
  /** Unlike the figures around it, this allows for the puzzles that it did not answer. */
  versus: Versus | null;
  /** The slowest run less the fastest, as a share of the median. */
  spread: number | null;
  /** In all. The same in every run. */
  guesses: number | null;
  /** In all, from a strategy that reports it. */
  effort: Effort | null;
  /** Whether it told unique solutions from multiple ones. One that did not may have done less work. */
  provesUniqueness: boolean | null;
  /** Puzzles solved one to a call: how many were timed, the median, and the slowest. */
  single: { timed: number; medianMs: number; worstMs: number; worstPuzzle: string } | null;
}

export interface Comparison {
  /** False if any strategy was `wrong` or `failed`. */
  ok: boolean;
  /** The number of puzzles, or the size of the queens board. The other is `null`. */
  puzzles: number | null;
  queens: number | null;
  /** The built-in set, if one was used. */
  set: SetName | null;
  first: boolean;
  shuffled: boolean;
  seed: number;
  runs: number;
  timeLimitMs: number;
  runtime: string;
  backend: "wasm" | "typescript";
  /** The strategy that each `versus` is against. */
  against: string;
  strategies: Standing[];
  /** With the option `rows`: one for each strategy and puzzle. */
  rows?: PuzzleRow[];
}
