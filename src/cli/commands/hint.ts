// gridlane hint
import { type Command, InvalidArgumentError } from "commander";
import { hintOperation, hintView } from "../../operations/hint.js";
import { stepsOperation, stepsView } from "../../operations/steps.js";
import { answerFiles } from "../answer.js";
import { addStepOptions, phrasesFor, type StepFlags } from "../rating-flags.js";

export function addHintCommand(program: Command): void {
  const command = program
    .command("hint")
    .description("name a player's mistakes, or else the easiest next step")
    .option("--entries <grid>", "the values filled in so far, written as the puzzle is")
    .option("--marks <json>", "the player's pencil marks: a list of values for each cell", parseMarks)
    .option("--all", "list every step that is open now, easiest first");
  addStepOptions(command).action((files: string[], flags: StepFlags & { all?: boolean }) => {
    const phrases = phrasesFor(flags);
    const print = { terminal: "line", play: hintOperation.check(flags) } as const;
    return flags.all
      ? answerFiles({ ...stepsOperation, view: stepsView(phrases) }, flags, files, flags, print)
      : answerFiles({ ...hintOperation, view: hintView(phrases) }, flags, files, flags, print);
  });
}

function parseMarks(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("Expected JSON, such as [[1,2],[],…].");
  }
}
