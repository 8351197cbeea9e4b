// How many clues a request keeps, and how long it tries, unless its options say.
import { flag, wholeNumber } from "../options.js";
import { type Board, isClassic } from "../sudoku/board.js";
import { rulesBeyondGroups } from "../sudoku/groups.js";
import { CLASSIC, MAX_SIZE } from "../sudoku/shape.js";
import { techniqueNamed } from "../techniques/player.js";
import type { Difficulty } from "./difficulty.js";
import { isPlain } from "./solution.js";
import type { Orbits } from "./symmetry.js";
import type { Variant } from "./variants.js";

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
/** Up to 16×16, some rules make the last clues use up the guesses. The puzzle is then made again, and keeps this share. */
const SPARE_PERCENT = 35;
/** Up to 9×9, an attempt with no regions or rules is far quicker, unless it must look for a technique rated this high. */
const PLAIN_ATTEMPTS = 20_000;
const SLOW_RATING = 6;
const FEWEST_ATTEMPTS = 10;

const defaultsFor = ({ shape }: Board) => DEFAULTS.filter(({ upTo }) => shape.size <= upTo)[0];

export const defaultMinClues = (empty: Board, orbits: Orbits, maxClues: number): number =>
  cluesKept(defaultsFor(empty).percentKept, empty, orbits, maxClues);

export const spareMinClues = (empty: Board, orbits: Orbits, maxClues: number): number =>
  cluesKept(SPARE_PERCENT, empty, orbits, maxClues);

function cluesKept(percentKept: number, empty: Board, orbits: Orbits, maxClues: number): number {
  const share = Math.ceil((empty.cells.length * percentKept) / 100);
  // Clues go an orbit at a time, so dropping may stop this far above `minClues`.
  const slack = Math.max(...orbits.map(({ length }) => length)) - 1;
  return Math.max(Math.min(share, maxClues - slack), 0);
}

export const defaultMaxGuesses = (empty: Board): number => (isClassic(empty) ? Infinity : defaultsFor(empty).guesses);

/** One way to make a puzzle, and how often to try it. */
export interface Pass {
  /** If false, a clue stays when dropping it would pass the level. */
  minimal: boolean;
  maxAttempts: number;
}

interface Wanted {
  empty: Board;
  variant: Variant | undefined;
  difficulty: Difficulty | undefined;
  technique: string | undefined;
}

export function passesOf(
  { minimal, maxAttempts }: { minimal?: unknown; maxAttempts?: unknown },
  wanted: Wanted,
): Pass[] {
  const isUnbounded = maxAttempts === undefined || maxAttempts === Infinity;
  const given = isUnbounded ? (maxAttempts as number | undefined) : wholeNumber("maxAttempts", maxAttempts, 1);
  const usual = defaultAttempts(wanted);
  const first = { minimal: true, maxAttempts: given ?? usual };
  // With no greatest rating, no clue has a reason to stay.
  if (flag("minimal", minimal) || (wanted.difficulty?.most ?? Infinity) === Infinity) return [first];
  // These attempts rate the puzzle once for each clue, so there are fewer of them.
  const second = { minimal: false, maxAttempts: given ?? Math.max(usual / 10, FEWEST_ATTEMPTS) };
  // With sums or lines, a minimal puzzle is slow to make and nearly always diabolical.
  if (minimal === false || rulesBeyondGroups(wanted.empty).length > 0) return [second];
  return given === undefined ? [first, second] : [first];
}

function defaultAttempts({ empty, variant, technique }: Wanted): number {
  const isQuick = isPlain(empty) && !variant && (techniqueNamed(technique)?.rating ?? 0) < SLOW_RATING;
  return isQuick && empty.shape.size <= CLASSIC.size ? PLAIN_ATTEMPTS : defaultsFor(empty).attempts;
}
