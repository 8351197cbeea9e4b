// Readies the board for a sweep, after guesses or new puzzles have changed it.
import { BOARD, BOXES, CELL, TRIADS, VECTOR } from "../layout";
import { or3, pin, twoOf9 } from "../logic";
import * as board from "./board";
import { at, OPEN, put, triadsAt } from "./board";
import { putTriads } from "./triads";

/** @inline */
function noteOpen(cell: usize): void {
  const open = twoOf9(
    v128.load(cell, BOARD),
    v128.load(cell, BOARD + VECTOR),
    v128.load(cell, BOARD + 2 * VECTOR),
    v128.load(cell, BOARD + 3 * VECTOR),
    v128.load(cell, BOARD + 4 * VECTOR),
    v128.load(cell, BOARD + 5 * VECTOR),
    v128.load(cell, BOARD + 6 * VECTOR),
    v128.load(cell, BOARD + 7 * VECTOR),
    v128.load(cell, BOARD + 8 * VECTOR),
  );
  v128.store(cell, open, OPEN);
}

/** The lanes in which the digit is the only candidate of a cell in a row of the box. @inline */
function singleInRow(corner: usize, open: usize, first: usize): v128 {
  return or3(
    v128.andnot(at(corner, first), at(open, first)),
    v128.andnot(at(corner, first + 1), at(open, first + 1)),
    v128.andnot(at(corner, first + 2), at(open, first + 2)),
  );
}

/** @inline */
function clear(corner: usize, open: usize, place: usize, placed: v128): v128 {
  return put(corner, place, v128.andnot(at(corner, place), v128.and(at(open, place), placed)));
}

/** Writes the triads. First each single leaves the rest of its box, which costs less than the sweeping that it saves. */
export function prepare(): void {
  for (let cell: usize = 0; cell < board.CELLS_END; cell += CELL) noteOpen(cell);
  for (let record = BOXES; record < board.BOXES_END; record += board.BOX) {
    const open = OPEN + load<u16>(record, board.CORNER);
    const first = BOARD + load<u16>(record, board.CORNER);
    let triads = triadsAt(record, board.OWN);
    for (let corner = first; corner < first + CELL; corner += VECTOR, triads += TRIADS) {
      const some = pin(v128.or(singleInRow(corner, open, 0), singleInRow(corner, open, 3)));
      const placed = v128.or(some, singleInRow(corner, open, 6));
      const x0 = clear(corner, open, 0, placed);
      const x1 = clear(corner, open, 1, placed);
      const x2 = clear(corner, open, 2, placed);
      const x3 = clear(corner, open, 3, placed);
      const x4 = clear(corner, open, 4, placed);
      const x5 = clear(corner, open, 5, placed);
      const x6 = clear(corner, open, 6, placed);
      const x7 = clear(corner, open, 7, placed);
      const x8 = clear(corner, open, 8, placed);
      putTriads(triads, x0, x1, x2, x3, x4, x5, x6, x7, x8);
    }
  }
}
