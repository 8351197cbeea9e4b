// What `generate` is asked for: its options, their defaults, and the requests that no puzzle could meet.
import { bound, checkKeys, wholeNumber } from "../options.js";
import { rulesBeyondGroups } from "../sudoku/groups.js";
import { checkPractice } from "../techniques/practice.js";
import { defaultMaxGuesses, defaultMinClues, type Pass, passesOf, spareMinClues } from "./defaults.js";
import { type DifficultyOptions, difficultyOf } from "./difficulty.js";
import { type BoardOptions, emptyBoard } from "./empty.js";
import { checkSeed, freshSeed, Random, type Seed } from "./random.js";
import { isPlain } from "./solution.js";
import { canTotal, checkSymmetry, type Orbits, orbitsOf, type Symmetry } from "./symmetry.js";
import { type BoardRequest, checkVariant, sampleOf, type Variant, withCeiling } from "./variants.js";

export interface GenerateOptions extends DifficultyOptions, BoardOptions {
  /** Draws the cages or the regions too. */
  variant?: Variant | undefined;
  /** The `"player"` explanation of the puzzle needs this technique. */
  technique?: string | undefined;
  /** Names a stream of puzzles. Without one, a seed is drawn and returned. */
  seed?: Seed | undefined;
  /** A place in that stream, from 0. */
  index?: number | undefined;
  symmetry?: Symmetry | undefined;
  /** Stop dropping clues at this many. */
  minClues?: number | undefined;
  /** Try again if more clues than this are left. */
  maxClues?: number | undefined;
  /**
   * With `false`, a clue stays if dropping it would pass the level. With `true`, it never does. By default it does
   * only where a minimal puzzle of the level is too rare.
   */
  minimal?: boolean | undefined;
  /** Throw `StoppedError` rather than try more grids than this for one puzzle. */
  maxAttempts?: number | undefined;
  /** Throw `StoppedError` rather than make more guesses than this for one puzzle. */
  maxGuesses?: number | undefined;
}

export const GENERATE_KEYS: readonly (keyof GenerateOptions)[] = [
  "seed",
  "index",
  "symmetry",
  "minClues",
  "maxClues",
  "minimal",
  "level",
  "minRating",
  "maxRating",
  "technique",
  "variant",
  "size",
  "box",
  "regions",
  "rules",
  "maxAttempts",
  "maxGuesses",
];

/** The options, checked and with their defaults. */
export interface Request extends BoardRequest {
  seed: Seed;
  stream: Random;
  index: number;
  orbits: Orbits;
  technique: string | undefined;
  minClues: number;
  /** If this is higher, it takes the place of `minClues` once a single grid has used up the guesses. */
  spareMinClues: number;
  maxClues: number;
  /** The ways to make the puzzle. The next is tried when one has run out of attempts. */
  passes: Pass[];
  maxGuesses: number;
}

/** By size, the fewest clues that a unique puzzle with plain boxes can have, where that has been proved. */
const FEWEST_CLUES: Record<number, number> = { 4: 4, 6: 8, 9: 17 };

/** Throws `TypeError` or `RangeError` for a bad option, and `PuzzleError` for a bad board. */
export function requestOf(options: GenerateOptions): Request {
  checkKeys(options, GENERATE_KEYS);
  const variant = checkVariant(options.variant);
  const empty = emptyBoard(options, variant);
  const sample = sampleOf(empty, variant);
  const area = empty.cells.length;
  const maxClues = Math.min(bound("maxClues", options.maxClues), area);
  const symmetry = checkSymmetry(options.symmetry);
  const orbits = orbitsOf(symmetry, empty.shape.size);
  const {
    seed = freshSeed(),
    index = 0,
    minClues = defaultMinClues(sample, orbits, maxClues),
    maxGuesses = defaultMaxGuesses(sample),
  } = options;
  const difficulty = difficultyOf(options, sample);
  const technique = options.technique === undefined ? undefined : checkPractice(options.technique, sample);
  const mayKeepMore = options.minClues === undefined && options.maxGuesses === undefined && options.minimal !== true;
  const request = {
    empty,
    variant,
    seed: checkSeed(seed),
    stream: Random.from(seed),
    index: wholeNumber("index", index, 0),
    symmetry,
    orbits,
    difficulty: withCeiling(difficulty, variant),
    technique,
    minClues: wholeNumber("minClues", minClues, 0, area),
    spareMinClues: mayKeepMore ? spareMinClues(sample, orbits, maxClues) : 0,
    maxClues,
    passes: passesOf(options, { empty, variant, difficulty, technique }),
    maxGuesses: bound("maxGuesses", maxGuesses),
  };
  if (maxClues < area) checkClues({ ...request, empty: sample });
  return request;
}

function checkClues({ empty, symmetry, orbits, minClues, maxClues }: Request): void {
  const { size } = empty.shape;
  // With two values missing from its clues, a puzzle could swap them, unless a rule tells them apart.
  const fewest = rulesBeyondGroups(empty).length > 0 ? 0 : (isPlain(empty) && FEWEST_CLUES[size]) || size - 1;
  if (maxClues < fewest) {
    const board = `${isPlain(empty) ? "" : "such "}${size}×${size}`;
    throw new RangeError(`maxClues is ${maxClues}, but no ${board} is unique with fewer than ${fewest} clues`);
  }
  if (minClues > maxClues) throw new RangeError(`minClues is ${minClues}, which is more than maxClues, ${maxClues}`);
  const least = Math.max(minClues, fewest);
  if (!canTotal(orbits, least, maxClues)) {
    const count = least === maxClues ? least : `${least} to ${maxClues}`;
    throw new RangeError(`${count} clues cannot have ${symmetry} symmetry on a ${size}×${size}`);
  }
}
