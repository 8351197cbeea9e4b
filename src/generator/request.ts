// What `generate` is asked for: its options, their defaults, and the requests that no puzzle could meet.
import { bound, checkKeys, flag, wholeNumber } from "../options.js";
import { type Board, isClassic } from "../sudoku/board.js";
import { rulesBeyondGroups } from "../sudoku/groups.js";
import { CLASSIC, MAX_SIZE } from "../sudoku/shape.js";
import { checkPractice } from "../techniques/practice.js";
import { type Difficulty, type DifficultyOptions, difficultyOf } from "./difficulty.js";
import { type BoardOptions, emptyBoard } from "./empty.js";
import { checkSeed, freshSeed, Random, type Seed } from "./random.js";
import { isPlain } from "./solution.js";
import { canTotal, checkSymmetry, type Orbits, orbitsOf, type Symmetry } from "./symmetry.js";
import { type BoardRequest, checkVariant, sampleOf, type Variant } from "./variants.js";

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
   * With `false`, a clue stays if dropping it would pass the level. With `true`, it never does. By default that is
   * tried only when `maxAttempts` is not given and the default attempts have run out.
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

export interface Pass {
  minimal: boolean;
  maxAttempts: number;
}

/** The options, checked and with their defaults. */
export interface Request extends BoardRequest {
  seed: Seed;
  stream: Random;
  index: number;
  orbits: Orbits;
  technique: string | undefined;
  minClues: number;
  maxClues: number;
  /** The ways to make the puzzle. The next is tried when one has run out of attempts. */
  passes: Pass[];
  maxGuesses: number;
}

/** By size, the fewest clues that a unique puzzle with plain boxes can have, where that has been proved. */
const FEWEST_CLUES: Record<number, number> = { 4: 4, 6: 8, 9: 17 };

/**
 * By size. Past 16×16, proving that the last clues are needed can take hours, so a share of the cells keeps its clues.
 * The limits end a hopeless request within a minute or so.
 */
const DEFAULTS = [
  { upTo: 9, percentKept: 0, attempts: 2000, guesses: 2_000_000 },
  { upTo: 16, percentKept: 0, attempts: 200, guesses: 2_000_000 },
  { upTo: 25, percentKept: 50, attempts: 10, guesses: 1_000_000 },
  { upTo: 36, percentKept: 60, attempts: 10, guesses: 500_000 },
  { upTo: MAX_SIZE, percentKept: 70, attempts: 10, guesses: 100_000 },
];
/** Up to 9×9, an attempt with no regions or rules is far quicker. */
const PLAIN_ATTEMPTS = 20_000;
const FEWEST_ATTEMPTS = 10;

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
  const defaults = defaultsFor(sample, orbits, maxClues);
  const { seed = freshSeed(), index = 0, minClues = defaults.minClues, maxGuesses = defaults.maxGuesses } = options;
  const difficulty = difficultyOf(options, sample);
  const request = {
    empty,
    variant,
    seed: checkSeed(seed),
    stream: Random.from(seed),
    index: wholeNumber("index", index, 0),
    symmetry,
    orbits,
    difficulty,
    technique: options.technique === undefined ? undefined : checkPractice(options.technique, sample),
    minClues: wholeNumber("minClues", minClues, 0, area),
    maxClues,
    passes: passesOf(options, difficulty, defaults.maxAttempts),
    maxGuesses: bound("maxGuesses", maxGuesses),
  };
  if (maxClues < area) checkClues({ ...request, empty: sample });
  return request;
}

function passesOf(
  { minimal, maxAttempts }: GenerateOptions,
  difficulty: Difficulty | undefined,
  usual: number,
): Pass[] {
  const given =
    maxAttempts === undefined || maxAttempts === Infinity ? maxAttempts : wholeNumber("maxAttempts", maxAttempts, 1);
  const first = { minimal: true, maxAttempts: given ?? usual };
  // With no greatest rating, no clue has a reason to stay.
  if (flag("minimal", minimal) || !difficulty || difficulty.most === Infinity) return [first];
  // These attempts rate the puzzle once for each clue, so there are fewer of them.
  const second = { minimal: false, maxAttempts: given ?? Math.max(usual / 10, FEWEST_ATTEMPTS) };
  if (minimal === false) return [second];
  return given === undefined ? [first, second] : [first];
}

function defaultsFor(empty: Board, orbits: Orbits, maxClues: number) {
  const { size } = empty.shape;
  const { percentKept, attempts, guesses } = DEFAULTS.filter(({ upTo }) => size <= upTo)[0];
  const share = Math.ceil((size * size * percentKept) / 100);
  // Clues go an orbit at a time, so dropping may stop this far above `minClues`.
  const slack = Math.max(...orbits.map(({ length }) => length)) - 1;
  return {
    minClues: Math.max(Math.min(share, maxClues - slack), 0),
    maxAttempts: size <= CLASSIC.size && isPlain(empty) ? PLAIN_ATTEMPTS : attempts,
    maxGuesses: isClassic(empty) ? Infinity : guesses,
  };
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
