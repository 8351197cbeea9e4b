// A record as the named fields that JSON, YAML and CSV write.
import { PuzzleError } from "../../errors.js";
import { type Answer, isInvalid } from "../../operations/operation.js";
import type { View } from "../../operations/view.js";
import { isPlainLine, parseBoard, partsOf, tryBoard } from "../../sudoku/read.js";
import type { Puzzle, Rule } from "../../sudoku/types.js";
import { printable } from "../printable.js";
import { toLine } from "../puzzle-line.js";
import type { AnswerRecord, Origin } from "./record.js";

export interface PuzzleFields {
  puzzle?: string;
  box?: readonly [number, number];
  symbols?: string;
  regions?: string;
  rules?: readonly Rule[];
}

export type Fields = Origin & PuzzleFields & { status: string; code?: string; [field: string]: unknown };

/** They are written in this order. */
export function fieldsOf(
  { origin: { name, file, line }, puzzle: whole, answer }: AnswerRecord,
  view: View<Answer>,
): Fields {
  const { puzzle, box, symbols, regions, rules } = puzzleFields(whole);
  const fields: Fields = { name, file, line, puzzle, box, symbols, regions, rules, status: answer.status };
  if (isInvalid(answer)) return Object.assign(fields, { code: answer.code, error: answer.error, cells: answer.cells });
  for (const field in view.fields) fields[field] ??= answer[(view.renamed?.[field] ?? field) as keyof Answer];
  return fields;
}

export function puzzleFields(puzzle: Puzzle | undefined): PuzzleFields {
  if (puzzle === undefined) return {};
  if (isPlainLine(puzzle)) return { puzzle: puzzle.replaceAll("0", ".") };
  const board = tryBoard(puzzle, parseBoard);
  if (board instanceof PuzzleError) return typeof puzzle === "string" ? { puzzle } : {};
  const { grid, ...rest } = partsOf(toLine(puzzle, board));
  return { puzzle: grid, ...rest } as PuzzleFields;
}

/** The cells of a one-line puzzle or solution. */
export const cellsOf = (line: string): string[] => (line.includes(" ") ? line.split(" ") : [...line]);

/** The same, row by row. Undefined if they make no square. */
export function rowsOf(line: string): string[][] | undefined {
  const cells = cellsOf(line);
  const size = Math.sqrt(cells.length);
  return Number.isInteger(size)
    ? Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size))
    : undefined;
}

/** JSON with no raw control codes. It is YAML too. */
export const toJson = (value: unknown): string => printable(JSON.stringify(value));
