import { checkKeys } from "../options.js";
import type { Puzzle } from "../sudoku/types.js";
import { groupsOf } from "../techniques/choice.js";
import { hintAt } from "../techniques/explain.js";
import { nextStep } from "../techniques/open-steps.js";
import { en } from "../techniques/phrases/en/index.js";
import { phrasesOf } from "../techniques/phrases/language.js";
import type { Phrases } from "../techniques/phrases/wording.js";
import { type Step, stepLines, stepOf } from "../techniques/step.js";
import type { Operation } from "./operation.js";
import {
  describePlay,
  eachPlay,
  type HintOptions,
  ifInPlay,
  type NotInPlay,
  notInPlayLine,
  PLAY_KEYS,
  type PlaySettings,
  playSettings,
} from "./play.js";
import { sendable } from "./step-options.js";
import type { View } from "./view.js";

export type { HintOptions };

export type HintResult = { status: "step"; step: Step } | { status: "stuck" } | NotInPlay;

/** The player's mistakes or, if there are none, the easiest next step. */
export function hint(puzzle: Puzzle, options: HintOptions = {}): HintResult {
  checkKeys(options, PLAY_KEYS);
  return hintOne(puzzle, playSettings(options));
}

function hintOne(puzzle: Puzzle, settings: PlaySettings): HintResult {
  const { techniques, language } = settings;
  return ifInPlay(puzzle, settings, (state, start, solution): HintResult => {
    const step = techniques === "scale" ? hintAt(start, state) : nextStep(state, groupsOf(techniques, state, solution));
    return step ? { status: "step", step: stepOf(step, state, phrasesOf(language)) } : { status: "stuck" };
  });
}

export function hintView(phrases: Phrases): View<HintResult> {
  const line = (answer: HintResult) => {
    if (answer.status === "step") return stepLines(answer.step, phrases).join("\n");
    return answer.status === "stuck" ? phrases.stuck : notInPlayLine(answer, phrases);
  };
  return {
    fields: { step: "data", cells: "data" },
    line,
    describe: (answer, puzzle) =>
      describePlay(answer, puzzle, line(answer), answer.status === "step" ? [answer.step] : []),
  };
}

export const hintOperation: Operation<PlaySettings, HintResult> = {
  name: "hint",
  keys: PLAY_KEYS,
  check: (options) => sendable(playSettings(options)),
  perTask: () => 256,
  run: (batch, settings) => eachPlay(batch, settings, hintOne),
  statuses: { step: 0, mistakes: 0, complete: 0, stuck: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: /* @__PURE__ */ hintView(en),
};
