// The one check of whether something that a reader could not use can matter. It may have been a rule, and a further
// rule can only take solutions away. So the only solution of the puzzle as it was read is also that of the true puzzle.
import { auto } from "../engines/auto.js";
import { solveList } from "../engines/batch.js";
import { PuzzleError } from "../errors.js";
import { invalid } from "../sudoku/batch.js";
import type { Board } from "../sudoku/board.js";
import { partsOf, readBoard } from "../sudoku/read.js";
import type { Puzzle, Result, Unread } from "../sudoku/types.js";

const WAYS_ON = 'Write the rule under "rules", or pass --ignore-unread (ignoreUnread for the readers)';
/** A table may have hundreds of columns that we do not know. */
const MOST_NAMED = 5;

const OUTCOMES: Partial<Record<Result["status"], string>> = {
  unique: "the puzzle's solution is not the one that it came with",
  multiple: "the puzzle has several solutions",
  unsolvable: "the puzzle has no solution",
  stopped: "the puzzle was not proved to have one solution",
};

/** The board that an operation works on. Throws `PuzzleError` as `readBoard` does, or if the unread can matter. */
export function checkedBoard(puzzle: Puzzle, maxGuesses = Infinity): Board {
  const { unread } = partsOf(puzzle);
  const error = unread && refusalOf(unread, prove(puzzle, maxGuesses));
  if (error) throw error;
  return readBoard(puzzle);
}

/** The same check for a puzzle that has just been solved, which seldom needs a second search. */
export function checkedResult(puzzle: Puzzle, result: Result, maxGuesses: number): Result {
  const { unread } = partsOf(puzzle);
  const error = unread && refusalOf(unread, result.status === "solved" ? prove(puzzle, maxGuesses) : result);
  return error ? invalid(error) : result;
}

const prove = (puzzle: Puzzle, maxGuesses: number): Result =>
  solveList([puzzle], { first: false, maxGuesses }, auto)[0];

function refusalOf({ what = [], solution }: Unread, proof: Result): PuzzleError | undefined {
  if (proof.status === "unique" && (solution ?? proof.solution) === proof.solution) return undefined;
  // Givens may clash only because the regions were not read. Any other fault is the puzzle's own.
  if (proof.status === "invalid" && proof.code !== "clashing-givens") return undefined;
  const outcome = proof.status === "invalid" ? proof.error : OUTCOMES[proof.status];
  const named = what.length > MOST_NAMED ? [...what.slice(0, MOST_NAMED), `${what.length - MOST_NAMED} more`] : what;
  const cause =
    named.length > 0
      ? `a rule may be in what was not read: ${named.join(", ")}`
      : "it may have a rule that was not read";
  return new PuzzleError(
    "variant",
    `as it was read, ${outcome}, and ${cause}. ${WAYS_ON}`,
    proof.status === "invalid" ? proof.cells : [],
  );
}
