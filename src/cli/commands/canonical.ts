// gridlane canonical
import type { Command } from "commander";
import { FormSet } from "../../engines/canonical/form-set.js";
import { type CanonicalResult, canonicalOperation } from "../../operations/canonical.js";
import { coreCount } from "../../parallel/runners/spawn.js";
import { answerFiles } from "../answer.js";
import { addPuzzleOptions, type PuzzleFlags } from "../puzzle-flags.js";

/** The main thread must see every form, and two threads keep it busy. More would only take memory. */
const DISTINCT_THREADS = 2;

export function addCanonicalCommand(program: Command): void {
  const command = program
    .command("canonical")
    .description("write each 9×9 in the one form that all its shuffles share")
    .option("--distinct", "keep only the first puzzle of each form");
  addPuzzleOptions(command).action(run);
}

function run(files: string[], flags: PuzzleFlags & { distinct?: boolean }): Promise<void> {
  const printing = { terminal: "line" } as const;
  if (!flags.distinct) return answerFiles(canonicalOperation, flags, files, flags, printing);
  const seen = new FormSet();
  const keep = ({ canonical }: CanonicalResult) => canonical !== undefined && seen.add(canonical);
  const threads = flags.threads ?? Math.min(coreCount(), DISTINCT_THREADS);
  return answerFiles(canonicalOperation, flags, files, { ...flags, threads }, { ...printing, keep });
}
