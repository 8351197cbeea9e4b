// The public types of the sudoku API.
import type { InvalidCode, Position } from "../errors.js";
import type { Rule } from "./rules/types.js";

export type { Cell, Rule } from "./rules/types.js";

type Cells = ArrayLike<number | string | null>;

/** Text, a flat list of cells, or a list of rows. `0`, `.` and `null` are empty. */
export type Grid = string | Cells | readonly Cells[];

/** A label for each cell, as text or a list of labels or rows. Cells with the same label form a region. */
export type Regions = string | ArrayLike<number | string> | readonly ArrayLike<number | string>[];

/** What a reader found beside a puzzle and could not use. It may state a rule: see `operations/unread.ts`. */
export interface Unread {
  /** A phrase for each thing, such as `the key "fog"`. */
  what: readonly string[];
  /** The solution that a link came with, as one line. */
  solution?: string | undefined;
}

/** What a player has written on a board. */
export interface Play {
  entries?: Grid | undefined;
  /** For each cell, row by row, the values that are marked in it. */
  marks?: readonly (readonly number[] | null | undefined)[] | undefined;
}

export interface PuzzleParts {
  /** Without one the board is empty, and its size is that of `regions`, `box` or `symbols`, or else 9. */
  grid?: Grid | undefined;
  /** The rows and columns of one box. */
  box?: readonly [rows: number, columns: number] | undefined;
  /** One character a value, lowest first. */
  symbols?: string | undefined;
  /** They replace the boxes. */
  regions?: Regions | undefined;
  rules?: readonly Rule[] | undefined;
  /** Set by the readers. Such a puzzle is `invalid` unless it has exactly one solution. */
  unread?: Unread | undefined;
}

export type Puzzle = Grid | (PuzzleParts & ({ grid: Grid } | { regions: Regions } | { rules: readonly Rule[] }));

export interface SolveOptions {
  /** Stop at one solution, rather than look for a second. */
  first?: boolean | undefined;
  /** Give up rather than make more guesses than this. */
  maxGuesses?: number | undefined;
}

export interface CountOptions {
  /** Stop at this many solutions. */
  limit?: number | undefined;
  /** Throw `StoppedError` rather than make more guesses than this. */
  maxGuesses?: number | undefined;
}

/** A count that is `stopped` is only a lower bound. */
export interface Count {
  count: number;
  guesses: number;
  stopped: boolean;
}

export type Result =
  | { status: "unique" | "multiple" | "solved"; solution: string; guesses: number }
  | { status: "unsolvable"; solution?: undefined; guesses: number }
  | { status: "stopped"; solution?: string; guesses: number }
  | {
      status: "invalid";
      solution?: undefined;
      guesses?: undefined;
      code: InvalidCode;
      error: string;
      cells: Position[];
    };
