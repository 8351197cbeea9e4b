// Drops the clues of one unique 9×9 in a given order, with the same result as src/generator/drop.ts.
//
// When a clue's turn comes, every clue after it in the order is still there. So one pass from the end of the order adds
// clues to an empty board, and notes what inference finds at each step. A clue that is found by then goes with no
// search. That settles about 48 of a full grid's 81, and the searches for the rest start from those notes.
import { FRAME, SLOT, STACK, VECTOR } from "../lanes/layout";
import { PLACES_END } from "../lanes/single/frame";
import { nextSolution, startSearch } from "../lanes/single/search";
import { propagate } from "../lanes/single/sweep";
import { buildTables } from "../lanes/single/tables";
import { clear, isSolved, knownDigit, place, readSolution, vectorOf } from "./known";
import { IMPLIED, KEPT, PUZZLE } from "./layout";
import { cellAt, orbitEnd } from "./order";

export { dropCluesIfEasy } from "./easy";

/** The puzzle, with 0 for empty, then its solution, then every cell in the order of dropping. */
export const MINIMIZER_INPUT: usize = PUZZLE;
/** Inference seldom finds a digit from fewer clues. */
const FEW_CLUES: i32 = 16;

/** @inline */
function isClue(cell: usize): bool {
  return load<u8>(cell, PUZZLE) !== 0;
}

/** Fills IMPLIED, and returns how many clues there are. */
function noteImplications(): i32 {
  let frame = IMPLIED + (SLOT - 1) * FRAME;
  let clues = 0;
  clear(frame);
  for (let step = SLOT - 1; step > 0; step--, frame -= FRAME) {
    const cell = cellAt(step);
    clues += i32(isClue(cell));
    if (isClue(cell) && !isSolved(frame, cell)) {
      place(frame - FRAME, frame, cell);
      if (clues > FEW_CLUES) propagate(frame - FRAME);
    } else for (let from = frame; from < frame + FRAME; from += VECTOR) v128.store(from - FRAME, v128.load(from));
  }
  return clues + i32(isClue(cellAt(0)));
}

/** Whether the kept clues and those after `step` allow another digit in that step's cell. @inline */
function isNeeded(step: usize): bool {
  const cell = cellAt(step);
  const implied = IMPLIED + step * FRAME;
  if (isSolved(implied, cell)) return false;
  for (let i: usize = 0; i < PLACES_END; i += VECTOR) {
    v128.store(i, v128.and(v128.load(implied + i), v128.load(i, KEPT)), STACK);
  }
  const own = STACK + vectorOf(cell);
  v128.store(own, v128.andnot(v128.load(own), knownDigit(cell)));
  startSearch();
  return nextSolution(Infinity) !== 0;
}

/** Empties, in the puzzle, each orbit that can go without leaving a second solution or fewer than `minClues`. */
export function dropClues(minClues: i32): void {
  buildTables();
  readSolution();
  let count = noteImplications();
  clear(KEPT);
  for (let start: usize = 0, end = start; start < SLOT; start = end) {
    let left = count;
    end = orbitEnd(start);
    for (let step = start; step < end; step++) left -= i32(isClue(cellAt(step)));

    let stays = left < minClues;
    for (let step = start; step < end && !stays; step++) stays = isClue(cellAt(step)) && isNeeded(step);
    for (let step = start; step < end; step++) {
      if (!stays) store<u8>(cellAt(step), 0, PUZZLE);
      else if (isClue(cellAt(step))) place(KEPT, KEPT, cellAt(step));
    }
    if (!stays) count = left;
  }
}
