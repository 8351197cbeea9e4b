import { quote } from "../errors.js";
import { bound, checkKeys } from "../options.js";
import type { Puzzle } from "../sudoku/types.js";
import { LEVELS } from "../techniques/levels.js";
import { justAbove, NO_TECHNIQUE, type Rating, rateState } from "../techniques/rate.js";
import { TECHNIQUES } from "../techniques/table.js";
import type { Operation } from "./operation.js";
import {
  eachPuzzle,
  ifUnique,
  type NotUnique,
  type RateOptions as ProofOptions,
  type RateSettings,
} from "./unique-state.js";
import type { View } from "./view.js";

const KEYS = ["maxGuesses", "maxRating"];

export interface RateOptions extends ProofOptions {
  /** Stop, with `atLeast`, as soon as the rating is known to be higher than this. */
  maxRating?: number | undefined;
}

interface Settings extends RateSettings {
  maxRating: number;
}

export type RateResult = ({ status: "unique" } & Rating) | NotUnique;

/** How hard a puzzle is for a person, on the scale of Sudoku Explainer. */
export function rate(puzzle: Puzzle, options: RateOptions = {}): RateResult {
  checkKeys(options, KEYS);
  return rateOne(puzzle, settingsOf(options));
}

function settingsOf({ maxGuesses, maxRating = Infinity }: RateOptions): Settings {
  if (typeof maxRating !== "number") throw new TypeError(`maxRating must be a number, not ${quote(maxRating)}`);
  if (!(maxRating >= 0)) throw new RangeError(`maxRating must be a number from 0 up, not ${maxRating}`);
  return { maxGuesses: bound("maxGuesses", maxGuesses), maxRating };
}

function rateOne(puzzle: Puzzle, { maxGuesses, maxRating }: Settings): RateResult {
  return ifUnique(puzzle, maxGuesses, (state) => ({ status: "unique", ...rateState(state, justAbove(maxRating)) }));
}

/** The puzzle and its rating, and a third word if that is a lower bound. */
export function ratingLine(answer: Rating & { status: "unique" }, puzzle: string): string {
  return `${puzzle} ${answer.rating.toFixed(1)}${answer.atLeast ? " at-least" : ""}`;
}

/** The line of `--full`, which ends as collectors write it: `ED=11.9/1.2/1.2`. */
function fullLine({ rating, pearl, diamond, atLeast }: Rating, puzzle: string): string {
  const figures = [rating, pearl, diamond].map((figure) => figure.toFixed(1));
  return `${puzzle}${atLeast ? " at-least" : ""} ED=${figures.join("/")}`;
}

export function ratingVerdict({ rating, level, technique, atLeast }: Rating): string {
  return `${level}, ${atLeast ? "at least " : ""}${rating.toFixed(1)} (${technique})`;
}

export const RATING_BOUNDS = ["rating", "level", "pearl", "diamond"];

export const RATING_FIELDS: View<Rating>["fields"] = /* @__PURE__ */ (() => ({
  rating: "number",
  level: Object.keys(LEVELS),
  technique: [NO_TECHNIQUE, ...TECHNIQUES.map(({ name }) => name)],
  atLeast: "flag",
  pearl: "number",
  diamond: "number",
}))();

/** With `isFull`, the formats that are for people have the pearl and the diamond too. */
export function rateView(isFull: boolean): View<RateResult> {
  return {
    fields: RATING_FIELDS,
    bounds: RATING_BOUNDS,
    line: (answer, puzzle) =>
      answer.status === "unique" ? (isFull ? fullLine : ratingLine)(answer, puzzle) : undefined,
    describe(answer, puzzle) {
      if (answer.status !== "unique") return {};
      const more = isFull ? `, pearl ${answer.pearl.toFixed(1)}, diamond ${answer.diamond.toFixed(1)}` : "";
      return { verdict: ratingVerdict(answer) + more, puzzle };
    },
  };
}

export const rateOperation: Operation<Settings, RateResult> = {
  name: "rate",
  keys: KEYS,
  check: settingsOf,
  perTask: () => 128,
  run: (batch, settings) => eachPuzzle(batch, (puzzle) => rateOne(puzzle, settings)),
  statuses: { unique: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: /* @__PURE__ */ rateView(false),
};
