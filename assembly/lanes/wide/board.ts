// The wide board holds 128 searches, which are its lanes. Each candidate is one vector, and each lane one bit of it.
//
//               digit 1      digit 2          digit 9
//   cell 0   [ 128 lanes ][ 128 lanes ] … [ 128 lanes ]     one CELL
//   …
//   cell 80  [ 128 lanes ][ 128 lanes ] … [ 128 lanes ]
//
// A cell is named by its offset on the board. NOTES and KEYS have a record for it at the same offset.
import { BOX_TRIADS, BOXES, CELL, KEYS, NOTES, TRIADS, VECTOR } from "../layout";

const ROW: usize = 9 * CELL;
export const CELLS_END: usize = 9 * ROW;

// A cell's notes. Each is a set of lanes.
/** It has two candidates or more. */
export const OPEN: usize = NOTES;
/** It holds a hidden single: it is its box's only place for some digit. */
export const HIDDEN: usize = NOTES + VECTOR;
/** It is the cell to guess at, or may yet be chosen. */
export const CHOSEN: usize = NOTES + 2 * VECTOR;
/** No guess that is in force was made at it. Its stamp follows. */
export const UNGUESSED: usize = NOTES + 3 * VECTOR;
/** A guess here has ended at once, with no further guess. */
export const KILLER: usize = NOTES + 8 * VECTOR;

// A cell's record in KEYS is its score, of six bits, and then how many candidates it has past two, up to three.
export const EXTRA_ONES: usize = KEYS + 6 * VECTOR;
export const EXTRA_TWOS: usize = KEYS + 7 * VECTOR;

// A record in BOXES: the box's first cell, then the numbers of the box and of the four that share a line with it.
export const CORNER: usize = 0;
export const OWN: usize = 2;
export const BESIDE_A: usize = 3;
export const BESIDE_B: usize = 4;
export const ABOVE_A: usize = 5;
export const ABOVE_B: usize = 6;
export const BOX: usize = VECTOR;
export const BOXES_END: usize = BOXES + 9 * BOX;

function boxAt(band: usize, stack: usize): usize {
  return (band % 3) * 3 + (stack % 3);
}

/** Lists the boxes along diagonals. Three in a row then share no line, so the processor can overlap their work. */
export function buildBoxes(): void {
  for (let step: usize = 0; step < 9; step++) {
    const band = step % 3;
    const stack = (band + step / 3) % 3;
    const box = BOXES + step * BOX;
    store<u16>(box, cornerOf(boxAt(band, stack)), CORNER);
    store<u8>(box, boxAt(band, stack), OWN);
    store<u8>(box, boxAt(band, stack + 1), BESIDE_A);
    store<u8>(box, boxAt(band, stack + 2), BESIDE_B);
    store<u8>(box, boxAt(band + 1, stack), ABOVE_A);
    store<u8>(box, boxAt(band + 2, stack), ABOVE_B);
  }
}

/** @inline */
export function cornerOf(box: usize): usize {
  return 3 * cell(0, box);
}

/** The cell at a place in a box. Places, like boxes, count from 0 to 8, row by row. @inline */
export function cell(corner: usize, place: usize): usize {
  return corner + (place / 3) * ROW + (place % 3) * CELL;
}

// An offset costs nothing only if it is written as a constant. Given a constant place, these two compile to one line.

/** @inline */
export function at(corner: usize, place: usize): v128 {
  if (place === 0) return v128.load(corner, 0);
  if (place === 1) return v128.load(corner, CELL);
  if (place === 2) return v128.load(corner, 2 * CELL);
  if (place === 3) return v128.load(corner, ROW);
  if (place === 4) return v128.load(corner, ROW + CELL);
  if (place === 5) return v128.load(corner, ROW + 2 * CELL);
  if (place === 6) return v128.load(corner, 2 * ROW);
  if (place === 7) return v128.load(corner, 2 * ROW + CELL);
  return v128.load(corner, 2 * ROW + 2 * CELL);
}

/** @inline */
export function put(corner: usize, place: usize, x: v128): v128 {
  if (place === 0) v128.store(corner, x, 0);
  else if (place === 1) v128.store(corner, x, CELL);
  else if (place === 2) v128.store(corner, x, 2 * CELL);
  else if (place === 3) v128.store(corner, x, ROW);
  else if (place === 4) v128.store(corner, x, ROW + CELL);
  else if (place === 5) v128.store(corner, x, ROW + 2 * CELL);
  else if (place === 6) v128.store(corner, x, 2 * ROW);
  else if (place === 7) v128.store(corner, x, 2 * ROW + CELL);
  else v128.store(corner, x, 2 * ROW + 2 * CELL);
  return x;
}

/** The triads of digit 1 in one of a record's boxes. The other digits' follow. @inline */
export function triadsAt(record: usize, field: usize): usize {
  return BOX_TRIADS + <usize>load<u8>(record + field) * 9 * TRIADS;
}
