// Chooses each lane's cell to guess at, by the rule in docs/kernels/lanes.md. single/choose.ts must choose the same one.
//
// A number is kept in binary, with a set of lanes for each bit, and the lowest bit first. The lowest key wins:
//
//   a cell's key   [ score: 5 bits | candidates: 4 bits ]
import { BOARD, CELL, KEYS, VECTOR } from "../layout";
import { carryOf, or3, xor3 } from "../logic";
import { at, CELLS_END, CHOSEN, cell, cornerOf, HIDDEN, OPEN, put } from "./board";
import { add, GUESSING, HAS_PAIR } from "./lanes";
import { SCORE, scoreCells } from "./score";

const CANDIDATES: usize = KEYS + SCORE;

/** Counts the cell's candidates, and marks it CHOSEN if it has two. Returns the lanes that it leaves alive. @inline */
function countCandidates(cell: usize): v128 {
  const a = v128.load(cell, BOARD);
  const b = v128.load(cell, BOARD + VECTOR);
  const c = v128.load(cell, BOARD + 2 * VECTOR);
  const d = v128.load(cell, BOARD + 3 * VECTOR);
  const e = v128.load(cell, BOARD + 4 * VECTOR);
  const f = v128.load(cell, BOARD + 5 * VECTOR);
  const g = v128.load(cell, BOARD + 6 * VECTOR);
  const h = v128.load(cell, BOARD + 7 * VECTOR);
  const i = v128.load(cell, BOARD + 8 * VECTOR);
  // Full adders: each takes three bits of one weight, and gives one of that weight and one of the next.
  const one0 = xor3(a, b, c);
  const one1 = xor3(d, e, f);
  const one2 = xor3(g, h, i);
  const two0 = carryOf(a, b, c);
  const two1 = carryOf(d, e, f);
  const two2 = carryOf(g, h, i);
  const two3 = carryOf(one0, one1, one2);
  const two4 = xor3(two0, two1, two2);
  const four0 = carryOf(two0, two1, two2);
  const four1 = v128.and(two3, two4);
  const open = or3(two3, two4, four0);
  v128.store(cell, xor3(one0, one1, one2), CANDIDATES);
  v128.store(cell, v128.xor(two3, two4), CANDIDATES + VECTOR);
  v128.store(cell, v128.xor(four0, four1), CANDIDATES + 2 * VECTOR);
  v128.store(cell, v128.and(four0, four1), CANDIDATES + 3 * VECTOR);
  v128.store(cell, open, OPEN);
  const pair = v128.andnot(open, or3(xor3(one0, one1, one2), four0, four1));
  v128.store(cell, pair, CHOSEN);
  add(HAS_PAIR, pair);
  // Once no rule applies, a cell is either open or a hidden single. If it is both, two digits need it. If it is
  // neither, its box has its digit twice.
  return v128.xor(open, v128.load(cell, HIDDEN));
}

/** Counts every cell's candidates. Of the lanes that the last sweep did not change, returns those that are not dead. */
export function countAllCandidates(): v128 {
  v128.store(HAS_PAIR, i8x16.splat(0));
  let alive = i8x16.splat(-1);
  for (let cell: usize = 0; cell < CELLS_END; cell += CELL) alive = v128.and(alive, countCandidates(cell));
  return alive;
}

/** The lanes in which a cell may still be chosen: it was, and no other cell has `beaten` it at the bit above. @inline */
function unbeaten(chosen: usize, above: usize, place: usize, beaten: v128): v128 {
  return v128.andnot(at(chosen, place), v128.and(at(above, place), beaten));
}

/** Returns the lanes in which the cell may still be chosen, and has this bit of its key clear. @inline */
function compete(chosen: usize, bit: usize, place: usize, beatenAbove: v128): v128 {
  return v128.andnot(put(chosen, place, unbeaten(chosen, bit + VECTOR, place, beatenAbove)), at(bit, place));
}

/** After `countAllCandidates`, leaves one cell CHOSEN in each lane that is GUESSING. */
export function choose(): void {
  scoreCells();
  // If every lane has a cell with two candidates, only scores need comparing. Otherwise all open cells are compared.
  const lacksPair = v128.any_true(v128.andnot(v128.load(GUESSING), v128.load(HAS_PAIR)));
  if (lacksPair)
    for (let cell: usize = 0; cell < CELLS_END; cell += CELL) v128.store(cell, v128.load(cell, OPEN), CHOSEN);
  // From the highest bit down: where some cell that may be chosen has the bit clear, those that have it set are beaten.
  let beaten = i8x16.splat(0);
  for (let bit = lacksPair ? CELL : SCORE; bit > 0; ) {
    bit -= VECTOR;
    const above = beaten;
    beaten = i8x16.splat(0);
    for (let chosen = CHOSEN, key = KEYS + bit; chosen < CHOSEN + CELLS_END; chosen += 3 * CELL, key += 3 * CELL) {
      const three = or3(compete(chosen, key, 0, above), compete(chosen, key, 1, above), compete(chosen, key, 2, above));
      beaten = v128.or(beaten, three);
    }
  }
  // A tie goes to the lowest place, and then to the lowest box.
  let undecided = i8x16.splat(-1);
  for (let place: usize = 0; place < 9; place++) {
    for (let band = cell(0, place); band < CELLS_END; band += cornerOf(3)) {
      for (let cell = band; cell < band + 9 * CELL; cell += cornerOf(1)) {
        const winner = v128.and(unbeaten(CHOSEN + cell, KEYS + cell, 0, beaten), undecided);
        undecided = v128.xor(undecided, put(CHOSEN + cell, 0, winner));
      }
    }
  }
}
