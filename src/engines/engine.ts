// What an operation asks of a solver.

import { UnsupportedError } from "../errors.js";
import type { PackedResults } from "../sudoku/batch.js";
import { type Board, EMPTY_BOARD } from "../sudoku/board.js";
import type { Puzzle, Result } from "../sudoku/types.js";

export interface Engine {
  /** Whether it solves this kind of board: its size, its pencil marks and its rules. */
  takes(board: Board): boolean;
  /** Starts a search that makes at most `maxGuesses` guesses, on a board that it takes and whose givens do not clash. */
  search(board: Board, maxGuesses: number): Search;
  /** A faster way through packed 9×9 puzzles, whose givens may clash. It may leave some to `search`. */
  solvePacked?(packed: Uint8Array, settings: Settings): PackedResults | undefined;
  /** A faster way through the puzzles that are lines of 81 givens or 729 pencil marks. It leaves a gap for any other. */
  solveLines?(puzzles: readonly Puzzle[], settings: Settings): (Result | undefined)[] | undefined;
}

/** A search that can pause. It shares no state with any other, and can be dropped at any time. */
export interface Search {
  /** Moves past up to `wanted` more solutions, and returns how many. Fewer than wanted means that it has ended. */
  find(wanted: number): number;
  /** After a `find(1)` that succeeded, that solution's cells. The next `find` may overwrite them. */
  readonly solution: Uint8Array;
  readonly guesses: number;
  /** Whether it ended for want of guesses. */
  readonly stopped: boolean;
}

/** `SolveOptions`, checked. `maxGuesses` may be `Infinity`. */
export interface Settings {
  first: boolean;
  maxGuesses: number;
}

/** Whether it has a faster way through a batch. Any other engine may take long over each puzzle. */
export const solvesInBulk = (engine: Engine): boolean => engine.solvePacked !== undefined;

/** An engine that gives each board to the first of these that takes it. It solves in bulk if the first does. */
export function firstOf(...engines: Engine[]): Engine {
  const engineFor = (board: Board): Engine => {
    for (const engine of engines) if (engine.takes(board)) return engine;
    throw new UnsupportedError("no engine takes this kind of board");
  };
  const oneByOne: Engine = {
    takes: (board) => engines.some((engine) => engine.takes(board)),
    search: (board, maxGuesses) => engineFor(board).search(board, maxGuesses),
  };
  if (!solvesInBulk(engines[0])) return oneByOne;
  return {
    ...oneByOne,
    solvePacked: (packed, settings) => engineFor(EMPTY_BOARD).solvePacked?.(packed, settings),
    solveLines: (puzzles, settings) => engineFor(EMPTY_BOARD).solveLines?.(puzzles, settings),
  };
}
