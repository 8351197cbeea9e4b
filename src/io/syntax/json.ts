// JSON, with comments and trailing commas allowed, and any number of values one after another.
// The library wants a whole text. So each slice gets a made-up start, which opens the same lists and maps again:
//
//    {"puzzles": [{"id": 7   ╎   , "grid": …        →        [{"":[{"":null , "grid": …
//
// The outermost bracket is always made up, and makes the top-level values one list.
import type { JSONVisitor } from "jsonc-parser";
import { quote } from "../../errors.js";
import { json } from "../libraries.js";
import { type Parser, TreeBuilder } from "./builder.js";
import { InputError, LIMITS } from "./limits.js";
import { isScalar, type Node } from "./node.js";

/** The innermost list or map, by what was last read in it. */
const LIST_AFTER = { opening: "[", key: "", value: "[null " };
const MAP_AFTER = { opening: "{", key: '{""', value: '{"":null ' };
/** JSON has no leading zeros, but a puzzle written without its quotes does. The library is shown a 1 there. */
const LEADING_ZERO = /0(?=\d)(?<=[\s:,[]0)/g;

export function parseJson(text: string, firstLine: number): Node[] {
  const parser = new JsonParser(firstLine);
  parser.take(text, true);
  return parser.tree.documents;
}

/** In a table's field, a list or a record is JSON text. */
export function unquoted(node: Node): Node {
  if (!isScalar(node) || !/^\s*[[{"]/.test(node.text)) return node;
  try {
    const values = parseJson(node.text, node.line);
    return values.length === 1 ? values[0] : node;
  } catch (error) {
    if (error instanceof InputError) return node;
    throw error;
  }
}

export class JsonParser implements Parser {
  readonly name = "JSON";
  readonly limit = [LIMITS.whole, "this string or comment"] as const;
  readonly tree = new TreeBuilder();
  #last: keyof typeof LIST_AFTER = "opening";

  constructor(public line: number) {}

  take(text: string, isLast: boolean): string {
    const { tree, line: firstLine } = this;
    const areLists = [true, ...tree.path.map((node) => "items" in node)];
    const innermost = (areLists.pop() ? LIST_AFTER : MAP_AFTER)[this.#last];
    const start = areLists.map((isList) => (isList ? "[" : '{"":')).join("") + innermost;
    // The library is slow on spaces, and no string goes on over a line's end.
    const source = start + text.replace(/\n[ \t]+/g, "\n");
    let taken = start.length;

    /** Whether a token is the input's own, and whole: the next slice may go on with one that ends this slice. */
    const isOwn = (at: number, length: number) =>
      at >= start.length && length > 0 && (isLast || at + length < source.length);
    const takes = (kind: keyof typeof LIST_AFTER, at: number, length: number, line: number): boolean => {
      if (!isOwn(at, length)) return false;
      this.line = firstLine + line;
      this.#last = kind;
      taken = at + length;
      return true;
    };
    const onEnd = (at: number, length: number, line: number) => {
      if (takes("value", at, length, line)) tree.depth ? tree.close() : fail(": a bracket closes nothing", this.line);
    };
    const visitor: JSONVisitor = {
      onArrayBegin: (at, length, line) =>
        void (takes("opening", at, length, line) && tree.open({ line: this.line, items: [] })),
      onObjectBegin: (at, length, line) =>
        void (takes("opening", at, length, line) && tree.open({ line: this.line, fields: [] })),
      onArrayEnd: onEnd,
      onObjectEnd: onEnd,
      onObjectProperty: (_, at, length, line) =>
        takes("key", at, length, line) && tree.addText(this.line, textOf(source.slice(at, taken))),
      onLiteralValue: (_, at, length, line) =>
        takes("value", at, length, line) && tree.addText(this.line, textOf(source.slice(at, taken))),
      onError(code, at, length, line) {
        const name = json().printParseErrorCode(code);
        // Top-level values need no comma between them.
        if (!isOwn(at, length) || (name === "CommaExpected" && !tree.depth && '[{"'.includes(source[at]))) return;
        const cause = name.replace(/\B[A-Z]/g, " $&").toLowerCase();
        fail(` at ${quote(source.slice(at, at + 50).split("\n")[0])}: ${cause}`, firstLine + line);
      },
    };
    json().visit(source.replace(LEADING_ZERO, "1"), visitor, { allowTrailingComma: true });
    if (isLast && tree.depth) fail(": it ends too soon", this.line);
    return source.slice(taken);
  }
}

function textOf(token: string): string {
  if (token[0] !== '"') return token === "null" ? "" : token;
  return token.includes("\\") ? JSON.parse(token) : token.slice(1, -1);
}

function fail(what: string, line: number): never {
  throw new InputError(`broken JSON${what}`, line);
}
