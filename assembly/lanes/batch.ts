// Solves a batch of texts. The wide search settles most of a large batch, and the single search does the rest.
import { job } from "./job";
import { GUESSES, OUTCOMES, PUZZLES, SLOT, SOLUTIONS, STACK } from "./layout";
import { isWellFormed } from "./single/check";
import { guesses, nextSolution, startSearch, top } from "./single/search";
import { buildTables } from "./single/tables";
import { readMarks, readPuzzle, writeSolution } from "./single/text";

// An outcome is the count of solutions found, plus STOPPED if the search ran out of guesses.
const STOPPED: u32 = 4;
/** The outcome of a text with a bad character, a cell with no candidate, or givens that clash. */
const MALFORMED: u8 = 3;
const UNSETTLED: u8 = 255;

/** Begins on the texts in PUZZLES. job.ts explains the arguments. */
export function startTexts(count: usize, width: usize, wanted: u32, budget: u32): void {
  buildTables();
  job.count = count;
  job.width = width;
  job.wanted = wanted;
  job.budget = budget;
  for (let slot: usize = 0; slot < count; slot++) store<u8>(slot, UNSETTLED, OUTCOMES);
}

/** Searches the candidates at STACK, and returns the outcome. The first solution goes to `text`. @inline */
function search(text: usize): u32 {
  startSearch();
  for (let found: u32 = 0; found < job.wanted; found++) {
    const frame = nextSolution(job.budget);
    if (!frame) return top < STACK ? found : found + STOPPED;
    if (found === 0) writeSolution(text, frame);
  }
  return job.wanted;
}

function read(slot: usize): void {
  const text = PUZZLES + slot * job.width;
  if (job.width === SLOT) readPuzzle(STACK, text);
  else readMarks(STACK, text);
}

/** Completes OUTCOMES, GUESSES and SOLUTIONS. */
export function finishTexts(): void {
  for (let slot: usize = 0; slot < job.count; slot++) {
    if (load<u8>(slot, OUTCOMES) === UNSETTLED) {
      read(slot);
      store<u8>(slot, search(SOLUTIONS + slot * SLOT), OUTCOMES);
      store<u32>(slot * 4, <u32>guesses, GUESSES);
    }
    // A malformed puzzle has no solution, so only those without one need the check.
    if (load<u8>(slot, OUTCOMES) === 0) {
      read(slot);
      if (!isWellFormed(STACK)) store<u8>(slot, MALFORMED, OUTCOMES);
    }
  }
}
