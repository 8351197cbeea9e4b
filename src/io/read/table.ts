// CSV and TSV with a header. Each row is a record, and is read just as one in JSON would be.
// Every other line goes on to the text reader: without a header, a row is only a line with a puzzle somewhere on it.

import { LIMITS } from "../syntax/limits.js";
import type { Mapping } from "../syntax/node.js";
import { type FormatReader, onLine, type Sink } from "./common/found.js";
import { roleOf } from "./common/keys.js";
import { isComment } from "./text/reader.js";
import { delimiterOf, splitFields } from "./text/sheet.js";
import { RECORD, readTableRow } from "./tree/search.js";

/** A quote that stays open longer than this was never meant as one. */
const MOST_LINES = 100;
const CELLS = 81;
/** The apostrophe that keeps a spreadsheet from running a field. */
const FORMULA_GUARD = /^'(?=[\s'=+@＝＋－＠-])/;

interface Header {
  text: string;
  keys: string[];
  delimiter: string;
  hasCellColumns: boolean;
  /** Prose can pass for a header, so until this is true a row with no puzzle in it is only more prose. */
  isSure: boolean;
}

export class TableReader implements FormatReader {
  readonly longestLine = LIMITS.line;
  #header: Header | undefined;
  #isFirst = true;
  /** The lines of a row whose quoted field is still open. */
  readonly #open: [text: string, line: number][] = [];

  constructor(
    private readonly sink: Sink,
    private readonly text: Required<FormatReader>,
  ) {}

  get isAtRest(): boolean {
    return this.#open.length === 0 && this.text.isAtRest;
  }

  get isHolding(): boolean {
    return this.text.isHolding;
  }

  line(text: string, line: number): void {
    const header = this.#header;
    const isRemark = isComment(text) && !(header && isNumberedRow(text, header));
    const next = this.#open.length || isRemark || RECORD.test(text) ? undefined : headerIn(text, this.#isFirst);
    this.#isFirst &&= isRemark;
    const isRow = header && !isRemark && (text.includes(header.delimiter) || text.startsWith('"'));
    if (next) {
      this.#header = next;
      this.text.end();
    } else if (header && (isRow || this.#open.length)) this.#gather(text, line, header);
    else this.text.line(text, line);
  }

  settle(): void {
    this.text.settle();
  }

  end(): void {
    while (this.#open.length) this.#giveUp(this.#header as Header);
    this.text.end();
  }

  #gather(text: string, line: number, header: Header): void {
    const open = this.#open;
    if (open.length === 0 && !text.includes('"')) {
      if (!this.#record(text.split(header.delimiter), line, header, text)) this.text.line(text, line);
      return;
    }
    open.push([text, line]);
    const whole = open.map(([part]) => part).join("\n");
    const fields = splitFields(whole, header.delimiter);
    if (fields && (open.length === 1 || (fields.length === header.keys.length && !hidesRow(fields)))) {
      const lines = open.splice(0);
      if (!this.#record(fields, lines[0][1], header, lines.length === 1 ? text : undefined))
        for (const part of lines) this.text.line(...part);
    } else if (fields || open.length > MOST_LINES || whole.length > LIMITS.line) this.#giveUp(header);
  }

  /** The open quote was a stray one, and must not swallow the rows after it. */
  #giveUp(header: Header): void {
    const [[first, line], ...rest] = this.#open.splice(0);
    if (!this.#record(first.replaceAll('"', "").split(header.delimiter), line, header, first))
      this.text.line(first, line);
    for (const part of rest) this.line(...part);
  }

  /** Whether these fields were a row of the table. */
  #record(fields: string[], line: number, header: Header, source: string | undefined): boolean {
    const texts = fields
      .map((field) => field.trim())
      .map((text) => (text[0] === "'" ? text.replace(FORMULA_GUARD, "") : text));
    if (!texts.some(Boolean)) return false;
    const pairs: Mapping["fields"] = texts.map((text, i) => [header.keys[i] ?? "", { line, text }]);
    const found = readTableRow({ line, fields: header.hasCellColumns ? gatherCells(pairs, line) : pairs }, this.sink);
    if (!found.some(({ cells, fault }) => cells !== undefined || /variant|^bad-r/.test(fault.code))) {
      // A row of another length is a title or a total. The text reader still sees what is nearly a puzzle in it.
      if (!header.isSure || fields.length !== header.keys.length) return false;
      if (found.length === 0) found.push({ line, fault: { code: "not-a-grid", error: "this row has no puzzle" } });
    }
    header.isSure = true;
    if (this.text.isHolding) this.text.end();
    this.sink.setHeader?.(header.text);
    for (const item of source === undefined ? found : onLine(found, source)) this.sink.add(item);
    return true;
  }
}

/** A header names a column of puzzles or of solutions, or a column for each cell. On the first line, any words will do. */
function headerIn(text: string, isFirst: boolean): Header | undefined {
  const delimiter = /[\d._*-]{15}/.test(text) ? undefined : delimiterOf(text);
  const keys = delimiter && splitFields(text, delimiter)?.map((key) => key.trim());
  if (!keys || new Set(keys.filter(Boolean)).size !== keys.filter(Boolean).length) return undefined;
  const roles = keys.filter(Boolean).map(roleOf);
  const hasCellColumns = keys.filter(isCellKey).length >= CELLS;
  const areWords = isFirst && keys.every((key) => /^$|\p{L}{2}/u.test(key) && key.length < 30);
  if (roles.length < 2 || !(hasCellColumns || areWords || roles.includes("puzzle") || roles.includes("solution")))
    return undefined;
  const isSure = roles.includes("puzzle") && roles.filter((role) => role !== "other").length > 1;
  return { text, keys, delimiter, hasCellColumns, isSure };
}

/** In a table's first column, `#12` is an id rather than a comment. */
const isNumberedRow = (text: string, { keys }: Header): boolean =>
  roleOf(keys[0]) === "name" && /^#\d+[\t;,]/.test(text);

/** Two stray quotes can pair up around whole rows. */
const hidesRow = (fields: string[]): boolean => fields.some((field) => /\n(.*[\t;,])?[.\d]{81}[\t;,]/.test(field));

const isCellKey = (key: string): boolean => /^[a-z_ ]{0,8}\d{1,4}([a-z_]\d\d?)?$/i.test(key);

function gatherCells(pairs: Mapping["fields"], line: number): Mapping["fields"] {
  const items = pairs.filter(([key]) => isCellKey(key)).map(([, node]) => node);
  return [["puzzle", { line, items }], ...pairs.filter(([key]) => !isCellKey(key))];
}
