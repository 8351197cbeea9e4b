// What the formats share: the fields of a record, in the order in which they are written.
import { type Position, PuzzleError } from "../../errors.js";
import type { View } from "../../operations/operation.js";
import { isPlainLine, parseBoard, partsOf, tryBoard } from "../../sudoku/read.js";
import type { Puzzle, Rule } from "../../sudoku/types.js";
import { printable } from "../printable.js";
import { toLine } from "../puzzle-line.js";
import type { Origin } from "../types.js";

/** An answer of any operation, with where its puzzle came from. */
export type AnyRecord = Origin & { status: string; continues?: boolean };

/** What a format is told before the first record. */
export interface Layout {
  view: View;
  /** The records list all solutions. */
  all?: boolean;
  /** Fields that no record will have, so that a table needs no column for them. */
  absent: readonly string[];
}

export interface Format {
  head?: string;
  /** Stands before every record but the first. */
  between?: string | ((record: AnyRecord) => string);
  foot?: string | (() => string);
  /** The whole output when there is no record. */
  empty?: string;
  spell(record: AnyRecord): string;
}

export interface PuzzleFields {
  puzzle?: string;
  box?: readonly [number, number];
  symbols?: string;
  regions?: string;
  rules?: readonly Rule[];
}

export interface Fields extends PuzzleFields {
  name?: string;
  file?: string;
  line?: number;
  status: string;
  code?: string;
  error?: string;
  cells?: Position[];
  [column: string]: unknown;
}

export function fieldsOf(record: AnyRecord, { columns }: View): Fields {
  const { name, file, line, status, code, error, cells } = record as Fields;
  const { puzzle, box, symbols, regions, rules } = puzzleFields(record.puzzle);
  const fields: Fields = { name, file, line, puzzle, box, symbols, regions, rules, status };
  for (const column of columns) fields[column] ??= (record as Fields)[column];
  return (code ?? error ?? cells) === undefined ? fields : Object.assign(fields, { code, error, cells });
}

export function puzzleFields(puzzle: Puzzle | undefined): PuzzleFields {
  if (puzzle === undefined) return {};
  if (isPlainLine(puzzle)) return { puzzle: puzzle.replaceAll("0", ".") };
  const board = tryBoard(puzzle, parseBoard);
  if (board instanceof PuzzleError) return typeof puzzle === "string" ? { puzzle } : {};
  const { grid, ...rest } = partsOf(toLine(puzzle, board));
  return { puzzle: grid, ...rest } as PuzzleFields;
}

/** A puzzle on one line that loses nothing: the grid if that is all there is to it, and JSON if not. */
export function wholeLine({ puzzle: grid, box, symbols, regions, rules }: PuzzleFields): string | undefined {
  return box || symbols || regions || rules ? toJson({ grid, box, symbols, regions, rules }) : grid;
}

/** The cells of a one-line puzzle or solution, row by row. Undefined if they make no square. */
export function rowsOf(line: string): string[][] | undefined {
  const cells = line.includes(" ") ? line.split(" ") : [...line];
  const size = Math.sqrt(cells.length);
  return Number.isInteger(size)
    ? Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size))
    : undefined;
}

/** JSON with no raw control codes. It is YAML too. */
export const toJson = (value: unknown): string => printable(JSON.stringify(value));
