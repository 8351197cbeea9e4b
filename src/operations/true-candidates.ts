import { Searches, valuesOf, withOnly } from "../generator/searches.js";
import { bound, checkKeys } from "../options.js";
import type { Board } from "../sudoku/board.js";
import { rulesBeyondGroups } from "../sudoku/groups.js";
import type { Puzzle } from "../sudoku/types.js";
import { eachBoard, type Invalid, type Operation, valid } from "./operation.js";
import { checkedBoard } from "./unread.js";

const KEYS = ["maxGuesses"];

export interface BudgetOptions {
  /** Throw `StoppedError` rather than make more guesses than this. */
  maxGuesses?: number | undefined;
}

/** For each cell, row by row, the values that it takes in some solution. With no solution, every list is empty. */
export function trueCandidates(puzzle: Puzzle, options: BudgetOptions = {}): number[][] {
  const searches = searchesFor(options);
  return candidatesIn(checkedBoard(puzzle, options.maxGuesses), searches);
}

export function searchesFor(options: BudgetOptions): Searches {
  checkKeys(options, KEYS);
  return new Searches(bound("maxGuesses", options.maxGuesses));
}

type CandidatesAnswer = { status: "valid"; candidates: number[][] } | Invalid;

/** What `trueCandidates` returns or throws for this answer. */
export const trueCandidatesIn = (answer: CandidatesAnswer): number[][] => valid(answer).candidates;

/** For the pool, where a setter's page can cancel it. `gridlane diagnose` gives them too. */
export const trueCandidatesOperation: Operation<BudgetOptions, CandidatesAnswer> = {
  name: "true-candidates",
  keys: KEYS,
  check: ({ maxGuesses }: BudgetOptions) => ({ maxGuesses: bound("maxGuesses", maxGuesses) }),
  perTask: () => 128,
  run: (batch, options) =>
    eachBoard(
      batch,
      (board) => ({ status: "valid", candidates: candidatesIn(board, searchesFor(options)) }),
      options.maxGuesses,
    ),
  statuses: { valid: 0 },
  view: { fields: { candidates: "data" }, line: () => undefined },
};

export function candidatesIn(puzzle: Board, searches: Searches): number[][] {
  const values = valuesOf(puzzle);
  const alike = interchangeable(puzzle);
  const seen = Array.from(puzzle.cells, () => new Set<number>());
  const unseen = (cell: number) => values.filter((value) => !seen[cell].has(value));
  // A solution vouches for a value in every cell, so most cells have little left to ask about.
  const note = (solution: Uint8Array) =>
    solution.forEach((value, cell) => {
      if (seen[cell].has(value)) return;
      for (const twin of alike.includes(value) ? alike : [value]) seen[cell].add(twin);
    });
  const first = searches.solutions(puzzle, 2);
  first.forEach(note);
  let board = puzzle;
  for (let cell = 0; cell < seen.length && first.length > 1; cell++) {
    if (board.cells[cell]) continue;
    const next = () => searches.solutionWith(board, cell, unseen(cell));
    for (let solution = next(); solution; solution = next()) note(solution);
    // What was ruled out here need not be ruled out again.
    board = withOnly(board, cell, [...seen[cell]]);
  }
  return seen.map((set) => values.filter((value) => set.has(value)));
}

/** The values that no given, mark or rule tells apart. Any two of them can swap in any solution. */
function interchangeable(board: Board): number[] {
  if (board.marks || rulesBeyondGroups(board).length > 0) return [];
  return valuesOf(board).filter((value) => !board.cells.includes(value));
}
