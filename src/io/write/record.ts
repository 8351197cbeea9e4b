// What goes from a reader to a writer, and what a format must supply.
import { type Answer, isInvalid } from "../../operations/operation.js";
import type { Description, View } from "../../operations/view.js";
import { partsOf } from "../../sudoku/read.js";
import type { Play, Puzzle } from "../../sudoku/types.js";

export interface Origin {
  name?: string | undefined;
  file?: string | undefined;
  /** From 1. */
  line?: number | undefined;
}

export interface AnswerRecord<A extends Answer = Answer> {
  origin: Origin;
  /** Undefined if what was read cannot be written without loss. */
  puzzle: Puzzle | undefined;
  answer: A;
  /** The puzzle's own line of the input, and the header of the table that it is a row of. */
  source?: { text: string; header?: string | undefined } | undefined;
  /** The player's board, which a picture of a hint shows. */
  play?: Play | undefined;
  /** In a listing: this is about the same puzzle as the record before. */
  continues?: boolean | undefined;
}

/** What a format is told before the first record. */
export interface Layout {
  view: View<Answer>;
  /** The records list all solutions. */
  all?: boolean | undefined;
  /** Fields that no record will have, so that a table needs no column for them. */
  absent: readonly string[];
  /** That of a picture's legend. */
  language?: "en" | "ja" | undefined;
}

export interface Format {
  head?: string;
  /** Stands before every record but the first. */
  between?: string | ((record: AnswerRecord) => string);
  foot?: string | (() => string);
  /** The whole output when there is no record. */
  empty?: string;
  spell(record: AnswerRecord): string;
}

/** The puzzle that a record of this answer has. */
export function puzzleFor<A extends Answer>(view: View<A>, answer: A, given: Puzzle | undefined): Puzzle | undefined {
  if (!isInvalid(answer)) return view.made?.(answer, given) ?? given;
  // Without what was unread, the next command would solve it as if that had never been there.
  return given !== undefined && partsOf(given).unread ? undefined : given;
}

export function describe({ puzzle = "", answer }: AnswerRecord, view: View<Answer>): Description {
  return (!isInvalid(answer) && view.describe?.(answer, puzzle)) || {};
}
