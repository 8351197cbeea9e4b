// Rules that are drawn where cells meet.
import { type Canvas, CELL, directionTo, distanceBetween, middleOf, moved, turned } from "../canvas.js";
import { circle, filled, lines, type Point, stroked, text, widthOf } from "../markup.js";
import { label, shade } from "./areas.js";
import { arrowHead, jump } from "./lines.js";

const RADIUS = 13;

/** A free place between two cells: the middle, then either side of it. */
function placeBetween(canvas: Canvas, cells: readonly number[]): Point {
  const [from, to] = cells.toSorted((a, b) => a - b).map(canvas.centre);
  if (distanceBetween(from, to) > CELL) {
    const [start, end] = [moved(from, directionTo(from, to), 30), moved(to, directionTo(to, from), 30)];
    canvas.add("lines", jump(start, end));
  }
  const middle = middleOf([from, to]);
  const earlier = canvas.claim("between", middle);
  return moved(middle, turned(directionTo(from, to)), Math.ceil(earlier / 2) * (earlier % 2 ? 30 : -30));
}

export function dot(canvas: Canvas, cells: readonly number[], colour: "black" | "white", value?: number): void {
  const at = placeBetween(canvas, cells);
  canvas.add("clues", circle(at, RADIUS, filled(colour)), circle(at, RADIUS, stroked("ink", 2.5)));
  if (value !== undefined) canvas.add("clues", text(at, value, 18, filled(colour === "black" ? "white" : "black")));
}

export function wordBetween(canvas: Canvas, cells: readonly number[], word: string, size = 32): void {
  const at = placeBetween(canvas, cells);
  canvas.add("clues", circle(at, RADIUS + 3, filled("paper")), text(at, word, size, filled("ink")));
}

/** Words that say what a line is. They stand on its first step or, if that is no step to a neighbour, in its first cell. */
export function badge(canvas: Canvas, [first, second = first]: readonly number[], words: string): void {
  if (first === second || !canvas.touch(first, second)) {
    label(canvas, first, words);
    return;
  }
  const at = placeBetween(canvas, [first, second]);
  // It must fit between the digits of the two cells.
  const size = Math.min(19, 42 / widthOf(words));
  const ends = [[-1, 1].map((side) => moved(at, [side, 0], Math.max((widthOf(words) * size) / 2 - 9, 0)))];
  canvas.add(
    "clues",
    lines(ends, stroked("muted", 28)),
    lines(ends, stroked("paper", 25)),
    text(at, words, size, filled("ink")),
  );
}

/** The sign points at the second cell. */
export function inequality(canvas: Canvas, cells: readonly number[]): void {
  const direction = directionTo(canvas.centre(cells[0]), canvas.centre(cells[1]));
  const at = placeBetween(canvas, cells);
  const sign = arrowHead(moved(at, direction, 7), direction, 14);
  canvas.add("clues", circle(at, RADIUS + 1, filled("paper")), lines([sign], stroked("ink", 3.5)));
}

/** Shades the cells, and puts an arrowhead inside the first cell of each pair: at the second for 1, and away for -1. */
export function fortress(
  canvas: Canvas,
  cells: readonly number[],
  pairs: readonly { cells: readonly number[] }[],
  sign: 1 | -1,
): void {
  shade(canvas, cells, "muted");
  for (const [own, other] of pairs.map((pair) => pair.cells.map(canvas.centre))) {
    const direction = moved([0, 0], directionTo(own, other), sign);
    const tip = moved(own, direction, sign * 39 + 4);
    canvas.add("clues", lines([arrowHead(tip, direction, 9)], stroked("ink", 2.5)));
  }
}

/** A circle of up to four symbols, where four cells meet. */
export function quad(canvas: Canvas, cells: readonly number[], symbols: readonly string[]): void {
  const at = middleOf(cells.map(canvas.centre));
  const rows = [symbols.slice(0, 2).join(" "), symbols.slice(2).join(" ")].filter(Boolean);
  const size = Math.min(21, 40 / Math.max(...rows.map(widthOf)) + 2);
  canvas.add("clues", circle(at, 28, filled("paper")), circle(at, 28, stroked("ink", 2.5)));
  rows.forEach((row, i) => {
    canvas.add("clues", text(moved(at, [0, (i - (rows.length - 1) / 2) * 20]), row, size, filled("ink")));
  });
}
