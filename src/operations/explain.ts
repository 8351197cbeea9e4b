import { checkKeys } from "../options.js";
import { readEntries } from "../sudoku/player.js";
import type { Puzzle } from "../sudoku/types.js";
import { groupsOf } from "../techniques/choice.js";
import { explainState } from "../techniques/explain.js";
import type { Deduction } from "../techniques/model/technique.js";
import { takeSteps } from "../techniques/open-steps.js";
import { en } from "../techniques/phrases/en/index.js";
import { phrasesOf } from "../techniques/phrases/language.js";
import { type Phrases, Wording } from "../techniques/phrases/wording.js";
import { type Rating, rateState } from "../techniques/rate.js";
import { numberedLines, type Step, stepOf } from "../techniques/step.js";
import type { Operation } from "./operation.js";
import { RATING_BOUNDS, RATING_FIELDS, ratingLine, ratingVerdict } from "./rate.js";
import { STEP_KEYS, type StepOptions, type StepSettings, sendable, stepSettings } from "./step-options.js";
import { eachPuzzle, ifUnique, type NotUnique } from "./unique-state.js";
import type { Scene, View } from "./view.js";

interface Explained extends Rating {
  status: "unique";
  steps: Step[];
  /** Set if the techniques ran out before the puzzle was solved. */
  stuck?: true;
}

export type ExplainResult = Explained | NotUnique;

/** The steps by which a person would solve a puzzle. The rating is that of `rate`, whatever the techniques. */
export function explain(puzzle: Puzzle, options: StepOptions = {}): ExplainResult {
  checkKeys(options, STEP_KEYS);
  return explainOne(puzzle, stepSettings(options));
}

function explainOne(puzzle: Puzzle, { maxGuesses, techniques, language }: StepSettings): ExplainResult {
  return ifUnique(puzzle, maxGuesses, (state, board, solution): Explained => {
    const phrases = phrasesOf(language);
    const worded = (steps: Iterable<Deduction>) => Array.from(steps, (step) => stepOf(step, state, phrases));
    if (techniques === "scale") {
      const { steps, ...rating } = explainState(state);
      return { status: "unique", ...rating, steps: worded(steps), ...(rating.atLeast && { stuck: true }) };
    }
    const rating = rateState(state.clone());
    const steps = worded(takeSteps(state, groupsOf(techniques, state, readEntries(solution, board))));
    return { status: "unique", ...rating, steps, ...(state.open > 0 && { stuck: true }) };
  });
}

export function explainView(phrases: Phrases): View<ExplainResult> {
  const numbered = ({ steps, stuck }: Explained): string[] => {
    const lines = numberedLines(steps, phrases);
    return stuck ? [...lines, phrases.stuck] : lines;
  };
  const scenesOf = ({ steps, stuck }: Explained): Scene[] =>
    steps.map((step, index) => {
      const caption = new Wording(phrases).phrase("numbered-step", {
        number: index + 1,
        count: steps.length,
        text: step.text,
      });
      const isEnd = stuck && index === steps.length - 1;
      return { step, isPlayed: true, caption: isEnd ? `${caption} ${phrases.stuck}` : caption };
    });
  return {
    fields: { ...RATING_FIELDS, steps: "data", stuck: "flag" },
    bounds: RATING_BOUNDS,
    line: (answer, puzzle) =>
      answer.status === "unique" ? [ratingLine(answer, puzzle), ...numbered(answer)].join("\n") : undefined,
    describe: (answer, puzzle) =>
      answer.status === "unique"
        ? {
            verdict: ratingVerdict(answer),
            puzzle,
            lines: numbered(answer).flatMap((text) => text.split("\n")),
            scenes: scenesOf(answer),
          }
        : {},
  };
}

export const explainOperation: Operation<StepSettings, ExplainResult> = {
  name: "explain",
  keys: STEP_KEYS,
  check: (options) => sendable(stepSettings(options)),
  perTask: () => 16,
  run: (batch, settings) => eachPuzzle(batch, (puzzle) => explainOne(puzzle, settings)),
  statuses: { unique: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: /* @__PURE__ */ explainView(en),
};
