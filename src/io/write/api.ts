import { type Position, quote } from "../../errors.js";
import type { Answer } from "../../operations/operation.js";
import { LISTING_VIEW, SOLVE_VIEW } from "../../operations/solve-view.js";
import type { View } from "../../operations/view.js";
import { checkKeys, flag } from "../../options.js";
import { withGrid } from "../../sudoku/read.js";
import type { Play } from "../../sudoku/types.js";
import type { Step } from "../../techniques/step.js";
import { printable } from "../printable.js";
import {
  type OtherRecord,
  OUTPUT_FORMATS,
  type OutputFormat,
  type ResultRecord,
  type WriteOptions,
  type Writer,
} from "../types.js";
import { puzzleFor } from "./record.js";
import { FORMATS, openWriter } from "./table.js";

interface AnyWriter extends Writer {
  write(record: ResultRecord | OtherRecord): string;
}

/** Writes records one at a time, for output of any length. */
export function createWriter(name: OutputFormat, options: WriteOptions = {}): AnyWriter {
  if (!OUTPUT_FORMATS.includes(name)) {
    throw new RangeError(`unknown format ${quote(name)}: expected ${OUTPUT_FORMATS.join(", ")}`);
  }
  checkKeys(options, ["all", "count", "file", "columns"]);
  const { columns } = options;
  const [all, count, file] = (["all", "count", "file"] as const).map((key) => flag(key, options[key]));
  const view: View<Answer> = columns === undefined ? (all ? LISTING_VIEW : SOLVE_VIEW) : viewOf(columns);
  const absent = [...(file ? [] : ["file"]), ...(columns ? [] : count ? ["atLeast"] : ["count", "atLeast"])];
  const { write, end } = openWriter(FORMATS[name]({ view, all, absent }));
  return {
    write(flat) {
      const answer = answerIn(flat, columns !== undefined);
      const { name, file, line, puzzle, continues, entries, marks } = flat as ResultRecord & Play;
      const play = "step" in answer || answer.status === "mistakes" ? { entries, marks } : undefined;
      return write({ origin: { name, file, line }, puzzle: puzzleFor(view, answer, puzzle), answer, play, continues });
    },
    end,
  };
}

function answerIn(flat: ResultRecord | OtherRecord, hasColumns: boolean): Answer {
  if (typeof flat?.status === "string") return { ...flat, status: flat.status };
  if (flat && "error" in flat) return { ...flat, status: "invalid" };
  // What `generate` returns has no status.
  if (hasColumns && flat?.puzzle !== undefined) return { ...flat, status: "unique" };
  throw new TypeError(`expected a result, not ${quote(flat)}`);
}

/** A program's records do not say which operation made them, so here alone a field's name says what it is. */
type Named = Answer & { minimized?: string; canonical?: string; step?: Step; steps?: Step[]; cells?: Position[] };

function viewOf(columns: readonly string[]): View<Named> {
  if (!Array.isArray(columns) || !columns.every((column) => typeof column === "string" && /^[a-z]\w*$/i.test(column))) {
    throw new TypeError(`columns must be a list of field names, not ${quote(columns)}`);
  }
  const line = (answer: Named, puzzle: string): string | undefined => {
    const values = columns.map((column) => (column === "puzzle" ? puzzle : Reflect.get(answer, column)));
    const known = values.filter((value) => value !== undefined);
    return known.length > 0 ? printable(known.join(" ")) : undefined;
  };
  return {
    fields: Object.fromEntries(columns.map((column) => [column, "data"])),
    made: ({ minimized }, given) => minimized && withGrid(given ?? minimized, minimized),
    line,
    describe(answer, puzzle) {
      const { canonical, step, steps = step ? [step] : [], cells: wrong } = answer;
      const scenes = wrong
        ? [{ wrong }]
        : steps.map((step) => ({ step, isPlayed: answer.status === "unique", caption: step.text }));
      return { verdict: line(answer, "")?.trim(), puzzle: canonical ?? puzzle, scenes };
    },
  };
}

/** The whole output for these records, as the command prints it. */
export function formatResults(
  records: Iterable<ResultRecord | OtherRecord>,
  format: OutputFormat,
  options: Pick<WriteOptions, "columns"> = {},
): string {
  checkKeys(options, ["columns"]);
  const all = [...records] as ResultRecord[];
  const has = (key: "continues" | "count" | "file") => all.some((record) => record?.[key] !== undefined);
  const writer = createWriter(format, { all: has("continues"), count: has("count"), file: has("file"), ...options });
  return all.map(writer.write).join("") + writer.end();
}
