// Dropping clues. Orbit by orbit, clues go if the puzzle stays unique and keeps at least `minClues`.
import { usesMinimizer } from "../engines/auto.js";
import { minimizeCells } from "../engines/minimizer.js";
import type { Board } from "../sudoku/board.js";
import { type Searches, withClue } from "./searches.js";
import type { Orbits } from "./symmetry.js";

export function cluesIn(cells: Uint8Array): number {
  let clues = 0;
  for (let cell = 0; cell < cells.length; cell++) clues += -cells[cell] >>> 31;
  return clues;
}

/** What is left of a unique puzzle, with its orbits tried in this order. */
export function dropClues(
  board: Board,
  solution: Uint8Array,
  orbits: Orbits,
  minClues: number,
  searches: Searches,
): Board {
  if (usesMinimizer(board, searches.maxGuesses)) {
    return { ...board, cells: minimizeCells(board.cells, solution, orbits, minClues) };
  }
  return dropCluesWhile(board, orbits, minClues, searches, () => true);
}

/** The same, but an orbit also stays unless the puzzle without it `suits`. */
export function dropCluesWhile(
  board: Board,
  orbits: Orbits,
  minClues: number,
  searches: Searches,
  suits: (fewer: Board) => boolean,
): Board {
  let kept = board;
  let count = cluesIn(board.cells);
  for (const orbit of orbits) {
    const clues = orbit.filter((cell) => board.cells[cell]);
    const fewer = count - clues.length >= minClues && withoutClues(kept, clues, searches);
    if (!fewer || !suits(fewer)) continue;
    kept = fewer;
    count -= clues.length;
  }
  return kept;
}

/** The puzzle less these clues, if that is still unique. */
export function withoutClues(board: Board, clues: readonly number[], searches: Searches): Board | undefined {
  let fewer = board;
  for (const cell of clues) {
    if (searches.needs(fewer, cell)) return undefined;
    fewer = withClue(fewer, cell, 0);
  }
  return fewer;
}
