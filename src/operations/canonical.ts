import { kernelForm } from "../engines/canonical/kernel.js";
import { plainForm } from "../engines/canonical/plain.js";
import { PuzzleError } from "../errors.js";
import { invalid, lengthOf, puzzleAt } from "../sudoku/batch.js";
import { isPlainLine } from "../sudoku/read.js";
import type { Puzzle } from "../sudoku/types.js";
import { classicLine } from "./classic.js";
import { type Invalid, type Operation, valid } from "./operation.js";
import { checkedBoard } from "./unread.js";

/** `valid` says that the givens do not clash. The puzzle is not solved. */
export type CanonicalResult = { status: "valid"; canonical: string } | (Invalid & { canonical?: undefined });

/**
 * The smallest line that a 9×9 becomes under any symmetry and relabelling, in digits. Two puzzles are the same one
 * shuffled exactly if their forms are equal. Throws `PuzzleError`.
 */
export function canonical(puzzle: Puzzle): string {
  // A plain line goes to the kernel as it is. If the kernel turns it down, reading it finds the error.
  const form = isPlainLine(puzzle) ? kernelForm(puzzle) : undefined;
  if (form) return form;
  const line = classicLine(checkedBoard(puzzle), "canonical form");
  return kernelForm(line) ?? plainForm(line);
}

/** What `canonical` returns or throws for this result. */
export const canonicalIn = (result: CanonicalResult): string => valid(result).canonical;

export const canonicalOperation: Operation<object, CanonicalResult> = {
  name: "canonical",
  keys: [],
  check: () => ({}),
  perTask: () => 1024,
  *run(batch) {
    for (let index = 0; index < lengthOf(batch); index++) yield resultFor(puzzleAt(batch, index));
  },
  statuses: { valid: 0 },
  view: {
    fields: { canonical: "text" },
    line: (answer) => answer.canonical,
    describe: (answer) => ({ verdict: "canonical form", puzzle: answer.canonical }),
  },
};

function resultFor(puzzle: Puzzle): CanonicalResult {
  try {
    return { status: "valid", canonical: canonical(puzzle) };
  } catch (error) {
    if (error instanceof PuzzleError) return invalid(error);
    throw error;
  }
}
