// The unique puzzles that differ from a 9×9 by a few clues.
import { countCandidates } from "../engines/neighbours.js";
import { EMPTY_BOARD } from "../sudoku/board.js";
import { Searches } from "./searches.js";

export interface Change {
  remove: number;
  add: number;
}

/** About how many candidates a puzzle of 20 to 25 clues has. */
const CANDIDATES = 300;

function choose(items: number, chosen: number): number {
  let ways = 1;
  for (let i = 0; i < chosen && ways > 0 && ways < Infinity; i++) ways *= (items - i) / (i + 1);
  return Math.round(ways);
}

/** Roughly how many grids `visitNeighbours` searches. The last clue to add takes one search, whatever its choices. */
export const searchesFor = (clues: number, { remove, add }: Change): number =>
  choose(clues, remove) * choose(CANDIDATES, add - 1);

/**
 * Calls `visit` with each unique puzzle that comes from removing clues and then adding some. It may see one twice.
 * The order is that of the cells removed, and then of the cells and values added. `cells` is changed meanwhile.
 */
export function visitNeighbours(cells: Uint8Array, change: Change, visit: (cells: Uint8Array) => void): void {
  const searches = new Searches(Infinity);

  function removeFrom(firstCell: number, left: number): void {
    if (left > 0) {
      for (let cell = firstCell; cell < cells.length; cell++) {
        const clue = cells[cell];
        if (!clue) continue;
        cells[cell] = 0;
        removeFrom(cell + 1, left - 1);
        cells[cell] = clue;
      }
    } else if (change.add > 0) addFrom(0, change.add);
    else if (searches.solutions({ ...EMPTY_BOARD, cells }, 2).length === 1) visit(cells);
  }

  function addFrom(firstCell: number, left: number): void {
    const { inSome, inOne } = countCandidates(cells, firstCell);
    const choices = left > 1 ? inSome : inOne;
    for (let cell = firstCell; cell < cells.length; cell++) {
      if (cells[cell]) continue;
      for (let value = 1, rest = choices[cell]; rest !== 0; value++, rest >>= 1) {
        if (!(rest & 1)) continue;
        cells[cell] = value;
        if (left > 1) addFrom(cell + 1, left - 1);
        else visit(cells);
      }
      cells[cell] = 0;
    }
  }

  removeFrom(0, change.remove);
}
