// Clues that stand outside the grid.
import { type Canvas, CELL, directionTo, moved } from "../canvas.js";
import { circle, dashed, filled, lines, type Point, rectangle, stroked, text } from "../markup.js";
import { arrowHead, diamond } from "./lines.js";

/** From a clue to the grid, and to the next clue further out. */
const FIRST = 44;
const NEXT = 72;
const RADIUS = 30;

/** The first free place outside the grid, backwards from the start of a straight line of cells. */
function placeBefore(canvas: Canvas, first: number, step: Point): Point {
  // A diagonal's clue would stand partly in the place of the next row's or column's, so both count in whole cells.
  let depth = 0;
  while (canvas.claim("outside", moved(canvas.centre(first), step, -CELL * (depth + 1))) > 0) depth++;
  const at = moved(canvas.centre(first), step, -(CELL / 2 + FIRST + depth * NEXT));
  canvas.include(at, RADIUS + 4);
  return at;
}

const stepOf = (canvas: Canvas, from: number, to: number): Point =>
  moved([0, 0], moved(canvas.centre(to), canvas.centre(from), -1), 1 / CELL);

const SIDE = 2 * RADIUS - 6;
const FRAMES = {
  circle: (at: Point) => circle(at, RADIUS, stroked("muted", 2)),
  square: (at: Point) => rectangle(at, SIDE, SIDE, stroked("muted", 2)),
  dashedSquare: (at: Point) => rectangle(at, SIDE, SIDE, stroked("muted", 2, dashed("8 5.5"))),
  diamond: (at: Point) => lines([diamond(at, RADIUS + 3)], stroked("muted", 2)),
};

export function lineClue(
  canvas: Canvas,
  cells: readonly number[],
  clue: number | string,
  frame?: keyof typeof FRAMES,
): void {
  const at = placeBefore(canvas, cells[0], stepOf(canvas, cells[0], cells[1]));
  const fits = !frame || `${clue}`.length < (frame === "diamond" ? 2 : 3);
  if (frame) canvas.add("clues", FRAMES[frame](at));
  canvas.add("clues", text(at, clue, fits ? 38 : 28, filled("ink")));
}

/** Whether the cells run along a diagonal, from edge to edge. */
export function isDiagonal(canvas: Canvas, cells: readonly number[]): boolean {
  if (cells.length < 2) return false;
  const step = stepOf(canvas, cells[0], cells[1]);
  return (
    step.every((part) => Math.abs(part) === 1) &&
    canvas.neighbour(cells[0], moved([0, 0], step, -1)) === undefined &&
    cells.every((cell, i) => canvas.neighbour(cell, step) === cells[i + 1])
  );
}

export function diagonalClue(canvas: Canvas, cells: readonly number[], sum: number): void {
  const step = stepOf(canvas, cells[0], cells[1]);
  const at = placeBefore(canvas, cells[0], step);
  const direction = directionTo([0, 0], step);
  const [tail, tip] = [moved(at, direction, 30), moved(at, direction, 53)];
  const pointer = lines([[tail, tip], arrowHead(tip, direction, 10)], stroked("ink", 2.5));
  canvas.add("clues", text(at, sum, 36, filled("ink")), pointer);
}
