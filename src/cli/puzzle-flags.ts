// The flags of every command that runs an operation.
import { type Command, InvalidArgumentError, Option } from "commander";
import { INPUT_FORMATS, type InputFormat, OUTPUT_FORMATS } from "../io/types.js";
import { MAX_SIZE, MIN_SIZE } from "../sudoku/shape.js";
import { formatOption, integer, outputOption, quietOption } from "./flags.js";
import { addRunnerOptions, type RunnerFlags } from "./runner.js";

export const RESULT_FORMATS = [...OUTPUT_FORMATS, "source", "link"] as const;

export interface ResultFlags extends RunnerFlags {
  format?: (typeof RESULT_FORMATS)[number];
  output?: string;
  where?: string[];
  quiet?: boolean;
  /** Only some commands have it. */
  language?: unknown;
}

export type PuzzleFlags = InputFlags & ResultFlags;

export interface InputFlags {
  puzzle?: string[];
  inputFormat?: InputFormat;
  encoding?: string;
  ignoreUnread?: boolean;
  size?: number;
  box?: [rows: number, columns: number];
  symbols?: string;
}

export const repeatable = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function addResultOptions(command: Command): Command {
  command
    .addOption(formatOption(RESULT_FORMATS))
    .addOption(outputOption())
    .option("--where <test>", "keep the results that pass, such as status=unique or clues<22", repeatable)
    .addOption(quietOption());
  return addRunnerOptions(command);
}

export const addPuzzleOptions = (command: Command): Command => addResultOptions(addInputOptions(command));

export function addInputOptions(command: Command): Command {
  return command
    .argument("[file...]", "puzzles as lines, grids, CSV, JSON, YAML or XML (default: standard input)")
    .option("--puzzle <text>", "a puzzle in place of a file", repeatable)
    .addOption(new Option("--input-format <name>", "how to read the input").choices(INPUT_FORMATS))
    .option("--encoding <name>", "of the input, such as windows-1251 (default: UTF-8, or as its byte-order mark says)")
    .option("--ignore-unread", "answer a puzzle as it was read, though an unknown key or a drawing may hide a rule")
    .option("--size <N>", "the cells in a row (default: as in the first puzzle)", integer(MIN_SIZE, MAX_SIZE))
    .option("--box <RxC>", "the rows and columns of a box, such as 3x2", parseBox)
    .option("--symbols <text>", "one character for each value, lowest first");
}

export function parseBox(text: string): [number, number] {
  const sides = /^(\d+)[x×](\d+)$/i.exec(text);
  if (!sides) throw new InvalidArgumentError("Expected rows and columns, such as 3x2.");
  return [Number(sides[1]), Number(sides[2])];
}
