// What a book needs to know of each puzzle: its one solution and its level.
import { type InvalidCode, type Position, PuzzleError, quote } from "../../errors.js";
import { solve } from "../../operations/solve.js";
import type { Board } from "../../sudoku/board.js";
import { readEntries } from "../../sudoku/player.js";
import { parseBoard, partsOf } from "../../sudoku/read.js";
import type { Puzzle, PuzzleParts } from "../../sudoku/types.js";
import { LEVELS, type Level } from "../../techniques/levels.js";
import { justAbove, rateBoard } from "../../techniques/rate.js";

interface Place {
  name?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
}

/** A puzzle, an entry from a reader, or what `generate` returns. */
export type BookPuzzle =
  | Puzzle
  | (Place & Omit<PuzzleParts, "grid"> & { puzzle: Puzzle; error?: undefined })
  | (Place & { error: string; code: InvalidCode; cells: Position[] });

export interface Checked {
  number: number;
  name: string | undefined;
  board: Board;
  solution: Uint8Array;
  /** Undefined for a board that cannot be rated. */
  level: Level | undefined;
}

/** Throws a `PuzzleError` that names the puzzle, unless it has exactly one solution. */
export function checked(item: BookPuzzle, index: number): Checked {
  const isRecord = typeof item === "object" && item !== null && ("puzzle" in item || "error" in item);
  const record = (isRecord ? item : { puzzle: item }) as Exclude<BookPuzzle, Puzzle>;
  const { name } = record;
  const number = index + 1;
  if (typeof (name ?? "") !== "string")
    throw new TypeError(`the name of puzzle ${number} must be text, not ${quote(name)}`);
  const refusal = (code: InvalidCode, cause: string, cells?: Position[]) =>
    new PuzzleError(code, `${placeOf(record, number)}: ${cause}`, cells);
  if (record.error !== undefined) throw refusal(record.code, record.error, record.cells);

  const puzzle = wholePuzzle(record);
  const result = solve(puzzle);
  if (result.status === "invalid") throw refusal(result.code, result.error, result.cells);
  if (result.status !== "unique") {
    throw refusal("not-unique", `it has ${result.status === "multiple" ? "more than one solution" : "no solution"}`);
  }
  const board = parseBoard(puzzle);
  return { number, name, board, solution: readEntries(result.solution, board), level: levelOfBoard(board) };
}

function levelOfBoard(board: Board): Level | undefined {
  try {
    // Whatever is harder than hard has the top level, so the slow chains are never searched.
    return rateBoard(board, justAbove(LEVELS.hard.maxRating)).level;
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/** `generate` returns the cages or regions that it drew beside the grid. */
function wholePuzzle({ puzzle, box, symbols, regions, rules }: Omit<PuzzleParts, "grid"> & { puzzle: Puzzle }): Puzzle {
  const beside = { box, symbols, regions, rules };
  return Object.values(beside).some(Boolean) ? ({ ...beside, ...partsOf(puzzle) } as Puzzle) : puzzle;
}

function placeOf({ name, file, line }: Place, number: number): string {
  const where = line === undefined ? file : `${file === undefined ? "line " : `${file}:`}${line}`;
  const known = [name && quote(name), where].filter(Boolean).join(", ");
  return known ? `puzzle ${number} (${known})` : `puzzle ${number}`;
}
