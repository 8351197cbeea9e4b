// Tells whether a list is one grid: a flat list of cells, or rows as lists or as text.
import { MAX_SIZE, MIN_SIZE } from "../../../sudoku/shape.js";
import { childrenOf, isScalar, type List, type Node } from "../../syntax/node.js";
import { narrow } from "../common/cells.js";
import {
  type Cells,
  type Expected,
  type Fault,
  type Found,
  foundAt,
  isFault,
  TRIPLES,
  unknownLayout,
  wrongLength,
} from "../common/found.js";
import { findPuzzles } from "../text/line.js";
import { withDots } from "../text/marks.js";
import { readRow } from "../text/row.js";

const CELL_KEY = /^(v|val|value|digit|given|clue|r|row)$/i;

/** `isSure` says that a puzzle belongs here. Otherwise a list must be nearly square to count as one. */
export function gridIn({ items, line }: List, expected: Expected, isSure: boolean): Found | undefined {
  const grid = isCellList(items) ? flatGrid(items, expected, isSure) : rowGrid(items, expected, isSure);
  return grid === undefined ? undefined : foundAt({ line }, grid);
}

/** Values one after another may be the rows of a grid that has lost its outer brackets. */
export function bareRowsIn(items: Node[], expected: Expected): Found | undefined {
  const grid = items.length > 1 && items.every((item) => "items" in item) && rowGrid(items, expected, false);
  return grid && !isFault(grid) ? { line: items[0].line, cells: grid } : undefined;
}

const isCellRecord = (node: Node): boolean =>
  "fields" in node && node.fields.some(([key, value]) => CELL_KEY.test(key) && isShort(value));

/** The fault of the first list in here that gives a grid a cell at a time, as records or as triples. */
export function cellListIn(node: Node): Fault | undefined {
  const items = "items" in node ? node.items : [];
  const isTriple = (item: Node) => "items" in item && item.items.length === 3 && item.items.every(isShort);
  if (items.length > MIN_SIZE && items.every(isTriple)) return TRIPLES;
  if (items.length >= MIN_SIZE && items.every((item) => "fields" in item) && items.some(isCellRecord))
    return unknownLayout("a list of cells as records");
  return childrenOf(node).map(cellListIn).find(Boolean);
}

const isShort = (node: Node): boolean => isScalar(node) && (node.text.length <= 2 || /^-?\d\d?\.0$/.test(node.text));

/** The rest may be slips, for `solve` to name. */
const isCellList = (items: Node[]): boolean => items.filter(isShort).length * 2 > items.length;

const cellsOf = (items: Node[], { symbols }: Expected): string[] =>
  items.map((node) => (isScalar(node) ? narrow(node.text, symbols).trim() : "items" in node ? "[…]" : "{…}"));

const fits = (cells: string[], size: number): boolean =>
  cells.every((cell) => !(Number(cell) > size) && !/[a-w]/i.test(cell));

function flatGrid(items: Node[], expected: Expected, isSure: boolean): Cells | Fault | undefined {
  const side = Math.sqrt(items.length);
  if (Number.isInteger(side) && side >= MIN_SIZE) {
    const cells = cellsOf(items, expected);
    return isSure || side >= 9 || fits(cells, side) ? cells : undefined;
  }
  const isNear = Math.abs(items.length - (expected.size ?? 9) ** 2) <= 2;
  return isNear || (isSure && items.length >= MIN_SIZE) ? wrongLength(items.length, expected.size) : undefined;
}

function rowGrid(items: Node[], expected: Expected, isSure: boolean): Cells | Fault | undefined {
  if (items.length > 2 * MAX_SIZE + 1) return undefined;
  // In quotes, a space or any other layout can only be an empty cell.
  const texts = items.flatMap((node) => (isScalar(node) && /^[1-9 +:#]{9}$/.test(node.text) ? node.text : []));
  if (!expected.symbols && texts.length === 9 && items.length === 9) return texts.join("").replace(/\D/g, ".");
  // A sparse row of a 16×16 could pass for a whole 4×4, but its neighbours have letters.
  const hasLongRows =
    (expected.size ?? 0) > 9 || items.filter((node) => isScalar(node) && /^[^a-z]*[A-W]/.test(node.text)).length > 3;
  const lines = items
    .map((node) => ({ node, cells: rowIn(node, expected, hasLongRows) }))
    .filter(({ cells }) => cells !== "border");
  const widths = lines.flatMap(({ cells }) => cells?.length ?? []).sort((a, b) => a - b);
  const width = widths[widths.length >> 1];
  if (widths.length * 2 <= lines.length || width < MIN_SIZE) return undefined;

  // A line of dashes is a border only if the rows are enough without it.
  const filled = lines.filter(({ node }) => !(isScalar(node) && /^[-|\s]+$/.test(node.text)));
  const rows = (lines.length !== width && filled.length === width ? filled : lines) as {
    node: Node;
    cells?: string[];
  }[];
  const side = Math.sqrt(width);
  const mayBeFlatGrids = rows.length !== width || width > MAX_SIZE;
  const fitSide = () =>
    Number.isInteger(side) && side >= MIN_SIZE && rows.every(({ cells }) => fits(cells ?? [], side));
  if (side === expected.size || (side >= 9 && Number.isInteger(side)) || (mayBeFlatGrids && fitSide()))
    return undefined;

  if (rows.length !== width) {
    if (width > MAX_SIZE || (!isSure && Math.abs(rows.length - width) > 2)) return undefined;
    return { code: "wrong-length", error: `found ${rows.length} rows of ${width} cells: a grid is square` };
  }
  const odd = rows.findIndex(({ cells }) => cells?.length !== width);
  if (odd >= 0) {
    const { node, cells } = rows[odd];
    const what = cells ? `has ${cells.length} cells` : "is not a row of cells";
    return { code: "wrong-length", error: `row ${odd + 1}, on line ${node.line}, ${what} in a grid of ${width} rows` };
  }
  const cells = rows.flatMap((row) => row.cells ?? []);
  return rows.every(({ node }) => isScalar(node) && node.text.length === width) ? cells.join("") : cells;
}

function rowIn(node: Node, expected: Expected, hasLongRows: boolean): string[] | "border" | undefined {
  if ("items" in node) return isCellList(node.items) ? cellsOf(node.items, expected) : undefined;
  if (!isScalar(node) || /[\r\n]/.test(node.text)) return undefined;
  if (findPuzzles(node.text, 0, expected, hasLongRows).length) return undefined;
  const row = readRow(narrow(withDots(node.text, expected.symbols), expected.symbols), 0, expected);
  return typeof row === "object" ? row.cells : row === "border" ? row : undefined;
}
