// Sets of lanes. A set is a vector with a bit for each lane, and these are the addresses of those that are kept.
import { LANE_SETS, VECTOR } from "../layout";

/** It has a puzzle. */
export const BUSY: usize = LANE_SETS;
/** It has met one solution. */
export const HAS_SOLUTION: usize = BUSY + VECTOR;
/** Its solution has been written, and it waits to backtrack. */
export const RECORDED: usize = HAS_SOLUTION + VECTOR;

// What a sweep with checks saw, and `checkFixpoint` after it.
/** Each box has each digit, none of them placed twice, and each cell has a candidate. */
export const ALIVE: usize = RECORDED + VECTOR;
/** Every cell is a hidden single. Each box was checked against those before it, so an ALIVE lane is then solved. */
export const COMPLETE: usize = ALIVE + VECTOR;
// Only `checkFixpoint` sets these two.
/** No rule can remove a candidate. */
export const SETTLED: usize = COMPLETE + VECTOR;
/** No cell has more than two candidates. */
export const ALL_PAIRS: usize = SETTLED + VECTOR;

// What `branch` is to do.
export const GUESSING: usize = ALL_PAIRS + VECTOR;
export const BACK: usize = GUESSING + VECTOR;

/** Its last step was a guess, and not a backtrack. */
export const JUST_GUESSED: usize = BACK + VECTOR;
/** Its last step was a guess on a board of ALL_PAIRS. */
export const GUESSED_AMONG_PAIRS: usize = JUST_GUESSED + VECTOR;

// Its puzzle has had at least this many rounds.
export const ONE_ROUND_OLD: usize = GUESSED_AMONG_PAIRS + VECTOR;
export const TWO_ROUNDS_OLD: usize = ONE_ROUND_OLD + VECTOR;
export const THREE_ROUNDS_OLD: usize = TWO_ROUNDS_OLD + VECTOR;

/** How many guesses are in force, in binary: a set for each of four bits. */
export const DEPTH: usize = THREE_ROUNDS_OLD + VECTOR;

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
