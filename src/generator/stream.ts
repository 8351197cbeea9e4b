// The stream of puzzles that a request names. Each place in it makes attempts, with its own numbers, until one suits.
import { StoppedError } from "../errors.js";
import { type Board, spell } from "../sudoku/board.js";
import { rulesBeyondGroups } from "../sudoku/groups.js";
import { CLASSIC } from "../sudoku/shape.js";
import type { Rule } from "../sudoku/types.js";
import { LEVELS, type Level } from "../techniques/levels.js";
import { useOf } from "../techniques/practice.js";
import type { Pass } from "./defaults.js";
import { ratingWithin } from "./difficulty.js";
import { cluesIn, dropClues, dropCluesWhile } from "./drop.js";
import { dropCluesIfEasy } from "./easy.js";
import type { Seed } from "./random.js";
import type { Request } from "./request.js";
import { Searches } from "./searches.js";
import { isPlain } from "./solution.js";
import { type Tally, whyStopped } from "./stopped.js";
import type { Orbits } from "./symmetry.js";
import { drawBoard, rulesOf } from "./variants.js";

export interface Generated {
  puzzle: string;
  solution: string;
  /** For a `variant`, the rest of the puzzle: solve it as `{ grid: puzzle, symbols, regions, rules }`. */
  symbols?: string;
  regions?: string;
  rules?: Rule[];
  clues: number;
  seed: Seed;
  index: number;
  /** These are there if a difficulty was asked for, as `rate` gives them. */
  rating?: number;
  level?: Level;
  atLeast?: true;
}

/** For this many attempts, a practice puzzle must need nothing that players learn after its technique. */
const CHOOSY_ATTEMPTS = 500;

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
    const { minClues, spareMinClues } = request;
    const isOnFirstGrid = tally.grids === 1 && tally.attempts === 0;
    if (isOnFirstGrid && spareMinClues > minClues) return puzzleAt(index, { ...request, minClues: spareMinClues });
  }
  throw new StoppedError(searches.guesses, whyStopped(request, tally));
}

function firstThatSuits(index: number, request: Request, pass: Pass, searches: Searches, tally: Tally) {
  const { seed, difficulty, technique, variant } = request;
  const random = request.stream.at(index);
  for (let attempt = 0; attempt < pass.maxAttempts; attempt++, tally.attempts++) {
    const full = drawBoard(request, random, searches);
    if (!full) continue;
    tally.grids++;
    const board = cluesFor(full, random.shuffle(request.orbits.slice()), request, pass, searches);
    if (!board) tally.tooHard++;
    if (!board || cluesIn(board.cells) > request.maxClues || isAmbiguous(board)) continue;
    if (technique && !givesPractice(board, technique, attempt)) continue;
    const rating = difficulty && ratingWithin(board, difficulty);
    if (rating === "harder") tally.tooHard++;
    if (rating === "harder" || rating === "easier") continue;
    const [puzzle, solution] = [spell(board.cells, board.notation), spell(full.cells, board.notation)];
    return { puzzle, solution, ...(variant && partsOf(board)), clues: cluesIn(board.cells), seed, index, ...rating };
  }
  return undefined;
}

function givesPractice(board: Board, technique: string, attempt: number): boolean {
  const use = useOf(board, technique);
  return use === "hardest" || (use === "first" && attempt >= CHOOSY_ATTEMPTS);
}

/** The regions and rules as plain JSON, and the symbols if the clues may be too few to tell which they are. */
export function partsOf(board: Board): Pick<Generated, "symbols" | "regions" | "rules"> {
  const { shape, notation, rules } = board;
  return {
    ...(shape.size > CLASSIC.size && !isPlain(board) && { symbols: notation.symbols.join("") }),
    ...(shape.regions && { regions: shape.regions }),
    ...(rules && { rules: rulesOf(board) }),
  };
}

/** Drops the clues of a full grid. It may end early, with undefined, if the puzzle is sure to be too hard. */
function cluesFor(
  full: Board,
  order: Orbits,
  { difficulty, minClues, variant }: Request,
  pass: Pass,
  searches: Searches,
) {
  if (difficulty && !pass.minimal) {
    return dropCluesWhile(full, order, minClues, searches, (fewer) => ratingWithin(fewer, difficulty) !== "harder");
  }
  // A killer's cages are known to need no clue.
  if (variant === "killer" && minClues === 0) return { ...full, cells: new Uint8Array(full.cells.length) };
  if (difficulty && difficulty.most <= LEVELS.easy.maxRating && rulesBeyondGroups(full).length === 0) {
    return dropCluesIfEasy(full, order, minClues, searches);
  }
  return dropClues(full, full.cells, order, minClues, searches);
}

/** A 16×16 without a G could be read back as one written in 0 to F. */
const isAmbiguous = (board: Board): boolean => board.shape.size === 16 && isPlain(board) && !board.cells.includes(16);
