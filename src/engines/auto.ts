// The table that says which search runs, unless a user names a strategy. A kernel's driver only runs its kernel.
// Each job is an export of its own, so that a bundle holds only the kernels of the jobs that it imports.
//
//   Job        Board                       Search
//   solve,     9×9, a batch of WIDE_FROM   lanes, wide search
//   list       9×9                         lanes, single search; clause learning if that stalls
//              9×9, no WebAssembly         baseline
//              regions or rules            rules
//              any other size              learning
//   count      interchangeable values      the rows below, for one naming of the values
//              plain 9×9, many solutions   templates
//              any other                   the search above, visiting each solution
//   minimize   plain 9×9                   minimizer
//              any other                   the search above, once for each clue
import { type Board, isClassic } from "../sudoku/board.js";
import type { Count } from "../sudoku/types.js";
import { backend } from "../wasm.js";
import { baseline } from "./baseline.js";
import { countBoard } from "./board.js";
import { countByTemplates } from "./counting.js";
import { type Engine, firstOf } from "./engine.js";
import { type Counter, upToRenaming } from "./interchangeable.js";
import { lanesWith } from "./lanes/engine.js";
import { learning } from "./learning/engine.js";
import { relabelling } from "./relabelling.js";
import { rules } from "./rules/engine.js";

/** The wide search costs the same however few lanes are busy, so it pays only from this many puzzles. */
export const WIDE_FROM = 256;
/** The lanes have stalled after this many guesses without a solution: twice what the hardest proper puzzles need. */
const PATIENCE = 1000;
/** Clause learning then gets this many guesses, which is several times what it needs for a sparse grid. */
const TRIAL = 250;
/** Visiting this many solutions takes about as long as listing the templates. */
const TEMPLATES_FROM = 2048;

/** Listing the templates again for each placing of the interchangeable values pays only from three of them. */
const TEMPLATES_LEAST_WAYS = 6;

const whereWasmRuns = (engine: Engine): Engine => ({
  ...engine,
  takes: (board) => engine.takes(board) && backend() === "wasm",
});

/** The counting kernel and the minimizer take neither pencil marks nor a budget of guesses. */
const isPlainJob = (board: Board, maxGuesses: number): boolean =>
  isClassic(board) && !board.marks && maxGuesses === Infinity && backend() === "wasm";

/** The lanes with nothing to take over from them, so they can stall on a sparse grid. */
export const lanes: Engine = /* @__PURE__ */ lanesWith({ wideFrom: WIDE_FROM });

/** Solves and lists. */
export const auto: Engine = /* @__PURE__ */ firstOf(
  /* @__PURE__ */ whereWasmRuns(
    /* @__PURE__ */ lanesWith({ wideFrom: WIDE_FROM, rescue: { engine: learning, patience: PATIENCE, trial: TRIAL } }),
  ),
  baseline,
  /* @__PURE__ */ relabelling(rules),
  learning,
);

function visitOrUseTemplates(board: Board, limit: number, maxGuesses: number, expectsMany = false): Count {
  const visit = (most: number): Count => countBoard(board, most, maxGuesses, auto);
  if (!isPlainJob(board, maxGuesses) || limit <= 4 * TEMPLATES_FROM) return visit(limit);
  const few = expectsMany ? 2 : TEMPLATES_FROM;
  const first = visit(few);
  return first.count < few ? first : (countByTemplates(board, limit) ?? visit(limit));
}

/** Counts. */
export const autoCount: Counter = /* @__PURE__ */ upToRenaming(visitOrUseTemplates, (board, maxGuesses) =>
  isPlainJob(board, maxGuesses) ? TEMPLATES_LEAST_WAYS : 2,
);

/** Whether the minimizer's kernel drops this board's clues. */
export const usesMinimizer: (board: Board, maxGuesses: number) => boolean = isPlainJob;
