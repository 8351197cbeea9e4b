import { checkKeys } from "../options.js";
import type { Puzzle } from "../sudoku/types.js";
import { groupsOf } from "../techniques/choice.js";
import { easiestFirst, openSteps } from "../techniques/open-steps.js";
import { en } from "../techniques/phrases/en/index.js";
import { phrasesOf } from "../techniques/phrases/language.js";
import type { Phrases } from "../techniques/phrases/wording.js";
import { numberedLines, type Step, stepOf } from "../techniques/step.js";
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

export type StepsResult = { status: "steps"; steps: Step[] } | NotInPlay;

/** The player's mistakes or, if there are none, every step that is open now, easiest first. */
export function steps(puzzle: Puzzle, options: HintOptions = {}): StepsResult {
  checkKeys(options, PLAY_KEYS);
  return stepsOne(puzzle, playSettings(options));
}

function stepsOne(puzzle: Puzzle, settings: PlaySettings): StepsResult {
  const { techniques, language } = settings;
  return ifInPlay(puzzle, settings, (state, _, solution): StepsResult => {
    // A technique that is asked for by name gives all that it has.
    const isBrief = [techniques].flat().some((item) => item === "scale" || item === "player");
    const open = openSteps(state, groupsOf(techniques, state, solution), isBrief);
    // The scale's groups overlap a little in their ratings.
    if (techniques === "scale") open.sort(easiestFirst);
    const phrases = phrasesOf(language);
    return { status: "steps", steps: open.map((step) => stepOf(step, state, phrases)) };
  });
}

export function stepsView(phrases: Phrases): View<StepsResult> {
  const line = (answer: StepsResult) => {
    if (answer.status !== "steps") return notInPlayLine(answer, phrases);
    return numberedLines(answer.steps, phrases).join("\n") || phrases.stuck;
  };
  return {
    fields: { steps: "data", cells: "data" },
    line,
    describe: (answer, puzzle) =>
      describePlay(answer, puzzle, line(answer), answer.status === "steps" ? answer.steps : []),
  };
}

export const stepsOperation: Operation<PlaySettings, StepsResult> = {
  name: "steps",
  keys: PLAY_KEYS,
  check: (options) => sendable(playSettings(options)),
  perTask: () => 4,
  run: (batch, settings) => eachPlay(batch, settings, stepsOne),
  statuses: { steps: 0, mistakes: 0, complete: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: /* @__PURE__ */ stepsView(en),
};
