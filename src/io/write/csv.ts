import { csv as csvLibrary } from "../libraries.js";
import { printable } from "../printable.js";
import { fieldsOf, toJson } from "./fields.js";
import type { Format, Layout } from "./record.js";
import { WholeLines } from "./whole-lines.js";

/** What a spreadsheet would run, and the apostrophe that stops it, so that the reader can take just one off again. */
const FORMULA = /^[\s'=+@＝＋－＠-]/;
/** Where the list separator is `;`, a spreadsheet cuts a line there, even inside our quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+@＝＋－＠-])/g;

/** A column's place is a promise. An operation's other columns stand between these two lists. */
const FIRST = ["puzzle", "solution", "status"];
const LAST = ["line", "name", "box", "symbols", "code", "error", "cells", "file", "count", "atLeast"];
/** Of those, the ones that only some operations have. */
const OPTIONAL = ["solution", "count", "atLeast"];

export const csv = (layout: Layout): Format => table(layout, ",");
export const tsv = (layout: Layout): Format => table(layout, "\t");

function table({ view, absent }: Layout, delimiter: string): Format {
  const lines = new WholeLines();
  const own = Object.keys(view.fields).filter((column) => !FIRST.includes(column) && !LAST.includes(column));
  const columns = [...FIRST, ...own, ...LAST].filter(
    (column) => !absent.includes(column) && (column in view.fields || !OPTIONAL.includes(column)),
  );
  const row = (values: unknown[]) => `${values.map(spellField).join(delimiter)}\n`;
  return {
    head: row(columns),
    spell(record) {
      const fields = fieldsOf(record, view);
      // The header is written before it is known whether some puzzle has rules, or another size.
      if (!lines.fitsTable(fields)) fields.puzzle = lines.of(fields);
      return row(columns.map((column) => (column === "box" ? fields.box?.join("x") : fields[column])));
    },
  };
}

/** A value as one field, which stays text in a spreadsheet. */
export function spellField(value: unknown): string {
  const text = typeof value === "object" && value !== null ? toJson(value) : String(value ?? "");
  if (/^[\w.]*$/.test(text)) return text;
  return csvLibrary().unparse([[printable(text).replace(FORMULA_AFTER_SEMICOLON, ";'")]], { escapeFormulae: FORMULA });
}
