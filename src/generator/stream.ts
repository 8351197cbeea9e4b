// The stream of puzzles that a request names. Each place in it makes attempts, with its own numbers, until one suits.
import { StoppedError } from "../errors.js";
import { type Board, spell } from "../sudoku/board.js";
import { rulesBeyondGroups } from "../sudoku/groups.js";
import { LEVELS, type Level } from "../techniques/levels.js";
import { ratingWithin } from "./difficulty.js";
import { cluesIn, dropClues, dropCluesWhile } from "./drop.js";
import { dropCluesIfEasy } from "./easy.js";
import type { Seed } from "./random.js";
import type { Pass, Request } from "./request.js";
import { Searches } from "./searches.js";
import { drawSolution, isPlain } from "./solution.js";
import { type Tally, whyStopped } from "./stopped.js";
import type { Orbits } from "./symmetry.js";

export interface Generated {
  puzzle: string;
  solution: string;
  clues: number;
  seed: Seed;
  index: number;
  /** These are there if a difficulty was asked for, as `rate` gives them. */
  rating?: number;
  level?: Level;
  atLeast?: true;
}

/** Throws `StoppedError` if the attempts or the guesses run out. */
export function puzzleAt(index: number, request: Request): Generated {
  const searches = new Searches(request.maxGuesses);
  const tally = { grids: 0, attempts: 0, tooHard: 0 };
  try {
    for (const pass of request.passes) {
      const made = firstThatSuits(index, request, pass, searches, tally);
      if (made) return made;
    }
  } catch (error) {
    if (!(error instanceof StoppedError)) throw error;
  }
  throw new StoppedError(searches.guesses, whyStopped(request, tally));
}

function firstThatSuits(index: number, request: Request, pass: Pass, searches: Searches, tally: Tally) {
  const { empty, seed, difficulty } = request;
  const random = request.stream.at(index);
  for (let attempt = 0; attempt < pass.maxAttempts; attempt++, tally.attempts++) {
    const grid = drawSolution(empty, random, searches);
    tally.grids++;
    const board = cluesFor({ ...empty, cells: grid }, random.shuffle(request.orbits.slice()), request, pass, searches);
    if (!board) tally.tooHard++;
    if (!board || cluesIn(board.cells) > request.maxClues || isAmbiguous(board)) continue;
    const rating = difficulty && ratingWithin(board, difficulty);
    if (rating === "harder") tally.tooHard++;
    if (rating === "harder" || rating === "easier") continue;
    const [puzzle, solution] = [spell(board.cells, empty.notation), spell(grid, empty.notation)];
    return { puzzle, solution, clues: cluesIn(board.cells), seed, index, ...rating };
  }
  return undefined;
}

/** Drops the clues of a full grid. It may end early, with undefined, if the puzzle is sure to be too hard. */
function cluesFor(full: Board, order: Orbits, { difficulty, minClues }: Request, pass: Pass, searches: Searches) {
  if (difficulty && !pass.minimal) {
    return dropCluesWhile(full, order, minClues, searches, (fewer) => ratingWithin(fewer, difficulty) !== "harder");
  }
  if (difficulty && difficulty.most <= LEVELS.easy.maxRating && rulesBeyondGroups(full).length === 0) {
    return dropCluesIfEasy(full, order, minClues, searches);
  }
  return dropClues(full, full.cells, order, minClues, searches);
}

/** A 16×16 without a G could be read back as one written in 0 to F. */
const isAmbiguous = (board: Board): boolean => board.shape.size === 16 && isPlain(board) && !board.cells.includes(16);
