// `gridlane bench`: how its flags are read.
import { type Command, InvalidArgumentError, Option } from "commander";
import { LIMITS, PART_NAMES, PLUGIN_HOST, SET_NAMES } from "../../../compare/limits.js";
import { CHART_NAMES, FORMATS } from "../../../compare/report/names.js";
import { formatOption, integer, outputOption, quietOption } from "../../flags.js";
import type { BenchFlags } from "./flags.js";

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const names = (list: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...list.split(",").map((name) => name.trim()),
];

function seconds(text: string): number {
  const ms = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Math.round(Number(text) * 1000) : 0;
  if (ms >= 1 && ms <= LIMITS.mostMs) return ms;
  throw new InvalidArgumentError(`Expected seconds, from 0.001 to ${LIMITS.mostMs / 1000}.`);
}

export function addBenchCommand(program: Command): void {
  const usualLimits = `default: ${LIMITS.sudokuMs / 1000}, or ${LIMITS.queensMs / 1000} for queens`;
  program
    .command("bench")
    .description("compare solving strategies, and check their answers")
    .argument("[file...]", "puzzles, or - for standard input (default: a built-in set)")
    .option("--strategy <a,b,…>", "names, or parts such as naked-single/fewest/ascending (default: all names)", names)
    .addOption(
      new Option("--vary <part>", "change one part at a time of the first strategy or plugin").choices(PART_NAMES),
    )
    .option("--against <name>", "the strategy that ratios are to (default: the first if composed, else baseline)")
    .option("--plugin <file>", "add a JavaScript module: a solver, or parts (repeatable)", repeated)
    .option("--command <command>", "add a program that reads puzzles and prints solutions (repeatable)", repeated)
    .addOption(
      new Option("--queens <n>", "count queens instead")
        .argParser(integer(1, LIMITS.mostQueens))
        .conflicts(["first", "limit", "shuffle", "vary", "set"]),
    )
    .addOption(new Option("--set <name>", "a built-in set of puzzles (default: hardest)").choices(SET_NAMES))
    .option("--first", "stop at one solution, rather than look for a second")
    .option("--limit <k>", `use only the first K puzzles, or with --set, K in place of ${LIMITS.setSize}`, integer(1))
    .option("--shuffle", "shuffle the files' puzzles, and their rows, columns and digits")
    .option("--seed <k>", "the seed of the sets and the shuffles (default: 1)", integer(0, LIMITS.mostSeed))
    .option("--runs <k>", `timed runs (default: ${LIMITS.runs})`, integer(1, LIMITS.mostRuns))
    .option("--time-limit <seconds>", `cut off a strategy that needs longer for one run (${usualLimits})`, seconds)
    .addOption(formatOption(FORMATS))
    .addOption(new Option("--chart <name>", "which chart the format svg draws (default: ratios)").choices(CHART_NAMES))
    .addOption(outputOption())
    .addOption(quietOption())
    .action(async (files: string[], flags: BenchFlags) => (await import("./run.js")).runBench(files, flags));
  program
    .command(PLUGIN_HOST, { hidden: true })
    .action(async () => (await import("../../../compare/external/plugin-host.js")).hostPlugin());
}
