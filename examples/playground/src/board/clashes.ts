// Every given that clashes. The package stops at the first clash, so it is asked again with that one taken away.
import { candidates, PuzzleError } from "gridlane";
import type { Editable } from "./puzzle.js";

export interface Clashes {
  cells: number[];
  /** A sentence for each clash. */
  messages: string[];
}

function firstClash(puzzle: Editable, grid: string[]): PuzzleError | undefined {
  try {
    candidates({ ...puzzle, grid: grid.join("") });
    return undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

export function findClashes(puzzle: Editable): Clashes {
  const givens = [...puzzle.grid];
  const size = Math.sqrt(givens.length);
  const [cells, messages] = [new Set<number>(), new Set<string>()];

  /** Empties the cells of each clash in turn, all but `kept`, until there is none. */
  function clear(grid: string[], kept?: number): string[] {
    const clash = firstClash(puzzle, grid);
    const clashing = clash?.cells.map(([row, column]) => row * size + column) ?? [];
    if (clash) messages.add(clash.message);
    for (const cell of clashing) cells.add(cell);
    const emptied = clashing.filter((cell) => cell !== kept && grid[cell] !== ".");
    if (emptied.length === 0) return grid;
    return clear(
      grid.map((symbol, cell) => (emptied.includes(cell) ? "." : symbol)),
      kept,
    );
  }

  const sound = clear(givens);
  // A given that was taken away may also have clashed with one that stayed.
  for (const cell of [...cells]) clear(sound.with(cell, givens[cell]), cell);
  return { cells: [...cells], messages: [...messages] };
}
