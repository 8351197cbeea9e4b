// Finds the clues that would each make a 9×9 unique: the candidates that exactly one of its solutions has.
//
// Each solution that is found counts for all of its 81 candidates, so most reach two with no search of their own.
import { FRAME, SLOT, STACK, VECTOR } from "../lanes/layout";
import { differ } from "../lanes/logic";
import { ALL_DIGITS, FIELD_BITS, LANE_BYTES, PLACES_END } from "../lanes/single/frame";
import { nextSolution, startSearch } from "../lanes/single/search";
import { DEAD, prepare, propagate } from "../lanes/single/sweep";
import { buildTables } from "../lanes/single/tables";
import { FIRSTS, GIVENS, IN_ONE, IN_SOME, ONCE, TWICE, UNSEEN } from "./layout";

export { GIVENS as NEIGHBOURS_GIVENS, IN_SOME as NEIGHBOURS_VALUES } from "./layout";

let firstsEnd: usize = 0;

/** The offset in a frame of the 32-bit lane that holds the cell. @inline */
function laneOf(cell: usize): usize {
  return (((cell / 9) % 3) * 3 + (cell % 3)) * VECTOR + (cell / 27) * LANE_BYTES;
}

/** Where the cell's field starts in that lane. @inline */
function shiftOf(cell: usize): u32 {
  return <u32>((cell % 9) / 3) * FIELD_BITS;
}

/** @inline */
function digitsAt(frame: usize, cell: usize): u32 {
  return (load<u32>(frame + laneOf(cell)) >> shiftOf(cell)) & ALL_DIGITS;
}

/** @inline */
function flipDigits(frame: usize, cell: usize, digits: u32): void {
  store<u32>(frame + laneOf(cell), load<u32>(frame + laneOf(cell)) ^ (digits << shiftOf(cell)));
}

/** @inline */
function copyPlaces(to: usize, from: usize): void {
  for (let i: usize = 0; i < PLACES_END; i += VECTOR) v128.store(to + i, v128.load(from + i));
}

/** Two searches can find the same solution. Unless it is among FIRSTS, all its candidates are in TWICE already. */
function isCounted(solution: usize): bool {
  for (let first = FIRSTS; first < firstsEnd; first += FRAME) {
    let i: usize = 0;
    while (i < PLACES_END && !differ(v128.load(first + i), v128.load(solution + i))) i += VECTOR;
    if (i === PLACES_END) return true;
  }
  return false;
}

function count(solution: usize): void {
  if (isCounted(solution)) return;
  let fresh = i32x4.splat(0);
  for (let i: usize = 0; i < PLACES_END; i += VECTOR) {
    const digits = v128.load(solution + i);
    const once = v128.load(i, ONCE);
    fresh = v128.or(fresh, v128.andnot(digits, once));
    v128.store(i, v128.or(v128.load(i, TWICE), v128.and(once, digits)), TWICE);
    v128.store(i, v128.or(once, digits), ONCE);
  }
  if (!v128.any_true(fresh)) return;
  copyPlaces(firstsEnd, solution);
  firstsEnd += FRAME;
}

/** Counts solutions that have the digit in the cell, until it is in TWICE. False if they run out before that. */
function reachesTwo(cell: usize, digit: u32): bool {
  copyPlaces(STACK, UNSEEN);
  flipDigits(STACK, cell, digitsAt(STACK, cell) ^ digit);
  startSearch();
  while (!(digitsAt(TWICE, cell) & digit)) {
    const solution = nextSolution(Infinity);
    if (!solution) return false;
    count(solution);
  }
  return true;
}

/** @inline */
function hasUnseen(): bool {
  prepare(UNSEEN);
  return propagate(UNSEEN) !== DEAD;
}

/** Goes through the candidates of the empty cells from `firstCell` on. */
function countFrom(firstCell: usize): void {
  for (let cell = firstCell; cell < SLOT; cell++) {
    if (load<u8>(cell, GIVENS)) continue;
    for (let open = digitsAt(UNSEEN, cell) & ~digitsAt(TWICE, cell); open; ) {
      const digit = open & -open;
      if (!reachesTwo(cell, digit)) {
        // Every solution with this candidate has been counted, so later searches leave it out.
        flipDigits(UNSEEN, cell, digit);
        if (!hasUnseen()) return;
      }
      open = digitsAt(UNSEEN, cell) & ~digitsAt(TWICE, cell);
    }
  }
}

/** Fills IN_SOME and IN_ONE for the cells from `firstCell` on that are empty in GIVENS, which do not clash. */
export function countCandidates(firstCell: usize): void {
  buildTables();
  memory.fill(UNSEEN, 0, FIRSTS - UNSEEN);
  firstsEnd = FIRSTS;
  for (let cell: usize = 0; cell < SLOT; cell++) {
    const given = <u32>load<u8>(cell, GIVENS);
    flipDigits(UNSEEN, cell, given ? 1 << (given - 1) : ALL_DIGITS);
  }
  if (hasUnseen()) countFrom(firstCell);
  for (let cell = firstCell; cell < SLOT; cell++) {
    store<u16>(cell * 2, digitsAt(ONCE, cell), IN_SOME);
    store<u16>(cell * 2, digitsAt(ONCE, cell) & ~digitsAt(TWICE, cell), IN_ONE);
  }
}
