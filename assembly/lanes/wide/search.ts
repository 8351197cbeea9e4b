// A depth-first search in each lane, each on a puzzle of its own. A round is two or three sweeps, and then the steps
// that schedule.ts says are due.
import { job } from "../job";
import { GUESSES, LANE_COUNT, LANE_SLOTS, OUTCOMES, PUZZLES, SLOT, SOLUTIONS } from "../layout";
import { buildBoxes } from "./board";
import { atDeepest, belowRoot, branch, forgetKillers } from "./branch";
import { choose } from "./choose";
import { checkFixpoint } from "./fixpoint";
import {
  ALIVE,
  ALL_PAIRS,
  add,
  BACK,
  BUSY,
  COMPLETE,
  count,
  DEPTH,
  GUESSED_AMONG_PAIRS,
  GUESSING,
  HAS_SOLUTION,
  half,
  only,
  RECORDED,
  remove,
  SETTLED,
} from "./lanes";
import { prepare } from "./prepare";
import * as schedule from "./schedule";
import { sweep } from "./sweep";
import { loadGivens, loadMarks, stageMarks, stagePuzzle, stageSolutions, startStaging, writeStaged } from "./text";

let nextSlot: usize = 0;

/** @inline */
function slotOf(lane: i32): usize {
  return load<u32>(lane * 4, LANE_SLOTS);
}

/** @inline */
function release(lanes: v128): void {
  remove(BUSY, lanes);
  remove(HAS_SOLUTION, lanes);
  remove(RECORDED, lanes);
  remove(GUESSED_AMONG_PAIRS, lanes);
}

function finish(lanes: v128, solutions: u32): void {
  for (let base = 0; base < LANE_COUNT; base += 64) {
    for (let rest = half(lanes, base); rest; rest &= rest - 1)
      store<u8>(slotOf(base + <i32>ctz(rest)), solutions, OUTCOMES);
  }
  release(lanes);
}

/** Finishes those of the dead lanes that have no guess to undo, and returns the others. */
function finishExhausted(dead: v128): v128 {
  const exhausted = v128.andnot(dead, belowRoot());
  const hasSolution = v128.load(HAS_SOLUTION);
  finish(v128.and(exhausted, hasSolution), 1);
  finish(v128.andnot(exhausted, hasSolution), 0);
  return v128.xor(dead, exhausted);
}

function record(solved: v128): void {
  stageSolutions();
  for (let base = 0; base < LANE_COUNT; base += 64) {
    for (let rest = half(solved, base); rest; rest &= rest - 1) {
      const lane = base + <i32>ctz(rest);
      writeStaged(SOLUTIONS + slotOf(lane) * SLOT, lane);
    }
  }
  add(HAS_SOLUTION, solved);
  add(RECORDED, solved);
  // On a stuck board whose open cells all have two candidates, each digit has two places in each unit. So the
  // candidates that one solution leaves out are a second, which the other half of the guess would find at once.
  if (job.wanted === 1) finish(solved, 1);
  else finish(v128.and(solved, v128.load(GUESSED_AMONG_PAIRS)), 2);
}

/** Counts a guess for each lane. One that is out of guesses or of depth leaves its puzzle to the single search. */
function countGuesses(stuck: v128): void {
  release(v128.and(stuck, atDeepest()));
  for (let base = 0; base < LANE_COUNT; base += 64) {
    for (let rest = half(stuck, base); rest; rest &= rest - 1) {
      const lane = base + <i32>ctz(rest);
      const guesses = load<u32>(slotOf(lane) * 4, GUESSES) + 1;
      store<u32>(slotOf(lane) * 4, guesses, GUESSES);
      if (guesses > job.budget) release(only(lane));
    }
  }
}

function guessAndBacktrack(stuck: v128, dead: v128): void {
  countGuesses(stuck);
  const guessing = v128.and(stuck, v128.load(BUSY));
  v128.store(GUESSING, guessing);
  remove(GUESSED_AMONG_PAIRS, v128.or(guessing, dead));
  add(GUESSED_AMONG_PAIRS, v128.and(guessing, v128.load(ALL_PAIRS)));
  v128.store(BACK, dead);
  choose();
  branch();
  remove(RECORDED, dead);
}

function loadPuzzles(idle: v128): void {
  let loading = i8x16.splat(0);
  if (job.width !== SLOT) startStaging();
  for (let base = 0; base < LANE_COUNT; base += 64) {
    for (let rest = half(idle, base); rest && nextSlot < job.count; rest &= rest - 1) {
      const lane = base + <i32>ctz(rest);
      const slot = nextSlot++;
      const text = PUZZLES + slot * job.width;
      if (job.width === SLOT) stagePuzzle(lane, text);
      else if (!stageMarks(lane, text)) continue;
      store<u32>(lane * 4, slot, LANE_SLOTS);
      store<u32>(slot * 4, 0, GUESSES);
      loading = v128.or(loading, only(lane));
    }
  }
  if (job.width === SLOT) loadGivens(loading);
  else loadMarks(loading);
  forgetKillers(loading);
  add(BUSY, loading);
  schedule.resetAge(loading);
}

export function startWide(): void {
  const all = i8x16.splat(-1);
  buildBoxes();
  nextSlot = 0;
  release(all);
  // Every lane now counts as abandoned, and is reset.
  add(DEPTH, all);
  guessAndBacktrack(i8x16.splat(0), i8x16.splat(0));
  loadPuzzles(all);
  prepare();
}

/** One round. False when the rest is better left to the single search. */
export function advanceWide(): bool {
  const isBranchDue = schedule.isBranchDue();
  const isShort = isBranchDue && schedule.takeShortRound();
  if (!isShort) sweep(false);
  sweep(false);
  sweep(true);
  if (isBranchDue) checkFixpoint();
  const live = v128.andnot(v128.and(v128.load(BUSY), v128.load(ALIVE)), v128.load(RECORDED));
  if (isShort) schedule.judgeShortRound(live);

  const solved = v128.and(live, v128.load(COMPLETE));
  const first = v128.andnot(solved, v128.load(HAS_SOLUTION));
  finish(v128.xor(solved, first), 2);
  if (count(first) >= schedule.ENOUGH_TO_RECORD) record(first);

  const dead = finishExhausted(v128.or(v128.andnot(v128.load(BUSY), v128.load(ALIVE)), v128.load(RECORDED)));
  if (isBranchDue) guessAndBacktrack(v128.andnot(v128.and(live, v128.load(SETTLED)), solved), dead);

  schedule.ageLanes();
  const idle = v128.not(v128.or(v128.load(BUSY), belowRoot()));
  const isLoadDue = nextSlot < job.count && count(idle) >= schedule.ENOUGH_TO_LOAD;
  if (isLoadDue) loadPuzzles(idle);

  if (isBranchDue || isLoadDue) prepare();
  return nextSlot < job.count || count(v128.load(BUSY)) >= schedule.FEWEST_BUSY;
}
