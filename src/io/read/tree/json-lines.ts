// A record a line: JSON Lines, and the records that stand among plain lines for puzzles that need more than a grid.
import { type Expected, type FormatReader, type Found, onLine, type Sink } from "../common/found.js";
import { InputError, LIMITS } from "../common/limits.js";
import { findPuzzles } from "../text/line.js";
import { isComment } from "../text/reader.js";
import { bareRowsIn } from "./grids.js";
import { parseJson } from "./json.js";
import { missing, RECORD, readDocument } from "./search.js";

/** A broken line, or one with no puzzle, is a fault in its place. */
export class JsonLinesReader implements FormatReader {
  readonly longestLine = LIMITS.whole;

  /** `text` reads the lines that do not begin as JSON does. Without it, they must be puzzles. */
  constructor(
    private readonly sink: Sink,
    private readonly text?: Required<FormatReader>,
  ) {}

  get isAtRest(): boolean | undefined {
    return this.text?.isAtRest;
  }

  get isHolding(): boolean | undefined {
    return this.text?.isHolding;
  }

  line(text: string, line: number): void {
    const isJson = /^\s*[[{"]/.test(text) || RULES_KEY.test(text);
    if (this.text && (!isJson || isComment(text))) this.text.line(text, line);
    else if (text.trim() !== "" && !isComment(text)) this.#read(text, line, isJson);
  }

  #read(text: string, line: number, isJson: boolean): void {
    this.text?.end();
    const plain = isJson ? [] : findPuzzles(text, line, this.sink, false);
    const found = plain.some(({ cells }) => cells !== undefined) ? plain : readLine(text, line, this.sink);
    for (const item of onLine(found, text)) this.sink.add(item);
  }

  settle(): void {
    this.text?.settle();
  }

  end(): void {
    this.text?.end();
  }
}

/** Words may follow a record on its line, as a rating does. */
export const withoutRemark = (text: string): string =>
  RECORD.test(text) ? text.replace(/(?<=\})\s+[^\s"[\]{},][^"[\]{}]{0,500}$/, "") : text;

const RULES_KEY = /"(rules|regions)"+\s*:/;

/** What a line of text holds, if it is a record. One with rules is never left to be read as only its grid. */
export function recordOnLine(text: string, line: number, expected: Expected): Found[] | undefined {
  const hasRules = RULES_KEY.test(text);
  if (!hasRules && !RECORD.test(text)) return undefined;
  const found = readLine(text, line, expected);
  return hasRules || found.some(({ fault }) => fault?.code !== "unreadable" && fault?.code !== "not-a-grid")
    ? found
    : undefined;
}

function readLine(text: string, line: number, { symbols, box }: Expected): Found[] {
  const expected = { symbols, box };
  try {
    const values = parseJson(withoutRemark(text), line);
    const grid = bareRowsIn(values, expected);
    const all = grid
      ? [grid]
      : values.flatMap((node) => {
          const found = readDocument(node, expected);
          return found.length || ("items" in node && node.items.length === 0) ? found : missing(node, expected);
        });
    for (const found of all) found.hasOwnSize = true;
    return all;
  } catch (error) {
    if (!(error instanceof InputError) || error.isLimit) throw error;
    return [{ line, fault: { code: "unreadable", error: error.message } }];
  }
}
