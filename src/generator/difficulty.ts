// The stretch of ratings that a request asks for.
import { quote } from "../errors.js";
import type { Board } from "../sudoku/board.js";
import { dynamicChainPlus } from "../techniques/chains/nested-chain.js";
import { LEVELS, type Level } from "../techniques/levels.js";
import { geometryOf } from "../techniques/model/geometry.js";
import { justAbove, type Rating, rateBoard, rateBoardQuickly } from "../techniques/rate.js";

export interface DifficultyOptions {
  level?: Level | undefined;
  minRating?: number | undefined;
  maxRating?: number | undefined;
}

export interface Difficulty {
  least: number;
  most: number;
  /** For messages: `level hard`, `a rating of 7 or more`. */
  wording: string;
}

/** Harder puzzles hardly ever occur at random. They are found among the neighbours of known ones. */
const HARDEST_AT_RANDOM = 9.3;

/** Undefined if none is asked for. Throws `PuzzleError` if the board cannot be rated. */
export function difficultyOf({ level, minRating, maxRating }: DifficultyOptions, empty: Board): Difficulty | undefined {
  if (level === undefined && minRating === undefined && maxRating === undefined) return undefined;
  if (level !== undefined && !(typeof level === "string" && Object.hasOwn(LEVELS, level))) {
    throw new RangeError(`unknown level ${quote(level)}: expected ${Object.keys(LEVELS).join(", ")}`);
  }
  const least = Math.max(checkRating("minRating", minRating) ?? 0, level ? LEVELS[level].minRating : 0);
  const most = Math.min(checkRating("maxRating", maxRating) ?? Infinity, level ? LEVELS[level].maxRating : Infinity);
  const wording = [
    level && `level ${level}`,
    minRating !== undefined && `a rating of ${minRating} or more`,
    maxRating !== undefined && `a rating of ${maxRating} or less`,
  ]
    .filter(Boolean)
    .join(" and ");
  if (least > most) throw new RangeError(`no puzzle has ${wording}`);
  if (least > HARDEST_AT_RANDOM) {
    throw new RangeError(
      `minRating is ${least}, but random puzzles stop at about ${HARDEST_AT_RANDOM}: try neighbours`,
    );
  }
  geometryOf(empty);
  return { least, most, wording };
}

function checkRating(name: string, value: unknown): number | undefined {
  if (value !== undefined && typeof value !== "number") {
    throw new TypeError(`${name} must be a number, not ${quote(value)}`);
  }
  if (value === undefined || value >= 0) return value;
  throw new RangeError(`${name} must be a number from 0 up, not ${value}`);
}

/**
 * The rating of a unique puzzle, or which side of the stretch it is on. No technique past the stretch is tried.
 *
 * A stretch that starts at 9.0 or lower is judged with no chain past dynamic ones: a puzzle that needs more is too hard
 * for any `maxRating`. The puzzles of a seed depend on that.
 */
export function ratingWithin(
  board: Board,
  { least, most }: Difficulty,
): Pick<Rating, "rating" | "level" | "atLeast"> | "easier" | "harder" {
  const isQuick = least <= dynamicChainPlus.rating;
  const judged = (isQuick ? rateBoardQuickly : rateBoard)(board, justAbove(most));
  if ((judged.atLeast ? Infinity : judged.rating) > most) return "harder";
  if (judged.rating < least) return "easier";
  const isWorthFinishing = isQuick && judged.atLeast && board.shape.size <= 9 && !board.rules;
  const { rating, level, atLeast } = isWorthFinishing ? rateBoard(board) : judged;
  return atLeast ? { rating, level, atLeast } : { rating, level };
}
