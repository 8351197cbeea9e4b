// One board as a picture: its grid, its rules and what stands in its cells.
import type { Board } from "../../sudoku/board.js";
import { Canvas, CELL, moved } from "./canvas.js";
import { type Contents, drawDigits } from "./digits.js";
import { element, filled, group, lines, type Point, stroked, text } from "./markup.js";
import { outline } from "./outline.js";
import { labelPieces } from "./rules/areas.js";
import { drawRule, type Language } from "./rules/table.js";
import { GRID, type Picture, type Words, withWords } from "./sheet.js";

const CELL_NAME = /r\d+c\d+/;

export function pictureOf(board: Board, contents: Contents, words: Words, language?: Language): Picture {
  const { size } = board.shape;
  const canvas = new Canvas(size, board.notation);
  drawGrid(canvas, board);
  const pointedOut = contents.rules ?? contents.step?.facts?.rules ?? [];
  const sentences = board.rules?.map((rule, index) => {
    canvas.isFaded = pointedOut.length > 0 && !pointedOut.includes(index);
    return drawRule(canvas, rule, language);
  });
  canvas.isFaded = false;
  drawDigits(canvas, board, contents);
  if (contents.step?.text || words.caption?.match(CELL_NAME)) numberLines(canvas);

  const scale = GRID / (size * CELL);
  const drawing = element("g", { transform: `scale(${scale.toPrecision(6)})` }, canvas.toString());
  const [from, to] = canvas.bounds.map((corner) => moved([0, 0], corner, scale));
  return withWords(`${size}×${size} sudoku`, drawing, [from, to], { legend: [...new Set(sentences)], ...words });
}

function drawGrid(canvas: Canvas, { shape: { size, units } }: Board): void {
  const across = Array.from({ length: size - 1 }, (_, i) =>
    [0, size].map((end): Point => [end * CELL, (i + 1) * CELL]),
  );
  const down = across.map((ends) => ends.map(([x, y]): Point => [y, x]));
  const regions = units.slice(2 * size).map((region) => [...region]);
  const borders = regions.flatMap((region) => outline(canvas, region, 0));
  for (const region of regions) labelPieces(canvas, region);
  // Lines thicken a little on a larger board, so that they do not fade as it is scaled down.
  const weight = Math.sqrt(size / 9);
  canvas.add(
    "grid",
    lines([...across, ...down], stroked("faint", 1.6 * weight)),
    lines(borders, stroked("ink", 4.5 * weight, { "stroke-linecap": "square" })),
  );
}

/** For following a sentence that speaks of `r4c7`. The numbers stand beyond any outside clues. */
function numberLines(canvas: Canvas): void {
  const size = canvas.size * 2.4;
  const [left, top] = moved(canvas.bounds[0], [-1, -1], size);
  const numbers = Array.from({ length: canvas.size }, (_, i) => {
    const middle = (i + 0.5) * CELL;
    return text([middle, top], i + 1, size) + text([left, middle], i + 1, size);
  });
  canvas.add("clues", group(filled("muted"), numbers));
  canvas.include([left, top], size / 2);
}
