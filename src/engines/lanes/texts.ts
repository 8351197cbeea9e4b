// Runs the kernel on a batch of texts that are already in its memory.
import type { Result } from "../../sudoku/types.js";
import type { Settings } from "../engine.js";
import { kernel, type Plan } from "./kernel.js";

/** An outcome is the count of solutions found, plus this if the search ran out of guesses. */
export const STOPPED = 4;
/** The outcome of a text that the kernel cannot read. The general reader then says what is wrong with it. */
export const MALFORMED = 3;
/** A batch counts guesses in 32 bits. */
const MOST_GUESSES = 2 ** 30;

/** Leaves an outcome, a count of guesses and any first solution for each text in the kernel's memory. */
export function solveTexts(count: number, width: number, { first, maxGuesses }: Settings, plan: Plan): void {
  const { exports } = kernel();
  exports.startTexts(count, width, first ? 1 : 2, Math.min(maxGuesses, plan.rescue?.patience ?? MOST_GUESSES));
  if (count >= plan.wideFrom) {
    exports.startWide();
    while (exports.advanceWide());
  }
  exports.finishTexts();
}

/** The result of a search that used up `maxGuesses`. */
export function stopped(outcome: number, solution: string, guesses: number): Result {
  return outcome > STOPPED ? { status: "stopped", solution, guesses } : { status: "stopped", guesses };
}
