// From whatever a user passed to a checked Board.
import { PuzzleError, quote } from "../errors.js";
import { type Board, checkGivens } from "./board.js";
import { DIGITS, givenNotation, inferNotation, type Notation, numbers } from "./notation.js";
import { readLabels, regionShape } from "./regions.js";
import { readRules } from "./rules/read.js";
import { CLASSIC, checkVariantSize, MIN_SIZE, readBox, type Shape, shapeOf } from "./shape.js";
import { arePencilMarks, isList, MARKS_LENGTH, tokenize, unknownSymbol } from "./tokens.js";
import type { Puzzle, PuzzleParts } from "./types.js";

const USERS_KEYS = ["grid", "box", "symbols", "regions", "rules"] as const;
export const PUZZLE_KEYS = [...USERS_KEYS, "unread"] as const;
const ZERO = 0x30;

/**
 * Whether it is a 9×9 as 81 digits and dots. In ASCII only the slash lies between those, and one range is far quicker
 * to test than two: "dot or digit?" would be a coin toss for the processor.
 */
export const isPlainLine = (puzzle: unknown): puzzle is PlainLine =>
  typeof puzzle === "string" && /^[.-9]{81}$/.test(puzzle) && !puzzle.includes("/");

type PlainLine = string & { length: 81 };

export const partsOf = (puzzle: Puzzle): PuzzleParts =>
  typeof puzzle !== "object" || puzzle === null || isList(puzzle) ? { grid: puzzle } : (puzzle as PuzzleParts);

/** The same board with other givens. If those are too few to tell which symbols they are, it names the symbols too. */
export function withGrid(puzzle: Puzzle, grid: string): Puzzle {
  const { box, symbols, regions, rules } = partsOf(puzzle);
  if (isPlainLine(grid) && !(box || symbols || regions || rules)) return grid;
  const parts = { grid, box, symbols, regions, rules };
  const [board, meant] = [tryBoard(parts, parseBoard), parseBoard(puzzle).notation.symbols.join("")];
  const isSame = !(board instanceof PuzzleError) && board.notation.symbols.join("") === meant;
  return isSame ? parts : { ...parts, symbols: meant };
}

/** Throws `PuzzleError` for anything that must not reach an engine. */
export function readBoard(puzzle: unknown): Board {
  const board = parseBoard(puzzle);
  checkGivens(board);
  return board;
}

/** The board, or the error that `read` throws for it. */
export function tryBoard(puzzle: unknown, read = readBoard): Board | PuzzleError {
  try {
    return read(puzzle);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** Like `readBoard`, but lets givens clash. */
export function parseBoard(puzzle: unknown): Board {
  if (isPlainLine(puzzle)) return plainBoard(puzzle);
  // Each is read once, as it may be a getter.
  const { grid, box, symbols, regions, rules } = fieldsOf(puzzle);
  const labels = regions === undefined ? undefined : readLabels(regions);
  const mayLackGrid = grid === undefined && (labels !== undefined || rules !== undefined);
  const board = readGrid(mayLackGrid ? emptyGrid(labels, box, symbols) : grid, symbols, (cellCount) =>
    labels ? regionShape(labels, cellCount, box) : shapeOf(cellCount, box),
  );
  const checked = readRules(rules, board.shape);
  return checked ? { ...board, rules: checked } : board;
}

/** Its size is that of the regions, or else the box, or else the symbols, or else 9. */
function emptyGrid(labels: string[] | undefined, box: unknown, symbols: unknown): string {
  let size = typeof symbols === "string" ? [...symbols].length : CLASSIC.size;
  if (box !== undefined) size = readBox(box).reduce((rows, columns) => rows * columns);
  if (labels) size = Math.max(Math.round(Math.sqrt(labels.length)), MIN_SIZE);
  checkVariantSize(size, "no grid");
  return ".".repeat(size * size);
}

function readGrid(grid: unknown, symbols: unknown, shapeFor: (cellCount: number) => Shape): Board {
  const { cells, form } = tokenize(grid, symbols !== undefined);
  const hasMarks = form === "characters" && arePencilMarks(cells, symbols);
  const shape = shapeFor(hasMarks ? 81 : cells.length);
  const given = symbols === undefined ? undefined : givenNotation(symbols, shape.size);
  if (hasMarks) return { shape, ...readMarks(cells, given ?? DIGITS) };
  if (form === "numbers") return { shape, notation: given ?? numbers(shape.size), cells: readNumbers(cells) };
  const notation = given ?? inferNotation(cells, shape.size);
  return { shape, notation, cells: readCharacters(cells, notation, !given) };
}

/** The general reading takes longer than solving most puzzles does. A dot comes before 0 in ASCII. */
function plainBoard(line: string): Board {
  const cells = new Uint8Array(line.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = Math.max(line.charCodeAt(cell) - ZERO, 0);
  return { shape: CLASSIC, notation: DIGITS, cells };
}

function fieldsOf(puzzle: unknown): { [key in (typeof PUZZLE_KEYS)[number]]?: unknown } {
  const parts = partsOf(puzzle as Puzzle);
  const isUnknown = (key: string) => !PUZZLE_KEYS.includes(key as never) && Reflect.get(parts, key) !== undefined;
  const unknown = Object.keys(parts).find(isUnknown);
  if (unknown === undefined) return parts;
  throw new PuzzleError("unknown-key", `unknown key ${quote(unknown)}: a puzzle has ${USERS_KEYS.join(", ")}`);
}

function readNumbers(tokens: string[]): Uint8Array {
  const size = Math.sqrt(tokens.length);
  return Uint8Array.from(tokens, (token, cell) => {
    const value = token === "." ? 0 : Number(token);
    if (value > size) throw unknownSymbol(value, cell, size, `1 to ${size}, with 0 for empty`);
    return value;
  });
}

function readCharacters(tokens: string[], { symbols }: Notation, anyCase: boolean): Uint8Array {
  const values = new Map([
    [".", 0],
    ["0", 0],
  ]);
  symbols.forEach((symbol, i) => {
    values.set(symbol, i + 1);
    if (anyCase) values.set(symbol.toLowerCase(), i + 1);
  });
  return Uint8Array.from(tokens, (token, cell) => {
    const value = values.get(token);
    if (value !== undefined) return value;
    throw unknownSymbol(token, cell, symbols.length, `one of ${symbols.join("")}, or . for empty`);
  });
}

function readMarks(tokens: string[], notation: Notation): Omit<Board, "shape"> {
  const marks = new Uint16Array(81);
  tokens.forEach((token, i) => {
    const cell = Math.floor(i / 9);
    const symbol = notation.symbols[i % 9];
    if (token === symbol) marks[cell] |= 1 << (i % 9);
    else if (token !== "." && token !== "0") {
      throw unknownSymbol(token, cell, 9, `${symbol} or . there, as ${MARKS_LENGTH} characters are 9×9 pencil marks`);
    }
  });
  const cells = Uint8Array.from(marks, (mask) => (mask & (mask - 1) ? 0 : 32 - Math.clz32(mask)));
  return { notation, cells, marks };
}
