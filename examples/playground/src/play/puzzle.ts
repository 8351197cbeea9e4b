// A puzzle that can be played: a 9×9, with cages if it is a killer.
import type { Position, Puzzle, Rule } from "gridlane";
import { cellName } from "../puzzles.js";

export interface Cage {
  sum: number;
  cells: number[];
}

export interface Playable {
  /** With `.` for an empty cell. */
  grid: string;
  cages: Cage[];
}

export const NO_PUZZLE: Playable = { grid: ".".repeat(81), cages: [] };

const rowOf = (cell: number): number => Math.floor(cell / 9);
const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);

export const cellOf = ([row, column]: Position): number => row * 9 + column;

export const arePeers = ({ cages }: Playable, a: number, b: number): boolean =>
  a !== b &&
  ([rowOf, columnOf, boxOf].some((of) => of(a) === of(b)) ||
    cages.some(({ cells }) => cells.includes(a) && cells.includes(b)));

/** As the package takes it. */
export function toPuzzle({ grid, cages }: Playable): Puzzle {
  const rules = cages.map(({ sum, cells }): Rule => ({ type: "cage", sum, cells: cells.map((at) => cellName(at, 9)) }));
  return rules.length > 0 ? { grid, rules } : grid;
}

/**
 * A puzzle's code names it in a link and in storage. It is the 81 digits, and then `-17x1112` for a cage of 17 on r1c1
 * and r1c2. An empty cell is 0, as a dot at the end of a link is often taken for a full stop.
 */
const CODE = /^[\d.]{81}(-\d\d?x([1-9]{2}){1,9})*$/;

export function fromCode(code: string): Playable | undefined {
  if (!CODE.test(code) || !/[1-9]/.test(code)) return undefined;
  const [digits, ...cages] = code.split("-");
  const cellsOf = (pairs: string) =>
    (pairs.match(/../g) ?? []).map(([row, column]) => cellOf([Number(row) - 1, Number(column) - 1]));
  return {
    grid: digits.replaceAll("0", "."),
    cages: cages.map((cage) => ({ sum: Number.parseInt(cage, 10), cells: cellsOf(cage.split("x")[1]) })),
  };
}

/** Undefined for a puzzle that cannot be played. The rules spell their cells as `r1c1`, as the package writes them. */
export function codeOf(grid: string, rules: readonly Rule[] = []): string | undefined {
  const cages = rules.map((rule) =>
    rule.type === "cage" ? `${rule.sum}x${rule.cells.join("").replace(/\D/g, "")}` : "",
  );
  const code = [grid.replaceAll(".", "0"), ...cages].join("-");
  return fromCode(code) && code;
}

export const linkTo = (code: string): string => `#play/${code}`;
