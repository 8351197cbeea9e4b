// How an operation's answers are written and drawn. The formats and --where know an answer only through its view.
import type { Position } from "../errors.js";
import type { Play, Puzzle } from "../sudoku/types.js";
import type { Step } from "../techniques/step.js";

/** What a field holds. A list of names gives all the values that it can take, least first. */
export type FieldKind = "number" | "flag" | "text" | "data" | readonly string[];

export interface View<A> {
  /** An answer's fields, in the order in which they are written, but for `status` and those of an invalid result. */
  fields: Readonly<Record<string, FieldKind>>;
  /** For a field that is written under another name: its name in the answer. */
  renamed?: Readonly<Record<string, string>>;
  /** The fields that are only lower bounds in an answer that has `atLeast`. */
  bounds?: readonly string[];
  /** The puzzle that the operation made, if any. It takes the place of the given one in every format. */
  made?(answer: A, given: Puzzle | undefined): Puzzle | undefined;
  /** The same for any number of puzzles. Each is written as a record of its own. */
  madeMany?(answer: A): readonly Puzzle[] | undefined;
  /** For the summary of a listing or a count: how many solutions the answer stands for. */
  solutionsIn?(answer: A): number | undefined;
  /** The `line` format, without the last line end. `text` is the whole puzzle on a line. Undefined gives `- status`. */
  line(answer: A, text: string, puzzle: Puzzle): string | undefined;
  /** The `grid` and `svg` formats. By default they give the status. */
  describe?(answer: A, puzzle: Puzzle): Description;
}

/** An answer as it is shown to a person. */
export interface Description {
  /** A few words, in place of the status. */
  verdict?: string | undefined;
  /** The puzzle to draw. */
  puzzle?: Puzzle | undefined;
  /** It is drawn in the puzzle's empty cells. */
  solution?: string | undefined;
  /** Sentences to go below a drawing in text. */
  lines?: readonly string[] | undefined;
  /** A picture each. By default there is one, with the verdict below it. */
  scenes?: readonly Scene[] | undefined;
}

export interface Scene {
  caption?: string | undefined;
  step?: Step | undefined;
  /** The scenes after it show the board as its step leaves it. */
  isPlayed?: boolean | undefined;
  /** Pencil marks to show, in place of the player's. */
  marks?: Play["marks"];
  /** Cells to point out. */
  shaded?: readonly Position[] | undefined;
  /** Rules to point out, by their places in `rules`. */
  rules?: readonly number[] | undefined;
  /** Cells to mark as wrong. */
  wrong?: readonly Position[] | undefined;
}
