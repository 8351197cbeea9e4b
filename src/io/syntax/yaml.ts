// YAML, with every scalar kept as text.
import type { Event, YAMLException } from "js-yaml";
import { yaml } from "../libraries.js";
import { type Parser, TreeBuilder } from "./builder.js";
import { checkDepth, InputError, LIMITS } from "./limits.js";
import { type Block, blocksDownTo, findCut, reopen } from "./yaml-cuts.js";
import { EventReader } from "./yaml-events.js";

const NO_KEY = 'a line has no key. Beside fields such as "rules:", indent the grid under "puzzle:"';

/** The library's reasons for the mistakes that people make most, in words that say what to mend. */
const PLAINER: Record<string, string> = {
  "deficient indentation": "a bracket or quote is not closed, or a line in it is not indented",
  "can not read a block mapping entry; a multiline key may not be an implicit key": NO_KEY,
  "expected ':' after a mapping key": NO_KEY,
};

export class YamlParser implements Parser {
  readonly name = "YAML";
  readonly limit = [LIMITS.yamlEntry, "this YAML text, with no block entry or document to part it at,"] as const;
  readonly tree = new TreeBuilder();
  readonly #events = new EventReader(this.tree);
  /** The blocks that the last cut went through. */
  #open: Block[] = [];

  constructor(public line: number) {}

  take(text: string, isLast: boolean): string {
    const cut = isLast ? { at: text.length } : findCut(text);
    if (!cut) return text;
    const opening = reopen(this.#open);
    const source = opening.text + tidy(text.slice(0, cut.at));
    const firstLine = this.line - this.#open.length;
    const events = parse(source, firstLine, isLast);
    const open = events && (cut.block ? blocksDownTo(cut.block, events, source) : []);
    if (!events || !open) return text;
    // The last events close what is in truth still open, and the document.
    const end = events.length - (open.length && open.length + 1);
    this.line = this.#events.read(events.slice(opening.events, end), source, firstLine, opening.text.length);
    this.#open = open;
    return text.slice(cut.at);
  }
}

/**
 * The library refuses three things that people and their editors write, and that other parsers take: a closing bracket
 * under its key, a tab between brackets, and the mark that ends a DOS file.
 */
function tidy(text: string): string {
  const indented = text.replace(/\n(?= *[\]}])/g, "\n ").replaceAll("\x1a", "");
  return text.includes("\t") ? indented.replace(/^.*[[\]{}].*$/gm, (line) => line.replaceAll("\t", " ")) : indented;
}

/** Undefined if the text may only have been cut in the wrong place, inside brackets or quotes. */
function parse(source: string, firstLine: number, isLast: boolean): Event[] | undefined {
  const library = yaml();
  try {
    // The tree counts levels exactly. This only keeps the library's stack from overflowing.
    return library.parseEvents(source, { maxDepth: 3 * LIMITS.depth });
  } catch (error) {
    if (!(error instanceof library.YAMLException)) throw error;
    const { reason, mark } = error as YAMLException;
    const [position, end] = [mark?.position ?? 0, source.trimEnd().length];
    if (position >= end && !isLast) return undefined;
    const line = firstLine + source.slice(0, Math.min(position, end)).split("\n").length - 1;
    if (reason.includes("maxDepth")) checkDepth(Number.POSITIVE_INFINITY, line);
    throw new InputError(`broken YAML: ${(PLAINER[reason] ?? reason).slice(0, 200)}`, line);
  }
}
