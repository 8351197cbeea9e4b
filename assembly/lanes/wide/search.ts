// A depth-first search in each lane, each on a puzzle of its own.
//
// A round is three sweeps, and then the steps that are due. A step costs the same however few lanes need it, and a
// sweep does no harm to a lane that is waiting. So a step is put off until enough lanes wait for it.
import { job } from "../job";
import { GUESSES, LANE_COUNT, LANE_SLOTS, OUTCOMES, PUZZLES, SLOT, SOLUTIONS } from "../layout";
import { and3, or3 } from "../logic";
import { buildBoxes } from "./board";
import { abandoned, atDeepest, belowRoot, branch } from "./branch";
import { choose, countAllCandidates } from "./choose";
import {
  ALIVE,
  add,
  BACK,
  BUSY,
  CHANGED,
  COMPLETE,
  count,
  DEPTH,
  GUESSING,
  HAS_SOLUTION,
  half,
  only,
  RECORDED,
  remove,
} from "./lanes";
import { prepare } from "./prepare";
import { sweep } from "./sweep";
import { loadStaged, stageMarks, stagePuzzle, stageSolutions, startStaging, writeStaged } from "./text";

// How many lanes must be waiting for each step.
const ENOUGH_TO_RECORD: i32 = 4;
const ENOUGH_TO_BRANCH: i32 = 32;
const ENOUGH_TO_LOAD: i32 = 6;
/**
 * With fewer lanes busy than this, it is quicker to start their puzzles again in the single search.
 * It is more than the three above together, so the lanes can never all be left waiting.
 */
const FEWEST_BUSY: i32 = 48;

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
  if (job.wanted === 1) finish(solved, 1);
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
  const alive = countAllCandidates();
  const back = v128.or(dead, finishExhausted(v128.andnot(stuck, alive)));
  countGuesses(v128.and(stuck, alive));
  v128.store(GUESSING, and3(stuck, alive, v128.load(BUSY)));
  v128.store(BACK, back);
  choose();
  branch();
  remove(RECORDED, back);
}

function loadPuzzles(idle: v128): void {
  let loading = i8x16.splat(0);
  startStaging();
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
  loadStaged(loading, job.width !== SLOT);
  add(BUSY, loading);
}

export function startWide(): void {
  const all = i8x16.splat(-1);
  buildBoxes();
  nextSlot = 0;
  release(all);
  remove(GUESSING, all);
  remove(BACK, all);
  // Every lane now counts as abandoned, and is reset.
  add(DEPTH, all);
  branch();
  loadPuzzles(all);
  prepare();
}

/** One round. False when the rest is better left to the single search. */
export function advanceWide(): bool {
  sweep(false);
  sweep(false);
  sweep(true);
  const live = v128.andnot(v128.and(v128.load(BUSY), v128.load(ALIVE)), v128.load(RECORDED));
  const solved = v128.and(live, v128.load(COMPLETE));
  const stuck = v128.andnot(live, v128.or(solved, v128.load(CHANGED)));

  const first = v128.andnot(solved, v128.load(HAS_SOLUTION));
  finish(v128.xor(solved, first), 2);
  if (count(first) >= ENOUGH_TO_RECORD) record(first);

  const dead = finishExhausted(v128.or(v128.andnot(v128.load(BUSY), v128.load(ALIVE)), v128.load(RECORDED)));
  const isBranchDue = count(or3(stuck, dead, abandoned())) >= ENOUGH_TO_BRANCH;
  if (isBranchDue) guessAndBacktrack(stuck, dead);

  const idle = v128.not(v128.or(v128.load(BUSY), belowRoot()));
  const isLoadDue = nextSlot < job.count && count(idle) >= ENOUGH_TO_LOAD;
  if (isLoadDue) loadPuzzles(idle);

  if (isBranchDue || isLoadDue) prepare();
  return nextSlot < job.count || count(v128.load(BUSY)) >= FEWEST_BUSY;
}
