// Every output format, by name.
import type { OutputFormat } from "../types.js";
import { csv, tsv } from "./csv.js";
import { grid } from "./grid.js";
import { json, jsonl } from "./json.js";
import { line } from "./line.js";
import type { AnswerRecord, Format, Layout } from "./record.js";
import { svg } from "./svg.js";
import { yaml } from "./yaml.js";

export const FORMATS: Record<OutputFormat, (layout: Layout) => Format> = {
  line,
  grid,
  json,
  jsonl,
  yaml,
  csv,
  tsv,
  svg,
};

export interface RecordWriter {
  write(record: AnswerRecord): string;
  end(): string;
}

export function openWriter(format: Format): RecordWriter {
  const { head = "", between = "", foot = "", empty = head, spell } = format;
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
