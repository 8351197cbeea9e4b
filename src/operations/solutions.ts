// Listing one puzzle's solutions. It is one long search with no end in sight, so it is not cut into tasks.
import { auto } from "../engines/auto.js";
import { listBoard } from "../engines/board.js";
import type { Engine } from "../engines/engine.js";
import { PuzzleError } from "../errors.js";
import { invalid } from "../sudoku/batch.js";
import { spell } from "../sudoku/board.js";
import { tryBoard } from "../sudoku/read.js";
import type { CountOptions, Puzzle, Result } from "../sudoku/types.js";
import { type Bounds, boundsOf } from "./count.js";
import { checkedBoard } from "./unread.js";

/** Every solution, lazily. Throws `PuzzleError` at once, and `StoppedError` when `maxGuesses` runs out. */
export function solutions(puzzle: Puzzle, options: CountOptions = {}): Generator<string, void> {
  const { limit, maxGuesses } = boundsOf(options);
  return listBoard(checkedBoard(puzzle, maxGuesses), limit, maxGuesses, auto);
}

/** A result for each solution, and a last one if there is none or the search was stopped. */
export function* listResults(puzzle: Puzzle, { limit, maxGuesses }: Bounds, engine: Engine): Generator<Result, void> {
  const board = tryBoard(puzzle, () => checkedBoard(puzzle, maxGuesses));
  if (board instanceof PuzzleError) return yield invalid(board);
  const search = engine.search(board, maxGuesses);
  let count = 0;
  const next = () =>
    count++ < limit &&
    search.find(1) === 1 && { solution: spell(search.solution, board.notation), guesses: search.guesses };

  const first = next();
  // The first result's status depends on whether there is a second.
  let later = first && next();
  const isCut = limit === 1 || search.stopped;
  if (first) yield { ...first, status: later ? "multiple" : isCut ? "solved" : "unique" };
  for (; later; later = next()) yield { ...later, status: "multiple" };
  if (count <= limit && search.stopped) yield { status: "stopped", guesses: search.guesses };
  else if (!first) yield { status: "unsolvable", guesses: search.guesses };
}
