// Chooses each lane's cell to guess at, by the rule in docs/kernels/lanes.md. single/choose.ts must choose the same one.
import { BOXES, CELL, KEYS, VECTOR } from "../layout";
import { or3, pin } from "../logic";
import { at, BOX, BOXES_END, CELLS_END, CHOSEN, CORNER, cell, cornerOf, put } from "./board";
import { GUESSING } from "./lanes";
import { SCORE, scoreCells } from "./score";

/** The lanes in which a cell may still be chosen: it was, and no other cell has `beaten` it at the bit above. @inline */
function unbeaten(chosen: usize, above: usize, place: usize, beaten: v128): v128 {
  return v128.andnot(at(chosen, place), v128.and(at(above, place), beaten));
}

/** Returns the lanes in which the cell may still be chosen, and has this bit of its score clear. @inline */
function compete(chosen: usize, bit: usize, place: usize, beatenAbove: v128): v128 {
  return v128.andnot(put(chosen, place, unbeaten(chosen, bit + VECTOR, place, beatenAbove)), at(bit, place));
}

/** The same for the cells of one row of a box. @inline */
function competeInRow(chosen: usize, bit: usize, first: usize, beatenAbove: v128): v128 {
  return or3(
    compete(chosen, bit, first, beatenAbove),
    compete(chosen, bit, first + 1, beatenAbove),
    compete(chosen, bit, first + 2, beatenAbove),
  );
}

/** Makes a cell CHOSEN in the `undecided` lanes where it is unbeaten, and returns the other lanes. @inline */
function decide(chosen: usize, score: usize, beaten: v128, undecided: v128): v128 {
  return v128.xor(undecided, put(chosen, 0, v128.and(unbeaten(chosen, score, 0, beaten), undecided)));
}

/** After `checkFixpoint`, leaves one cell CHOSEN in each lane that is GUESSING, and none in the others. */
export function choose(): void {
  // From the highest bit down: where some cell that may be chosen has the bit clear, those that have it set are beaten.
  let beaten = scoreCells();
  for (let bit = SCORE - VECTOR; bit > 0; ) {
    bit -= VECTOR;
    const above = beaten;
    beaten = i8x16.splat(0);
    for (let box = BOXES; box < BOXES_END; box += BOX) {
      const chosen = CHOSEN + load<u16>(box, CORNER);
      const score = KEYS + bit + load<u16>(box, CORNER);
      const upper = pin(v128.or(competeInRow(chosen, score, 0, above), competeInRow(chosen, score, 3, above)));
      beaten = or3(beaten, upper, competeInRow(chosen, score, 6, above));
    }
  }
  // A tie goes to the lowest place, and then to the lowest box.
  let undecided = v128.load(GUESSING);
  for (let place: usize = 0; place < 9; place++) {
    for (let band = cell(0, place); band < CELLS_END; band += cornerOf(3)) {
      undecided = decide(CHOSEN + band, KEYS + band, beaten, undecided);
      undecided = decide(CHOSEN + band + 3 * CELL, KEYS + band + 3 * CELL, beaten, undecided);
      undecided = decide(CHOSEN + band + 6 * CELL, KEYS + band + 6 * CELL, beaten, undecided);
    }
  }
}
