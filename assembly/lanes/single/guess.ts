// Splits a frame in two at a cell.
import { FRAME, VECTOR } from "../layout";
import { choose } from "./choose";
import { at, dropLowest, PLACED, put } from "./frame";
import { FIELDS, FULL } from "./tables";

/** @inline */
function dividePlace(frame: usize, place: usize, notTried: v128, notKept: v128): void {
  const x = at(frame, place);
  put(frame + FRAME, place, v128.and(x, notTried));
  put(frame, place, v128.and(x, notKept));
}

/** Copies three places to the next frame up. In each frame, the digit that it places leaves these cells. @inline */
function divideRow(frame: usize, first: usize, notTried: v128, notKept: v128): void {
  dividePlace(frame, first, notTried, notKept);
  dividePlace(frame, first + 1, notTried, notKept);
  dividePlace(frame, first + 2, notTried, notKept);
}

/**
 * Tries a cell's lowest digit in the next frame up, and leaves its other digits in this one, which must be stuck.
 * Returns the cell.
 */
export function guess(frame: usize): usize {
  const cell = choose(frame);
  const own = frame + (cell & ~(VECTOR - 1));
  const cells = v128.load(own);
  const full = v128.load(FULL);
  const digits = v128.and(cells, at(FIELDS, cell % VECTOR));
  const untried = dropLowest(digits, full);
  const tried = v128.xor(digits, untried);
  // This frame places a digit too, if only one is left to it.
  const kept = v128.and(untried, i32x4.eq(dropLowest(untried, full), i32x4.splat(0)));

  // A placed digit leaves its box at once, which is far cheaper than the sweep that it saves.
  const notTried = v128.xor(tried, full);
  const notKept = v128.xor(kept, full);
  divideRow(frame, 0, notTried, notKept);
  divideRow(frame, 3, notTried, notKept);
  divideRow(frame, 6, notTried, notKept);
  v128.store(own, v128.xor(cells, untried), FRAME);
  v128.store(own, v128.xor(cells, tried));
  const placed = v128.load(frame, PLACED);
  v128.store(frame, v128.or(placed, tried), FRAME + PLACED);
  v128.store(frame, v128.or(placed, kept), PLACED);
  return cell;
}
