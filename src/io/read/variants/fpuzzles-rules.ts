// What each key of an f-puzzles puzzle comes to, as rules. The model checks those, so little is checked here.
import { type Position, PuzzleError, positionName, quote } from "../../../errors.js";

export type Json = Record<string, unknown>;
type Convert = (value: unknown, size: number, puzzle: Json) => Json[];
type FromItem = (item: Json, size: number, all: Json[]) => Json | Json[];

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) || value === undefined || value === null) return value ?? [];
  throw new PuzzleError("bad-rule", `expected a list, not ${quote(value)}`);
}

export const recordsOf = (value: unknown): Json[] => listOf(value).map((item) => Object(item));

/** Counted from 0. An outside clue's row or column is -1 or the size. */
function positionIn(cell: unknown): Position {
  const [, row, column] = (typeof cell === "string" && /^r(\d+)c(\d+)$/i.exec(cell)) || [];
  if (row === undefined) throw new PuzzleError("bad-rule", `a cell is "R1C1", not ${quote(cell)}`);
  return [Number(row) - 1, Number(column) - 1];
}

/** A clue is written as text. What is no number stays text, for the model to refuse. */
function clueOf({ value }: Json): unknown {
  if (value === "" || value === null) return undefined;
  return typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}

const flag =
  (rule: Json): Convert =>
  (isOn) =>
    isOn ? [rule] : [];

const each =
  (fromItem: FromItem): Convert =>
  (value, size) =>
    recordsOf(value).flatMap((item, _, all) => [fromItem(item, size, all)].flat());

const linesOf = ({ lines }: Json): unknown[][] => listOf(lines).map(listOf);
const lines = (type: string) => each((item) => linesOf(item).map((cells) => ({ type, cells })));
const dots = (type: string, usual: number) => each((dot) => ({ type, cells: dot.cells, value: clueOf(dot) ?? usual }));

const parity = (remainder: number) =>
  each(({ cell }, size) => {
    const values = Array.from({ length: size }, (_, i) => i + 1).filter((value) => value % 2 === remainder);
    return { type: "candidates", cells: [cell], values };
  });

/** A clue outside the board, about the row or column that it looks along. */
const outside = (type: string, field: string) =>
  each((item, size) => {
    if (clueOf(item) === undefined) return [];
    const place = positionIn(item.cell);
    const steps = place.map((index) => (index === -1 ? 1 : index === size ? -1 : 0));
    if (steps.filter(Boolean).length !== 1) throw new PuzzleError("bad-rule", `${item.cell} faces no row or column`);
    const cells = Array.from({ length: size }, (_, i) => place.map((index, axis) => index + (i + 1) * steps[axis]));
    return { type, cells, [field]: clueOf(item) };
  });

/** The cell is above, or below, each side neighbour that lacks the same mark. */
const extreme = (isLargest: boolean) =>
  each(({ cell }, size, all) => {
    const [row, column] = positionIn(cell);
    const sides: Position[] = [
      [row - 1, column],
      [row, column - 1],
      [row, column + 1],
      [row + 1, column],
    ];
    return sides
      .filter((side) => side.every((index) => index >= 0 && index < size))
      .map(positionName)
      .filter((side) => !all.some((other) => String(other.cell).toLowerCase() === side))
      .map((side) => ({ type: "greater", cells: isLargest ? [cell, side] : [side, cell] }));
  });

function arrows(item: Json): Json[] {
  // A pill is read from the left or the top, whichever way it was drawn.
  const circle = listOf(item.cells)
    .map(positionIn)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return linesOf(item).flatMap(([, ...cells]) => (cells.length ? { type: "arrow", circle, cells } : []));
}

/** Some programs write only where the clue stands and which way it points. */
function littleKiller(item: Json, size: number): Json | Json[] {
  if (clueOf(item) === undefined) return [];
  if (item.cells) return { type: "sum", cells: item.cells, sum: clueOf(item) };
  const [, down, right] = /^([UD])([LR])$/.exec(String(item.direction)) ?? [];
  if (!down) throw new PuzzleError("bad-rule", `a direction is UL, UR, DL or DR, not ${quote(item.direction)}`);
  const [row, column] = positionIn(item.cell);
  const diagonal = Array.from({ length: size }, (_, i) => [
    row + (down === "D" ? i + 1 : -i - 1),
    column + (right === "R" ? i + 1 : -i - 1),
  ]);
  return {
    type: "sum",
    cells: diagonal.filter((cell) => cell.every((index) => index >= 0 && index < size)),
    sum: clueOf(item),
  };
}

function clones(item: Json): Json[] {
  const [cells, twins] = [listOf(item.cells), listOf(item.cloneCells)];
  if (cells.length !== twins.length) throw new PuzzleError("bad-rule", "a clone and its twin differ in size");
  return cells.map((cell, i) => ({ type: "palindrome", cells: [cell, twins[i]] }));
}

/** Where there is no dot, each value that some dot has is ruled out. */
function allGiven(type: string, dots: unknown, usual: number): Json {
  const values = [...new Set(recordsOf(dots).map((dot) => clueOf(dot) ?? usual))];
  return values.every((value) => value === usual) ? { type } : { type, values };
}

function negative(kind: unknown, puzzle: Json): Json {
  if (kind === "xv") return { type: "all-xv-given" };
  if (kind === "ratio") return allGiven("all-ratios-given", puzzle.ratio, 2);
  throw new PuzzleError("variant", `${quote(kind)} is a rule that is not supported`);
}

export const CONVERTERS: Record<string, Convert> = {
  "diagonal+": flag({ type: "diagonal", direction: "up" }),
  "diagonal-": flag({ type: "diagonal", direction: "down" }),
  antiknight: flag({ type: "anti-knight" }),
  antiking: flag({ type: "anti-king" }),
  disjointgroups: flag({ type: "disjoint-groups" }),
  // Cells with a dot between them are exempt.
  nonconsecutive: flag({ type: "all-differences-given" }),
  negative: (kinds, _, puzzle) => listOf(kinds).map((kind) => negative(kind, puzzle)),
  killercage: each((cage) => ({ type: "cage", cells: cage.cells, sum: clueOf(cage) })),
  extraregion: each(({ cells }) => ({ type: "distinct", cells })),
  quadruple: each(({ cells, values }) => (listOf(values).length ? { type: "quad", cells, values } : [])),
  thermometer: lines("thermo"),
  palindrome: lines("palindrome"),
  betweenline: lines("between"),
  regionsumline: lines("region-sum"),
  // A loop ends on its first cell.
  renban: each((item) => linesOf(item).map((cells) => ({ type: "renban", cells: [...new Set(cells)] }))),
  whispers: each((item, size) =>
    linesOf(item).map((cells) => ({ type: "whisper", cells, gap: clueOf(item) ?? Math.ceil(size / 2) })),
  ),
  arrow: each(arrows),
  difference: dots("difference", 1),
  ratio: dots("ratio", 2),
  xv: each(({ cells, value }) => ({ type: "xv", cells, sum: { X: 10, V: 5 }[String(value).toUpperCase()] ?? value })),
  littlekillersum: each(littleKiller),
  sandwichsum: outside("sandwich", "sum"),
  xsum: outside("x-sum", "sum"),
  skyscraper: outside("skyscraper", "count"),
  odd: parity(1),
  even: parity(0),
  clone: each(clones),
  maximum: extreme(true),
  minimum: extreme(false),
};
