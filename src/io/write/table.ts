// Every output format, by name.
import type { OutputFormat } from "../types.js";
import { csv, tsv } from "./csv.js";
import { grid } from "./grid.js";
import { json, jsonl } from "./json.js";
import { line } from "./line.js";
import type { AnswerRecord, Format, Layout } from "./record.js";
import { source } from "./source.js";
import { svg } from "./svg.js";
import { yaml } from "./yaml.js";

/** Only the command keeps the input's lines, which `source` needs. */
export type FormatName = OutputFormat | "source";

const FORMATS: Record<FormatName, (layout: Layout) => Format> = {
  line,
  grid,
  json,
  jsonl,
  yaml,
  csv,
  tsv,
  svg,
  source,
};

export interface RecordWriter {
  write(record: AnswerRecord): string;
  end(): string;
}

export function openWriter(name: FormatName, layout: Layout): RecordWriter {
  const { head = "", between = "", foot = "", empty = head, spell } = FORMATS[name](layout);
  let isFirst = true;
  return {
    write(record) {
      const before = isFirst ? head : typeof between === "string" ? between : between(record);
      isFirst = false;
      return before + spell(record);
    },
    end: () => (isFirst ? empty : typeof foot === "string" ? foot : foot()),
  };
}
