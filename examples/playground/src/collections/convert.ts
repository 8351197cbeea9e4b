// A run's records in a format. Nothing is solved again.
import type { Level, Puzzle } from "gridlane";
import type { BookOptions, OutputFormat } from "gridlane/io";
import type { Order } from "./jobs.js";

interface Found {
  puzzle: Puzzle;
  name?: string;
  status?: string;
  rating?: number;
  level?: Level;
  atLeast?: true;
  seed?: number | string;
  index?: number;
}

const TOO_MANY_FOR_A_BOOK = 10_000;

/** The fields of a table, beside the puzzle and its status. Those of `solve` are the writers' default. */
const COLUMNS = {
  solve: undefined,
  rate: ["rating", "level", "technique", "atLeast"],
  distinct: [],
  generate: ["solution", "clues", "seed", "index", "rating", "level", "atLeast"],
};

/** What is said above a grid or below a picture. */
function caption({ status = "unique", rating, level, atLeast, seed, index }: Found): string {
  const difficulty = level && `${level}, ${atLeast ? "at least " : ""}${rating?.toFixed(1)}`;
  if (seed === undefined) return difficulty ?? (status === "valid" ? "distinct" : status);
  return `seed ${seed}, index ${index}${difficulty ? `: ${difficulty}` : ""}`;
}

/** As the commands write it: the puzzle, in JSON if it has more than a grid, and then any rating or name. */
function lineOf({ puzzle, name, status, rating, atLeast }: Found, task: Order["task"]): string | undefined {
  if (task === "distinct" && name !== undefined) {
    return typeof puzzle === "string" ? `${puzzle} ${name.replace(/\s+/g, " ")}` : JSON.stringify({ name, ...puzzle });
  }
  const text = typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle);
  if (task !== "rate") return text;
  return status === "unique" ? `${text} ${rating?.toFixed(1)}${atLeast ? " at-least" : ""}` : undefined;
}

async function recordsIn(part: Blob) {
  const lines = (await part.text()).split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

/** The puzzles that the run listed as problems are left out. */
export async function* makeBook(parts: Blob[], options: BookOptions) {
  const { drawBook } = await import("gridlane/io");
  const records: Found[] = [];
  for (const part of parts) {
    const sound = (await recordsIn(part)).filter(({ status = "unique" }) => status === "unique" || status === "valid");
    for (const record of sound) records.push(record);
    // There is no need to read on: `drawBook` refuses far fewer than this.
    if (records.length > TOO_MANY_FOR_A_BOOK) break;
  }
  yield new Blob([drawBook(records, options)]);
}

/** `parts` are JSON Lines. `file` says that the records come from several files. */
export async function* convert(parts: Blob[], format: OutputFormat, task: Order["task"], file: boolean) {
  const { createWriter } = await import("gridlane/io");
  const isInWords = task !== "solve" && ["line", "grid", "svg"].includes(format);
  const writer = createWriter(format, { columns: isInWords ? ["words"] : COLUMNS[task], file });
  const worded = (record: Found) => ({ ...record, words: format === "line" ? lineOf(record, task) : caption(record) });
  const output: Blob[] = [];
  for (const part of parts) {
    const records = await recordsIn(part);
    output.push(new Blob([records.map((record) => writer.write(isInWords ? worded(record) : record)).join("")]));
  }
  yield new Blob([...output, writer.end()]);
}
