// gridlane generate
import { type Command, InvalidArgumentError, Option } from "commander";
import { messageOf } from "../../errors.js";
import type { GenerateOptions } from "../../generator/request.js";
import { VARIANTS } from "../../generator/variants.js";
import { generateOperation, rangeOf } from "../../operations/generate.js";
import { MAX_SIZE, MIN_SIZE } from "../../sudoku/shape.js";
import { LEVELS } from "../../techniques/levels.js";
import { answerRange } from "../answer.js";
import { addClueOptions } from "../clue-flags.js";
import { report } from "../errors.js";
import { integer } from "../flags.js";
import { addResultOptions, parseBox, type ResultFlags } from "../puzzle-flags.js";
import { parseRating } from "./rate.js";

export function addGenerateCommand(program: Command): void {
  const command = program
    .command("generate")
    .description("make sudoku puzzles that have one solution")
    .argument("[count]", "how many", integer(1), 1);
  addClueOptions(command, "a number or any text, which names a stream of puzzles (default: a new one)")
    .option("--index <I>", "the first puzzle's place in that stream, from 0", integer(0))
    .option("--max-clues <K>", "try again if more than K clues are left", integer(0))
    .option("--minimal", "never keep a spare clue for the sake of the level")
    .option("--no-minimal", "keep a clue if dropping it would pass the level")
    .addOption(new Option("--level <name>", "how hard").choices(Object.keys(LEVELS)))
    .option("--min-rating <X>", "the least rating", parseRating)
    .option("--max-rating <X>", "the greatest rating", parseRating)
    .option("--technique <name>", "a technique that the puzzle must need, such as x-wing")
    .option("--max-attempts <K>", "give up on a puzzle after K grids", integer(1))
    .addOption(new Option("--variant <name>", "draw cages or regions too").choices(VARIANTS))
    .option("--size <N>", "the cells in a row (default: 9)", integer(MIN_SIZE, MAX_SIZE))
    .option("--box <RxC>", "the rows and columns of a box, such as 3x2", parseBox)
    .option("--regions <text>", "a label for each cell, in place of boxes")
    .option("--rules <json>", 'a list of rules, such as [{"type":"anti-king"}]', parseJson);
  addResultOptions(command).action(run);
}

function run(count: number, flags: GenerateOptions & ResultFlags): Promise<void> {
  const options = generateOperation.check(flags);
  if (flags.seed === undefined && !flags.quiet) report(`seed ${options.seed}`);
  const isRated = [flags.level, flags.minRating, flags.maxRating].some((flag) => flag !== undefined);
  const absent = ["name", "line", ...(isRated ? [] : ["rating", "level", "atLeast"])];
  return answerRange(generateOperation, options, rangeOf(count, options), flags, { absent });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`Expected JSON: ${messageOf(error)}.`);
  }
}
