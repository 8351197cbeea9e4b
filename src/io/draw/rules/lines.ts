// Rules that are drawn through cells. Each kind differs in shape as well as colour, so that it survives a grey print.
import { type Canvas, directionTo, distanceBetween, middleOf, moved, turned } from "../canvas.js";
import { circle, dashed, filled, group, lines, type Point, stroked, text } from "../markup.js";

const RING = 39;
const thin = () => stroked("faint", 5);

const LINES = {
  thermo: () => stroked("muted", 26),
  whisper: () => stroked("green", 13, { opacity: 0.7 }),
  renban: () => stroked("violet", 40, { opacity: 0.45 }),
  palindrome: () => stroked("faint", 15, { "stroke-dasharray": "0.1 20", opacity: 0.8 }),
  regionSum: () => stroked("blue", 15, { ...dashed("24 9"), opacity: 0.7 }),
  entropic: () => stroked("pattern", 22, { opacity: 0.6 }),
  modular: () => stroked("placed", 17, { opacity: 0.4 }),
  parity: () => stroked("removed", 11, { opacity: 0.4 }),
  zipper: () => stroked("entry", 24, { ...dashed("5 6"), opacity: 0.35 }),
  nabner: () => stroked("pattern", 40, { ...dashed("19 6"), opacity: 0.45 }),
  sumLine: () => stroked("muted", 9, { opacity: 0.35 }),
  sameValues: () => stroked("blue", 52, { opacity: 0.22 }),
  lunchbox: () => stroked("pattern", 62, { "stroke-linecap": "square", opacity: 0.25 }),
  pairs: () => stroked("entry", 3, { opacity: 0.6 }),
  slowThermo: () => stroked("muted", 12),
  thin,
};

export type LineStyle = keyof typeof LINES;

/** Joins cells that do not touch. It is no line of the rule's own, as it crosses cells that the rule leaves alone. */
export const jump = (from: Point, to: Point): string => lines([[from, to]], stroked("muted", 1.5, dashed("3 6")));

function pathThrough(canvas: Canvas, cells: readonly number[], kind: LineStyle): string {
  const runs: Point[][] = [];
  cells.forEach((cell, i) => {
    const at = canvas.centre(cell);
    if (i > 0 && canvas.touch(cells[i - 1], cell)) runs[runs.length - 1].push(at);
    else runs.push([at]);
    if (i > 0 && !canvas.touch(cells[i - 1], cell)) canvas.add("lines", jump(canvas.centre(cells[i - 1]), at));
  });
  // A lone cell gets a short stroke, since a line of no length may not be drawn.
  const strokes = runs.map((run) => (run.length > 1 ? run : [moved(run[0], [-20, 0]), moved(run[0], [20, 0])]));
  return lines(strokes, LINES[kind]());
}

export const line = (canvas: Canvas, cells: readonly number[], kind: LineStyle): void =>
  canvas.add("lines", pathThrough(canvas, cells, kind));

/** An empty circle, or a pill if there are several cells. It hides the lines that run into it. */
function ring(canvas: Canvas, cells: readonly number[]): void {
  const points = [cells[0], ...cells].map(canvas.centre);
  const isPill = cells.every((cell, i) => i === 0 || canvas.touch(cells[i - 1], cell));
  const strokes = isPill ? [points] : points.map((point) => [point, point]);
  const [edge, inside] = [stroked("faint", 2 * RING + 5), stroked("paper", 2 * RING - 5)];
  canvas.add("rings", lines(strokes, edge), lines(strokes, inside));
  if (!isPill) canvas.add("lines", ...points.slice(2).map((point, i) => jump(points[i + 1], point)));
}

/** The two strokes of a point at `tip`. */
export function arrowHead(tip: Point, direction: Point, length: number): Point[] {
  const base = moved(tip, direction, -length);
  return [moved(base, turned(direction), length * 0.8), tip, moved(base, turned(direction), -length * 0.8)];
}

/** It is see-through, and lies on top, so that it neither hides a thin line nor is hidden by a ring. */
export function thermo(canvas: Canvas, cells: readonly number[]): void {
  const bulb = circle(canvas.centre(cells[0]), RING, filled("muted"));
  canvas.add("outlines", group({ opacity: 0.25 }, [pathThrough(canvas, cells, "thermo"), bulb]));
}

/** Its bulb is hollow, and its stem is thin. */
export function slowThermo(canvas: Canvas, cells: readonly number[]): void {
  const at = canvas.centre(cells[0]);
  canvas.add("lines", group({ opacity: 0.3 }, [pathThrough(canvas, cells, "slowThermo")]));
  canvas.add(
    "rings",
    circle(at, RING - 5, filled("paper")),
    circle(at, RING - 5, stroked("muted", 12, { opacity: 0.3 })),
  );
}

export function zipper(canvas: Canvas, cells: readonly number[]): void {
  const middle = middleOf([cells[(cells.length - 1) >> 1], cells[cells.length >> 1]].map(canvas.centre));
  line(canvas, cells, "zipper");
  canvas.add("lines", circle(middle, cells.length % 2 ? 30 : 17, filled("entry", 0.3)));
}

/** The corners of a square that stands on its point. */
export const diamond = ([x, y]: Point, radius: number): Point[] => [
  [x, y - radius],
  [x + radius, y],
  [x, y + radius],
  [x - radius, y],
  [x, y - radius],
];

export function lockout(canvas: Canvas, cells: readonly number[]): void {
  line(canvas, cells, "thin");
  for (const end of [cells[0], cells[cells.length - 1]]) {
    const corners = [diamond(canvas.centre(end), 46)];
    canvas.add("rings", lines(corners, filled("paper")), lines(corners, stroked("blue", 4)));
  }
}

/** An arrowhead on the step between two cells, that points at the second. */
export function pointAlong(canvas: Canvas, from: number, to: number, short: number, kind: LineStyle): void {
  const direction = directionTo(canvas.centre(from), canvas.centre(to));
  canvas.add("lines", lines([arrowHead(moved(canvas.centre(to), direction, -short), direction, 15)], LINES[kind]()));
}

/** A between line with a point that leaves each circle. */
export function doubleArrow(canvas: Canvas, cells: readonly number[]): void {
  between(canvas, cells);
  for (const [end, next] of [cells, cells.toReversed()]) {
    pointAlong(canvas, end, next, distanceBetween(canvas.centre(end), canvas.centre(next)) - RING - 24, "thin");
  }
}

export function between(canvas: Canvas, cells: readonly number[]): void {
  line(canvas, cells, "thin");
  for (const end of [cells[0], cells[cells.length - 1]]) ring(canvas, [end]);
}

export function arrow(canvas: Canvas, pill: readonly number[], cells: readonly number[]): void {
  const away = (cell: number) => distanceBetween(canvas.centre(cell), canvas.centre(cells[0]));
  const path = [pill.reduce((nearest, cell) => (away(cell) < away(nearest) ? cell : nearest)), ...cells];
  const [before, last] = path.slice(-2).map(canvas.centre);
  const direction = directionTo(before, last);
  const tip = moved(last, direction, 32);
  line(canvas, path, "thin");
  canvas.add("lines", lines([[last, tip], arrowHead(tip, direction, 17)], thin()));
  ring(canvas, pill);
  if (pill.every((cell, i) => i === 0 || (cell > pill[i - 1] && canvas.touch(pill[i - 1], cell)))) return;
  // The number does not read left to right or downwards, so each digit is told its place.
  pill.forEach((cell, i) => {
    const at = moved(canvas.centre(cell), [0, 30]);
    canvas.add("clues", text(at, `×${10 ** (pill.length - 1 - i)}`, 15, filled("ink")));
  });
}
