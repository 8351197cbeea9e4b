// Holds the first lines until they tell the format, then hands everything to that format's reader.

import { JsonParser } from "../syntax/json.js";
import { LIMITS } from "../syntax/limits.js";
import { XmlParser } from "../syntax/xml.js";
import { YamlParser } from "../syntax/yaml.js";
import type { FormatReader, Sink } from "./common/found.js";
import { confirm, type Format, lastResort, sniff } from "./sniff.js";
import { TableReader } from "./table.js";
import { isComment, TextReader } from "./text/reader.js";
import { DocumentReader } from "./tree/document.js";
import { JsonLinesReader, jsonOnLine, recordOnLine } from "./tree/json-lines.js";
import type { ReadOptions } from "./types.js";

/** So many lines that fit both YAML and text are text, which streams. */
const MOST_HELD = 1000;
/** What text copied from Markdown stands between, and the byte-order marks of files that were joined. */
const NO_CONTENT = /^(```[a-z]*\d?[^\S\n]*$|\ufeff)/gim;
/** A spreadsheet's empty row, or a row with # for its empty cells. */
const MAY_BE_ROW = /^\t{3,}$|^\s*#[#1-9\s|,;]{3,250}$/;

const READERS: Record<Format, (sink: Sink, firstLine: number) => FormatReader> = {
  text: (sink) => new TableReader(sink, new TextReader(sink, { recordOnLine })),
  csv: (sink, line) => READERS.text(sink, line),
  tsv: (sink, line) => READERS.text(sink, line),
  line: (sink) => new TextReader(sink, { recordOnLine, only: "line" }),
  grid: (sink) => new TextReader(sink, { recordOnLine, only: "grid" }),
  jsonl: (sink) => new JsonLinesReader(sink),
  records: (sink) => new TextReader(sink, { recordOnLine: jsonOnLine, longestLine: LIMITS.whole }),
  json: (sink, line) => new DocumentReader(sink, new JsonParser(line)),
  yaml: (sink, line) => new DocumentReader(sink, new YamlParser(line)),
  xml: (sink, line) => new DocumentReader(sink, new XmlParser(line)),
};

export class Detector {
  readonly #extension: string;
  /** Undefined until the format is known. */
  reader: FormatReader | undefined;
  readonly #held: [text: string, line: number][] = [];
  readonly #telling: string[] = [];
  #heldLength = 0;
  #guess: Format | undefined;
  /** The first line that is no comment. */
  opening: string | undefined;
  /** If there is one, the rest should go to `write`. */
  document: DocumentReader | undefined;

  constructor(
    private readonly sink: Sink,
    { format, filename = "" }: ReadOptions,
  ) {
    this.#extension = /\.(\w{1,12})$/.exec(filename)?.[1].toLowerCase() ?? "";
    if (format) this.#choose(format);
  }

  line(written: string, number: number): void {
    const text = written.replace(NO_CONTENT, "");
    if (this.reader) this.reader.line(text, number);
    else this.#hold(text, number);
  }

  write(text: string): void {
    this.document?.write(text.replace(NO_CONTENT, ""));
  }

  /** Settles the format by the start of a line that is too long to wait for. */
  chooseBy(start: string, number: number): void {
    // Cut off just there, the line would seem to open a list or a record.
    const lines = [...this.#telling, `${start.slice(0, 1000)}…`];
    this.#choose(this.#guess ?? sniff(lines, this.#extension) ?? lastResort(lines, this.#extension), number);
  }

  end(): void {
    (this.reader ?? this.#choose(this.#guess ?? lastResort(this.#telling, this.#extension))).end();
  }

  #hold(text: string, number: number): void {
    const tells = text.trim() !== "" && !isComment(text, this.sink.symbols);
    // No format needs the blank lines and comments at its head, however many there are.
    if (!tells && this.#held.length === 0 && !MAY_BE_ROW.test(text)) return;
    this.#held.push([text, number]);
    this.#heldLength += text.length;
    if (tells) {
      this.opening ??= text.trim();
      this.#telling.push(text);
      this.#guess ??= sniff(this.#telling, this.#extension);
    }
    const format = tells && this.#guess && confirm(this.#guess, this.#telling, this.#extension);
    if (format || this.#held.length > MOST_HELD || this.#heldLength > LIMITS.whole)
      this.#choose(format || (this.#guess ?? "text"));
  }

  #choose(format: Format, nextLine = 1): FormatReader {
    const reader = READERS[format](this.sink, this.#held[0]?.[1] ?? nextLine);
    this.reader = reader;
    if (reader instanceof DocumentReader) this.document = reader;
    this.#telling.length = 0;
    const head = format === "text" ? 0 : this.#held.findIndex(([text]) => text.trim() && !isComment(text));
    for (const [i, [text, number]] of this.#held.splice(0).entries()) reader.line(i < head ? "" : text, number);
    return reader;
  }
}
