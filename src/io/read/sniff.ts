// Tells a format from the first lines of the input, and from the file's extension.

import { LIMITS } from "../syntax/limits.js";
import { roleOf } from "./common/keys.js";
import { withoutRemark } from "./tree/json-lines.js";
import type { InputFormat } from "./types.js";
import { refusalOf } from "./variants/leftovers.js";

/** `text` is lines, grids and tables in any mix. `records` is JSON Lines, with text allowed between them. */
export type Format = InputFormat | "text" | "records";

/** The start of a line is enough to tell by. */
const LOOK = 1000;

const XML = /^\s*<(\?xml|!--|!doctype|[a-z][\w:.-]*(\s+[\w:.-]+=|\s*\/?>|\s*$))/i;
/** Not every bracket opens JSON: SadMan's files begin with `[Puzzle]`. */
const BRACKET = /^\s*(\/\*|\{\s*($|["'}/]|\w+\s*:)|\[\s*($|[[{"'\]/]|([\d.]+|null)\s*,|[\d.]{16}))/;
/** One row, as programs print a list. */
const BRACKETED_ROW = /^\s*\[(\s*(\d{1,2}|null|"[^"]?")\s*,){2,63}[^,[\]]*\][\s,]*$/;
const PAIR = /^(\s*)(?:"([^"]*)"|'([^']*)'|(:?[^\s"'|+:,;][^|:]*)):(?:\s+(.*))?$/;
const CELLS = /[.\d_*-]{16}|^[.\d|\s_*-]{11,}$/;
const HAS_CELLS = /[.\d_*-]{16}|([\d.~]\W{1,4}){8}/;
/** A row, a border or a whole puzzle, with no dash, key, quote or bracket. */
const BARE_ROW = /^(?!\s*-\s)[\s|,;]*([+\d._*x-][\s|,;]*){4,}$|^\w[^:]*[.\d]{81}[^:]*$/;
/** Rows as NumPy prints them. */
const SPACED_ROWS = /^\s*\[\[ *\d+( +\d+){3,}\]/;
const LONGEST_HEADING = 30;

/** `lines` leaves out comments and blank lines. Undefined until one of them settles it. */
export function sniff(lines: readonly string[], extension: string): Format | undefined {
  if (/^ya?ml$/.test(extension)) return "yaml";
  const start = lines[0].slice(0, LOOK);
  if (XML.test(start)) return "xml";
  if (isBracketed(start, extension)) return whichJson(lines, extension);
  if (/^[ct]sv$/.test(extension)) return "text";
  return yamlOrText(lines[lines.length - 1].slice(0, LOOK).trimEnd());
}

/**
 * A heading such as `[12, hard]` or `tags: [hard]` may stand over a plain grid. So unless the extension says the same,
 * a guess of JSON or YAML waits for the first line with cells. Undefined until then.
 */
export function confirm(guess: Format, lines: readonly string[], extension: string): Format | undefined {
  if ((guess !== "json" && guess !== "yaml") || /json|^ya?ml$/.test(extension)) return guess;
  const starts = lines.map((line) => line.slice(0, LOOK));
  const first = starts.findIndex((line) => BARE_ROW.test(line) || HAS_CELLS.test(line));
  if (first < 0) return lines.length < LONGEST_HEADING ? undefined : guess;
  const heading = starts.slice(0, first);
  const count = (brackets: RegExp) => heading.join("").split(brackets).length;
  const isValue = /^\s/.test(starts[first]) && /([:-]|[|>][-+\d]*)\s*$/.test(heading.at(-1) ?? "");
  const isOpen = isValue || count(/[[{]/) !== count(/[\]}]/);
  return first > 0 && BARE_ROW.test(starts[first]) && !isOpen && !heading.some(hasRule) ? "text" : guess;
}

function hasRule(line: string): boolean {
  const pair = pairIn(line.trimEnd());
  return (
    pair !== undefined &&
    refusalOf([[pair.key, { line: 0, text: pair.value || "a value on the next line" }]]) !== undefined
  );
}

/** For input that has ended with nothing settled. */
export function lastResort(lines: readonly string[], extension: string): Format {
  const starts = lines.map((line) => line.slice(0, LOOK));
  if (isBracketed(starts[0] ?? "", extension)) return jsonOrYaml(starts, extension);
  return starts.some((line) => isField(pairIn(line)?.key)) ? "yaml" : "text";
}

function isBracketed(start: string, extension: string): boolean {
  if (SPACED_ROWS.test(start)) return false;
  // In a JSON file, 16, 36 or 64 cells are a whole puzzle. Any other such line is a row, with its outer brackets lost.
  if (BRACKETED_ROW.test(start)) return extension === "json" && [16, 36, 64].includes(start.split(",").length);
  return BRACKET.test(start) || (/^(nd)?jsonl?$/.test(extension) && /^\s*[[{"]/.test(start));
}

/** A whole value on the first line is read as JSON Lines, which gives the same for a document on one line. */
function whichJson([first, second]: readonly string[], extension: string): Format | undefined {
  const isOpening = /[[{,:]$/.test(first.trimEnd().slice(-1));
  const mayBeHeading = /^\s*\[[^[{]*$/.test(first.slice(0, LOOK)) && !HAS_CELLS.test(first);
  if (/^(jsonl|ndjson)$/.test(extension) && !isOpening) return "jsonl";
  if (isJson(withoutRemark(first)) && !mayBeHeading) return "records";
  if (second === undefined) return undefined;
  const isBrokenRecord = first.startsWith("{") && !isOpening && second.startsWith("{") && isJson(second);
  return isBrokenRecord ? "records" : jsonOrYaml([first.slice(0, LOOK), second.slice(0, LOOK)], extension);
}

/** YAML's flow style gives itself away by a bare key, a single quote or a bare dot. */
function jsonOrYaml(starts: readonly string[], extension: string): Format {
  const bare = starts.join("\n").replace(/"[^"\n]*"?/g, "");
  return !extension.includes("json") && /'|~|\w:\s|(?<!\d)\.|\.\./.test(bare) && !/\/[/*]/.test(bare) ? "yaml" : "json";
}

function isJson(text: string): boolean {
  // A long line is not worth parsing twice.
  if (text.length > LIMITS.line) return /[\]}]/.test(text.trimEnd().slice(-1));
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function pairIn(text: string): { isIndented: boolean; key: string; value: string } | undefined {
  const [, indent, double, single, plain, value = ""] = PAIR.exec(text) ?? [];
  return indent === undefined ? undefined : { isIndented: indent !== "", key: double ?? single ?? plain, value };
}

const isField = (key: string | undefined): boolean =>
  key !== undefined && /puzzle|container|solution/.test(roleOf(key));

/** Undefined for a line that either could hold, such as `Level: easy`, `- a note` or `- - - 3`. */
function yamlOrText(text: string): "yaml" | "text" | undefined {
  if (/^(%YAML|%TAG|!![a-z]+\s*$|--- +[[{!&|>])/.test(text)) return "yaml";
  if (/^---(\s+#.*)?$/.test(text)) return undefined;
  const item = /^\s*-(?:\s+(.*))?$/.exec(text);
  if (item) return listItem(item[1] ?? "");
  const pair = pairIn(text);
  if (!pair) return /^\s+[[{]/.test(text) && !BRACKETED_ROW.test(text) ? "yaml" : "text";

  const { isIndented, key, value } = pair;
  if (/^([[{&!]|[|>][-+\d]*$)/.test(value)) return "yaml";
  if (value.length < 16 && value !== "" && hasRule(text)) return "yaml";
  if (!CELLS.test(value) || /^\d{4}-\d\d-/.test(value)) return undefined;
  if (isIndented || /^["']/.test(value)) return "yaml";
  // `name: puzzle` lines read the same as text, which streams. The fields of a record do not.
  return isField(key) ? undefined : "text";
}

/** A drawn row may begin with a dash for an empty cell. A dash and nine cells more is an item, though. */
function listItem(content: string): "yaml" | "text" | undefined {
  const words = content.split(/[\s|]+/).filter(Boolean);
  const mayBeRow = words.length >= 3 && words.length !== 9 && words.every((word) => /^(\d\d|.|-*\+[-+]*)$/.test(word));
  if (mayBeRow) return words.length === 3 && words[0] === "-" ? undefined : "text";
  return /^\p{L}[^:]*$/u.test(content) && !CELLS.test(content) ? undefined : "yaml";
}
