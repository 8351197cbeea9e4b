// A puzzle as f-puzzles keeps it. Every key is either read, known to hold no rule, or noted as unread.
import { PuzzleError, positionName, quote } from "../../../errors.js";
import { MAX_VARIANT_SIZE, MIN_SIZE, positionOf, usualBox } from "../../../sudoku/shape.js";
import type { Unread } from "../../../sudoku/types.js";
import type { Cells, Place } from "../common/found.js";
import { CONVERTERS, type Json, listOf, recordsOf } from "./fpuzzles-rules.js";

const SYMBOLS = "123456789ABCDEFG";
const DRAWINGS = ["line", "circle", "rectangle", "text", "cage"];
const NO_RULES = /^(size|grid|title|author|ruleset|solution|highlightConflicts|disabledlogic|truecandidatesoptions)$/;
/** Prose that says no more than this hides nothing. */
const USUAL_RULES = /^\W*((normal|standard|classic|regular|usual) (sudoku )?rules( apply)?\W*)?$/i;
/** More items under one key than a board has cells and edges. */
const MOST_ITEMS = 1024;

export function fromFpuzzles(json: unknown): Omit<Place, "line"> & { cells: Cells } {
  const puzzle: Json = Object(json);
  const size = Number(puzzle.size);
  const isSquare = (rows: unknown) => Array.isArray(rows) && rows.length === size;
  if (!isSquare(puzzle.grid) || !listOf(puzzle.grid).every(isSquare)) {
    throw new PuzzleError("unreadable", "this link holds no grid of its size");
  }
  if (size < MIN_SIZE || size > MAX_VARIANT_SIZE) {
    throw new PuzzleError("unsupported-size", `a link's size must be ${MIN_SIZE} to ${MAX_VARIANT_SIZE}, not ${size}`);
  }
  const cells = listOf(puzzle.grid).flatMap(recordsOf);
  const rules = Object.entries(puzzle).flatMap(([key, value]) => rulesUnder(key, value, size, puzzle));
  cells.forEach(({ givenPencilMarks: values }, cell) => {
    if (listOf(values).length) rules.push({ type: "candidates", cells: [positionOf(cell, size)], values });
  });
  return {
    cells: cells.map((cell, index) => givenIn(cell, index, size)).join(""),
    symbols: size > 9 ? SYMBOLS.slice(0, size) : undefined,
    ...withRegions(cells, size, rules),
    name: typeof puzzle.title === "string" ? puzzle.title.slice(0, 200) : undefined,
    unread: unreadIn(puzzle, cells),
  };
}

function rulesUnder(key: string, value: unknown, size: number, puzzle: Json): Json[] {
  if (!Object.hasOwn(CONVERTERS, key)) return [];
  try {
    if (Array.isArray(value) && value.length > MOST_ITEMS)
      throw new PuzzleError("bad-rule", `past the limit of ${MOST_ITEMS} items`);
    return CONVERTERS[key](value, size, puzzle);
  } catch (error) {
    throw error instanceof PuzzleError ? new PuzzleError(error.code, `in this link's ${key}: ${error.message}`) : error;
  }
}

/** A value that is not marked as given is the setter's or the player's own entry. */
function givenIn({ given, value }: Json, cell: number, size: number): string {
  if (!given || value === undefined || value === null) return ".";
  const symbol = SYMBOLS.slice(0, size)[Number(value) - 1];
  if (symbol) return symbol;
  const position = positionOf(cell, size);
  const message = `unknown symbol ${quote(value)} at ${positionName(position)}: expected 1 to ${size}`;
  throw new PuzzleError("unknown-symbol", message, [position]);
}

function withRegions(cells: Json[], size: number, rules: Json[]): Pick<Place, "regions" | "rules"> {
  const [height, width] = usualBox(size) ?? [1, size];
  const positions = cells.map((_, cell) => positionOf(cell, size));
  const boxes = positions.map(([row, column]) => row - (row % height) + Math.floor(column / width));
  const regions = cells.map(({ region }, cell) => (region === undefined ? boxes[cell] : region));
  if (!regions.includes(null)) {
    return height > 1 && regions.every((region, cell) => region === boxes[cell]) ? { rules } : { regions, rules };
  }
  // Some cells are in no region. The rows stand in for the regions, and those that there are become rules.
  const needsRegions = rules.find(({ type }) => type === "region-sum" || type === "disjoint-groups");
  if (needsRegions) throw new PuzzleError("variant", `${needsRegions.type} needs every cell to be in a region`);
  const groups = [...new Set(regions)]
    .filter((label) => label !== null)
    .map((label) => ({ type: "distinct", cells: positions.filter((_, cell) => regions[cell] === label) }));
  return { regions: positions.map(([row]) => row), rules: [...rules, ...groups] };
}

function unreadIn(puzzle: Json, cells: Json[]): Unread | undefined {
  const isOwnDrawing = (item: Json) => !item.fromConstraint && !item.isNewConstraint;
  const isOn = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  const what = Object.entries(puzzle).flatMap(([key, value]) => {
    if (NO_RULES.test(key) || Object.hasOwn(CONVERTERS, key) || !isOn(value)) return [];
    if (!DRAWINGS.includes(key)) return `the link's key ${quote(key)}`;
    return recordsOf(value).some(isOwnDrawing) ? `the link's drawings (${key})` : [];
  });
  const { ruleset, solution } = puzzle;
  if (cells.some(({ c, cArray }) => isOn(c) || isOn(cArray))) what.push("the link's coloured cells");
  if (typeof ruleset === "string" && (ruleset.length > 100 || !USUAL_RULES.test(ruleset)))
    what.push("the link's rules in prose (ruleset)");
  const values = Array.isArray(solution) ? solution.flat() : typeof solution === "string" ? [...solution] : [];
  const line = values.map((value) => SYMBOLS[Number(value) - 1] ?? "").join("");
  if (line.length === cells.length) return { what: what.slice(0, 10), solution: line };
  return what.length ? { what: what.slice(0, 10) } : undefined;
}
