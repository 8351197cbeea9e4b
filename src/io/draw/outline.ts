// The geometry of a set of cells.
import { type Canvas, CELL, moved, turned } from "./canvas.js";
import type { Point } from "./markup.js";

export const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The border of these cells, `inset` inside it, as a stroke for each side of a cell. */
export function outline(canvas: Canvas, cells: readonly number[], inset: number): Point[][] {
  const inside = new Set<number | undefined>(cells);
  const strokes: Point[][] = [];
  for (const cell of cells) {
    const has = (step: Point) => inside.has(canvas.neighbour(cell, step));
    for (const side of SIDES.filter((side) => !has(side))) {
      const middle = moved(canvas.centre(cell), side, CELL / 2 - inset);
      // A stroke stops short at an outer corner, and runs on to meet an inner one.
      const end = (along: Point) =>
        moved(middle, along, CELL / 2 + (!has(along) ? -inset : has(moved(along, side)) ? inset : 0));
      strokes.push([end(turned(side)), end(moved([0, 0], turned(side), -1))]);
    }
  }
  return strokes;
}

/** The first cell, in reading order, of each piece that these cells fall into. */
export function firstCells(canvas: Canvas, cells: readonly number[]): number[] {
  const unseen = new Set<number | undefined>(cells);
  return cells
    .toSorted((a, b) => a - b)
    .filter((first) => {
      const piece = unseen.delete(first) ? [first] : [];
      for (const cell of piece) {
        for (const next of SIDES.map((side) => canvas.neighbour(cell, side))) {
          if (unseen.delete(next)) piece.push(next as number);
        }
      }
      return piece.length > 0;
    });
}
