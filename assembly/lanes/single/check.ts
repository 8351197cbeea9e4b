// Tells a puzzle that is written wrongly from one that merely has no solution.
import { SCRATCH } from "../layout";
import { or3 } from "../logic";
import { after, at, below, hasEmptyCell, put, singlesOf } from "./frame";
import { FULL, GUARDS } from "./tables";

/** Whether every cell of a frame that has just been read has a candidate, and no givens clash. */
export function isWellFormed(frame: usize): bool {
  const full = v128.load(FULL);
  const guards = v128.load(GUARDS);
  let inBox = i32x4.splat(0);
  let clashes = inBox;
  for (let place: usize = 0; place < 9; place++) {
    const givens = put(SCRATCH, place, singlesOf(at(frame, place), full, guards));
    clashes = v128.or(clashes, v128.and(inBox, givens));
    inBox = v128.or(inBox, givens);
  }
  // `after` and `below` wrap round, so they compare every pair of boxes in a band or a stack.
  for (let line: usize = 0; line < 3; line++) {
    const row = or3(at(SCRATCH, line * 3), at(SCRATCH, line * 3 + 1), at(SCRATCH, line * 3 + 2));
    const column = or3(at(SCRATCH, line), at(SCRATCH, line + 3), at(SCRATCH, line + 6));
    clashes = or3(clashes, v128.and(row, after(row)), v128.and(column, below(column)));
  }
  return !v128.any_true(clashes) && !hasEmptyCell(frame, full, guards);
}
