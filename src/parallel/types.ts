// The public types of `gridlane/pool`.
import type { Diagnosis } from "../diagnosis/types.js";
import type { GenerateOptions } from "../generator/request.js";
import type { Generated } from "../generator/stream.js";
import type { CanonicalResult } from "../operations/canonical.js";
import type { DepthOptions, DepthResult } from "../operations/depth.js";
import type { ExplainResult } from "../operations/explain.js";
import type { HintOptions, HintResult } from "../operations/hint.js";
import type { MinimizeOptions, MinimizeResult } from "../operations/minimize.js";
import type { NeighbourOptions } from "../operations/neighbours.js";
import type { RateOptions, RateResult } from "../operations/rate.js";
import type { StepOptions } from "../operations/step-options.js";
import type { StepsResult } from "../operations/steps.js";
import type { BudgetOptions } from "../operations/true-candidates.js";
import type { QueensOptions } from "../queens/job.js";
import type { CountOptions, Puzzle, Result, SolveOptions } from "../sudoku/types.js";

/** Starts a Web Worker, or a `Worker` of `node:worker_threads`, on the script `gridlane/worker`. */
export type WorkerFactory = () => {
  postMessage(message: unknown, transfer: ArrayBuffer[]): void;
  terminate(): unknown;
};

export interface PoolOptions {
  /** The most workers to start. The default is one for each core. */
  threads?: number | undefined;
  /** For a page whose Content Security Policy forbids `blob:` workers. */
  worker?: WorkerFactory | undefined;
}

export interface Progress {
  /** Puzzles answered, or parts of a count finished. */
  done: number;
  /** How many there are in all, where that is known. */
  total: number | undefined;
}

export interface CallOptions {
  /** Ends the call at once, even inside a long search. It rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A result for each puzzle, in order. It reads only a little ahead, so the source may be endless. */
type Stream<Options, Value> = (
  source: Iterable<Puzzle> | AsyncIterable<Puzzle>,
  options?: Options & CallOptions,
) => AsyncGenerator<Value, void>;

/** A method gives what the function of its name in `gridlane` gives. One that ends in `Many` takes a list. */
export interface Pool {
  /** The most workers that it runs at once. */
  readonly threads: number;
  solve: One<SolveOptions, Result>;
  solveMany: Many<SolveOptions, Result>;
  solveStream: Stream<SolveOptions, Result>;
  /** A big count is shared among the threads. */
  countSolutions: One<CountOptions, number>;
  trueCandidates: One<BudgetOptions, number[][]>;
  diagnose: One<BudgetOptions, Diagnosis>;
  generate(options?: GenerateOptions & CallOptions): Promise<Generated>;
  generateMany(count: number, options?: GenerateOptions & CallOptions): Promise<Generated[]>;
  minimize: One<MinimizeOptions, string>;
  minimizeMany: Many<MinimizeOptions, MinimizeResult>;
  canonical: One<CallOptions, string>;
  canonicalMany: Many<CallOptions, CanonicalResult>;
  canonicalStream: Stream<CallOptions, CanonicalResult>;
  neighbours: One<NeighbourOptions, string[]>;
  trialDepth: One<DepthOptions, DepthResult>;
  trialDepthMany: Many<DepthOptions, DepthResult>;
  trialDepthStream: Stream<DepthOptions, DepthResult>;
  rate: One<RateOptions, RateResult>;
  rateMany: Many<RateOptions, RateResult>;
  rateStream: Stream<RateOptions, RateResult>;
  explain: One<StepOptions, ExplainResult>;
  explainMany: Many<StepOptions, ExplainResult>;
  steps: One<HintOptions, StepsResult>;
  hint: One<HintOptions, HintResult>;
  countQueens(n: number, options?: QueensOptions & CallOptions): Promise<bigint>;
  /** Ends the workers. Calls still running, and later ones, reject. */
  close(): Promise<void>;
}

type One<Options, Value> = (puzzle: Puzzle, options?: Options & CallOptions) => Promise<Value>;
type Many<Options, Value> = (puzzles: Iterable<Puzzle>, options?: Options & CallOptions) => Promise<Value[]>;
