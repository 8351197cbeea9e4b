// Builds the tree as a parser meets its parts, and keeps it small: a long list of puzzles may have to be held whole.
import { SLOT } from "../../sudoku/batch.js";
import { checkDepth, LIMITS, pastLimit } from "./limits.js";
import { DigitList, type List, type Mapping, type Node, type Scalar } from "./node.js";

const DOT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
/** From this length on, V8 makes a substring point into its parent. */
const SHARES_PARENT = 13;

/** Reads a text that comes in slices, into `tree`. */
export interface Parser {
  readonly name: string;
  readonly tree: TreeBuilder;
  /** The line on which the text not yet taken begins. */
  readonly line: number;
  /** The most text that it may leave, and what such a stretch is called. */
  readonly limit: readonly [length: number, what: string];
  /** Takes as much as it can, and returns the rest, to be given again with more. Throws `InputError`. */
  take(text: string, isLast: boolean): string;
}

interface Frame {
  node: List | Mapping;
  /** In a map: the key whose value is due. */
  key: string | undefined;
  valuesBefore: number;
}

export class TreeBuilder {
  /** The top-level values that are complete. */
  readonly documents: Node[] = [];
  /** How many nodes are held. Whoever takes them away may lower it. */
  values = 0;
  readonly #open: Frame[] = [];
  /** Records repeat their keys, and one copy of each will do. */
  readonly #keys = new Map<string, string>();

  get depth(): number {
    return this.#open.length;
  }

  /** The lists and maps that are open, from the outermost in. */
  get path(): (List | Mapping)[] {
    return this.#open.map(({ node }) => node);
  }

  get innermost(): List | Mapping | undefined {
    return this.#open[this.#open.length - 1]?.node;
  }

  open(node: List | Mapping): void {
    checkDepth(this.#open.length, node.line);
    this.#open.push({ node, key: undefined, valuesBefore: this.values });
  }

  close(): Node {
    const { node, valuesBefore } = this.#open.pop() as Frame;
    const digits = "items" in node ? digitListOf(node) : undefined;
    if (digits) this.values = valuesBefore;
    return this.add(digits ?? node);
  }

  /** In a map, keys and values take turns. */
  addText(line: number, text: string): Node {
    // Joining makes a copy, so that the slice that the text came from can be freed.
    return this.add({ line, text: text.length < SHARES_PARENT ? text : ` ${text}`.slice(1) });
  }

  add(node: Node): Node {
    const frame = this.#open[this.#open.length - 1];
    if (++this.values > LIMITS.values)
      throw pastLimit(`the values held are past the limit of ${LIMITS.values}`, node.line);
    if (!frame) this.documents.push(node);
    else if ("items" in frame.node) frame.node.items.push(node);
    else if (frame.key === undefined) frame.key = this.#shared("text" in node ? node.text : "");
    else {
      frame.node.fields.push([frame.key, node]);
      frame.key = undefined;
    }
    return node;
  }

  #shared(key: string): string {
    const known = this.#keys.get(key);
    if (known === undefined && this.#keys.size < 100) this.#keys.set(key, key);
    return known ?? key;
  }
}

function digitListOf({ line, items }: List): DigitList | undefined {
  const hasRows = items.length === 9 && "items" in items[0];
  if (!hasRows && items.length !== SLOT) return undefined;
  const codes: number[] = [];
  for (const row of hasRows ? items.map((item) => (item as List).items) : [items]) {
    if (hasRows && row?.length !== 9) return undefined;
    for (const cell of row) {
      const { text } = cell as Partial<Scalar>;
      const code = text === "" ? DOT : text?.length === 1 ? text.charCodeAt(0) : 0;
      if (code !== DOT && (code < ZERO || code > NINE)) return undefined;
      codes.push(code);
    }
  }
  return new DigitList(line, String.fromCharCode(...codes), hasRows);
}
