// Scores every cell in every lane. A number is kept in binary, with a set of lanes for each bit, the lowest first.
//
// A score is mostly a row's part plus a column's, so each box needs only three of each:
//
//   row      solved cells in the rest of the row    + 3 if a neighbour is open + 2 × solved in the box's other rows
//   column   solved cells in the rest of the column + 3 if a neighbour is open + 2 × open neighbours
//
// A cell's neighbours are the other two cells of that triad. With the points for its own candidates, and for not being
// a killer, that makes the score of docs/kernels/lanes.md plus 4. The 3s count only once MANY_SOLVED cells are solved.
import { BOXES, KEYS, MANY_SOLVED, VECTOR, WIDE_SCRATCH } from "../layout";
import { carryOf, or3, xor3 } from "../logic";
import * as board from "./board";
import { at, CHOSEN, cell, EXTRA_ONES, EXTRA_TWOS, KILLER, OPEN } from "./board";

/** Six bits. */
export const SCORE: usize = 6 * VECTOR;
/** Two bits, for the cells of a triad. */
const COUNT: usize = 2 * VECTOR;
/** By box: the solved cells of its three rows, then those of its three columns. */
const COUNTS: usize = WIDE_SCRATCH;
const BOX_COUNTS: usize = 6 * COUNT;
// For the box in hand.
const ROW_PARTS: usize = COUNTS + 9 * BOX_COUNTS;
const COLUMN_PARTS: usize = ROW_PARTS + 3 * SCORE;

/** @inline */
function bitOf(number: usize, bit: usize): v128 {
  return v128.load(number + bit * VECTOR);
}

/** Stores one bit of a sum, and returns the carry. @inline */
function addBits(sum: usize, bit: usize, a: v128, b: v128, carry: v128): v128 {
  v128.store(sum + bit * VECTOR, xor3(a, b, carry));
  return carryOf(a, b, carry);
}

/** The same with no carry in. @inline */
function addTwoBits(sum: usize, bit: usize, a: v128, b: v128): v128 {
  v128.store(sum + bit * VECTOR, v128.xor(a, b));
  return v128.and(a, b);
}

/** @inline */
function countSolved(count: usize, open: usize, first: usize, step: usize): void {
  const a = at(open, first);
  const b = at(open, first + step);
  const c = at(open, first + 2 * step);
  v128.store(count, v128.not(xor3(a, b, c)));
  v128.store(count, v128.not(carryOf(a, b, c)), VECTOR);
}

/** The lanes in which an open cell of a triad has an open neighbour, since fewer than two cells are solved. @inline */
function hasOpenNeighbour(count: usize): v128 {
  return v128.not(bitOf(count, 1));
}

/** Takes the counts of the box, and of the two beside it. @inline */
function scoreRow(own: usize, besideA: usize, besideB: usize, row: usize, many: v128): void {
  const offset = row * COUNT;
  const other = own + ((row + 1) % 3) * COUNT;
  const another = own + ((row + 2) % 3) * COUNT;
  // An open neighbour's 3 is one of what counts twice, and one of what counts once.
  const neighbour = v128.and(hasOpenNeighbour(own + offset), many);
  const ones = xor3(bitOf(other, 0), bitOf(another, 0), neighbour);
  const carry = carryOf(bitOf(other, 0), bitOf(another, 0), neighbour);
  const twos = xor3(bitOf(other, 1), bitOf(another, 1), carry);
  const fours = carryOf(bitOf(other, 1), bitOf(another, 1), carry);

  const part = ROW_PARTS + row * SCORE;
  const a1 = bitOf(besideA + offset, 1);
  const b1 = bitOf(besideB + offset, 1);
  const first = addBits(part, 0, bitOf(besideA + offset, 0), bitOf(besideB + offset, 0), neighbour);
  const second = addTwoBits(part, 1, xor3(a1, b1, first), ones);
  const third = addBits(part, 2, carryOf(a1, b1, first), twos, second);
  v128.store(part + 4 * VECTOR, addTwoBits(part, 3, fours, third));
}

/** Takes the counts of the box, and of the other two in its stack. A column's part has only four bits. @inline */
function scoreColumn(own: usize, aboveA: usize, aboveB: usize, column: usize, many: v128): void {
  const offset = (column + 3) * COUNT;
  // One open neighbour or two add 101 or 111 in binary where `many` cells are solved, and otherwise 010 or 100.
  const some = hasOpenNeighbour(own + offset);
  const both = v128.andnot(some, bitOf(own + offset, 0));
  const ones = v128.and(some, many);
  const twos = v128.xor(both, v128.xor(some, ones));
  const fours = v128.or(ones, both);

  const part = COLUMN_PARTS + column * SCORE;
  const a1 = bitOf(aboveA + offset, 1);
  const b1 = bitOf(aboveB + offset, 1);
  const first = addBits(part, 0, bitOf(aboveA + offset, 0), bitOf(aboveB + offset, 0), ones);
  const second = addTwoBits(part, 1, xor3(a1, b1, first), twos);
  v128.store(part + 3 * VECTOR, addBits(part, 2, carryOf(a1, b1, first), fours, second));
}

/** The lanes with MANY_SOLVED cells solved. A counter of five bits starts that far short of overflowing. @inline */
function withManySolved(): v128 {
  const start = 32 - MANY_SOLVED;
  let b0 = i32x4.splat(-(start & 1));
  let b1 = i32x4.splat(-((start >> 1) & 1));
  let b2 = i32x4.splat(-((start >> 2) & 1));
  let b3 = i32x4.splat(-((start >> 3) & 1));
  let b4 = i32x4.splat(-(start >> 4));
  let overflow = i32x4.splat(0);
  for (let box = COUNTS; box < ROW_PARTS; box += BOX_COUNTS) {
    for (let row = box; row < box + 3 * COUNT; row += COUNT) {
      const into1 = v128.and(b0, bitOf(row, 0));
      const into2 = carryOf(b1, bitOf(row, 1), into1);
      const into3 = v128.and(b2, into2);
      const into4 = v128.and(b3, into3);
      overflow = v128.or(overflow, v128.and(b4, into4));
      b0 = v128.xor(b0, bitOf(row, 0));
      b1 = xor3(b1, bitOf(row, 1), into1);
      b2 = v128.xor(b2, into2);
      b3 = v128.xor(b3, into3);
      b4 = v128.xor(b4, into4);
    }
  }
  return overflow;
}

/** The counts of one of a record's boxes. @inline */
function countsAt(record: usize, field: usize): usize {
  return COUNTS + <usize>load<u8>(record + field) * BOX_COUNTS;
}

/** Adds up a cell's score. Returns the lanes in which it is open, and the score's highest bit is clear. @inline */
function scoreCell(cell: usize, row: usize, column: usize): v128 {
  const score = KEYS + cell;
  const plain = v128.not(v128.load(cell, KILLER));
  let carry = addTwoBits(score, 0, bitOf(row, 0), bitOf(column, 0));
  // The cell's own points join the column's part, with a carry of their own: 2, 4 and 8.
  const column1 = bitOf(column, 1);
  carry = addBits(score, 1, bitOf(row, 1), v128.xor(column1, plain), carry);
  let inner = v128.and(column1, plain);
  const column2 = bitOf(column, 2);
  const extraOnes = v128.load(cell, EXTRA_ONES);
  carry = addBits(score, 2, bitOf(row, 2), xor3(column2, extraOnes, inner), carry);
  inner = carryOf(column2, extraOnes, inner);
  const column3 = bitOf(column, 3);
  const extraTwos = v128.load(cell, EXTRA_TWOS);
  carry = addBits(score, 3, bitOf(row, 3), xor3(column3, extraTwos, inner), carry);
  carry = addBits(score, 4, bitOf(row, 4), carryOf(column3, extraTwos, inner), carry);
  v128.store(score, carry, 5 * VECTOR);
  const open = v128.load(cell, OPEN);
  v128.store(cell, open, CHOSEN);
  return v128.andnot(open, carry);
}

/** Writes each score, and marks each open cell CHOSEN. Returns the lanes in which one has the highest bit clear. */
export function scoreCells(): v128 {
  let hasLow = i8x16.splat(0);
  for (let record = BOXES; record < board.BOXES_END; record += board.BOX) {
    const open = OPEN + load<u16>(record, board.CORNER);
    const own = countsAt(record, board.OWN);
    countSolved(own, open, 0, 1);
    countSolved(own + COUNT, open, 3, 1);
    countSolved(own + 2 * COUNT, open, 6, 1);
    countSolved(own + 3 * COUNT, open, 0, 3);
    countSolved(own + 4 * COUNT, open, 1, 3);
    countSolved(own + 5 * COUNT, open, 2, 3);
  }
  const many = withManySolved();
  for (let record = BOXES; record < board.BOXES_END; record += board.BOX) {
    const own = countsAt(record, board.OWN);
    const besideA = countsAt(record, board.BESIDE_A);
    const besideB = countsAt(record, board.BESIDE_B);
    scoreRow(own, besideA, besideB, 0, many);
    scoreRow(own, besideA, besideB, 1, many);
    scoreRow(own, besideA, besideB, 2, many);
    const aboveA = countsAt(record, board.ABOVE_A);
    const aboveB = countsAt(record, board.ABOVE_B);
    scoreColumn(own, aboveA, aboveB, 0, many);
    scoreColumn(own, aboveA, aboveB, 1, many);
    scoreColumn(own, aboveA, aboveB, 2, many);
    let first = <usize>load<u16>(record, board.CORNER);
    for (let row = ROW_PARTS; row < COLUMN_PARTS; row += SCORE, first = cell(first, 3)) {
      const left = scoreCell(cell(first, 0), row, COLUMN_PARTS);
      const middle = scoreCell(cell(first, 1), row, COLUMN_PARTS + SCORE);
      hasLow = v128.or(hasLow, or3(left, middle, scoreCell(cell(first, 2), row, COLUMN_PARTS + 2 * SCORE)));
    }
  }
  return hasLow;
}
