// Rules that are drawn round cells, or on them.
import { type Canvas, CELL, moved } from "../canvas.js";
import { type Colour, circle, dashed, filled, lines, rectangle, stroked, text, widthOf } from "../markup.js";
import { firstCells, outline } from "../outline.js";

const INSET = 7;
const DEPTHS: Colour[] = ["ink", "entry", "removed", "placed", "muted"];
const LABEL_SIZE = 24;
const TINTS: Colour[] = ["blue", "pattern", "green", "violet", "removed", "muted"];

const OUTLINES = { dashed: /* @__PURE__ */ dashed("7 5.5"), dotted: { "stroke-dasharray": "0.1 5" }, solid: {} };

/** a to z, then a2 to z2 and so on. */
export function nextLetter(canvas: Canvas): string {
  const count = canvas.claim("letter");
  return (10 + (count % 26)).toString(36) + (count < 26 ? "" : Math.floor(count / 26) + 1);
}

/** Small text in a cell's top left corner, or after the text that is there. */
export function label(canvas: Canvas, cell: number, words: string, colour: Colour = "ink"): void {
  const earlier = canvas.claim("label", cell);
  const width = widthOf(words) * LABEL_SIZE + 4;
  const at = moved(canvas.centre(cell), [-46 + (earlier % 2) * 44 + width / 2, -35 + Math.floor(earlier / 2) * 22]);
  canvas.add("clues", rectangle(at, width, LABEL_SIZE, filled("paper")), text(at, words, LABEL_SIZE, filled(colour)));
}

/** Labels each piece that the cells fall into. If there are several, a letter ties them together. */
export function labelPieces(canvas: Canvas, cells: readonly number[], words = "", colour?: Colour): void {
  const firsts = firstCells(canvas, cells);
  const letter = firsts.length > 1 ? nextLetter(canvas) : "";
  if (words || letter) for (const cell of firsts) label(canvas, cell, words + letter, colour);
}

/** Outlines the cells. Where outlines overlap, the later one lies inside, and shares its colour with its label. */
export function area(canvas: Canvas, cells: readonly number[], style: keyof typeof OUTLINES, words?: string): void {
  const set = [...new Set(cells)];
  let depth = 0;
  while (depth < DEPTHS.length - 1 && set.filter((cell) => canvas.claim("outline", depth, cell)).length > 0) depth++;
  const strokes = outline(canvas, set, INSET + depth * 5);
  canvas.add("outlines", lines(strokes, stroked(DEPTHS[depth], 1.8, OUTLINES[style])));
  labelPieces(canvas, set, words, DEPTHS[depth]);
}

export function shade(canvas: Canvas, cells: readonly number[], colour: Colour): void {
  canvas.add("shading", ...cells.map((cell) => rectangle(canvas.centre(cell), CELL, CELL, filled(colour, 0.2))));
}

export function tintedArea(canvas: Canvas, cells: readonly number[]): void {
  shade(canvas, cells, TINTS[canvas.claim("tint") % TINTS.length]);
  area(canvas, cells, "solid");
}

export function twins(canvas: Canvas, cells: readonly number[]): void {
  const words = `=${nextLetter(canvas)}`;
  shade(canvas, cells, "muted");
  for (const cell of cells) label(canvas, cell, words);
}

export function greyShapes(canvas: Canvas, cells: readonly number[], shape: "disc" | "square"): void {
  const grey = filled("muted", 0.25);
  for (const at of cells.map(canvas.centre)) {
    canvas.add("outlines", shape === "disc" ? circle(at, 35, grey) : rectangle(at, 70, 70, grey));
  }
}

export function valuesAtFoot(canvas: Canvas, cells: readonly number[], values: readonly number[]): void {
  const words = values.map(canvas.symbol).join(canvas.notation.separator);
  const size = Math.min(24, 90 / widthOf(words));
  for (const cell of cells) {
    const at = moved(canvas.centre(cell), [0, 36 - canvas.claim("foot", cell) * 20]);
    canvas.add("clues", text(at, words, size, filled("ink")));
  }
}

/** Every set of circles after the first has a letter. */
export function countingCircles(canvas: Canvas, cells: readonly number[]): void {
  const letter = canvas.claim("circles") > 0 && nextLetter(canvas);
  for (const cell of cells) {
    const radius = Math.max(42 - 5 * canvas.claim("circle", cell), 27);
    canvas.add("outlines", circle(canvas.centre(cell), radius, stroked("entry", 2.5, dashed("9 4"))));
    if (letter) label(canvas, cell, letter, "entry");
  }
}

export function indexers(canvas: Canvas, cells: readonly number[], letter: string, colour: Colour): void {
  shade(canvas, cells, colour);
  for (const cell of cells) label(canvas, cell, letter);
}
