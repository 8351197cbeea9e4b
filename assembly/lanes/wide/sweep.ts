// Inference in every lane, a box at a time. It applies the same rules as single/sweep.ts, in another order.
import { BOARD, BOXES, CELL, TRIADS, TWO_PLACES, VECTOR, WIDE_SCRATCH } from "../layout";
import { and3, fits, or3, pin, twoOf9 } from "../logic";
import * as board from "./board";
import { at, cell, HIDDEN, OPEN, put, triadsAt } from "./board";
import { ALIVE, COMPLETE, keep } from "./lanes";
import { BOTTOM, CENTRE, LEFT, MIDDLE, putTriads, RIGHT, TOP } from "./triads";

/** By digit: it has two places or more in the box in hand, before the singles are applied. */
const REPEATED: usize = WIDE_SCRATCH;
const REPEATED_END: usize = REPEATED + CELL;

/** @inline */
function restrictCell(corner: usize, place: usize, row: v128, column: v128): v128 {
  return put(corner, place, and3(at(corner, place), row, column));
}

/** Keeps each digit to the triads where it fits, and notes whether it still has two places. @inline */
function restrict(record: usize): void {
  let corner = BOARD + load<u16>(record, board.CORNER);
  let besideA = triadsAt(record, board.BESIDE_A);
  let besideB = triadsAt(record, board.BESIDE_B);
  let aboveA = triadsAt(record, board.ABOVE_A);
  let aboveB = triadsAt(record, board.ABOVE_B);
  let twoPlaces = REPEATED;
  do {
    let a0 = v128.load(aboveA, LEFT);
    let a1 = v128.load(aboveA, MIDDLE);
    let a2 = v128.load(aboveA, RIGHT);
    let b0 = v128.load(aboveB, LEFT);
    let b1 = v128.load(aboveB, MIDDLE);
    let b2 = v128.load(aboveB, RIGHT);
    const column0 = pin(fits(a1, b1, a2, b2));
    const column1 = pin(fits(a0, b0, a2, b2));
    const column2 = fits(a0, b0, a1, b1);
    a0 = v128.load(besideA, TOP);
    a1 = v128.load(besideA, CENTRE);
    a2 = v128.load(besideA, BOTTOM);
    b0 = v128.load(besideB, TOP);
    b1 = v128.load(besideB, CENTRE);
    b2 = v128.load(besideB, BOTTOM);
    const row0 = fits(a1, b1, a2, b2);
    const row1 = pin(fits(a0, b0, a2, b2));
    const row2 = fits(a0, b0, a1, b1);

    const x6 = restrictCell(corner, 6, row2, column0);
    const x0 = restrictCell(corner, 0, row0, column0);
    const x3 = restrictCell(corner, 3, row1, column0);
    const x1 = restrictCell(corner, 1, row0, column1);
    const x4 = restrictCell(corner, 4, row1, column1);
    const x7 = restrictCell(corner, 7, row2, column1);
    const x2 = restrictCell(corner, 2, row0, column2);
    const x5 = restrictCell(corner, 5, row1, column2);
    const x8 = restrictCell(corner, 8, row2, column2);
    v128.store(twoPlaces, twoOf9(x0, x1, x2, x3, x4, x5, x6, x7, x8));

    corner += VECTOR;
    besideA += TRIADS;
    besideB += TRIADS;
    aboveA += TRIADS;
    aboveB += TRIADS;
    twoPlaces += VECTOR;
  } while (twoPlaces < REPEATED_END);
}

/** The candidate, where it is its digit's only place. @inline */
function hiddenSingle(x: v128, digit: usize): v128 {
  return v128.andnot(x, v128.load(REPEATED + digit * VECTOR));
}

/** Writes the cell's HIDDEN and OPEN notes. With checks, the lanes in which it is empty leave ALIVE. @inline */
function findSinglesAt(cell: usize, hasChecks: bool): void {
  const x0 = v128.load(cell, BOARD);
  const x1 = v128.load(cell, BOARD + VECTOR);
  const x2 = v128.load(cell, BOARD + 2 * VECTOR);
  const x3 = v128.load(cell, BOARD + 3 * VECTOR);
  const x4 = v128.load(cell, BOARD + 4 * VECTOR);
  const some = pin(
    or3(or3(hiddenSingle(x0, 0), hiddenSingle(x1, 1), hiddenSingle(x2, 2)), hiddenSingle(x3, 3), hiddenSingle(x4, 4)),
  );
  const x5 = v128.load(cell, BOARD + 5 * VECTOR);
  const x6 = v128.load(cell, BOARD + 6 * VECTOR);
  const x7 = v128.load(cell, BOARD + 7 * VECTOR);
  const x8 = v128.load(cell, BOARD + 8 * VECTOR);
  v128.store(
    cell,
    or3(or3(some, hiddenSingle(x5, 5), hiddenSingle(x6, 6)), hiddenSingle(x7, 7), hiddenSingle(x8, 8)),
    HIDDEN,
  );
  v128.store(cell, twoOf9(x0, x1, x2, x3, x4, x5, x6, x7, x8), OPEN);
  if (hasChecks) keep(ALIVE, or3(or3(x0, x1, x2), or3(x3, x4, x5), or3(x6, x7, x8)));
}

/** @inline */
function findSingles(record: usize, hasChecks: bool): void {
  let row = <usize>load<u16>(record, board.CORNER);
  const end = cell(row, 9);
  do {
    findSinglesAt(cell(row, 0), hasChecks);
    findSinglesAt(cell(row, 1), hasChecks);
    findSinglesAt(cell(row, 2), hasChecks);
    if (hasChecks) keep(COMPLETE, and3(at(row + HIDDEN, 0), at(row + HIDDEN, 1), at(row + HIDDEN, 2)));
    row = cell(row, 3);
  } while (row < end);
}

/** The candidate, where it is its cell's only one. @inline */
function single(x: v128, open: usize, place: usize): v128 {
  return v128.andnot(x, at(open, place));
}

/** A digit with two places or more leaves another digit's hidden single, and all open cells once placed. @inline */
function applySinglesAt(
  corner: usize,
  open: usize,
  hidden: usize,
  place: usize,
  x: v128,
  twoPlaces: v128,
  placed: v128,
): v128 {
  const barred = v128.or(v128.and(at(open, place), placed), at(hidden, place));
  return put(corner, place, v128.andnot(x, v128.and(barred, twoPlaces)));
}

/** Applies naked and hidden singles, and writes the box's triads. @inline */
function applySingles(record: usize, hasChecks: bool): void {
  const open = OPEN + load<u16>(record, board.CORNER);
  const hidden = HIDDEN + load<u16>(record, board.CORNER);
  let corner = BOARD + load<u16>(record, board.CORNER);
  let triads = triadsAt(record, board.OWN);
  let digit = REPEATED;
  const toTwoPlaces = TWO_PLACES + <usize>load<u8>(record, board.OWN) * CELL - REPEATED;
  do {
    const x0 = at(corner, 0);
    const x1 = at(corner, 1);
    const x2 = at(corner, 2);
    const x3 = at(corner, 3);
    const x4 = at(corner, 4);
    const some = pin(
      or3(or3(single(x0, open, 0), single(x1, open, 1), single(x2, open, 2)), single(x3, open, 3), single(x4, open, 4)),
    );
    const x5 = at(corner, 5);
    const x6 = at(corner, 6);
    const x7 = at(corner, 7);
    const x8 = at(corner, 8);
    const placed = or3(or3(some, single(x5, open, 5), single(x6, open, 6)), single(x7, open, 7), single(x8, open, 8));

    const twoPlaces = v128.load(digit);
    const y0 = applySinglesAt(corner, open, hidden, 0, x0, twoPlaces, placed);
    const y1 = applySinglesAt(corner, open, hidden, 1, x1, twoPlaces, placed);
    const y2 = applySinglesAt(corner, open, hidden, 2, x2, twoPlaces, placed);
    const y3 = applySinglesAt(corner, open, hidden, 3, x3, twoPlaces, placed);
    const y4 = applySinglesAt(corner, open, hidden, 4, x4, twoPlaces, placed);
    const y5 = applySinglesAt(corner, open, hidden, 5, x5, twoPlaces, placed);
    const y6 = applySinglesAt(corner, open, hidden, 6, x6, twoPlaces, placed);
    const y7 = applySinglesAt(corner, open, hidden, 7, x7, twoPlaces, placed);
    const y8 = applySinglesAt(corner, open, hidden, 8, x8, twoPlaces, placed);

    putTriads(triads, y0, y1, y2, y3, y4, y5, y6, y7, y8);
    if (hasChecks) {
      const stillTwo = twoOf9(y0, y1, y2, y3, y4, y5, y6, y7, y8);
      v128.store(digit + toTwoPlaces, stillTwo);
      // A placed digit has now left every open cell, so it has two places only if it was placed twice.
      keep(ALIVE, v128.andnot(or3(or3(y0, y1, y2), or3(y3, y4, y5), or3(y6, y7, y8)), v128.and(stillTwo, placed)));
    }

    corner += VECTOR;
    triads += TRIADS;
    digit += VECTOR;
  } while (digit < REPEATED_END);
}

/** One pass over the nine boxes. With checks, it sets ALIVE, COMPLETE and TWO_PLACES. */
export function sweep(hasChecks: bool): void {
  v128.store(ALIVE, i8x16.splat(-1));
  v128.store(COMPLETE, i8x16.splat(-1));
  for (let record = BOXES; record < board.BOXES_END; record += board.BOX) {
    restrict(record);
    findSingles(record, hasChecks);
    applySingles(record, hasChecks);
  }
}
