import { spareClues } from "../diagnosis/spare.js";
import { type Position, PuzzleError, StoppedError } from "../errors.js";
import { cluesIn, dropClues } from "../generator/drop.js";
import { checkSeed, Random, type Seed } from "../generator/random.js";
import { Searches } from "../generator/searches.js";
import { checkSymmetry, type Orbits, orbitsOf, type Symmetry } from "../generator/symmetry.js";
import { bound, checkKeys, wholeNumber } from "../options.js";
import { type Board, isClassic, spellBoard } from "../sudoku/board.js";
import { withGrid } from "../sudoku/read.js";
import { positionOf } from "../sudoku/shape.js";
import type { Puzzle } from "../sudoku/types.js";
import { batchesOf } from "./batches.js";
import { eachBoard, type Invalid, type Operation, valid } from "./operation.js";
import { type BudgetOptions, searchesFor } from "./true-candidates.js";
import { checkedBoard } from "./unread.js";

const KEYS = ["seed", "symmetry", "minClues", "maxGuesses"];

export interface MinimizeOptions extends BudgetOptions {
  /** Shuffles the order in which clues are tried. The default is 0. */
  seed?: Seed | undefined;
  /** Clues that it maps onto each other stay or go together. */
  symmetry?: Symmetry | undefined;
  /** Stop dropping clues at this many. */
  minClues?: number | undefined;
}

type NotUnique = "multiple" | "unsolvable";

export type MinimizeResult =
  | { status: "unique"; minimized: string; clues: number }
  | { status: NotUnique; minimized?: undefined }
  | { status: "stopped"; minimized?: undefined; guesses: number }
  | (Invalid & { minimized?: undefined });

interface Settings {
  seed: Seed;
  symmetry: Symmetry;
  minClues: number;
  maxGuesses: number;
}

/** Drops clues until each one left is needed. Throws `PuzzleError` unless the puzzle has exactly one solution. */
export function minimize(puzzle: Puzzle, options: MinimizeOptions = {}): string {
  return minimizedIn(minimizerFor(settingsOf(options))(checkedBoard(puzzle, options.maxGuesses)));
}

/** One result for each puzzle, in order. A bad puzzle is `invalid`. */
export function minimizeMany(puzzles: Iterable<Puzzle>, options: MinimizeOptions = {}): MinimizeResult[] {
  const minimizer = minimizerFor(settingsOf(options));
  return [...batchesOf(puzzles)].flatMap((batch) => [...eachBoard(batch, minimizer)]);
}

/** The clues that could each go, though perhaps not together. Throws as `minimize` does. */
export function redundantClues(puzzle: Puzzle, options: BudgetOptions = {}): Position[] {
  const searches = searchesFor(options);
  const board = checkedBoard(puzzle, options.maxGuesses);
  const solution = onlySolution(board, searches);
  if (typeof solution === "string") throw notUnique(solution);
  return spareClues(board, searches).map((cell) => positionOf(cell, board.shape.size));
}

/** What `minimize` returns or throws for this result. */
export function minimizedIn(result: MinimizeResult): string {
  const answer = valid(result);
  if (answer.status === "unique") return answer.minimized;
  throw answer.status === "stopped" ? new StoppedError(answer.guesses) : notUnique(answer.status);
}

export const minimizeOperation: Operation<Settings, MinimizeResult> = {
  name: "minimize",
  keys: KEYS,
  check: ({ seed, symmetry, minClues, maxGuesses }: MinimizeOptions) =>
    settingsOf({ seed, symmetry, minClues, maxGuesses }),
  perTask: () => 1024,
  run: (batch, settings) => eachBoard(batch, minimizerFor(settings), settings.maxGuesses),
  statuses: { unique: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: {
    fields: { minimized: "text", clues: "number" },
    made: ({ minimized }, given) => minimized && withGrid(given as Puzzle, minimized),
    line: ({ status }, puzzle) => (status === "unique" ? puzzle : undefined),
    describe: (answer, puzzle) => (answer.status === "unique" ? { verdict: `${answer.clues} clues`, puzzle } : {}),
  },
};

function settingsOf(options: MinimizeOptions): Settings {
  checkKeys(options, KEYS);
  const { seed = 0, symmetry, minClues = 0, maxGuesses } = options;
  return {
    seed: checkSeed(seed),
    symmetry: checkSymmetry(symmetry),
    minClues: wholeNumber("minClues", minClues, 0),
    maxGuesses: bound("maxGuesses", maxGuesses),
  };
}

/** Boards of one size share an order, so that a result does not depend on its place in a batch. */
function minimizerFor({ seed, symmetry, minClues, maxGuesses }: Settings): (board: Board) => MinimizeResult {
  const orders: Orbits[] = [];
  return (board) => {
    const { size } = board.shape;
    orders[size] ??= Random.from(seed).at(0).shuffle(orbitsOf(symmetry, size).slice());
    const searches = new Searches(maxGuesses);
    try {
      const solution = onlySolution(board, searches);
      if (typeof solution === "string") return { status: solution };
      const left = dropClues(board, solution, orders[size], Math.min(minClues, size * size), searches);
      return { status: "unique", minimized: spellBoard(left), clues: cluesIn(left.cells) };
    } catch (error) {
      if (error instanceof StoppedError) return { status: "stopped", guesses: error.guesses };
      throw error;
    }
  };
}

function onlySolution(board: Board, searches: Searches): Uint8Array | NotUnique {
  if (isClassic(board) && !board.cells.includes(0)) return board.cells;
  const found = searches.solutions(board, 2);
  return found.length === 1 ? found[0] : found.length ? "multiple" : "unsolvable";
}

function notUnique(status: NotUnique): PuzzleError {
  const count = status === "multiple" ? "more than one solution" : "no solution";
  return new PuzzleError("not-unique", `the puzzle has ${count}, and must have exactly one`);
}
