// What `rate`, `explain` and `hint` share: techniques run only on a puzzle that is proved to have one solution.
import { PuzzleError } from "../errors.js";
import { bound } from "../options.js";
import { type Batch, invalid, lengthOf, puzzleAt } from "../sudoku/batch.js";
import type { Board } from "../sudoku/board.js";
import type { Puzzle, Result } from "../sudoku/types.js";
import { type State, stateOf } from "../techniques/model/state.js";
import { solve } from "./solve.js";
import { checkedBoard } from "./unread.js";

export interface RateOptions {
  /** Give up proving that the puzzle has one solution, rather than make more guesses than this. */
  maxGuesses?: number | undefined;
}

/** The `Result` of `solve` for a puzzle that is not unique. */
export type NotUnique =
  | { status: "multiple"; solution: string; guesses: number }
  | Exclude<Result, { status: "unique" | "multiple" | "solved" }>;

export interface RateSettings {
  maxGuesses: number;
}

export const rateSettings = ({ maxGuesses }: RateOptions): RateSettings => ({
  maxGuesses: bound("maxGuesses", maxGuesses),
});

/** What `answer` makes of a unique puzzle. A `PuzzleError`, from the techniques or from `answer`, makes it `invalid`. */
export function ifUnique<A>(
  puzzle: Puzzle,
  maxGuesses: number,
  answer: (state: State, board: Board, solution: string) => A,
): A | NotUnique {
  try {
    const board = checkedBoard(puzzle, maxGuesses);
    // First, so that a board that the techniques do not take costs no search.
    const state = stateOf(board);
    const result = solve(puzzle, { maxGuesses });
    return result.status === "unique" ? answer(state, board, result.solution) : (result as NotUnique);
  } catch (error) {
    if (error instanceof PuzzleError) return invalid(error);
    throw error;
  }
}

/** The `run` of an operation that takes one puzzle at a time. */
export function* eachPuzzle<A>(batch: Batch, answer: (puzzle: Puzzle, index: number) => A): Generator<A, void> {
  for (let index = 0; index < lengthOf(batch); index++) yield answer(puzzleAt(batch, index), index);
}
