// A run's records in a format. Nothing is solved again.
import type { Level, Puzzle } from "gridlane";
import type { OutputFormat } from "gridlane/io";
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

/** `parts` are JSON Lines. `file` says that the records come from several files. */
export async function* convert(parts: Blob[], format: OutputFormat, task: Order["task"], file: boolean) {
  const { createWriter } = await import("gridlane/io");
  const isInWords = task !== "solve" && ["line", "grid", "svg"].includes(format);
  const writer = createWriter(format, { columns: isInWords ? ["words"] : COLUMNS[task], file });
  const worded = (record: Found) => ({ ...record, words: format === "line" ? lineOf(record, task) : caption(record) });
  const output: Blob[] = [];
  for (const part of parts) {
    const records = (await part.text())
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    output.push(new Blob([records.map((record) => writer.write(isInWords ? worded(record) : record)).join("")]));
  }
  yield new Blob([...output, writer.end()]);
}
