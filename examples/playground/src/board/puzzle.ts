// A puzzle as the page edits it.
import type { Rule } from "gridlane";
import type { LinePuzzle } from "gridlane/io";

export interface Editable {
  /** One character a cell, with `.` for an empty one. */
  grid: string;
  /** Always named, since an edit could otherwise change which alphabet the givens suggest. */
  symbols: string;
  box?: readonly [number, number] | undefined;
  regions?: string | undefined;
  rules?: readonly Rule[] | undefined;
  /** What the pasted text held that could not be read, and may be a rule. */
  unread?: Exclude<LinePuzzle, string>["unread"] | undefined;
}

/** Its length is the largest size that the page draws. */
export const USUAL_SYMBOLS = "123456789ABCDEFG";

/** Solutions are counted up to this many. */
export const MOST_COUNTED = 1000;

export const emptyBoard = (size: number): Editable => ({
  grid: ".".repeat(size * size),
  symbols: USUAL_SYMBOLS.slice(0, size),
});

/** The line alone if that is all there is to it. If not, JSON with a line for each key and each rule. */
export function textOf({ grid, symbols, box, regions, rules }: Editable): string {
  const isUsual = symbols.length <= 9 && USUAL_SYMBOLS.startsWith(symbols);
  if (isUsual && !box && !regions && !rules) return grid;
  const parts = { symbols: isUsual ? undefined : symbols, box, regions, rules, grid };
  return JSON.stringify(parts).replace(/(?<=[[,])(?=\{"type"|"(?:box|regions|rules|grid)":)/g, "\n");
}

/** The rows and columns of a wide box, for a board whose boxes could also stand tall. */
export function wideBox({ symbols, box, regions }: Editable): [rows: number, columns: number] | undefined {
  const size = [...symbols].length;
  const rows = box ? Math.min(...box) : [3, 2].find((side) => size % side === 0 && side * side <= size);
  const isSquare = box ? box[0] === box[1] : Number.isInteger(Math.sqrt(size));
  return regions || isSquare || !rows ? undefined : [rows, size / rows];
}
