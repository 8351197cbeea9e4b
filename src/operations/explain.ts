import { checkKeys } from "../options.js";
import type { Puzzle } from "../sudoku/types.js";
import { explainState } from "../techniques/explain.js";
import { en } from "../techniques/phrases/en/index.js";
import type { Rating } from "../techniques/rate.js";
import { type Step, stepLines, stepOf } from "../techniques/step.js";
import type { Operation } from "./operation.js";
import { RATING_BOUNDS, RATING_FIELDS, ratingLine, ratingVerdict } from "./rate.js";
import {
  eachPuzzle,
  ifUnique,
  type NotUnique,
  RATE_KEYS,
  type RateOptions,
  type RateSettings,
  rateSettings,
} from "./unique-state.js";
import type { Scene } from "./view.js";

export type ExplainResult = ({ status: "unique"; steps: Step[] } & Rating) | NotUnique;

/** The steps by which a person would solve a puzzle. With `atLeast`, they end where the techniques do. */
export function explain(puzzle: Puzzle, options: RateOptions = {}): ExplainResult {
  checkKeys(options, RATE_KEYS);
  return explainOne(puzzle, rateSettings(options));
}

function explainOne(puzzle: Puzzle, { maxGuesses }: RateSettings): ExplainResult {
  return ifUnique(puzzle, maxGuesses, (state) => {
    const { steps, ...rating } = explainState(state);
    return { status: "unique", ...rating, steps: steps.map((step) => stepOf(step, state)) };
  });
}

function numbered({ steps, atLeast }: Rating & { steps: Step[] }): string[] {
  const lines = steps.map((step, index) => `${index + 1}. ${stepLines(step).join("\n")}`);
  return atLeast ? [...lines, en.stuck] : lines;
}

function scenesOf({ steps, atLeast }: Rating & { steps: Step[] }): Scene[] {
  return steps.map((step, index) => {
    const end = atLeast && index === steps.length - 1 ? ` ${STUCK}` : "";
    return { step, caption: `Step ${index + 1} of ${steps.length}. ${step.text}${end}` };
  });
}

export const explainOperation: Operation<RateSettings, ExplainResult> = {
  name: "explain",
  keys: RATE_KEYS,
  check: rateSettings,
  perTask: () => 16,
  run: (batch, settings) => eachPuzzle(batch, (puzzle) => explainOne(puzzle, settings)),
  statuses: { unique: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: {
    fields: { ...RATING_FIELDS, steps: "data" },
    bounds: RATING_BOUNDS,
    line: (answer, puzzle) =>
      answer.status === "unique" ? [ratingLine(answer, puzzle), ...numbered(answer)].join("\n") : undefined,
    describe: (answer, puzzle) =>
      answer.status === "unique"
        ? { verdict: ratingVerdict(answer), puzzle, lines: numbered(answer), scenes: scenesOf(answer) }
        : {},
  },
};
