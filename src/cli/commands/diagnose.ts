// gridlane diagnose
import type { Command } from "commander";
import { diagnoseOperation } from "../../operations/diagnose.js";
import { answerFiles } from "../answer.js";
import { integer } from "../flags.js";
import { addPuzzleOptions, type PuzzleFlags } from "../puzzle-flags.js";

export function addDiagnoseCommand(program: Command): void {
  const command = program
    .command("diagnose")
    .description("say why a draft has no solution or several, or what it could do without")
    .option("--max-guesses <K>", "give up on a puzzle after K guesses", integer(0));
  addPuzzleOptions(command).action((files: string[], flags: PuzzleFlags) =>
    answerFiles(diagnoseOperation, flags, files, flags, { terminal: "line" }),
  );
}
