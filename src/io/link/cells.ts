// Cells as f-puzzles names them. "R1C1" is the top left, and a clue outside the grid stands in row or column 0 or N + 1.
import { type Position, PuzzleError, quote } from "../../errors.js";
import { positionOf, usualBox } from "../../sudoku/shape.js";

/** The steps along a diagonal, by the names that a little killer has for them. */
export const DIAGONALS: Record<string, Position> = { DR: [1, 1], DL: [1, -1], UR: [-1, 1], UL: [-1, -1] };

export const nameAt = ([row, column]: Position): string => `R${row + 1}C${column + 1}`;

export const namesOf = (cells: readonly number[], size: number): string[] =>
  cells.map((cell) => nameAt(positionOf(cell, size)));

export function positionIn(name: unknown): Position {
  const [, row, column] = (typeof name === "string" && /^r(\d+)c(\d+)$/i.exec(name)) || [];
  if (row === undefined) throw new PuzzleError("bad-rule", `a cell is "R1C1", not ${quote(name)}`);
  return [Number(row) - 1, Number(column) - 1];
}

/** The step from one cell to another. */
export function stepBetween(from: number, to: number, size: number): Position {
  const [start, end] = [positionOf(from, size), positionOf(to, size)];
  return [end[0] - start[0], end[1] - start[1]];
}

export const distanceBetween = (from: number, to: number, size: number): number =>
  Math.hypot(...stepBetween(from, to, size));

/** The place a step before a cell. */
export function before(cell: number, [down, right]: Position, size: number): Position {
  const [row, column] = positionOf(cell, size);
  return [row - down, column - right];
}

/** Where the clue of a whole row or column stands. */
export const cluePlace = ([first, second]: readonly number[], size: number): string =>
  nameAt(before(first, stepBetween(first, second, size), size));

export const isOnBoard = (place: Position, size: number): boolean => place.every((index) => index >= 0 && index < size);

/** The cells that a clue outside the grid looks along. */
export const cellsFrom = ([row, column]: Position, [down, right]: Position, size: number): Position[] =>
  Array.from({ length: size }, (_, i): Position => [row + (i + 1) * down, column + (i + 1) * right]).filter((place) =>
    isOnBoard(place, size),
  );

/** The number of each cell's box. A prime size has its rows instead. */
export function boxNumbers(size: number, [height, width] = usualBox(size) ?? [1, size]): number[] {
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = positionOf(cell, size);
    return row - (row % height) + Math.floor(column / width);
  });
}
