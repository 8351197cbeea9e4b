// `gridlane bench`: gathers the puzzles and the solvers, runs the comparison and writes its report.
import { cpus } from "node:os";
import manifest from "../../../../package.json" with { type: "json" };
import { compareWith, isFaulty } from "../../../compare/compare.js";
import { endChildren } from "../../../compare/external/child.js";
import { pluginSolvers } from "../../../compare/external/plugin.js";
import { programSolver } from "../../../compare/external/program.js";
import { comparableBoard } from "../../../compare/puzzles.js";
import { labelsOf } from "../../../compare/report/labels.js";
import { FORMATS, type Format } from "../../../compare/report/names.js";
import { troubleOf } from "../../../compare/report/notes.js";
import type { Report } from "../../../compare/report/report.js";
import { linesOf } from "../../../compare/report/text.js";
import { versusTable } from "../../../compare/report/view.js";
import { WRITERS } from "../../../compare/report/writers.js";
import type { Solver } from "../../../compare/solver.js";
import type { CompareOptions, Comparison } from "../../../compare/types.js";
import { PuzzleError } from "../../../errors.js";
import { printable } from "../../../io/printable.js";
import type { Puzzle } from "../../../sudoku/types.js";
import { Exit, raiseExit, report } from "../../errors.js";
import { chooseFormat } from "../../flags.js";
import { readEntries } from "../../input.js";
import { withOutput } from "../../output.js";
import { openProgress } from "../../progress.js";
import { untilInterrupted } from "../../signals.js";
import type { BenchFlags } from "./flags.js";

export async function runBench(files: string[], flags: BenchFlags): Promise<void> {
  const { strategy: strategies, vary, against, queens, set, first, limit, shuffle, seed, runs, timeLimit } = flags;
  if (files.length > 0 && (queens || set)) throw new Error(`${queens ? "--queens" : "--set"} takes no puzzle file`);
  const format = chooseFormat<Format>(flags, FORMATS, { terminal: "table", pipe: "table" });
  if (flags.chart && format !== "svg") throw new Error("--chart is for the format svg, as in -o chart.svg");
  const puzzles = files.length > 0 ? await puzzlesIn(files, limit) : undefined;
  // What is wrong with the files has been reported.
  if (puzzles?.length === 0) return;
  const writer = WRITERS[format];
  const options = { strategies, vary, against, puzzles, queens, set, first, limit, shuffle, seed, runs };

  await untilInterrupted((signal) =>
    withOutput(
      flags.output,
      async (write) => {
        const comparison = await compareAll(
          { ...options, timeLimitMs: timeLimit, rows: writer.byPuzzle, signal },
          flags,
        );
        const processor = cpus()[0]?.model.trim() || "unknown processor";
        const result = { version: manifest.version, processor, files, ...comparison };
        try {
          await write(await writer.write(result, flags.chart));
        } finally {
          summarize(result, format, flags);
        }
      },
      { inputs: [...files, ...(flags.plugin ?? [])] },
    ),
  );
}

/** Says on standard error what a user should not have to look for in the report, and sets the exit status. */
function summarize(result: Report, format: Format, { output = "-", quiet }: BenchFlags): void {
  const isInSight = output === "-" && (format === "table" || format === "markdown");
  if (!isInSight && !quiet) {
    const verdicts = versusTable(result, labelsOf(result));
    if (output !== "-" && verdicts.rows.length > 1) for (const line of linesOf(verdicts)) report(line);
    for (const { name, advice } of result.strategies) if (advice) report(`gridlane: ${name}: ${advice}.`);
  }
  for (const fault of result.strategies.filter(isFaulty)) report(`gridlane: ${troubleOf(fault)}`);
  if (!result.ok) raiseExit(Exit.unsolved);
}

/** A bad puzzle is reported and left out. */
async function puzzlesIn(files: string[], limit = Infinity): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const { puzzle, file, line } of await readEntries(files)) {
    try {
      comparableBoard(puzzle);
      if (puzzles.push(puzzle) === limit) break;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      report(`${file}:${line}: ${error.message}`);
      raiseExit(Exit.refused);
    }
  }
  return puzzles;
}

async function compareAll(
  options: CompareOptions,
  { plugin = [], command = [], quiet }: BenchFlags,
): Promise<Comparison> {
  const progress = await openProgress(quiet);
  options.signal?.addEventListener("abort", endChildren);
  try {
    // With no --strategy, --vary is for the first plugin, if that is made of parts.
    const vary = options.strategies ? undefined : options.vary;
    const plugins: Solver[][] = [];
    for (const file of plugin) plugins.push(await pluginSolvers(file, plugins.length === 0 ? vary : undefined));
    const varied = plugins[0]?.length > 1 && { strategies: [], against: options.against ?? plugins[0][0].name };
    const external = [...plugins.flat(), ...command.map(programSolver)];
    const onProgress: CompareOptions["onProgress"] = ({ done, total, strategy }) =>
      progress.update(done, total, printable(strategy));
    return await compareWith({ ...options, ...varied, onProgress }, external);
  } finally {
    progress.clear();
    endChildren();
  }
}
