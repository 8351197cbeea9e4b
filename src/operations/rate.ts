import { checkKeys } from "../options.js";
import type { Puzzle } from "../sudoku/types.js";
import { LEVELS } from "../techniques/levels.js";
import { NO_TECHNIQUE, type Rating, rateState } from "../techniques/rate.js";
import { BEYOND, TECHNIQUES } from "../techniques/table.js";
import type { Operation } from "./operation.js";
import {
  eachPuzzle,
  ifUnique,
  type NotUnique,
  RATE_KEYS,
  type RateOptions,
  type RateSettings,
  rateSettings,
} from "./unique-state.js";
import type { View } from "./view.js";

export type RateResult = ({ status: "unique" } & Rating) | NotUnique;

/** How hard a puzzle is for a person, on the scale of Sudoku Explainer. */
export function rate(puzzle: Puzzle, options: RateOptions = {}): RateResult {
  checkKeys(options, RATE_KEYS);
  return rateOne(puzzle, rateSettings(options));
}

function rateOne(puzzle: Puzzle, { maxGuesses }: RateSettings): RateResult {
  return ifUnique(puzzle, maxGuesses, (state) => ({ status: "unique", ...rateState(state) }));
}

/** The puzzle and its rating, and a third word if that is a lower bound. */
export function ratingLine(answer: Rating & { status: "unique" }, puzzle: string): string {
  return `${puzzle} ${answer.rating.toFixed(1)}${answer.atLeast ? " at-least" : ""}`;
}

export function ratingVerdict({ rating, level, technique, atLeast }: Rating): string {
  return `${level}, ${atLeast ? "at least " : ""}${rating.toFixed(1)} (${technique})`;
}

export const RATING_BOUNDS = ["rating", "level"];

export const RATING_FIELDS: View<Rating>["fields"] = /* @__PURE__ */ (() => ({
  rating: "number",
  level: Object.keys(LEVELS),
  technique: [NO_TECHNIQUE, ...TECHNIQUES.map(({ name }) => name), BEYOND.name],
  atLeast: "flag",
}))();

export const rateOperation: Operation<RateSettings, RateResult> = {
  name: "rate",
  keys: RATE_KEYS,
  check: rateSettings,
  perTask: () => 128,
  run: (batch, settings) => eachPuzzle(batch, (puzzle) => rateOne(puzzle, settings)),
  statuses: { unique: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: {
    fields: RATING_FIELDS,
    bounds: RATING_BOUNDS,
    line: (answer, puzzle) => (answer.status === "unique" ? ratingLine(answer, puzzle) : undefined),
    describe: (answer, puzzle) => (answer.status === "unique" ? { verdict: ratingVerdict(answer), puzzle } : {}),
  },
};
