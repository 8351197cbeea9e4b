// A record a line: JSON Lines, and the records that stand among plain lines for puzzles that need more than a grid.

import { parseJson } from "../../syntax/json.js";
import { InputError, LIMITS } from "../../syntax/limits.js";
import { type Expected, type FormatReader, type Found, onLine, type Sink } from "../common/found.js";
import { findPuzzles } from "../text/line.js";
import { isComment } from "../text/reader.js";
import { bareRowsIn } from "./grids.js";
import { missing, RECORD, readDocument } from "./search.js";

/** A broken line, or one with no puzzle, is a fault in its place. */
export class JsonLinesReader implements FormatReader {
  readonly longestLine = LIMITS.whole;

  constructor(private readonly sink: Sink) {}

  line(text: string, line: number): void {
    if (text.trim() === "" || isComment(text)) return;
    const plain = /^\s*[[{"]/.test(text) || RULES_KEY.test(text) ? [] : findPuzzles(text, line, this.sink, false);
    const found = plain.some(({ cells }) => cells !== undefined) ? plain : readLine(text, line, this.sink);
    for (const item of onLine(found, text)) this.sink.add(item);
  }

  end(): void {}
}

/** In text that began with a line of JSON, every line that begins as JSON does is one. */
export const jsonOnLine = (text: string, line: number, expected: Expected): Found[] | undefined =>
  /^\s*[[{"]/.test(text) || RULES_KEY.test(text) ? readLine(text, line, expected) : undefined;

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
