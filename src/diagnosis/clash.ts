// Why a puzzle has no solution: a set of its rules and givens that cannot all hold, and of which none can be left out.
import { PuzzleError, StoppedError } from "../errors.js";
import { Searches, valuesOf, withClue } from "../generator/searches.js";
import { type Board, checkGivens } from "../sudoku/board.js";

/** The guesses that the first attempt at each question may make. Each later round allows this many times more. */
const FIRST_BUDGET = 16;
const BUDGET_GROWTH = 8;

/** Places in the board's `rules`, and cells with a given or with pencil marks. */
export interface Parts {
  rules: number[];
  cells: number[];
}

/** As `searches.solutions`, for a board whose givens may clash. */
export function solutionsOf(board: Board, wanted: number, searches: Searches): Uint8Array[] {
  try {
    checkGivens(board);
  } catch (error) {
    if (error instanceof PuzzleError) return [];
    throw error;
  }
  return searches.solutions(board, wanted);
}

/** Leaves parts out for as long as the rest still have no solution. */
export function leastClash(board: Board, searches: Searches): Parts {
  const { cells, marks, shape, rules = [] } = board;
  const isRestricted = (cell: number) =>
    cells[cell] > 0 || (marks !== undefined && marks[cell] !== 2 ** shape.size - 1);
  // A part is a cell's number, or the number of cells plus a rule's place.
  const ruleParts = rules.map((_, index) => cells.length + index);
  const kept = new Set([...ruleParts, ...[...cells.keys()].filter(isRestricted)]);
  const partsOf = (parts: number[]): Parts => ({
    rules: parts.filter((part) => part >= cells.length).map((part) => part - cells.length),
    cells: parts.filter((part) => part < cells.length),
  });

  // A proof that fewer parts clash can be very long. Putting those off lets the quick proofs shrink the set first,
  // and then most of the long ones are never needed.
  let undecided = [...kept];
  for (let budget = FIRST_BUDGET; undecided.length > 0; budget *= BUDGET_GROWTH) {
    undecided = undecided.filter((part) => {
      const rest = partsOf([...kept].filter((other) => other !== part));
      const isSolvable = solvableWithin(budget, withOnlyParts(board, rest), searches);
      if (isSolvable === false) kept.delete(part);
      return isSolvable === undefined;
    });
  }
  return partsOf([...kept]);
}

/** Undefined if `budget` guesses do not tell. They are taken from those of `searches`. */
function solvableWithin(budget: number, board: Board, searches: Searches): boolean | undefined {
  const left = searches.maxGuesses - searches.guesses;
  const attempt = new Searches(Math.min(budget, left));
  try {
    return solutionsOf(board, 1, attempt).length > 0;
  } catch (error) {
    if (!(error instanceof StoppedError)) throw error;
    if (left <= budget) throw new StoppedError(searches.maxGuesses);
    return undefined;
  } finally {
    searches.guesses += attempt.guesses;
  }
}

/**
 * A rule such as `all-xv-given` keeps the meaning that it has in the whole puzzle. If it came to forbid the pairs whose
 * marks were left out, that would make clashes that the setter never wrote.
 */
function withOnlyParts(board: Board, { rules, cells }: Parts): Board {
  const free = 2 ** board.shape.size - 1;
  const isKept = new Set(cells);
  const kept = board.rules?.filter((_, index) => rules.includes(index));
  return {
    ...board,
    cells: board.cells.map((value, cell) => (isKept.has(cell) ? value : 0)),
    marks: board.marks?.map((mask, cell) => (isKept.has(cell) ? mask : free)),
    // The same list lets the engine keep its set-up.
    rules: kept?.length === board.rules?.length ? board.rules : kept?.length ? kept : undefined,
  };
}

/** The rules of the clash without any one of which the whole puzzle has a solution. A single wrong rule is among them. */
export function suspectRules(board: Board, clash: Parts, searches: Searches): number[] {
  const [all, cells] = [[...(board.rules ?? []).keys()], [...board.cells.keys()]];
  const without = (rule: number) => withOnlyParts(board, { rules: all.filter((other) => other !== rule), cells });
  return clash.rules.filter((rule) => solutionsOf(without(rule), 1, searches).length > 0);
}

/** Each change of one given that leaves the puzzle with exactly one solution. A miscopied given is among them. */
export function repairs(board: Board, clash: Parts, searches: Searches): [cell: number, value: number][] {
  const count = (cell: number, value: number, wanted: number) =>
    solutionsOf(withClue(board, cell, value), wanted, searches).length;
  return clash.cells
    .filter((cell) => board.cells[cell] && count(cell, 0, 1) > 0)
    .flatMap((cell) =>
      valuesOf(board)
        .filter((value) => value !== board.cells[cell] && count(cell, value, 2) === 1)
        .map((value): [number, number] => [cell, value]),
    );
}
