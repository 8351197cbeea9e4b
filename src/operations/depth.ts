import { depthOf } from "../engines/trials.js";
import { PuzzleError } from "../errors.js";
import { bound, checkKeys } from "../options.js";
import { invalid } from "../sudoku/batch.js";
import { marksOf } from "../sudoku/board.js";
import type { Puzzle } from "../sudoku/types.js";
import { checkClassic } from "./classic.js";
import type { Operation } from "./operation.js";
import { solve } from "./solve.js";
import { eachPuzzle, type NotUnique } from "./unique-state.js";
import { checkedBoard } from "./unread.js";

const KEYS = ["maxDepth"];

export interface DepthOptions {
  /** Try no deeper than this. A deeper puzzle gets the next depth, with `atLeast`. */
  maxDepth?: number | undefined;
}

export type DepthResult = { status: "unique"; depth: number; atLeast?: true } | NotUnique;

interface Settings {
  maxDepth: number;
}

/** How deeply assumptions must be nested for singles to solve a 9×9, of givens or of pencil marks. */
export function trialDepth(puzzle: Puzzle, options: DepthOptions = {}): DepthResult {
  checkKeys(options, KEYS);
  return depthResult(puzzle, settingsOf(options));
}

const settingsOf = ({ maxDepth }: DepthOptions): Settings => ({ maxDepth: bound("maxDepth", maxDepth) });

function depthResult(puzzle: Puzzle, { maxDepth }: Settings): DepthResult {
  try {
    const board = checkedBoard(puzzle);
    checkClassic(board, "trial-and-error depth");
    const result = solve(puzzle);
    if (result.status !== "unique") return result as NotUnique;
    const { symbols, separator } = board.notation;
    const solution = result.solution.split(separator).map((symbol) => symbols.indexOf(symbol) + 1);
    const depth = depthOf(marksOf(board), solution, maxDepth);
    return depth > maxDepth ? { status: "unique", depth, atLeast: true } : { status: "unique", depth };
  } catch (error) {
    if (error instanceof PuzzleError) return invalid(error);
    throw error;
  }
}

export const depthOperation: Operation<Settings, DepthResult> = {
  name: "depth",
  keys: KEYS,
  check: settingsOf,
  perTask: () => 128,
  run: (batch, settings) => eachPuzzle(batch, (puzzle) => depthResult(puzzle, settings)),
  statuses: { unique: 0, multiple: 0, unsolvable: 1 },
  view: {
    fields: { depth: "number", atLeast: "flag" },
    bounds: ["depth"],
    line: (answer, puzzle) =>
      answer.status === "unique" ? `${puzzle} ${answer.depth}${answer.atLeast ? " at-least" : ""}` : undefined,
    describe: (answer, puzzle) =>
      answer.status === "unique"
        ? { verdict: `depth ${answer.atLeast ? "at least " : ""}${answer.depth}`, puzzle }
        : {},
  },
};
