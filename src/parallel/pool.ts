// The pool's API: each method is an operation, run on worker threads.

import { canonicalIn, canonicalOperation } from "../operations/canonical.js";
import { countIn, countOperation } from "../operations/count.js";
import { depthOperation } from "../operations/depth.js";
import { diagnoseOperation } from "../operations/diagnose.js";
import { explainOperation } from "../operations/explain.js";
import { generatedIn, generateOperation, rangeOf } from "../operations/generate.js";
import { hintOperation } from "../operations/hint.js";
import { minimizedIn, minimizeOperation } from "../operations/minimize.js";
import { neighboursIn, neighboursOperation } from "../operations/neighbours.js";
import { rateOperation } from "../operations/rate.js";
import { solveOperation } from "../operations/solve.js";
import { stepsOperation } from "../operations/steps.js";
import { trueCandidatesIn, trueCandidatesOperation } from "../operations/true-candidates.js";
import { checkFunction, checkKeys, wholeNumber } from "../options.js";
import { queensJob } from "../queens/job.js";
import { Calls } from "./calls.js";
import { countShare, WHOLE } from "./queens.js";
import { coreCount } from "./runners/spawn.js";
import { MOST_THREADS, Threads } from "./runners/threads.js";
import type { Pool, PoolOptions } from "./types.js";

/** Workers start when there is work for them, and an idle pool does not keep Node running. */
export function createPool(options: PoolOptions = {}): Pool {
  checkKeys(options, ["threads", "worker"]);
  const { threads = coreCount(), worker } = options;
  checkFunction("worker", worker);
  const runner = new Threads(wholeNumber("threads", threads, 1, MOST_THREADS), worker);
  const calls = new Calls(runner);
  const generateMany: Pool["generateMany"] = async (count, options = {}) =>
    (await calls.range(generateOperation, rangeOf(count, options), options)).map(generatedIn);
  return {
    threads,
    solve: (puzzle, options) => calls.one(solveOperation, puzzle, options),
    solveMany: (puzzles, options) => calls.many(solveOperation, puzzles, options),
    solveStream: (source, options) => calls.stream(solveOperation, source, options),
    countSolutions: (puzzle, options) => calls.one(countOperation, puzzle, options).then(countIn),
    trueCandidates: (puzzle, options) => calls.one(trueCandidatesOperation, puzzle, options).then(trueCandidatesIn),
    diagnose: (puzzle, options) => calls.one(diagnoseOperation, puzzle, options),
    generate: (options) => generateMany(1, options).then(([first]) => first),
    generateMany,
    minimize: (puzzle, options) => calls.one(minimizeOperation, puzzle, options).then(minimizedIn),
    minimizeMany: (puzzles, options) => calls.many(minimizeOperation, puzzles, options),
    canonical: (puzzle, options) => calls.one(canonicalOperation, puzzle, options).then(canonicalIn),
    canonicalMany: (puzzles, options) => calls.many(canonicalOperation, puzzles, options),
    canonicalStream: (source, options) => calls.stream(canonicalOperation, source, options),
    neighbours: (puzzle, options) => calls.one(neighboursOperation, puzzle, options).then(neighboursIn),
    trialDepth: (puzzle, options) => calls.one(depthOperation, puzzle, options),
    trialDepthMany: (puzzles, options) => calls.many(depthOperation, puzzles, options),
    trialDepthStream: (source, options) => calls.stream(depthOperation, source, options),
    rate: (puzzle, options) => calls.one(rateOperation, puzzle, options),
    rateMany: (puzzles, options) => calls.many(rateOperation, puzzles, options),
    rateStream: (source, options) => calls.stream(rateOperation, source, options),
    explain: (puzzle, options) => calls.one(explainOperation, puzzle, options),
    explainMany: (puzzles, options) => calls.many(explainOperation, puzzles, options),
    steps: (puzzle, options) => calls.one(stepsOperation, puzzle, options),
    hint: (puzzle, options) => calls.one(hintOperation, puzzle, options),

    async countQueens(n, options = {}) {
      const { signal, onProgress, ...rest } = calls.check(options, ["placed", "blocked", "distinct"]);
      return countShare(runner, { job: queensJob(n, rest), shard: WHOLE }, new Map(), { signal, onProgress });
    },

    close: () => runner.close(),
  };
}
