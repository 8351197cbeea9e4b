// gridlane rate
import { type Command, InvalidArgumentError } from "commander";
import { rateOperation, rateView } from "../../operations/rate.js";
import { answerFiles } from "../answer.js";
import type { PuzzleFlags } from "../puzzle-flags.js";
import { addRatingOptions } from "../rating-flags.js";

export function addRateCommand(program: Command): void {
  const command = program
    .command("rate")
    .description("say how hard puzzles are for a person, on Sudoku Explainer's scale")
    .option("--full", "end each line in ED=rating/pearl/diamond")
    .option("--max-rating <X>", "stop, with at-least, once a rating is known to be higher than X", parseRating);
  addRatingOptions(command).action((files: string[], flags: PuzzleFlags & { full?: true }) => {
    const operation = { ...rateOperation, view: rateView(flags.full === true) };
    return answerFiles(operation, flags, files, flags, { terminal: "line" });
  });
}

export function parseRating(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Expected a rating, such as 7.2.");
}
