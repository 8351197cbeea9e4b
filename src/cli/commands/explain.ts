// gridlane explain
import type { Command } from "commander";
import { explainOperation, explainView } from "../../operations/explain.js";
import { answerFiles } from "../answer.js";
import { addStepOptions, phrasesFor, type StepFlags } from "../rating-flags.js";

export function addExplainCommand(program: Command): void {
  const command = program.command("explain").description("solve puzzles as a person would, in numbered steps");
  addStepOptions(command).action((files: string[], flags: StepFlags) => {
    const operation = { ...explainOperation, view: explainView(phrasesFor(flags)) };
    return answerFiles(operation, flags, files, flags, { terminal: "line" });
  });
}
