// The flags of `rate`, `explain` and `hint`.
import { readFileSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { messageOf } from "../errors.js";
import { checkLanguage, type Language, phrasesOf } from "../techniques/phrases/language.js";
import type { Phrases } from "../techniques/phrases/wording.js";
import { integer } from "./flags.js";
import { addPuzzleOptions, type PuzzleFlags } from "./puzzle-flags.js";

export function addRatingOptions(command: Command): Command {
  command.option("--max-guesses <K>", "give up proving that a puzzle is unique after K guesses", integer(0));
  return addPuzzleOptions(command);
}

export interface StepFlags extends PuzzleFlags {
  language?: Language;
}

export function addStepOptions(command: Command): Command {
  command
    .option("--techniques <list>", "scale (the default), player, or names with commas between them", parseTechniques)
    .option("--language <name>", "en (the default), ja, or a JSON file of phrases", parseLanguage);
  return addRatingOptions(command);
}

export const phrasesFor = ({ language }: StepFlags): Phrases => phrasesOf(checkLanguage(language));

const parseTechniques = (text: string): string[] => text.split(",").map((name) => name.trim());

function parseLanguage(text: string): unknown {
  if (text === "en" || text === "ja") return text;
  try {
    // The decoder drops a byte-order mark, and refuses bytes that are not UTF-8.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(text)));
  } catch (error) {
    throw new InvalidArgumentError(`Expected en, ja, or a JSON file of phrases in UTF-8: ${messageOf(error)}`);
  }
}
