import { leastClash, repairs, solutionsOf, suspectRules } from "../diagnosis/clash.js";
import { spareClues, spareRules } from "../diagnosis/spare.js";
import type { Diagnosis } from "../diagnosis/types.js";
import { type Position, PuzzleError, StoppedError } from "../errors.js";
import type { Searches } from "../generator/searches.js";
import { bound } from "../options.js";
import { invalid } from "../sudoku/batch.js";
import { type Board, spell } from "../sudoku/board.js";
import { parseBoard, partsOf } from "../sudoku/read.js";
import { positionOf } from "../sudoku/shape.js";
import type { Puzzle } from "../sudoku/types.js";
import type { Mark } from "../techniques/step.js";
import { DIAGNOSIS_VIEW } from "./diagnose-view.js";
import type { Operation } from "./operation.js";
import { type BudgetOptions, candidatesIn, searchesFor } from "./true-candidates.js";
import { eachPuzzle } from "./unique-state.js";
import { checkedBoard } from "./unread.js";

/** What a setter needs to know of a draft: why it has no solution, where it has several, or what it could do without. */
export function diagnose(puzzle: Puzzle, options: BudgetOptions = {}): Diagnosis {
  const searches = searchesFor(options);
  try {
    // Givens that clash are not refused: they are just what is being looked for.
    return diagnosisOf(
      partsOf(puzzle).unread ? checkedBoard(puzzle, searches.maxGuesses) : parseBoard(puzzle),
      searches,
    );
  } catch (error) {
    if (error instanceof PuzzleError) return invalid(error);
    if (error instanceof StoppedError) return { status: "stopped", guesses: error.guesses };
    throw error;
  }
}

function diagnosisOf(board: Board, searches: Searches): Diagnosis {
  const at = (cell: number): Position => positionOf(cell, board.shape.size);
  const found = solutionsOf(board, 2, searches);
  const [first, second] = found.map((solution) => spell(solution, board.notation));
  if (second) return { status: "multiple", solutions: [first, second], candidates: candidatesIn(board, searches) };
  if (first) {
    return {
      status: "unique",
      solution: first,
      spareRules: spareRules(board, found[0], searches),
      spareClues: spareClues(board, searches).map(at),
    };
  }
  const clash = leastClash(board, searches);
  return {
    status: "unsolvable",
    rules: clash.rules,
    cells: clash.cells.map(at),
    suspectRules: suspectRules(board, clash, searches),
    repairs: repairs(board, clash, searches).map(([cell, value]): Mark => ({ cell: at(cell), value })),
  };
}

export const diagnoseOperation: Operation<BudgetOptions, Diagnosis> = {
  name: "diagnose",
  keys: ["maxGuesses"],
  check: ({ maxGuesses }: BudgetOptions) => ({ maxGuesses: bound("maxGuesses", maxGuesses) }),
  perTask: () => 16,
  run: (batch, options) => eachPuzzle(batch, (puzzle) => diagnose(puzzle, options)),
  statuses: { unique: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: DIAGNOSIS_VIEW,
};
