// Guesses and backtracks, in any lanes at once. The lanes keep no frames. Instead each candidate has a stamp of four
// bits, which says how deep the search was when the candidate went:
//
//   stamp = that depth XOR the lane's depth now, and 0 for a candidate that is still there
//
// Backtracking then brings back the candidates whose stamps are 0. A cell's UNGUESSED note is stamped in the same
// way, so it comes back at the cell whose guess has just been undone.
import { BOARD, CELL, DEPTH_BITS, STAMPS, VECTOR } from "../layout";
import { and3, or3 } from "../logic";
import { CELLS_END, CHOSEN, KILLER, UNGUESSED } from "./board";
import { BACK, BUSY, DEPTH, GUESSING, JUST_GUESSED, remove } from "./lanes";

/** @inline */
function depthBit(bit: usize): v128 {
  return v128.load(DEPTH + bit * VECTOR);
}

/** The lanes with a guess in force. @inline */
export function belowRoot(): v128 {
  return v128.or(or3(depthBit(0), depthBit(1), depthBit(2)), depthBit(3));
}

/** The idle lanes that were released with guesses in force. They need a reset. @inline */
function abandoned(): v128 {
  return v128.andnot(belowRoot(), v128.load(BUSY));
}

/** The lanes whose stamps have no room for another guess. @inline */
export function atDeepest(): v128 {
  return v128.and(and3(depthBit(0), depthBit(1), depthBit(2)), depthBit(3));
}

/** Flips a bit of the depth in `flips`, and returns the lanes in which the next bit flips too. @inline */
function stepDepth(bit: usize, flips: v128, back: v128, reset: v128): v128 {
  const was = depthBit(bit);
  v128.store(DEPTH + bit * VECTOR, v128.andnot(v128.xor(was, flips), reset));
  return v128.and(flips, v128.xor(was, back));
}

/**
 * Updates the stamp of candidate `x`, and returns the lanes in which the candidate stays gone.
 * `f0` to `f3` are the lanes in which each bit of the depth flips. @inline
 */
function restore(x: v128, stamp: usize, notBack: v128, notReset: v128, f0: v128, f1: v128, f2: v128, f3: v128): v128 {
  const s0 = v128.load(stamp);
  const s1 = v128.load(stamp, VECTOR);
  const s2 = v128.load(stamp, 2 * VECTOR);
  const s3 = v128.load(stamp, 3 * VECTOR);
  const gone = v128.andnot(v128.and(or3(or3(s0, s1, s2), s3, notBack), notReset), x);
  v128.store(stamp, v128.and(v128.xor(s0, f0), gone));
  v128.store(stamp, v128.and(v128.xor(s1, f1), gone), VECTOR);
  v128.store(stamp, v128.and(v128.xor(s2, f2), gone), 2 * VECTOR);
  v128.store(stamp, v128.and(v128.xor(s3, f3), gone), 3 * VECTOR);
  return gone;
}

/**
 * Updates one candidate. A new guess at its cell keeps only the lowest digit, and an undone one keeps all but that.
 * `before` has the lanes that do either and have not yet met the lowest digit, and is returned for the next digit.
 * `after` has the lanes that keep the digits past the lowest. @inline
 */
function branchAt(
  candidates: usize,
  stamps: usize,
  digit: usize,
  before: v128,
  after: v128,
  notBack: v128,
  notReset: v128,
  f0: v128,
  f1: v128,
  f2: v128,
  f3: v128,
): v128 {
  const candidate = candidates + digit * VECTOR;
  const gone = restore(v128.load(candidate), stamps + digit * DEPTH_BITS * VECTOR, notBack, notReset, f0, f1, f2, f3);
  v128.store(candidate, v128.andnot(v128.xor(after, before), gone));
  return v128.and(before, gone);
}

/**
 * The lanes in GUESSING try their CHOSEN cell's lowest digit. Those in BACK undo their last guess, and rule its digit
 * out. Abandoned lanes are reset to an empty board.
 */
export function branch(): void {
  const back = v128.load(BACK);
  const reset = abandoned();
  const f0 = v128.or(v128.load(GUESSING), back);
  const f1 = stepDepth(0, f0, back, reset);
  const f2 = stepDepth(1, f1, back, reset);
  const f3 = stepDepth(2, f2, back, reset);
  stepDepth(3, f3, back, reset);
  // These are complements so that the loop can use AND. V8 copies a register for each AND NOT.
  const notBack = v128.not(back);
  const notReset = v128.not(reset);
  for (let cell: usize = 0; cell < CELLS_END; cell += CELL) {
    const unguessed = v128.load(cell, UNGUESSED);
    const guessed = restore(unguessed, cell + UNGUESSED + VECTOR, notBack, notReset, f0, f1, f2, f3);
    const chosen = v128.load(cell, CHOSEN);
    v128.store(cell, v128.not(v128.or(guessed, chosen)), UNGUESSED);
    // A guess that is undone before any other is made has ended at once, which makes its cell a killer.
    const undone = v128.not(or3(guessed, unguessed, notBack));
    v128.store(cell, v128.or(v128.load(cell, KILLER), v128.and(undone, v128.load(JUST_GUESSED))), KILLER);
    const candidates = BOARD + cell;
    const stamps = STAMPS + cell * DEPTH_BITS;
    const after = v128.not(chosen);
    let before = v128.or(undone, chosen);
    before = branchAt(candidates, stamps, 0, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 1, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 2, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 3, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 4, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 5, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 6, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 7, before, after, notBack, notReset, f0, f1, f2, f3);
    before = branchAt(candidates, stamps, 8, before, after, notBack, notReset, f0, f1, f2, f3);
  }
  v128.store(JUST_GUESSED, v128.or(v128.and(v128.load(JUST_GUESSED), notBack), v128.load(GUESSING)));
}

/** For lanes that begin a new puzzle. @inline */
export function forgetKillers(lanes: v128): void {
  for (let cell: usize = 0; cell < CELLS_END; cell += CELL) remove(KILLER + cell, lanes);
}
