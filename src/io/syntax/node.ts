// The one tree that JSON, YAML, XML and the rows of a table are all read into.

interface Placed {
  line: number;
  /** A YAML alias stands for it elsewhere. */
  isAliased?: boolean;
}

/** Always text as it was written, so that `003020600` keeps its zeros and 81 digits stay exact. Null is "". */
export interface Scalar extends Placed {
  text: string;
  /** YAML's key with nothing after it, as opposed to a null that is spelled out. */
  isBare?: boolean;
}

export interface List extends Placed {
  items: Node[];
}

/** Keys may repeat. */
export interface Mapping extends Placed {
  fields: [key: string, value: Node][];
}

export type Node = Scalar | List | Mapping;

export const isScalar = (node: Node): node is Scalar => "text" in node;

/** A 9×9 of digits, as rows or as one list. It takes a thirtieth of the memory that a node for each cell would. */
export class DigitList implements List {
  constructor(
    readonly line: number,
    readonly cells: string,
    private readonly hasRows: boolean,
    /** What else was read from the record that it stands for, if any. */
    readonly place?: object,
  ) {}

  get items(): Node[] {
    const { line } = this;
    const cells = Array.from(this.cells, (text) => ({ line, text }));
    return this.hasRows
      ? Array.from({ length: 9 }, (_, row) => ({ line, items: cells.slice(row * 9, row * 9 + 9) }))
      : cells;
  }
}

/** The values of a list or a map. */
export const childrenOf = (node: Node): Node[] =>
  isScalar(node) ? [] : "items" in node ? node.items : node.fields.map(([, value]) => value);

/** Every value in a node, however deep, in order. */
export const textsIn = (node: Node): string[] => (isScalar(node) ? [node.text] : childrenOf(node).flatMap(textsIn));

/** As `JSON.parse` would give it, but for the colon that Ruby writes before a symbol. `empty` stands for null. */
export function toData(node: Node, empty?: null): unknown {
  if ("items" in node) return node.items.map((item) => toData(item, empty));
  if ("fields" in node)
    return Object.fromEntries(node.fields.map(([key, value]) => [key.replace(/^:/, ""), toData(value, empty)]));
  const { text } = node;
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text.replace(/^:(?=\w)/, "") || empty;
}
