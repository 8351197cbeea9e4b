// What stands in the cells: givens, entries, pencil marks, and a step of reasoning.
import type { Position } from "../../errors.js";
import type { Board } from "../../sudoku/board.js";
import type { PencilMarks } from "../../sudoku/player.js";
import type { Link, Mark, Step } from "../../techniques/step.js";
import { type Canvas, CELL, directionTo, moved } from "./canvas.js";
import { circle, dashed, filled, group, lines, type Point, rectangle, stroked, text, widthOf } from "./markup.js";
import { outline, SIDES } from "./outline.js";
import { arrowHead } from "./rules/lines.js";

export type DrawnStep = Pick<Step, "placed" | "removed" | "pattern"> & Partial<Step>;

export interface Contents {
  /** A value from 1 for each cell, or 0. */
  entries?: ArrayLike<number> | undefined;
  marks?: PencilMarks | undefined;
  step?: DrawnStep | undefined;
  /** Cells to point out. */
  shaded?: readonly Position[] | undefined;
  /** Rules to point out, by their places in `rules`. By default, those that the step cites. */
  rules?: readonly number[] | undefined;
  /** Clashes or mistakes. */
  wrong?: readonly Position[] | undefined;
}

const DIGIT_SIZE = 62;

/** How each of a step's roles is shown, in their order. They differ in shape too, so that a grey print tells them apart. */
const ROLE_STYLES = [
  { colour: "pattern", shape: "disc" },
  { colour: "blue", shape: "square" },
  { colour: "violet", shape: "diamond" },
  { colour: "green", shape: "ring" },
] as const;

type RoleStyle = (typeof ROLE_STYLES)[number];

/** A cell with two roles is shown in the later one. */
function roleStyles(step: DrawnStep | undefined, cellOf: (position: Position) => number): Map<number, RoleStyle> {
  const roles = Object.values(step?.facts?.cells ?? {}).filter((cells) => cells.length > 0);
  return new Map(
    roles.flatMap((cells, role) => cells.map((cell) => [cellOf(cell), ROLE_STYLES[role % ROLE_STYLES.length]])),
  );
}

/** Where each value's mark stands in its cell. Beside rules, the marks keep clear of labels and dots. */
function markLayout(canvas: Canvas, hasRules: boolean): { size: number; at(cell: number, value: number): Point } {
  const columns = Math.ceil(Math.sqrt(canvas.size));
  const rows = Math.ceil(canvas.size / columns);
  const [width, height, drop] = hasRules ? [70, 64, 7] : [88, 88, 0];
  return {
    size: Math.min(hasRules ? 23 : 28, (1.05 * height) / columns),
    at: (cell, value) =>
      moved(canvas.centre(cell), [
        ((((value - 1) % columns) + 0.5) / columns - 0.5) * width,
        ((Math.floor((value - 1) / columns) + 0.5) / rows - 0.5) * height + drop,
      ]),
  };
}

/** The pencil marks that a puzzle came with. */
function ownMarks({ marks, shape: { size } }: Board, cell: number): number[] {
  return marks ? Array.from({ length: size }, (_, i) => i + 1).filter((value) => (marks[cell] >> (value - 1)) & 1) : [];
}

export function drawDigits(canvas: Canvas, board: Board, contents: Contents): void {
  const { entries, marks, step, shaded = [], wrong = [] } = contents;
  const { size, centre, symbol } = canvas;
  const cellOf = ([row, column]: Position) => row * size + column;
  const fit = 1 / Math.max(1, widthOf(symbol(size)));
  const layout = markLayout(canvas, board.rules !== undefined);
  const styles = roleStyles(step, cellOf);
  const [givens, others, small]: string[][] = [[], [], []];

  for (const unit of step?.units ?? []) {
    canvas.add("tints", lines(outline(canvas, unit.map(cellOf), 4), stroked("pattern", 4.5)));
  }
  for (const cell of shaded) canvas.add("tints", rectangle(centre(cellOf(cell)), CELL, CELL, filled("pattern", 0.3)));
  for (const cell of wrong) canvas.add("tints", rectangle(centre(cellOf(cell)), CELL, CELL, filled("removed", 0.25)));
  for (const link of step?.links ?? []) {
    const [from, to] = [link.from, link.to].map(({ cell, value }) => layout.at(cellOf(cell), value));
    canvas.add("tints", linkArrow(from, to, link, layout.size / 2));
  }

  for (let cell = 0; cell < size * size; cell++) {
    const here = (all: Mark[] = []) => all.filter((mark) => cellOf(mark.cell) === cell).map(({ value }) => value);
    const [[placed], removed, pattern] = [here(step?.placed), here(step?.removed), here(step?.pattern)];
    const style = styles.get(cell) ?? ROLE_STYLES[0];
    const tint = placed
      ? filled("placed", 0.16)
      : pattern.length > 0
        ? filled(style.colour, 0.2)
        : filled("removed", 0.1);
    if (placed || pattern.length + removed.length > 0) canvas.add("tints", rectangle(centre(cell), CELL, CELL, tint));

    const digit = (value: number) => text(centre(cell), symbol(value), DIGIT_SIZE * fit);
    const ringed = (value: number) => [digit(value), circle(centre(cell), 38, stroked("placed", 3))];
    if (board.cells[cell]) givens.push(digit(board.cells[cell]));
    else if (placed) others.push(group(filled("placed"), ringed(placed)));
    else if (entries?.[cell]) others.push(digit(entries[cell]));
    else {
      for (const value of new Set([...(marks?.[cell] ?? ownMarks(board, cell)), ...pattern, ...removed])) {
        const role = removed.includes(value) ? "removed" : pattern.includes(value) ? style : undefined;
        small.push(mark(layout.at(cell, value), symbol(value), layout.size * fit, role));
      }
    }
  }
  const bold = { ...filled("ink"), "font-weight": "bold" };
  canvas.add("digits", group(bold, givens), group(filled("entry"), others), group(filled("muted"), small));
}

/** A mark of the pattern stands on the shape of its role, and a removed one is struck out. */
function mark(at: Point, symbol: string, size: number, role?: RoleStyle | "removed"): string {
  if (typeof role === "object") return backing(at, size * 0.56, role) + text(at, symbol, size, filled("black"));
  if (!role) return text(at, symbol, size);
  const strike = lines([[moved(at, [-1, 1], size * 0.42), moved(at, [1, -1], size * 0.42)]], stroked("removed", 2));
  return text(at, symbol, size, { ...filled("removed"), "font-weight": "bold" }) + strike;
}

function backing(at: Point, radius: number, { colour, shape }: RoleStyle): string {
  if (shape === "square") return rectangle(at, 1.85 * radius, 1.85 * radius, filled(colour));
  if (shape === "diamond") return lines([SIDES.map((side) => moved(at, side, 1.3 * radius))], filled(colour));
  return circle(at, radius, filled(colour)) + (shape === "ring" ? circle(at, radius, stroked("ink", 2)) : "");
}

/** Solid for a strong link, and dashed for a weak one. It stops `gap` short of both marks. */
function linkArrow(from: Point, to: Point, { strong }: Link, gap: number): string {
  const direction = directionTo(from, to);
  const tip = moved(to, direction, -gap);
  const shaft = lines([[moved(from, direction, gap), tip]], stroked("entry", 2.2, strong ? {} : dashed("7 6")));
  return shaft + lines([arrowHead(tip, direction, 7)], stroked("entry", 2.2));
}
