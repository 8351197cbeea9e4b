// Cuts a puzzle into boards that share out its solutions, each of which lies in exactly one.
import { type Representatives, representativesOf } from "../engines/interchangeable.js";
import type { Board } from "../sudoku/board.js";

/** Enough that no part is a large share of the work, and few enough that a task's own cost hardly counts. */
export const PART_COUNT = 256;
/** Boards differ widely in their counts. Several to a part make the parts more even. */
const BOARDS = 2 * PART_COUNT;

let latest: { key: string; grids: Uint8Array[] } | undefined;

/** The boards of one part. Interchangeable values are named first, since any other cut would tell them apart. */
export function partOf(board: Board, part: number): Representatives {
  const { ways, boards } = representativesOf(board);
  function* own(): Generator<Board, void> {
    let index = 0;
    for (const cells of gridsOf(board, boards)) if (index++ % PART_COUNT === part) yield withGivens(board, cells);
  }
  return { ways, boards: own() };
}

/** The givens of `boards`, which are cut further if they are too few. */
function* gridsOf(whole: Board, boards: Iterable<Board>): Generator<Uint8Array, void> {
  const first: Uint8Array[] = [];
  for (const { cells } of boards) {
    if (first.length < BOARDS) first.push(cells);
    else yield cells;
  }
  // A puzzle's parts come one after another, and share the cutting.
  const key = `${first.join(";")};${whole.marks};${whole.shape.units}`;
  if (latest?.key !== key) latest = { key, grids: cutUp(whole, first) };
  yield* latest.grids;
}

function withGivens(board: Board, cells: Uint8Array): Board {
  return {
    ...board,
    cells,
    marks: board.marks?.map((mask, cell) => (cells[cell] ? mask & (1 << (cells[cell] - 1)) : mask)),
  };
}

/**
 * Places one value in every row and then the next, breadth first, beginning with the value that is given most often.
 * That is the counting kernel's own order, so the cutting adds little to its work. Rules are left to the engine.
 */
function cutUp({ shape: { size, units }, cells: givens, marks }: Board, start: Uint8Array[]): Uint8Array[] {
  const unitsOf = Array.from(givens, (): Uint16Array[] => []);
  for (const unit of units) for (const cell of unit) unitsOf[cell].push(unit);
  const timesGiven = (value: number) => givens.filter((given) => given === value).length;
  const values = Array.from({ length: size }, (_, i) => i + 1).sort((a, b) => timesGiven(b) - timesGiven(a));

  let grids = start;
  for (const value of values) {
    const has = (grid: Uint8Array, unit: Uint16Array) => unit.some((cell) => grid[cell] === value);
    const fits = (grid: Uint8Array, cell: number) =>
      !grid[cell] && (!marks || (marks[cell] >> (value - 1)) & 1) && !unitsOf[cell].some((unit) => has(grid, unit));
    for (const row of units.slice(0, size)) {
      if (grids.length >= BOARDS) return grids;
      grids = grids.flatMap((grid) =>
        has(grid, row) ? [grid] : [...row].filter((cell) => fits(grid, cell)).map((cell) => grid.with(cell, value)),
      );
    }
  }
  return grids;
}
