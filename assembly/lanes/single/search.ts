// Depth-first search. A guess adds a frame to the stack, and backtracking drops one.
//
//   STACK   [ oldest | … | top | free ]       Each solution that has not been found is in exactly one frame.
import { FRAME, STACK } from "../layout";
import { forgetKillers, noteKiller } from "./choose";
import { guess } from "./guess";
import { prepare, propagate, SOLVED, STUCK } from "./sweep";

/** The newest frame. It is below STACK once the search is over. */
export let top: usize = 0;
/** A float, as in JavaScript, so that it cannot overflow and a budget can be infinite. */
export let guesses: f64 = 0;

/** Begins on the nine vectors of candidates at STACK. */
export function startSearch(): void {
  prepare(STACK);
  forgetKillers();
  resumeSearch(STACK, 0);
}

/** Goes on with a search whose frames and killers have been put back. */
export function resumeSearch(newest: usize, guessesSoFar: f64): void {
  top = newest;
  guesses = guessesSoFar;
}

/** The frame of the next solution. 0 if there is none, or if it would take `guesses` past `budget`. */
export function nextSolution(budget: f64): usize {
  let justGuessed: usize = 0;
  while (top >= STACK) {
    const frame = top;
    const outcome = propagate(frame);
    if (outcome === STUCK) {
      if (guesses >= budget) break;
      justGuessed = guess(frame);
      guesses++;
      top = frame + FRAME;
    } else {
      top = frame - FRAME;
      noteKiller(justGuessed);
      justGuessed = 0;
      if (outcome === SOLVED) return frame;
    }
  }
  return 0;
}
