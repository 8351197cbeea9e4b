import { autoCount } from "../engines/auto.js";
import { countAll, INEXACT, representativesOf } from "../engines/interchangeable.js";
import { counterNamed } from "../engines/table.js";
import { StoppedError } from "../errors.js";
import { bound, checkKeys, wholeNumber } from "../options.js";
import { type Board, isClassic } from "../sudoku/board.js";
import type { Count, CountOptions, Puzzle } from "../sudoku/types.js";
import { eachBoard, type Invalid, type Operation, valid } from "./operation.js";
import { PART_COUNT, partOf } from "./parts.js";
import { SOLVE_VIEW } from "./solve-view.js";
import { checkedBoard } from "./unread.js";

const KEYS = ["limit", "maxGuesses"];
/** A count that visits this many solutions, in about a tenth of a second, starts again in parts. */
const TRIAL_SOLUTIONS = { classic: 2 ** 21, other: 2 ** 14 };
/** Under a limit of fewer trials than this, starting again would not pay. */
const LEAST_TRIALS = 8;
const TOO_MANY = `there are more than ${Number.MAX_SAFE_INTEGER} solutions, which a number cannot hold exactly: set a limit`;

export interface Bounds {
  limit: number;
  maxGuesses: number;
}

interface Options extends Bounds {
  strategy: string;
  /** Counts only this part of the puzzle's solutions. */
  part?: number;
}

/** A count that was stopped is left out, so that it is never taken for the whole. */
type CountAnswer =
  | { status: "unique" | "solved" | "multiple" | "unsolvable"; count: number; atLeast?: true; guesses: number }
  | { status: "stopped" | "trial"; count?: undefined; atLeast?: undefined; guesses: number; error?: string };

/** How many solutions there are, up to `limit`. Throws `PuzzleError` or `StoppedError`. */
export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): number {
  const { limit, maxGuesses } = boundsOf(options);
  return countIn(answerOf(autoCount(checkedBoard(puzzle, maxGuesses), limit, maxGuesses), limit));
}

export function boundsOf(options: CountOptions): Bounds {
  checkKeys(options, KEYS);
  return { limit: bound("limit", options.limit), maxGuesses: bound("maxGuesses", options.maxGuesses) };
}

/** What `countSolutions` returns or throws for this answer. */
export function countIn(answer: CountAnswer | Invalid): number {
  const counted = valid(answer);
  if (counted.count === undefined) throw new StoppedError(counted.guesses, counted.error);
  return counted.count;
}

export const countOperation: Operation<Options, CountAnswer | Invalid> = {
  name: "count",
  keys: KEYS,
  check({ limit, maxGuesses, strategy = "auto", part }: Partial<Options>) {
    counterNamed(strategy);
    if (part !== undefined) wholeNumber("part", part, 0, PART_COUNT - 1);
    return { ...boundsOf({ limit, maxGuesses }), strategy, part };
  },
  perTask: () => 256,
  run: (batch, options) => eachBoard(batch, (board) => countOrTry(board, options), options.maxGuesses),
  split({ status }, options) {
    if (status !== "trial") return undefined;
    return {
      parts: Array.from({ length: PART_COUNT }, (_, part) => ({ ...options, part })),
      join(answers) {
        const total = sum(answers as CountAnswer[]);
        const isSettled = answers.length === PART_COUNT || total.count >= Math.min(options.limit, INEXACT);
        return isSettled ? answerOf(total, options.limit) : undefined;
      },
    };
  },
  // A count of 0 is an answer like any other.
  statuses: { unique: 0, solved: 0, multiple: 0, unsolvable: 0, stopped: 1 },
  view: SOLVE_VIEW,
};

/** Whether a count is cut into parts depends on the puzzle alone, so its guesses are the same on any threads. */
function countOrTry(board: Board, { limit, maxGuesses, strategy, part }: Options): CountAnswer {
  const counter = counterNamed(strategy);
  // A part of a big count is likely to be big itself.
  if (part !== undefined) return answerOf(countAll(partOf(board, part), limit, maxGuesses, counter, true), limit);
  const trial = TRIAL_SOLUTIONS[isClassic(board) ? "classic" : "other"] * representativesOf(board).ways;
  // Parts cannot share one budget of guesses.
  const staysWhole = maxGuesses !== Infinity || Math.min(limit, INEXACT) < LEAST_TRIALS * trial;
  if (staysWhole) return answerOf(counter(board, limit, maxGuesses), limit);
  const tried = counter(board, trial, maxGuesses);
  return tried.count < trial ? answerOf(tried, limit) : { status: "trial", guesses: tried.guesses };
}

/** Parts have no budget of guesses, so one that was stopped has too many solutions to count. */
function sum(parts: CountAnswer[]): Count {
  const count = parts.reduce((all, part) => all + (part.count ?? INEXACT), 0);
  return { count, guesses: parts.reduce((all, part) => all + part.guesses, 0), stopped: false };
}

function answerOf({ count, guesses, stopped }: Count, limit: number): CountAnswer {
  if (count >= limit) return { status: limit === 1 ? "solved" : "multiple", count: limit, atLeast: true, guesses };
  if (count >= INEXACT) return { status: "stopped", guesses, error: TOO_MANY };
  if (stopped) return { status: "stopped", guesses };
  return { status: count === 0 ? "unsolvable" : count === 1 ? "unique" : "multiple", count, guesses };
}
