// The one-line form in which readers hand a puzzle over, and writers print it.
import { PuzzleError } from "../errors.js";
import { type Board, spellBoard } from "../sudoku/board.js";
import { parseBoard, partsOf, tryBoard } from "../sudoku/read.js";
import type { Puzzle } from "../sudoku/types.js";
import type { LinePuzzle } from "./types.js";

/** `puzzle`, which is `board`, as a line that is read as the same board again. */
export function toLine(puzzle: Puzzle, board: Board): LinePuzzle {
  const { box, symbols: given } = partsOf(puzzle);
  const grid = spellBoard(board);
  const symbols = given ?? lostSymbols(grid, board);
  const { regions } = board.shape;
  const rules = board.rules?.map(({ rule }) => rule);
  if (!(box || symbols || regions || rules)) return grid;
  return {
    grid,
    ...(box && { box }),
    ...(symbols && { symbols }),
    ...(regions && { regions }),
    ...(rules && { rules }),
  };
}

/** How the empty cells were marked may be all that told 0-F from 1-G. */
function lostSymbols(grid: string, { shape, notation }: Board): string | undefined {
  if (shape.size !== 16 || notation.separator) return undefined;
  const again = tryBoard(grid, parseBoard);
  const symbols = notation.symbols.join("");
  return again instanceof PuzzleError || again.notation.symbols.join("") !== symbols ? symbols : undefined;
}
