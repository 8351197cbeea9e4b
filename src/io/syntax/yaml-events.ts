// From the YAML parser's events to the tree: lines, nulls, anchors, aliases and merged maps.
import type { Event, MappingEvent, ScalarEvent, SequenceEvent } from "js-yaml";
import { yaml } from "../libraries.js";
import type { TreeBuilder } from "./builder.js";
import { checkDepth, InputError, LIMITS, pastLimit } from "./limits.js";
import { childrenOf, isScalar, type Mapping, type Node, type Scalar } from "./node.js";

const NULL = /^(~|null|Null|NULL)$/;
/** A dash with nothing after it, up to a comment. */
const EMPTY_ITEM = /(?<!\S)-[^\S\n]*(#.*)?$/gm;

/** The library's own constructor is of no use here: it keeps no lines, and forgets its anchors after each slice. */
export class EventReader {
  readonly #anchors = new Map<string, Node>();
  /** The anchor, if any, of each list and map that is open. */
  readonly #anchoring: string[] = [];
  #aliased = 0;
  #hasMerges = false;
  #source = "";
  /** How far the events have come in the source, on which line that is, and where that line ends. */
  #at = 0;
  #line = 0;
  #lineEnd = 0;

  constructor(private readonly tree: TreeBuilder) {}

  /** The events are those of `source` from the offset `from` on. Returns the line that follows it. */
  read(events: readonly Event[], source: string, firstLine: number, from: number): number {
    const { EVENT_ID } = yaml();
    this.#source = source;
    this.#line = firstLine;
    this.#lineEnd = source.indexOf("\n");
    this.#moveTo(from);
    for (const event of events) {
      if (event.type === EVENT_ID.SCALAR) this.#scalar(event);
      else if (event.type === EVENT_ID.SEQUENCE) this.#open(event, true);
      else if (event.type === EVENT_ID.MAPPING) this.#open(event, false);
      else if (event.type === EVENT_ID.ALIAS) this.#follow(this.#nameIn(event), this.#moveTo(event.anchorStart));
      else if (event.type === EVENT_ID.POP && this.tree.depth > 0) this.#close();
    }
    return this.#moveTo(source.length);
  }

  /** Returns the line at this offset. */
  #moveTo(offset: number): number {
    for (; this.#lineEnd >= 0 && this.#lineEnd < offset; this.#line++) {
      this.#lineEnd = this.#source.indexOf("\n", this.#lineEnd + 1);
    }
    this.#at = offset;
    return this.#line;
  }

  #nameIn({ anchorStart, anchorEnd }: { anchorStart: number; anchorEnd: number }): string {
    return this.#source.slice(anchorStart, anchorEnd);
  }

  #scalar(event: ScalarEvent): void {
    const { getScalarValue, SCALAR_STYLE } = yaml();
    let text = getScalarValue(this.#source, event);
    if (event.style === SCALAR_STYLE.PLAIN && (text === "~" || (text.length === 4 && NULL.test(text)))) text = "";
    if (text === "<<") this.#hasMerges = true;
    const start = event.valueStart < 0 ? Math.max(event.tagStart, event.anchorStart) : event.valueStart;
    const node = this.tree.addText(this.#moveTo(start < 0 ? this.#emptyAt() : start), text);
    if (event.valueStart < 0) (node as Scalar).isBare = true;
    if (event.anchorStart >= 0) this.#anchors.set(this.#nameIn(event), node);
  }

  /** An empty value has no place of its own. In a map, that of its key will do. */
  #emptyAt(): number {
    const parent = this.tree.innermost;
    EMPTY_ITEM.lastIndex = this.#at;
    const dash = parent && "items" in parent && EMPTY_ITEM.exec(this.#source);
    return dash ? dash.index + 1 : this.#at;
  }

  #open(event: SequenceEvent | MappingEvent, isList: boolean): void {
    this.#anchoring.push(event.anchorStart < 0 ? "" : this.#nameIn(event));
    const line = this.#moveTo(event.start);
    this.tree.open(isList ? { line, items: [] } : { line, fields: [] });
  }

  #close(): void {
    const node = this.tree.close();
    if (this.#hasMerges && "fields" in node) node.fields = merged(node.fields);
    const name = this.#anchoring.pop();
    if (name) this.#anchors.set(name, node);
  }

  #follow(name: string, line: number): void {
    const node = this.#anchors.get(name);
    if (!node) throw new InputError(`broken YAML: the alias *${name.slice(0, 40)} has no anchor before it`, line);
    this.#count(node, this.tree.depth, line);
    node.isAliased = true;
    this.tree.add(Object.create(node, { line: { value: line } }));
  }

  /** A few lines of aliases can stand for more values than any memory holds. */
  #count(node: Node, depth: number, line: number): void {
    checkDepth(depth, line);
    this.#aliased += isScalar(node) ? 1 + (node.text.length >> 2) : 1;
    if (this.#aliased > LIMITS.aliased)
      throw pastLimit(`YAML aliases are past the limit of ${LIMITS.aliased} values`, line);
    for (const child of childrenOf(node)) this.#count(child, depth + 1, line);
  }
}

/** `<<` stands for the fields of other maps, but for those that this one has itself. */
function merged(fields: Mapping["fields"]): Mapping["fields"] {
  if (!fields.some(([key]) => key === "<<")) return fields;
  const own = new Set(fields.map(([key]) => key));
  return fields.flatMap(([key, node]): Mapping["fields"] => {
    if (key !== "<<") return [[key, node]];
    const maps = "items" in node ? node.items : [node];
    return maps.flatMap((map) => ("fields" in map ? map.fields.filter(([name]) => !own.has(name)) : []));
  });
}
