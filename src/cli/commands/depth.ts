// gridlane depth
import type { Command } from "commander";
import { depthOperation } from "../../operations/depth.js";
import { answerFiles } from "../answer.js";
import { integer } from "../flags.js";
import { addPuzzleOptions, type PuzzleFlags } from "../puzzle-flags.js";

export function addDepthCommand(program: Command): void {
  const command = program
    .command("depth")
    .description("say how deeply each 9×9 needs trial and error to be nested")
    .option("--max-depth <K>", "try no deeper than K", integer(0));
  addPuzzleOptions(command).action((files: string[], flags: PuzzleFlags) =>
    answerFiles(depthOperation, flags, files, flags, { terminal: "line" }),
  );
}
