// A puzzle on one line that is read back as the same puzzle: its grid if that says all there is, and otherwise JSON.

import { PuzzleError } from "../../errors.js";
import { EMPTY_BOARD } from "../../sudoku/board.js";
import { isPlainLine, parseBoard, tryBoard } from "../../sudoku/read.js";
import { CLASSIC } from "../../sudoku/shape.js";
import { type PuzzleFields, toJson } from "./fields.js";

/** One for each output, since the bare grids of a text must all have one size. */
export class WholeLines {
  #size: number | undefined;

  /** `name` is kept where the line is JSON. */
  of(fields: PuzzleFields, name?: string): string | undefined {
    const { puzzle: grid, box, symbols, regions, rules } = fields;
    return this.isBare(fields) ? grid : toJson({ name, grid, box, symbols, regions, rules });
  }

  /** Whether the grid alone is read back as this puzzle. */
  isBare({ puzzle: grid, box, symbols, regions, rules }: PuzzleFields): boolean {
    if (regions || rules) return false;
    if (isPlainLine(grid) && !symbols) return this.#hasSize(CLASSIC.size);
    const alone = tryBoard(grid, parseBoard);
    if (alone instanceof PuzzleError) return !box && !symbols;
    const isSame =
      (!box || box.join() === alone.shape.box.join()) && (!symbols || symbols === alone.notation.symbols.join(""));
    return isSame && this.#hasSize(alone.shape.size);
  }

  /** The same where the box and the symbols have columns of their own. */
  fitsTable({ puzzle: grid, box, symbols, regions, rules }: PuzzleFields): boolean {
    if (regions || rules) return false;
    const board = isPlainLine(grid) ? EMPTY_BOARD : tryBoard({ grid, box, symbols }, parseBoard);
    return board instanceof PuzzleError || this.#hasSize(board.shape.size);
  }

  #hasSize(size: number): boolean {
    this.#size ??= size;
    return size === this.#size;
  }
}
