// Sets of lanes. A set is a vector with a bit for each lane, and these are the addresses of those that are kept.
import { LANE_SETS, VECTOR } from "../layout";

/** It has a puzzle. */
export const BUSY: usize = LANE_SETS;
/** It has met one solution. */
export const HAS_SOLUTION: usize = LANE_SETS + VECTOR;
/** Its solution has been written, and it waits to backtrack. */
export const RECORDED: usize = LANE_SETS + 2 * VECTOR;

// What the last sweep with checks saw.
/** Each box has each digit, and each cell a candidate. */
export const ALIVE: usize = LANE_SETS + 3 * VECTOR;
/** A triad lost a digit. Where none did, no rule can remove another candidate. */
export const CHANGED: usize = LANE_SETS + 4 * VECTOR;
/** Every cell is a hidden single. Each box was checked against those before it, so an ALIVE lane is then solved. */
export const COMPLETE: usize = LANE_SETS + 5 * VECTOR;

/** When candidates were last counted, it had a cell with two candidates. */
export const HAS_PAIR: usize = LANE_SETS + 6 * VECTOR;

// What `branch` is to do.
export const GUESSING: usize = LANE_SETS + 7 * VECTOR;
export const BACK: usize = LANE_SETS + 8 * VECTOR;

/** How many guesses are in force, in binary: a set for each bit. */
export const DEPTH: usize = LANE_SETS + 9 * VECTOR;

/** @inline */
export function add(set: usize, lanes: v128): void {
  v128.store(set, v128.or(v128.load(set), lanes));
}

/** @inline */
export function keep(set: usize, lanes: v128): void {
  v128.store(set, v128.and(v128.load(set), lanes));
}

/** @inline */
export function remove(set: usize, lanes: v128): void {
  v128.store(set, v128.andnot(v128.load(set), lanes));
}

/** The 64 lanes from `base`, which is 0 or 64. @inline */
export function half(lanes: v128, base: i32): u64 {
  return select<u64>(i64x2.extract_lane(lanes, 1), i64x2.extract_lane(lanes, 0), base);
}

/** @inline */
export function count(lanes: v128): i32 {
  return <i32>(popcnt(half(lanes, 0)) + popcnt(half(lanes, 64)));
}

/** The set of just one lane. @inline */
export function only(lane: i32): v128 {
  const bit = (<u64>1) << lane;
  return lane < 64 ? i64x2(bit, 0) : i64x2(0, bit);
}
