// The trial-and-error depth of a 9×9. docs/kernels/collecting.md explains it.
import { CANDIDATES, CELLS, COUNTS, MARKS, POSSIBLE, SOLUTION, STATES, WAITING } from "./layout";
import { bitOf, buildNetwork, candidates, cellOf, openCells, recordOf, stateBytes } from "./network";
import { assume, clearPage, countLeft, isLeft, remove, settle, startTrials } from "./state";
import { sweep } from "./sweep";

export { MARKS as TRIALS_INPUT } from "./layout";
// JavaScript does not call it. The export keeps it from being inlined: V8 moves to optimised code only between calls.
export { sweep as sweepTrials } from "./sweep";

/** The depth of MARKS, whose only solution is SOLUTION, or `most` + 1 if it is deeper. `most` is up to MOST_DEPTH. */
export function trialDepth(most: i32): i32 {
  takeSingles();
  if (openCells === 0) return 0;
  startTrials(STATES);
  settle(STATES);
  for (let depth = 1; depth <= most; depth++) {
    if (depth > 1) deepen(STATES, depth);
    if (isSolved(STATES)) return depth;
  }
  return most + 1;
}

/** @inline */
function isSolved(state: usize): bool {
  return countLeft(state) === openCells;
}

/** Builds the network of what singles leave. */
function takeSingles(): void {
  buildNetwork();
  clearPage(STATES);
  while (sweep(STATES));
  for (let candidate: usize = 0; candidate < candidates; candidate++) store<u16>(cellOf(candidate) * 2, 0, MARKS);
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    const marks = MARKS + cellOf(candidate) * 2;
    if (load<u8>(STATES + recordOf(candidate), POSSIBLE)) store<u16>(marks, load<u16>(marks) | bitOf(candidate));
  }
  buildNetwork();
}

/** Removes from a settled state every candidate that fails a trial at `depth` - 1. False on a contradiction. */
function deepen(state: usize, depth: i32): bool {
  const trial = state + stateBytes;
  const waiting = WAITING + <usize>depth * CANDIDATES;
  for (let removed = true; removed; ) {
    removed = false;
    listWaiting(state, waiting);
    // The order changes no result. Removing one of a cell's few candidates is the likeliest to lead to more.
    for (let count: u8 = 2; count <= 9; count++) {
      for (let candidate: usize = 0; candidate < candidates; candidate++) {
        if (load<u8>(waiting + candidate) !== count || !isLeft(state, candidate)) continue;
        memory.copy(trial, state, stateBytes);
        assume(trial, candidate);
        if (settle(trial) && (depth === 2 || deepen(trial, depth - 1))) {
          excusePlaced(trial, waiting);
          continue;
        }
        remove(state, candidate);
        if (!settle(state)) return false;
        if (isSolved(state)) return true;
        removed = true;
      }
    }
  }
  return true;
}

function countByCell(state: usize): void {
  memory.fill(COUNTS, 0, CELLS);
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    const count = COUNTS + cellOf(candidate);
    store<u8>(count, load<u8>(count) + u8(isLeft(state, candidate)));
  }
}

/** With nothing assumed, a candidate of the solution cannot fail, so it needs no trial. */
function listWaiting(state: usize, waiting: usize): void {
  countByCell(state);
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    const cell = cellOf(candidate);
    const isSafe = state === STATES && (load<u16>(cell * 2, SOLUTION) & bitOf(candidate)) !== 0;
    store<u8>(waiting + candidate, isSafe ? 0 : load<u8>(cell, COUNTS));
  }
}

/** A trial that survives also shows that each candidate it placed would survive. */
function excusePlaced(trial: usize, waiting: usize): void {
  countByCell(trial);
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    if (load<u8>(cellOf(candidate), COUNTS) === 1 && isLeft(trial, candidate)) store<u8>(waiting + candidate, 0);
  }
}
