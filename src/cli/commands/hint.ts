// gridlane hint
import { type Command, InvalidArgumentError } from "commander";
import { hintOperation } from "../../operations/hint.js";
import { answerFiles } from "../answer.js";
import type { PuzzleFlags } from "../puzzle-flags.js";
import { addRatingOptions } from "../rating-flags.js";

export function addHintCommand(program: Command): void {
  const command = program
    .command("hint")
    .description("name a player's mistakes, or else the easiest next step")
    .option("--entries <grid>", "the values filled in so far, written as the puzzle is")
    .option("--marks <json>", "the player's pencil marks: a list of values for each cell", parseMarks);
  addRatingOptions(command).action((files: string[], flags: PuzzleFlags) =>
    answerFiles(hintOperation, flags, files, flags, { terminal: "line", play: hintOperation.check(flags) }),
  );
}

function parseMarks(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("Expected JSON, such as [[1,2],[],…].");
  }
}
