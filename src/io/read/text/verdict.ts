// What a grid's rows come to: a puzzle, a fault, or nothing if they were only a stray number or two.
import { MIN_SIZE } from "../../../sudoku/shape.js";
import { areCandidates, isEmpty } from "../common/cells.js";
import { type Cells, type Fault, TRIPLES, unknownLayout, wrongLength } from "../common/found.js";
import { isRegionMap, repeatsIn } from "../variants/labels.js";
import { fitColumns, isHeading } from "./columns.js";
import type { Row } from "./row.js";

/** A lone word of this many cells is more than a number. */
const LONG = 12;

export const AMBIGUOUS: Fault = {
  code: "unreadable",
  error: "cannot tell which lines are this grid's rows: write 0 or . in the cells of an empty row",
};

const EXTRA_FIELD = ": remove any trailing comma, or write 0 or . in the empty cells";

const misshapen = (error: string): Fault => ({ code: "wrong-length", error });

export const commonWidth = (rows: readonly Row[]): number =>
  rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1];

/** For as many rows as the grid needs. */
export function judgeFull(rows: readonly Row[], grid = fitColumns(rows, rows.length)): Cells | Fault {
  const odd = grid.findIndex((cells) => cells.length !== rows.length);
  if (odd < 0) {
    const cells = ([] as string[]).concat(...grid);
    if (
      repeatsIn(cells, (cell) => cell >= "1" && cell <= "9") > 2 * rows.length &&
      !isRegionMap(cells) &&
      rows.length <= 9 &&
      !areCandidates(cells) &&
      new Set(cells).size > rows.length / 2
    )
      return unknownLayout(`${rows.length} rows whose values repeat too often for a sudoku`);
    const text = cells.join("");
    const areCharacters = text.length === cells.length && !cells.includes("");
    return areCharacters && (rows.length <= 9 || !rows.every(({ isSpaced }) => isSpaced)) ? text : cells;
  }
  const widths = new Set(grid.map(({ length }) => length));
  if (widths.size > 2)
    return unknownLayout(`${rows.length} rows of ${Math.min(...widths)} to ${Math.max(...widths)} cells`);
  const hint = grid[odd].length > rows.length && grid[odd].includes("") ? EXTRA_FIELD : "";
  return misshapen(
    `row ${odd + 1}, on line ${rows[odd].line}, has ${grid[odd].length} cells in a grid of ${rows.length} rows${hint}`,
  );
}

/** For rows that had no regular reading. `size` is that of the file, if it is known. */
export function judgeIrregular(all: readonly Row[], size: number | undefined): Cells | Fault | undefined {
  const side = size ?? commonWidth(all);
  const mayBeRow = all.length === side && all[0].cells.length === side && commonWidth(all) === side;
  const rows = isHeading(all[0]) && !mayBeRow ? all.slice(1) : all;
  if (rows.length === side && side >= MIN_SIZE) return judgeFull(rows);
  if (rows.length === 0) return undefined;
  const width = commonWidth(rows);
  const isNearWidth = Math.abs(width - (size ?? 9)) <= 2;
  if (!rows.some(({ hasGivens }) => hasGivens) && (rows.length < MIN_SIZE || !isNearWidth)) return undefined;
  if (rows.length < MIN_SIZE && rows.every(({ cells }) => /^[a-z]+\.?$/i.test(cells.join("")))) return undefined;
  if (rows.length > MIN_SIZE && rows.every(({ cells }) => cells.length === 3)) return TRIPLES;
  if (rows.length === 1) return judgeLone(rows[0], size);
  if (rows.length < MIN_SIZE && !isNearWidth && width < LONG && (size || !rows[0].isSpaced)) return undefined;
  if (Math.abs(rows.length - width) > 2 && width !== (size ?? 9))
    return unknownLayout(`${rows.length} rows of ${width} cells`);
  if (new Set(rows.map(({ cells }) => cells.length)).size > 2)
    return unknownLayout(`${rows.length} rows of uneven length`);
  const rule = size ? `a ${size}×${size} has ${size} of each` : "a grid is square";
  const hint = width > rows.length && rows[0].cells.at(-1) === "" ? EXTRA_FIELD : "";
  return misshapen(`found ${rows.length} rows of ${width} cells: ${rule}${hint}`);
}

/** One row alone is a fault if it is as wide as the grid, or long and gappy like a puzzle cut short. */
function judgeLone({ cells }: Row, size: number | undefined): Fault | undefined {
  const side = size ?? 9;
  if (cells.length === side && side > MIN_SIZE)
    return misshapen(`found 1 row of ${side} cells: a ${side}×${side} has ${side}`);
  const isGappy = cells.filter((cell) => cell !== "" && isEmpty(cell)).length * 4 >= cells.length;
  if (cells.length < LONG || !isGappy) return undefined;
  if (size || cells.length !== 16) return wrongLength(cells.length, size);
  return misshapen("found 1 row of 16 cells: if it is a whole 4×4, give the size (--size 4)");
}
