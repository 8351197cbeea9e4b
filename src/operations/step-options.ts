// The options of `explain`, `hint` and `steps`: which techniques give the steps, and in what language.
import { checkTechniques, type TechniqueChoice } from "../techniques/choice.js";
import { checkLanguage, type Language, phrasesOf } from "../techniques/phrases/language.js";
import { Wording } from "../techniques/phrases/wording.js";
import { ALL_TECHNIQUES } from "../techniques/player.js";
import { type RateOptions, type RateSettings, rateSettings } from "./unique-state.js";

export const STEP_KEYS = ["techniques", "language", "maxGuesses"];

export interface StepOptions extends RateOptions {
  /** `"scale"`, the default, is those of `rate`. `"player"` is all, in the order in which players learn them. */
  techniques?: TechniqueChoice | undefined;
  /** `"en"` by default. */
  language?: Language | undefined;
}

export interface StepSettings extends RateSettings {
  techniques: TechniqueChoice;
  language: Language;
}

export const stepSettings = ({ maxGuesses, techniques, language }: StepOptions): StepSettings => ({
  ...rateSettings({ maxGuesses }),
  techniques: checkTechniques(techniques),
  language: checkLanguage(language),
});

/** For a task, which may run on another thread. */
export function sendable<Settings extends StepSettings>(settings: Settings): Settings {
  const { techniques } = settings;
  if (typeof techniques === "string" || techniques.every((item) => typeof item === "string")) return settings;
  throw new TypeError(
    "a technique of your own is a function, which cannot be sent to a worker: call it without a pool",
  );
}

/** What players call each technique, in the order of `"player"`. */
export function techniqueNames(language?: Language): Record<string, string> {
  const say = new Wording(phrasesOf(checkLanguage(language)));
  return Object.fromEntries(ALL_TECHNIQUES.map(({ name }) => [name, say.name(name)]));
}

/** A copy of a language's table, from which to make another. */
export const phrases = (language?: Language): Record<string, string> => ({ ...phrasesOf(checkLanguage(language)) });
