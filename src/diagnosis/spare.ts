// What a puzzle with one solution does not need.
import type { Searches } from "../generator/searches.js";
import type { Board } from "../sudoku/board.js";
import { readRules } from "../sudoku/rules/read.js";
import { solutionsOf } from "./clash.js";

/** The givens that could each go, though perhaps not together. */
export const spareClues = (board: Board, searches: Searches): number[] =>
  [...board.cells.keys()].filter((cell) => board.cells[cell] && !searches.needs(board, cell));

/** The same for rules, by their places in `rules`. */
export function spareRules(board: Board, solution: Uint8Array, searches: Searches): number[] {
  const written = board.rules?.map(({ rule }) => rule) ?? [];
  return [...written.keys()].filter((index) => {
    // The rules are read again, since without a mark a rule such as `all-xv-given` forbids more.
    const rules = readRules(written.toSpliced(index, 1), board.shape);
    const found = solutionsOf({ ...board, rules }, 2, searches);
    return found.length === 1 && found[0].every((value, cell) => value === solution[cell]);
  });
}
