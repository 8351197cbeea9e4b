// A label for each cell: a jigsaw's region map, or the map of some other rule. Unlike a grid's, its rows repeat values.
import { MAX_VARIANT_SIZE, MIN_SIZE } from "../../../sudoku/shape.js";
import { isScalar, type Node, textsIn } from "../../syntax/node.js";
import { isEmpty } from "../common/cells.js";
import type { Cells } from "../common/found.js";

/** How many cells repeat a value that stands before them in their row. */
export function repeatsIn(cells: Cells, counts = (cell: string) => !isEmpty(cell)): number {
  const size = Math.sqrt(cells.length);
  let repeats = 0;
  for (let i = 0; i < cells.length; i++) {
    if (counts(cells[i]) && cells.indexOf(cells[i], i - (i % size)) < i) repeats++;
  }
  return repeats;
}

/** As many labels as the board has rows, each about as often. A slip in one is left for `solve` to name. */
export function isRegionMap(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_VARIANT_SIZE || cells.includes(".")) return false;
  const counts = new Map<string, number>();
  for (const cell of cells) {
    const count = (counts.get(cell) ?? 0) + 1;
    if (count > size + 1) return false;
    counts.set(cell, count);
  }
  return counts.size === size && repeatsIn(cells, () => true) * 3 > cells.length;
}

/** Whether these mark the cells of a board in some way, and are not its values. */
export function areLabels(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < MIN_SIZE) return false;
  const kinds = new Set(cells);
  // A hash or a sentence may happen to be as long as the board, but has more kinds of character.
  if (kinds.size < 2 || (typeof cells === "string" && kinds.size > size + 1)) return false;
  const hasLetters = size <= 9 && [...kinds].some((cell) => /\p{L}/u.test(cell) && !isEmpty(cell));
  return kinds.size === 2 || (hasLetters && kinds.size < size) || repeatsIn(cells) >= size || isRegionMap(cells);
}

/** A text for each cell, whether they were written as one string, as rows or singly. */
export function cellTextsIn(node: Node): Cells {
  const texts = textsIn(node);
  const words = texts.flatMap((text) => text.trim().split(/[\s,;|]+/));
  // Few and long, they are rows or groups of one-character cells.
  const isGrouped =
    words.some((word) => word.length > 2 && !word.endsWith(".0")) &&
    (words.length <= words[0].length || words.length === 27);
  return isGrouped || (isScalar(node) && words.every((word) => word.length === 1)) ? words.join("") : words;
}
