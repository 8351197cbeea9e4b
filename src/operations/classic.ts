// For the questions that only a plain 9×9 can be asked.
import { PuzzleError } from "../errors.js";
import { type Board, spell } from "../sudoku/board.js";
import { DIGITS } from "../sudoku/notation.js";
import { CLASSIC } from "../sudoku/shape.js";

/** Throws `PuzzleError` for another size, regions or rules. `what` names the thing that such a puzzle lacks. */
export function checkClassic({ shape, rules }: Board, what: string): void {
  if (shape.regions || rules) {
    throw new PuzzleError("variant", `a puzzle with ${rules ? "rules" : "regions"} has no ${what}`);
  }
  if (shape !== CLASSIC) {
    throw new PuzzleError("unsupported-size", `a ${shape.size}×${shape.size} has no ${what}: only a 9×9 does`);
  }
}

/** The givens in digits. It refuses pencil marks too. */
export function classicLine(board: Board, what: string): string {
  checkClassic(board, what);
  if (board.marks) throw new PuzzleError("pencil-marks", `a puzzle with pencil marks has no ${what}`);
  return spell(board.cells, DIGITS);
}
