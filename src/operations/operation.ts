// What an operation states. Batching, threads, Redis, output files, --where and the formats are written against this.

import { PuzzleError } from "../errors.js";
import { type Batch, invalid, lengthOf, type PackedResults, puzzleAt, unpackResults } from "../sudoku/batch.js";
import type { Board } from "../sudoku/board.js";
import type { Result } from "../sudoku/types.js";
import { checkedBoard } from "./unread.js";
import type { View } from "./view.js";

/** What an operation says of one puzzle. It is plain JSON. */
export interface Answer {
  status: string;
}

export type Invalid = Result & { status: "invalid" };

export const isInvalid = (answer: Answer): answer is Invalid => answer.status === "invalid";

/** The input of an operation that takes no puzzles: the places `start`, `start + 1`, … in a stream. */
export interface Range {
  start: number;
  count: number;
}

export interface Operation<Options = object, A extends Answer = Answer, Input extends Batch | Range = Batch> {
  name: string;
  /** The options that users may give. */
  keys: readonly string[];
  /** Checks options and fills in defaults. What it returns is JSON but for `Infinity`, and passes the check again. */
  check(options: Partial<Options> | object): Options;
  /** How many plain 9×9 puzzles make a task, up to `BATCH_PUZZLES`. Aim at 50 ms. */
  perTask(options: Options): number;
  /** An answer for each puzzle. It is pure, and lazy where answers are slow, so that a task can end early. */
  run(input: Input, options: Options): Iterable<A> | PackedResults;
  /** Its statuses but for `invalid`, in the summary's order, each with the exit status that it gives. */
  statuses: Readonly<Record<string, 0 | 1>>;
  view: View<A>;
  /** For an answer that is only a trial, as its puzzle is worth many tasks. */
  split?(answer: A, options: Options): Split<Options, A> | undefined;
  /** The `line` format of packed answers, with no string or object for any of them. */
  packedLines?(answers: PackedResults): Uint8Array;
}

export interface Split<Options, A> {
  /** The operation runs on the puzzle once with each of these. */
  parts: Options[];
  /** Given the answers of the first few parts: the puzzle's answer, or undefined if it needs more. */
  join(answers: A[]): A | undefined;
}

/** The answers to the first puzzles of a task, or to all of them. */
export type Answers<A = Answer> = A[] | PackedResults;

export const listOf = <A>(answers: Answers<A>): A[] =>
  Array.isArray(answers) ? answers : (unpackResults(answers) as A[]);

export const countOf = (answers: Answers<unknown>): number =>
  Array.isArray(answers) ? answers.length : answers.status.length;

/** The `run` of an operation that takes one board at a time. A `PuzzleError` makes that puzzle `invalid`. */
export function* eachBoard<A>(
  batch: Batch,
  answer: (board: Board) => A,
  maxGuesses?: number,
): Generator<A | Invalid, void> {
  for (let index = 0; index < lengthOf(batch); index++) {
    try {
      yield answer(checkedBoard(puzzleAt(batch, index), maxGuesses));
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      yield invalid(error);
    }
  }
}

/** For the functions that have no status to return: throws the `PuzzleError` that an invalid answer stands for. */
export function valid<A extends Answer>(answer: A | Invalid): Exclude<A, Invalid> {
  if (isInvalid(answer)) throw new PuzzleError(answer.code, answer.error, answer.cells);
  return answer as Exclude<A, Invalid>;
}
