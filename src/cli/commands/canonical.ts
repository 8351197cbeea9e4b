// gridlane canonical
import { type Stats, statSync } from "node:fs";
import type { Command } from "commander";
import { FormSet } from "../../engines/canonical/form-set.js";
import { type CanonicalResult, canonicalOperation } from "../../operations/canonical.js";
import { coreCount } from "../../parallel/runners/spawn.js";
import { answerFiles } from "../answer.js";
import { inputOf } from "../input.js";
import { addPuzzleOptions, type PuzzleFlags, repeatable } from "../puzzle-flags.js";
import { writesTo } from "../target.js";

/** The main thread must see every form, and two threads keep it busy. More would only take memory. */
const DISTINCT_THREADS = 2;

export function addCanonicalCommand(program: Command): void {
  const command = program
    .command("canonical")
    .description("write each 9×9 in the one form that all its shuffles share")
    .option("--distinct", "keep only the first puzzle of each form")
    .option("--except <file>", "leave out the forms of the puzzles in this file (repeatable)", repeatable);
  addPuzzleOptions(command).action(run);
}

async function run(files: string[], flags: PuzzleFlags & { distinct?: boolean; except?: string[] }): Promise<void> {
  const { distinct, except, output = "-" } = flags;
  const printing = { terminal: "line" } as const;
  if (!distinct && !except) return answerFiles(canonicalOperation, flags, files, flags, printing);
  if (except?.some((file) => writesTo(output, file))) throw new Error("the file of --except cannot be the output too");
  const seen = except ? await formsIn(except, flags) : new FormSet();
  const keep = ({ canonical }: CanonicalResult) =>
    canonical !== undefined && (distinct ? seen.add(canonical) : !seen.has(canonical));
  const threads = flags.threads ?? Math.min(coreCount(), DISTINCT_THREADS);
  return answerFiles(canonicalOperation, flags, files, { ...flags, threads }, { ...printing, keep });
}

/** A known puzzle that was missed would be passed off as new, so any trouble in these files ends the command. */
async function formsIn(files: string[], { encoding }: PuzzleFlags): Promise<FormSet> {
  const forms = new FormSet();
  // A collection that has just been begun has no puzzles yet.
  const isEmpty = (stats?: Stats) => stats?.isFile() && stats.size === 0;
  const filled = files.filter((file) => !isEmpty(statSync(file, { throwIfNoEntry: false })));
  if (filled.length === 0) return forms;
  const input = inputOf(filled, { encoding, ignoreUnread: true });
  for await (const { batch, faults, file, lines } of input.parcels()) {
    [...(canonicalOperation.run(batch, {}) as Iterable<CanonicalResult>)].forEach((answer, index) => {
      if (answer.status === "valid") forms.add(answer.canonical);
      else throw new Error(`--except ${file}:${lines[index]}: ${faults.get(index)?.error ?? answer.error}`);
    });
  }
  if (input.hasFailed) throw new Error("the puzzles of --except could not all be read");
  return forms;
}
