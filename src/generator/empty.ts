// The empty board that a request describes.

import { wholeNumber } from "../options.js";
import type { Board } from "../sudoku/board.js";
import { numbers } from "../sudoku/notation.js";
import { parseBoard } from "../sudoku/read.js";
import { CLASSIC, checkVariantSize, MAX_SIZE, MIN_SIZE, readBox, shapeOf } from "../sudoku/shape.js";
import { MARKS_LENGTH } from "../sudoku/tokens.js";
import type { PuzzleParts } from "../sudoku/types.js";
import { firstRegions } from "./jigsaw.js";
import type { Variant } from "./variants.js";

export interface BoardOptions extends Pick<PuzzleParts, "box" | "regions" | "rules"> {
  size?: number | undefined;
}

/** A jigsaw's has the regions from which its own are drawn. */
export function emptyBoard({ size: given, box, regions, rules }: BoardOptions, variant: Variant | undefined): Board {
  if (variant === "jigsaw" && regions !== undefined) {
    throw new TypeError("the jigsaw variant draws its own regions: leave out either the variant or the regions");
  }
  if (given === undefined && regions !== undefined) return parseBoard({ box, regions, rules });
  const [rows, columns] = box === undefined ? CLASSIC.box : readBox(box);
  const size = wholeNumber("size", given === undefined ? rows * columns : given, MIN_SIZE, MAX_SIZE);
  const cells = new Uint8Array(size * size);
  if (variant) checkVariantSize(size, variant === "killer" ? "cages" : "regions");
  if (variant === "jigsaw") regions = firstRegions(size, box && shapeOf(cells.length, box).box);
  if (size <= CLASSIC.size && regions === undefined && rules === undefined) {
    return { shape: shapeOf(cells.length, box), notation: numbers(size), cells };
  }
  // Past 35 there are no usual characters, and a 27×27 in characters would be read as pencil marks.
  const inNumbers = size > 35 || cells.length === MARKS_LENGTH;
  return parseBoard({ grid: inNumbers ? cells : ".".repeat(cells.length), box, regions, rules });
}
