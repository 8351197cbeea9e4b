// Decides which steps a round takes. A step costs the same however few lanes need it, and a sweep does no harm to a
// lane that is waiting. So a step is put off until enough lanes wait for it. No result depends on these choices.
import { belowRoot } from "./branch";
import { BUSY, count, ONE_ROUND_OLD, remove, SETTLED, THREE_ROUNDS_OLD, TWO_ROUNDS_OLD } from "./lanes";

// How many lanes must be waiting for each step.
export const ENOUGH_TO_RECORD: i32 = 4;
export const ENOUGH_TO_LOAD: i32 = 6;
const ENOUGH_TO_BRANCH: i32 = 24;
/**
 * With fewer lanes busy than this, it is quicker to start their puzzles again in the single search.
 * It is more than ENOUGH_TO_BRANCH, so the last lanes are never all left waiting.
 */
export const FEWEST_BUSY: i32 = 36;

/** If two sweeps leave this many lanes unsettled, a third pays for itself. */
const MANY_UNSETTLED: i32 = 38;
/** That many rounds then have three, before one tries two again. */
const LONG_ROUNDS: i32 = 32;

let longRoundsLeft: i32 = 0;

/**
 * Only `checkFixpoint` can tell that a lane is stuck, and most easy puzzles never are. So a lane counts as waiting to
 * branch if it has a guess in force, or if three rounds have not finished its puzzle. @inline
 */
export function isBranchDue(): bool {
  return count(v128.or(belowRoot(), v128.and(v128.load(BUSY), v128.load(THREE_ROUNDS_OLD)))) >= ENOUGH_TO_BRANCH;
}

/** Whether this round, which branches, is to have two sweeps rather than three. @inline */
export function takeShortRound(): bool {
  return --longRoundsLeft < 0;
}

/** Call it after a short round's `checkFixpoint`. @inline */
export function judgeShortRound(live: v128): void {
  longRoundsLeft = count(v128.andnot(live, v128.load(SETTLED))) >= MANY_UNSETTLED ? LONG_ROUNDS : 0;
}

/** Call it once a round. @inline */
export function ageLanes(): void {
  v128.store(THREE_ROUNDS_OLD, v128.load(TWO_ROUNDS_OLD));
  v128.store(TWO_ROUNDS_OLD, v128.load(ONE_ROUND_OLD));
  v128.store(ONE_ROUND_OLD, i8x16.splat(-1));
}

/** For lanes that begin a new puzzle. @inline */
export function resetAge(lanes: v128): void {
  remove(ONE_ROUND_OLD, lanes);
  remove(TWO_ROUNDS_OLD, lanes);
  remove(THREE_ROUNDS_OLD, lanes);
}
