// Where YAML can be cut, so that a library that wants whole documents can parse it a slice at a time.
// A cut lies before a document, or before an entry of a block list or map. After the second kind, a few made-up lines
// open the same lists and maps again, at the same columns:
//
//    puzzles:                     k:             made up
//      - name: first                - x          made up
//        grid: …          →         - name: second
//    ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌                grid: …
//      - name: second
import type { Event } from "js-yaml";
import { yaml } from "../libraries.js";

/** A block list or map. */
export interface Block {
  column: number;
  isList: boolean;
}

export interface Cut {
  at: number;
  /** What the line after the cut seems to be an entry of. Undefined before a document. */
  block?: Block;
}

const DOCUMENT_START = /^(%.*\n){0,9}---\s/gm;
/** The indent of a line that may begin an entry, and its dash if it has one. */
const ENTRY = /( *)(?:(-\s)|[^\s#%:\]}])/y;

/** The last document's start, or else the last of the outermost entries in the second half. */
export function findCut(text: string): Cut | undefined {
  const at = [...text.matchAll(DOCUMENT_START)].at(-1)?.index;
  if (at) return { at };
  let best: Required<Cut> | undefined;
  // The last line may be unfinished.
  for (let end = text.lastIndexOf("\n"); end > text.length / 2; ) {
    end = text.lastIndexOf("\n", end - 1);
    ENTRY.lastIndex = end + 1;
    const match = end >= 0 && ENTRY.exec(text);
    const block = match && { column: match[1].length, isList: match[2] !== undefined };
    if (block && (!best || depthOf(block) < depthOf(best.block))) best = { at: end + 1, block };
  }
  return best;
}

/** A list may stand at the column of the map that holds it. */
const depthOf = ({ column, isList }: Block): number => 2 * column + Number(isList);

/** The blocks that are open at the end of `source`, from the outermost down to `last`. Undefined if that is not one. */
export function blocksDownTo(last: Block, events: readonly Event[], source: string): Block[] | undefined {
  const { EVENT_ID, COLLECTION_STYLE } = yaml();
  const open: Event[] = [];
  const end = events.findLastIndex(({ type }) => type !== EVENT_ID.POP);
  for (let i = 0; i <= end; i++) {
    const { type } = events[i];
    if (type === EVENT_ID.POP) open.pop();
    else if (type !== EVENT_ID.SCALAR && type !== EVENT_ID.ALIAS) open.push(events[i]);
  }
  const blocks: Block[] = [];
  for (const event of open) {
    if (event.type === EVENT_ID.DOCUMENT && event.explicitEnd) break;
    if (!("start" in event) || event.style !== COLLECTION_STYLE.BLOCK) continue;
    const column = event.start - source.lastIndexOf("\n", event.start) - 1;
    blocks.push({ column, isList: event.type === EVENT_ID.SEQUENCE });
    if (depthOf(blocks[blocks.length - 1]) === depthOf(last)) return blocks;
  }
  return undefined;
}

/** The made-up lines that open these blocks again, and how many events they give before the real text's first. */
export function reopen(blocks: readonly Block[]): { text: string; events: number } {
  if (blocks.length === 0) return { text: "", events: 0 };
  const lines = blocks.map(({ column, isList }) => " ".repeat(column) + (isList ? "-" : "k:"));
  const keys = blocks.filter(({ isList }) => !isList).length;
  // One each for the document and for the x.
  return { text: `${lines.join("\n")} x\n`, events: blocks.length + keys + 2 };
}
