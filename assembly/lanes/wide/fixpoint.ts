// Finds the lanes from which no rule can remove a candidate, for far less than a sweep that changes nothing would cost.
// It follows a sweep with checks, and leaves the counts of candidates that a guess needs.
import { BOARD, BOXES, CELL, TRIADS, TWO_PLACES, VECTOR } from "../layout";
import { carryOf, fits, or3, pin, xor3 } from "../logic";
import * as board from "./board";
import { cell, cornerOf, EXTRA_ONES, EXTRA_TWOS, HIDDEN, OPEN, triadsAt } from "./board";
import { ALIVE, ALL_PAIRS, COMPLETE, keep, remove, SETTLED } from "./lanes";
import { LEFT, TOP } from "./triads";

/**
 * Checks one digit in a band or a stack. `a`, `b` and `c` are its triads along the lines that the three boxes share.
 * The sweep came to `c` last, so that fits already. Returns the lanes in which another triad does not. @inline
 */
function misfits(a: usize, b: usize, c: usize): v128 {
  const b0 = v128.load(b);
  const b1 = v128.load(b, VECTOR);
  const b2 = v128.load(b, 2 * VECTOR);
  const c0 = v128.load(c);
  const c1 = v128.load(c, VECTOR);
  const c2 = v128.load(c, 2 * VECTOR);
  const a0 = v128.load(a);
  const first = pin(v128.andnot(a0, fits(b1, c1, b2, c2)));
  const a1 = v128.load(a, VECTOR);
  const a2 = v128.load(a, 2 * VECTOR);
  const inA = pin(or3(first, v128.andnot(a1, fits(b0, c0, b2, c2)), v128.andnot(a2, fits(b0, c0, b1, c1))));
  const inTwo = pin(or3(inA, v128.andnot(b0, fits(a1, c1, a2, c2)), v128.andnot(b1, fits(a0, c0, a2, c2))));
  return v128.or(inTwo, v128.andnot(b2, fits(a0, c0, a1, c1)));
}

/** The sweep's first three boxes lie on a diagonal, so they reach every band and every stack. @inline */
function checkTriads(): void {
  for (let record = BOXES; record < BOXES + 3 * board.BOX; record += board.BOX) {
    const own = triadsAt(record, board.OWN);
    const toNextInBand = triadsAt(record, board.BESIDE_A) - own;
    const toLastInBand = triadsAt(record, board.BESIDE_B) - own;
    const toNextInStack = triadsAt(record, board.ABOVE_B) - own;
    const toLastInStack = triadsAt(record, board.ABOVE_A) - own;
    for (let digit = own; digit < own + 9 * TRIADS; digit += TRIADS) {
      const rows = digit + TOP;
      const columns = digit + LEFT;
      const inBand = pin(misfits(rows, rows + toNextInBand, rows + toLastInBand));
      remove(SETTLED, v128.or(inBand, misfits(columns, columns + toNextInStack, columns + toLastInStack)));
    }
  }
}

/** The candidate, where it is its digit's only place. @inline */
function hiddenSingle(x: v128, twoPlaces: usize, digit: usize): v128 {
  return v128.andnot(x, v128.load(twoPlaces + digit * VECTOR));
}

/** Counts a cell's candidates, and checks that the singles have been applied to it. @inline */
function checkCell(cell: usize, twoPlaces: usize): void {
  // Full adders: each takes three bits of one weight, and gives one of that weight and one of the next.
  const a = v128.load(cell, BOARD);
  const b = v128.load(cell, BOARD + VECTOR);
  const c = v128.load(cell, BOARD + 2 * VECTOR);
  const d = v128.load(cell, BOARD + 3 * VECTOR);
  const e = v128.load(cell, BOARD + 4 * VECTOR);
  const inFirst = or3(hiddenSingle(a, twoPlaces, 0), hiddenSingle(b, twoPlaces, 1), hiddenSingle(c, twoPlaces, 2));
  const inFive = pin(or3(inFirst, hiddenSingle(d, twoPlaces, 3), hiddenSingle(e, twoPlaces, 4)));
  const f = v128.load(cell, BOARD + 5 * VECTOR);
  const g = v128.load(cell, BOARD + 6 * VECTOR);
  const inSeven = pin(or3(inFive, hiddenSingle(f, twoPlaces, 5), hiddenSingle(g, twoPlaces, 6)));
  const h = v128.load(cell, BOARD + 7 * VECTOR);
  const i = v128.load(cell, BOARD + 8 * VECTOR);
  const hidden = pin(or3(inSeven, hiddenSingle(h, twoPlaces, 7), hiddenSingle(i, twoPlaces, 8)));
  const one0 = xor3(a, b, c);
  const one1 = xor3(d, e, f);
  const one2 = xor3(g, h, i);
  const two0 = carryOf(a, b, c);
  const two1 = carryOf(d, e, f);
  const two2 = carryOf(g, h, i);
  const two3 = carryOf(one0, one1, one2);
  const two4 = xor3(two0, two1, two2);
  const four = carryOf(two0, two1, two2);
  const one = xor3(one0, one1, one2);

  const anyTwo = v128.or(two3, two4);
  const open = v128.or(anyTwo, four);
  const fourOrMore = v128.or(four, v128.and(two3, two4));
  v128.store(cell, open, OPEN);
  v128.store(cell, fourOrMore, EXTRA_TWOS);
  const threeOrMore = v128.or(fourOrMore, v128.and(one, open));
  const fiveOrMore = v128.and(fourOrMore, v128.or(one, v128.and(four, anyTwo)));
  v128.store(cell, xor3(threeOrMore, fourOrMore, fiveOrMore), EXTRA_ONES);
  remove(ALL_PAIRS, threeOrMore);
  // The sweep left a hidden single's cell with nothing else. If that is still open, two digits need it.
  keep(ALIVE, v128.andnot(v128.or(one, open), v128.and(open, v128.load(cell, HIDDEN))));
  // Once both kinds of single have been applied, every cell is either open or a hidden single, and none is both.
  keep(SETTLED, v128.xor(open, hidden));
  remove(COMPLETE, open);
}

/** Sets SETTLED and ALL_PAIRS, and brings ALIVE and COMPLETE up to date with what the sweep did last. */
export function checkFixpoint(): void {
  v128.store(SETTLED, i8x16.splat(-1));
  v128.store(COMPLETE, i8x16.splat(-1));
  v128.store(ALL_PAIRS, i8x16.splat(-1));
  checkTriads();
  for (let box: usize = 0; box < 9; box++) {
    const twoPlaces = TWO_PLACES + box * CELL;
    for (let row = cornerOf(box), end = cell(row, 9); row < end; row = cell(row, 3)) {
      checkCell(cell(row, 0), twoPlaces);
      checkCell(cell(row, 1), twoPlaces);
      checkCell(cell(row, 2), twoPlaces);
    }
  }
  keep(COMPLETE, v128.load(SETTLED));
}
