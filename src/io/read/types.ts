// The public types of the readers.
import type { InvalidCode, Position } from "../../errors.js";
import type { Play, Rule, Unread } from "../../sudoku/types.js";

export const INPUT_FORMATS = ["line", "grid", "csv", "tsv", "json", "jsonl", "yaml", "xml"] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

export interface ReadOptions {
  /** Read as this format, whatever the content or `filename` say. */
  format?: InputFormat | undefined;
  /** Its extension helps to tell the format. */
  filename?: string | undefined;
  /** Of bytes, by a name that `TextDecoder` knows. By default UTF-8, or what a byte-order mark says. */
  encoding?: string | undefined;
  /** The cells in a row. By default, that of the first puzzle. */
  size?: number | undefined;
  /** For puzzles that do not name their own. */
  box?: readonly [rows: number, columns: number] | undefined;
  symbols?: string | undefined;
  /** Take it that nothing which was not read is a rule. */
  ignoreUnread?: boolean | undefined;
}

/** A puzzle as one line with `.` for empty, along with whatever the line alone would lose. */
export type LinePuzzle =
  | string
  | {
      grid: string;
      box?: readonly [rows: number, columns: number];
      symbols?: string;
      regions?: string;
      rules?: readonly Rule[];
      unread?: Unread;
    };

/** A puzzle, or text that should have been one. `line` counts from 1. Givens may still clash. */
export type Entry = { line: number; name?: string } & (
  | (Play & { puzzle: LinePuzzle; error?: undefined })
  | { error: string; code: InvalidCode; cells: Position[]; puzzle?: undefined }
);
