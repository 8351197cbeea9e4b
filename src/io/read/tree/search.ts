// Finds the puzzles in a tree: one grid, a list, a map of names, or records however nested.
import { quote } from "../../../errors.js";
import { isPlainLine } from "../../../sudoku/read.js";
import { unquoted } from "../../syntax/json.js";
import { DigitList, isScalar, type List, type Mapping, type Node, type Scalar } from "../../syntax/node.js";
import type { Expected, Fault, Found } from "../common/found.js";
import { Sequencer } from "../common/sequencer.js";
import { TextReader } from "../text/reader.js";
import { refusalOf } from "../variants/leftovers.js";
import { partsOf } from "./fields.js";
import { cellListIn, gridIn } from "./grids.js";
import { inRecord, type Searcher } from "./record.js";

/** The start of a record in JSON. */
export const RECORD = /^\s*\{\s*"[^"]*"\s*:/;

const SEARCHER: Searcher = { search, missing };

export function readDocument(node: Node, expected: Expected): Found[] {
  const found = search(node, expected, true);
  const fault = found.length ? undefined : faultIn(node);
  return fault ? [{ line: node.line, fault }] : found;
}

/** Why a node that has no puzzle may yet have been meant as one. */
const faultIn = (node: Node): Fault | undefined =>
  cellListIn(node) ?? ("fields" in node ? refusalOf(node.fields) : undefined);

export const readTableRow = (row: Mapping, expected: Expected): Found[] => inRecord(row, expected, true, SEARCHER);

/** In a list of puzzles, whatever is not one is a bad one. `hasPuzzles` says that earlier items had some. */
export function readItems(items: Node[], expected: Expected, isSure: boolean, hasPuzzles = false): Found[] {
  const each = items.map((item) =>
    "items" in item ? inList(item, expected, isSure, true) : search(item, expected, false),
  );
  if (!hasPuzzles && !each.some((found) => found.length)) return [];
  return each.flatMap((found, i) => (found.length ? found : missing(items[i], expected)));
}

/** The fault of a value that stands where a puzzle should. */
export function missing(node: Node, expected: Expected): Found[] {
  const fault = (what: string): Fault => ({ code: "not-a-grid", error: `expected a puzzle, but found ${what}` });
  const { line } = node;
  const known = faultIn(node);
  if ("fields" in node) return [{ line, name: partsOf(node)[0].name, fault: known ?? fault("a record with none") }];
  if (known) return [{ line, fault: known }];
  if ("items" in node) return [gridIn(node, expected, true) ?? { line, fault: fault("a list that is no grid") }];
  const near = inText(node, expected, true);
  return near.length ? near : [{ line, fault: fault(node.text ? quote(node.text) : "nothing") }];
}

/** `isSure` says that a puzzle belongs here, so that whatever is at all like one is reported. */
function search(node: Node, expected: Expected, isSure: boolean): Found[] {
  if (isScalar(node)) return inText(node, expected, isSure);
  return "items" in node ? inList(node, expected, isSure) : inRecord(node, expected, false, SEARCHER);
}

/** A string is read as a text file of its own, or as the record that a table's field may hold. */
function inText(scalar: Scalar, { size, symbols, box }: Expected, isSure: boolean): Found[] {
  const { text, line } = scalar;
  if (text.length < 15 && !/\de/i.test(text)) return [];
  if (isPlainLine(text)) return [{ line, cells: text }];
  if (RECORD.test(text)) {
    const record = unquoted(scalar);
    if (record !== scalar)
      return search(record, { symbols, box }, isSure).map((found) => ({ ...found, hasOwnSize: true }));
    if (isSure) return [{ line, fault: { code: "unreadable", error: "this field holds broken JSON" } }];
  }
  const found: Found[] = [];
  const lines = text.split(/\r\n?|\n/);
  const passOver = (count: number) => {
    if (found.length) found[0].passedOver = (found[0].passedOver ?? 0) + count;
  };
  const sequencer = new Sequencer({
    size,
    symbols,
    box,
    add: (item) => found.push({ ...item, source: undefined }),
    passOver,
  });
  const reader = new TextReader(sequencer);
  for (const [i, part] of lines.entries()) reader.line(part, line + i);
  reader.end();
  sequencer.release();
  const isClear = ({ fault }: Found) =>
    !fault || fault.text !== undefined || /unreadable|variant|rule/.test(fault.code);
  const kept = isSure || lines.length > 3 ? found : found.filter(isClear);
  return kept.length === 1 ? [{ ...kept[0], line, name: kept[0].rules && kept[0].name, title: undefined }] : kept;
}

function inList(list: List, expected: Expected, isSure: boolean, isInner = false): Found[] {
  if (list instanceof DigitList) return [{ line: list.line, cells: list.cells, ...list.place }];
  const grid = gridIn(list, expected, isSure);
  if (grid) return [grid];
  // Two or three texts, one of them no grid, are a record without keys, such as `[name, puzzle, solution]`.
  const texts = isInner && list.items.length <= 3 ? list.items.filter(isScalar) : [];
  const name = texts.find((item) => inText(item, expected, false).length === 0);
  const found = readItems(
    list.items.filter((item) => item !== name),
    expected,
    isSure,
  );
  return name && found.length ? [{ ...found[0], name: name.text }, ...found.slice(1)] : found;
}
