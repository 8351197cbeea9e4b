// JSON, YAML and XML. The text is parsed a slice at a time and let go, so only the tree is held. The items of a long
// top-level list are handed over as they come. Any other tree waits for its end, as a later key may bring a rule.
import { isPlainLine } from "../../../sudoku/read.js";
import { MAX_SIZE } from "../../../sudoku/shape.js";
import type { Parser } from "../../syntax/builder.js";
import { LIMITS, tooLong } from "../../syntax/limits.js";
import { DigitList, type List } from "../../syntax/node.js";
import type { FormatReader, Found, Sink } from "../common/found.js";
import { bareRowsIn } from "./grids.js";
import { readDocument, readItems } from "./search.js";

/** Slices have this length whatever the chunks had, so that those never change the outcome. */
const SLICE = 2 ** 14;
/** A longer list is not the rows and borders of one grid. */
const MOST_ROWS = 2 * MAX_SIZE + 1;

export class DocumentReader implements FormatReader {
  readonly longestLine = LIMITS.document;
  /** What the parser left of the last slice, and the text that has come since. */
  #left = "";
  #waiting = "";
  /** The characters parsed since puzzles were last handed over. */
  #held = 0;
  /** The list whose first items have been handed over. */
  #begun: List | undefined;
  #nextTry = MOST_ROWS;
  /** How many items of each list `#shrink` has seen. */
  readonly #shrunk = new WeakMap<List, number>();

  constructor(
    private readonly sink: Sink,
    private readonly parser: Parser,
  ) {}

  get nextLine(): number {
    return this.parser.line + (this.#left + this.#waiting).split("\n").length - 1;
  }

  line(text: string): void {
    this.write(`${text}\n`);
  }

  write(text: string): void {
    const { parser } = this;
    const [mostLeft, what] = parser.limit;
    this.#waiting += text;
    for (;;) {
      // Where the parser can take nothing, the slices double, so that it need not try often.
      const length = Math.min(Math.max(SLICE, this.#left.length), mostLeft + 1 - this.#left.length);
      if (this.#waiting.length < length) return;
      this.#left = parser.take(this.#left + this.#waiting.slice(0, length), false);
      this.#waiting = this.#waiting.slice(length);
      this.#held += length;
      if (this.#left.length > mostLeft) throw tooLong(what, mostLeft, parser.line);
      if (this.#held > LIMITS.document) throw tooLong(`this ${parser.name}`, LIMITS.document, parser.line);
      this.#handOverDocuments();
      const [outermost, ...inner] = parser.tree.path;
      if (outermost && "items" in outermost) this.#handOverItems(outermost);
      for (const node of inner) if ("items" in node && node.items.length > MOST_ROWS) this.#shrink(node);
    }
  }

  end(): void {
    this.parser.take(this.#left + this.#waiting, true);
    const grid = bareRowsIn(this.parser.tree.documents, this.sink);
    if (grid) this.#add([grid]);
    else this.#handOverDocuments();
  }

  #handOverDocuments(): void {
    for (const document of this.parser.tree.documents.splice(0)) {
      const isBegun = document === this.#begun;
      this.#add(isBegun ? readItems(document.items, this.sink, true, true) : readDocument(document, this.sink));
    }
  }

  #handOverItems(list: List): void {
    const isBegun = list === this.#begun;
    if (list.items.length <= (isBegun ? 0 : this.#nextTry)) return;
    const found = readItems(list.items, this.sink, true, isBegun);
    if (found.length) {
      this.#begun = list;
      list.items.length = 0;
      this.#add(found);
    } else this.#nextTry = 2 * list.items.length;
  }

  /** In a long list that has to wait, a record that comes to one 9×9 is replaced by what was read from it. */
  #shrink(list: List): void {
    const { items } = list;
    for (let i = this.#shrunk.get(list) ?? 0; i < items.length; i++) {
      const [found, other] = "fields" in items[i] ? readDocument(items[i], this.sink) : [];
      if (!other && isPlainLine(found?.cells)) items[i] = new DigitList(found.line, found.cells, false, found);
    }
    this.#shrunk.set(list, items.length);
  }

  #add(found: Found[]): void {
    for (const item of found) this.sink.add(Object.assign(item, { hasOwnSize: true }));
    this.#held = 0;
    this.parser.tree.values = 0;
  }
}
