// gridlane neighbours
import type { Command } from "commander";
import { neighboursOperation } from "../../operations/neighbours.js";
import { answerFiles } from "../answer.js";
import { integer } from "../flags.js";
import { addPuzzleOptions, type PuzzleFlags } from "../puzzle-flags.js";

export function addNeighboursCommand(program: Command): void {
  const command = program
    .command("neighbours")
    .description("list the unique puzzles that differ from each 9×9 by a few clues")
    .option("--remove <K>", "how many clues to take away (default: 1)", integer(0))
    .option("--add <K>", "how many clues to add then (default: 1)", integer(0));
  addPuzzleOptions(command).action((files: string[], flags: PuzzleFlags) =>
    answerFiles(neighboursOperation, flags, files, flags, { terminal: "line" }),
  );
}
