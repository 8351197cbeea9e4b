// Text, a line at a time. Each line is a comment, a record, a whole puzzle, part of a grid, or prose.

import { LIMITS } from "../../syntax/limits.js";
import { hasGivens, narrow } from "../common/cells.js";
import { type Expected, type FormatReader, type Found, onLine, type Sink } from "../common/found.js";
import { roleOf } from "../common/keys.js";
import { BlockGatherer } from "./blocks.js";
import { GridReader } from "./grid.js";
import { findPuzzles } from "./line.js";
import { withDots } from "./marks.js";
import { readRemarkedRow, withoutStars } from "./row.js";

/** A mark that is one of `symbols` starts a puzzle instead. */
export const isComment = (text: string, symbols = ""): boolean =>
  /^\s*([#＃]|\/\/)/.test(text) && !symbols.includes(text.trimStart()[0]);

const LONGEST_TITLE = 80;
const MOST_DOTTED = 100;

export interface TextOptions {
  /** With `line`, no rows are joined into grids. With `grid`, sixteen cells are always a row. */
  only?: "line" | "grid";
  longestLine?: number;
  /** Reads a line that is a record in JSON. */
  recordOnLine?(text: string, line: number, expected: Expected): Found[] | undefined;
}

export class TextReader implements FormatReader {
  readonly longestLine: number;
  readonly #blocks: BlockGatherer;
  readonly #grids: GridReader;
  /** The last line of prose, which names the grid below it. */
  #title: string | undefined;
  /** Empty boards at the head. If a puzzle of another size follows, they were only dotted lines to write on. */
  readonly #dotted: Found[] = [];

  constructor(
    private readonly sink: Sink,
    private readonly options: TextOptions = {},
  ) {
    this.longestLine = options.longestLine ?? LIMITS.line;
    this.#grids = new GridReader(sink, (found) => this.#add({ ...found, isDrawn: true }));
    this.#blocks = new BlockGatherer(sink, (text, line, source) => {
      if (typeof text === "string") return this.#read(withDots(text, sink.symbols), line, source);
      this.#grids.end();
      this.#add({ line, fault: text });
    });
  }

  get isAtRest(): boolean {
    return this.#title === undefined && !this.isHolding;
  }

  get isHolding(): boolean {
    return this.#grids.isHolding || this.#blocks.isHolding || this.#dotted.length > 0;
  }

  line(text: string, line: number): void {
    const records = isComment(text) ? undefined : this.options.recordOnLine?.(text, line, this.sink);
    if (!records) this.#blocks.line(this.sink.symbols ? text : withoutStars(text), line);
    else {
      this.#blocks.end();
      this.#grids.end();
      for (const found of onLine(records, text)) this.#add(found);
      this.#title = undefined;
    }
  }

  settle(): void {
    this.#blocks.settle();
    this.#grids.settle();
    if (!this.#grids.isHolding) this.#addDotted();
  }

  end(): void {
    this.#blocks.end();
    this.#grids.end();
    this.#addDotted();
  }

  #read(text: string, line: number, source: string | undefined): void {
    const { sink, options } = this;
    const { size, symbols } = sink;
    if (isComment(text, symbols)) return;
    const hasLongRows = size ? size > 9 : options.only === "grid" || this.#grids.isLarge;
    let puzzles = findPuzzles(text, line, sink, hasLongRows);
    const row = puzzles.length
      ? undefined
      : readRemarkedRow(narrow(text, symbols), line, sink, () => this.#grids.dueWidth);
    if (typeof row === "string") this.#grids.addGap(row);
    else if (row) {
      row.title = this.#title;
      this.#title = undefined;
      this.#grids.addRow(row);
      if (options.only === "line") this.#grids.end();
    } else {
      this.#grids.end();
      // What was left to be a row is none, so it may be a small puzzle with a name.
      if (size && hasLongRows && !puzzles.length)
        puzzles = findPuzzles(text, line, sink, false).filter(({ cells }) => cells);
      for (const found of source === undefined ? puzzles : onLine(puzzles, source)) this.#add(found);
      if (!puzzles.length && statesRules(text)) sink.addUnread?.(`the rules on line ${line}`);
      this.#title = puzzles.length ? undefined : titleIn(text);
    }
  }

  #add(found: Found): void {
    const { cells, isDrawn, rules, regions } = found;
    const { size } = this.sink;
    const mayBeDotted =
      cells && !isDrawn && !rules && !regions && cells.length !== (size ?? 9) ** 2 && cells.length !== 81;
    if (mayBeDotted && this.#dotted.length < MOST_DOTTED && !hasGivens(cells)) {
      if (!size) this.#dotted.push(found);
      return;
    }
    this.#addDotted(cells?.length);
    if (!isDrawn) found.title = found.name ?? this.#title;
    this.sink.add(found);
  }

  #addDotted(length?: number): void {
    for (const found of this.#dotted.splice(0)) if (!length || found.cells?.length === length) this.sink.add(found);
  }
}

/** Whether prose is labelled as a record's rules are, as in `Rules: no knight's moves`. */
const statesRules = (text: string): boolean =>
  roleOf(/^\W*(\w+)\W*:/.exec(text.slice(0, LONGEST_TITLE))?.[1] ?? "") === "rules";

/** Prose is a title unless it is a sentence, or the letters over a grid's columns. */
function titleIn(text: string): string | undefined {
  if (text.length > 4 * LONGEST_TITLE) return undefined;
  const title = text.replace(/^[\s,;"=*[-]+|[\s,;:"=*\]-]+$/g, "");
  const isTitle = title !== "" && title.length <= LONGEST_TITLE && !/[.。]$|^(\w\W+){3,}\w\W*$/.test(title);
  return isTitle ? title : undefined;
}
