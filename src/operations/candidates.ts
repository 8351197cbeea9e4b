import { candidatesOf } from "../sudoku/groups.js";
import type { Puzzle } from "../sudoku/types.js";
import { checkedBoard } from "./unread.js";

/** For each cell, row by row, the values that the givens and the rules leave in it. Throws `PuzzleError`. */
export const candidates = (puzzle: Puzzle): number[][] => candidatesOf(checkedBoard(puzzle));
