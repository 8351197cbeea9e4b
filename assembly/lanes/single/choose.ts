// Chooses the cell to guess at, by the rule in docs/kernels/lanes.md. wide/choose.ts must choose the same one.
//
// Each box's guard bit lies in a byte of its own, so counts and keys have a byte for each box:
//
//   a lane   [ box 2 | box 1 | box 0 | unused ]
//
// A cell's key is 4 × its score + its row in the box + a constant, so the lowest key names a row. A solved cell's is 255.
import { MANY_SOLVED, PENALTIES, SCRATCH, VECTOR } from "../layout";
import { pin } from "../logic";
import { above, at, below, dropLowest, guardsOfAny, put } from "./frame";
import { FULL, GUARDS, ONES } from "./tables";

/** What one point of a score adds to a key. */
const POINT: u8 = 4;
/** These keep a row's and a column's parts of a key from going below 0. */
const ROW_BIAS: u8 = 18 * POINT;
const COLUMN_BIAS: u8 = 6 * POINT;

/** Gives every cell the two points that it has until it becomes a killer. */
export function forgetKillers(): void {
  for (let place: usize = 0; place < 9; place++) put(PENALTIES, place, i8x16.splat(2 * POINT));
}

/** Takes a cell as `choose` gives it. Offset 0 is no cell's, so it is harmless. @inline */
export function noteKiller(cell: usize): void {
  store<u8>(cell, 0, PENALTIES);
}

/** Notes in SCRATCH the part of each key that depends on the cell alone. Returns -1 for each cell that is solved. @inline */
function weighCells(frame: usize, place: usize, full: v128, guards: v128, one: v128): v128 {
  const second = dropLowest(at(frame, place), full);
  const third = dropLowest(second, full);
  const fourth = dropLowest(third, full);
  const solved = i8x16.eq(guardsOfAny(second, full, guards), i8x16.splat(0));
  const hasThird = i8x16.min_u(guardsOfAny(third, full, guards), one);
  const hasFourth = i8x16.min_u(guardsOfAny(fourth, full, guards), one);
  const hasFifth = i8x16.min_u(guardsOfAny(dropLowest(fourth, full), full, guards), one);
  // Each of those is four points, which is 16.
  const weight = i8x16.add(i32x4.shl(i8x16.add(i8x16.add(hasThird, hasFourth), hasFifth), 4), at(PENALTIES, place));
  put(SCRATCH, place, v128.or(weight, solved));
  return solved;
}

/** A point for each open cell of a triad, from what `weighCells` returned. @inline */
function openPoints(a: v128, b: v128, c: v128): v128 {
  return i32x4.shl(i8x16.add(i8x16.add(a, b), i8x16.add(c, i8x16.splat(3))), 2);
}

/** @inline */
function double(x: v128): v128 {
  return i8x16.add(x, x);
}

/** For each box, the sum over the other two boxes of its band. The unused byte of `x` must be 0. @inline */
function beside(x: v128): v128 {
  const near = i8x16.add(i32x4.shl(x, 8), i32x4.shr_u(x, 8));
  return i8x16.add(near, i8x16.add(i32x4.shl(x, 16), i32x4.shr_u(x, 16)));
}

/** The points of two open cells if MANY_SOLVED cells are solved, and otherwise 0. It takes each box's open cells. @inline */
function neighbourCap(open: v128): v128 {
  const inBand = i8x16.add(open, beside(open));
  const all = i8x16.add_sat_u(i8x16.add(inBand, above(inBand)), below(inBand));
  return v128.and(i8x16.le_u(all, i8x16.splat(<i8>((81 - MANY_SOLVED) * POINT))), i8x16.splat(2 * POINT));
}

/** Three points more for a triad with two open cells or three than for one with only the cell itself. @inline */
function neighbourPoints(open: v128, cap: v128): v128 {
  const upToTwo = i8x16.min_u(open, cap);
  return i8x16.add(double(upToTwo), upToTwo);
}

/** A row's part of a key, from the open cells of the box's three rows. wide/score.ts explains the parts. @inline */
function rowKey(row: u8, own: v128, other: v128, another: v128, cap: v128): v128 {
  const inBox = i8x16.sub(neighbourPoints(own, cap), double(i8x16.add(other, another)));
  return i8x16.sub(i8x16.add(i8x16.splat(ROW_BIAS + row), inBox), beside(own));
}

/** @inline */
function columnKey(own: v128, cap: v128): v128 {
  const inBox = i8x16.add(neighbourPoints(own, cap), double(own));
  return i8x16.sub(i8x16.add(i8x16.splat(COLUMN_BIAS), inBox), i8x16.add(above(own), below(own)));
}

/** For each box, the lowest key in one of its columns. @inline */
function lowestInColumn(column: usize, own: v128, top: v128, centre: v128, bottom: v128, cap: v128): v128 {
  const upper = i8x16.min_u(
    i8x16.add_sat_u(at(SCRATCH, column), top),
    i8x16.add_sat_u(at(SCRATCH, column + 3), centre),
  );
  return i8x16.add_sat_u(i8x16.min_u(upper, i8x16.add_sat_u(at(SCRATCH, column + 6), bottom)), columnKey(own, cap));
}

/** The lowest byte of the three bands, in every byte of theirs. @inline */
function lowestByte(x: v128): v128 {
  let low = i8x16.min_u(x, i8x16.min_u(above(x), below(x)));
  low = i8x16.min_u(low, i32x4.shr_u(low, 16));
  return i8x16.splat(i8x16.extract_lane_u(i8x16.min_u(low, i32x4.shr_u(low, 8)), 0));
}

/** A bit for each byte of `keys` that is the lowest, at the offset that it has in a frame's first row. @inline */
function holders(keys: v128, lowest: v128, column: u64): u64 {
  return (<u64>i8x16.bitmask(i8x16.eq(keys, lowest))) << (column * VECTOR);
}

/** The open cell of a stuck frame to guess at, as the offset of the byte that holds its guard bit. @inline */
export function choose(frame: usize): usize {
  const full = v128.load(FULL);
  const guards = v128.load(GUARDS);
  const one = v128.load(ONES);
  const a = weighCells(frame, 0, full, guards, one);
  const b = weighCells(frame, 1, full, guards, one);
  const c = weighCells(frame, 2, full, guards, one);
  const top = pin(openPoints(a, b, c));
  const d = weighCells(frame, 3, full, guards, one);
  const e = weighCells(frame, 4, full, guards, one);
  const f = weighCells(frame, 5, full, guards, one);
  const centre = pin(openPoints(d, e, f));

  const g = weighCells(frame, 6, full, guards, one);
  const h = weighCells(frame, 7, full, guards, one);
  const i = weighCells(frame, 8, full, guards, one);
  const bottom = openPoints(g, h, i);
  const inLeft = pin(openPoints(a, d, g));
  const inMiddle = pin(openPoints(b, e, h));
  const inRight = pin(openPoints(c, f, i));
  const cap = neighbourCap(i8x16.add(i8x16.add(top, centre), bottom));
  const topKey = pin(rowKey(0, top, centre, bottom, cap));
  const centreKey = pin(rowKey(1, centre, top, bottom, cap));
  const bottomKey = pin(rowKey(2, bottom, top, centre, cap));
  const left = pin(lowestInColumn(0, inLeft, topKey, centreKey, bottomKey, cap));
  const middle = pin(lowestInColumn(1, inMiddle, topKey, centreKey, bottomKey, cap));
  const right = lowestInColumn(2, inRight, topKey, centreKey, bottomKey, cap);

  const lowest = lowestByte(i8x16.min_u(i8x16.min_u(left, middle), right));
  const row = <usize>(i8x16.extract_lane_u(lowest, 0) % POINT);
  return (
    row * 3 * VECTOR + <usize>ctz(holders(left, lowest, 0) | holders(middle, lowest, 1) | holders(right, lowest, 2))
  );
}
