import { kernelForm } from "../engines/canonical/kernel.js";
import { plainForm } from "../engines/canonical/plain.js";
import { PuzzleError } from "../errors.js";
import { invalid, lengthOf, puzzleAt } from "../sudoku/batch.js";
import { type Board, spell } from "../sudoku/board.js";
import { DIGITS } from "../sudoku/notation.js";
import { isPlainLine } from "../sudoku/read.js";
import { CLASSIC } from "../sudoku/shape.js";
import type { Puzzle } from "../sudoku/types.js";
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
  const line = lineOf(checkedBoard(puzzle));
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

function lineOf({ shape, cells, marks, rules }: Board): string {
  if (shape.regions || rules) {
    throw new PuzzleError("variant", `a puzzle with ${rules ? "rules" : "regions"} has no canonical form`);
  }
  if (shape !== CLASSIC) {
    throw new PuzzleError("unsupported-size", `only a 9×9 has a canonical form, not a ${shape.size}×${shape.size}`);
  }
  if (marks) throw new PuzzleError("pencil-marks", "a puzzle with pencil marks has no canonical form");
  return spell(cells, DIGITS);
}
