// A whole puzzle on one line, with anything before or after it.

import { isPlainLine } from "../../../sudoku/read.js";
import { MAX_SIZE } from "../../../sudoku/shape.js";
import { hasEmpty, narrow } from "../common/cells.js";
import { type Cells, type Expected, type Fault, type Found, nameAround, wrongLength } from "../common/found.js";
import { isSolutionOf } from "../common/sequencer.js";
import { findVariants } from "../variants/find.js";
import { isRegionMap } from "../variants/labels.js";
import { type Span, spacedCells } from "./spaced.js";
import { alphabetOf, countOf, isLettered } from "./words.js";

/** From here on, a word of digits and dots is no id, but a puzzle that was cut short. */
const SURELY_CELLS = 30;
/** What a spreadsheet makes of a puzzle that has only digits. */
const EXPONENT = /(?<![\w.])\d(?:[.,]\d{1,20})?e\+?(\d\d)(?!\w)/i;
/** A 9×9 with the same mark after each row, or after each three cells. */
const PARTED =
  /(?<![\w.])(?:[\d._*x]{9}(\D{1,3}?)(?:[\d._*x]{9}\1){7}[\d._*x]{9}\1?|[\d.]{3}([^\d.])(?:[\d.]{3}\2){25}[\d.]{3})(?![\w.])/;

/**
 * The puzzles on a line, or the fault of one that nearly is. None if the line is something else.
 * With `hasLongRows`, up to 64 cells are left to be a row.
 */
export function findPuzzles(original: string, line: number, expected: Expected, hasLongRows: boolean): Found[] {
  const { size, symbols } = expected;
  if (!symbols && isPlainLine(original)) return [{ cells: original, line }];
  const variants = /[<>^v`']/.test(symbols ?? "") ? [] : findVariants(original, line);
  if (variants.length) return variants;
  const narrowed = narrow(original, symbols);
  const text = symbols?.includes("#") ? narrowed : narrowed.replace(/\s#\s(?!\d{1,8}\b).*/s, "");
  const words = puzzleWords(text, expected, hasLongRows);
  const joined = symbols || words.some(({ cells }) => isWhole(cells, size)) ? text : withoutRowMarks(text);
  if (joined !== text) return findPuzzles(joined, line, expected, hasLongRows);
  const spaced = words.length ? undefined : spacedCells(text, expected);
  const spans = spaced ? [spaced] : words;
  const isOpen = ({ cells }: Span) =>
    typeof cells === "string" ? cells.search(alphabetOf(symbols).empty) >= 0 : hasEmpty(cells);
  const isPuzzle = (span: Span) => !span.fault && isWhole(span.cells, size);
  const name = spans.length ? nameAround(original, spans[0].start, spans[spans.length - 1].end) : undefined;

  const open = spans.filter((span) => isPuzzle(span) && isOpen(span));
  if (open.length)
    return related(
      [...new Set([...open, ...spans.filter(isPuzzle)])].map(({ cells }) => ({ cells, line, name })),
      expected,
    );
  // A full grid may be only the solution of a puzzle that was damaged.
  const full = spans.find(isPuzzle);
  const near = spans.find((span) => !isPuzzle(span) && (isOpen(span) || !full));
  const fault = near ? nearMiss(near, size) : spreadsheetFault(text, size);
  if (fault) return [{ fault, line, name: near && name }];
  return full ? [{ cells: full.cells, line, name }] : [];
}

function withoutRowMarks(text: string): string {
  const [whole, row, box] = (text.length > 81 && text.length < 1000 && PARTED.exec(text)) || [];
  const mark = row ?? box;
  if (!whole || /^[\s,;]+$/.test(mark) || !/[1-9]/.test(whole)) return text;
  const each = row ? 9 : 3;
  const cells = [...whole].filter((_, i) => i % (each + mark.length) < each);
  return text.replace(whole, cells.join(""));
}

/** A line's first puzzle may have its region map and its solution beside it. Any other grid is a puzzle too. */
function related([puzzle, ...others]: Found[], expected: Expected): Found[] {
  const rest = others.filter((other) => !isSolutionOf(puzzle, other, expected));
  puzzle.passedOver = others.length - rest.length;
  const map = rest.find(({ cells }) => cells && cells.length === puzzle.cells?.length && isRegionMap(cells));
  if (!map) return [puzzle, ...rest];
  return related([{ ...puzzle, regions: map.cells }, ...others.filter((other) => other !== map)], expected);
}

const lengthOf = (cells: Cells): number =>
  typeof cells === "string" && /[\ud800-\udbff]/.test(cells) ? [...cells].length : cells.length;

function isWhole(cells: Cells, size: number | undefined): boolean {
  const side = Math.sqrt(lengthOf(cells));
  if (!Number.isInteger(side)) return false;
  // A 9×9 cut down to 64 cells is no 8×8.
  return side >= 9 || side === size || (side >= 4 && ![...cells].some((cell) => Number(cell) > side));
}

function nearMiss({ cells, fault }: Span, size: number | undefined): Fault {
  return (
    fault ?? wrongLength(lengthOf(cells), size, typeof cells === "string" && cells.length < 1000 ? cells : undefined)
  );
}

function spreadsheetFault(text: string, size: number | undefined): Fault | undefined {
  const [number, exponent] = EXPONENT.exec(text) ?? [];
  // In a sentence it is only a number.
  const field = number && text.split(/[\t;]|,(?!\d+e)/i).find((part) => part.includes(number));
  if (!field || countOf(field, /\p{L}{2,}/gu) > Number(number.includes("E+"))) return undefined;
  const counts = size ? [size * size] : [16, 36, 81];
  // The exponent is the number of cells, less any zeros at the front.
  if (!counts.some((count) => Number(exponent) < count && Number(exponent) >= count * 0.6)) return undefined;
  const advice = "format the column as text, or write . for empty";
  return { code: "unreadable", error: `a spreadsheet turned this puzzle into the number ${number}: ${advice}` };
}

/** The words that are a puzzle or nearly one, up to a comment. Beside a long one, short ones are ids. */
function puzzleWords(text: string, expected: Expected, hasLongRows: boolean): Span[] {
  const spans: Span[] = [];
  for (const { 0: word, index } of text.matchAll(alphabetOf(expected.symbols).lineWord)) {
    const cells = cellsIn(word, text, expected.size);
    const mayBeRow = cells.length <= MAX_SIZE && hasLongRows;
    if (mayBeRow && cells.length === expected.size) continue;
    if ((mayBeRow || !looksWhole(cells, expected)) && !isSmallerBoard(cells, expected.size)) continue;
    const last = spans[spans.length - 1];
    if (last && last.cells.length >= cells.length && text.slice(last.end, index).includes("#")) break;
    spans.push({ cells, start: index, end: index + word.length });
  }
  const long = spans.filter(({ cells }) => cells.length > MAX_SIZE);
  return long.length ? long : spans;
}

/** A word of `text`, without what is no cell. */
function cellsIn(word: string, text: string, size: number | undefined): string {
  // A full stop ends a sentence, if the empty cells have another mark. Dots that make no board are a line to write on.
  const hasStop = word.indexOf(".") === word.length - 1 && /[0_*x-]/i.test(word);
  const isDotted = /^\.+$/.test(word) && !isWhole(word, size);
  if ((hasStop || isDotted) && /\p{L}/u.test(text.slice(0, 1000).replace(word, "")))
    return hasStop ? word.slice(0, -1) : "";
  // HoDoKu writes + before a digit that the player placed.
  return word.includes("+") ? word.replace(/\+(?=\d)/g, "") : word;
}

/** A small puzzle in a file of larger ones, which must be reported. Unlike an id, it has no repeat in a row. */
function isSmallerBoard(word: string, size: number | undefined): boolean {
  const side = Math.sqrt(word.length);
  if (!size || side >= size || !/^[\d._*x-]+$/i.test(word) || !isWhole(word, size)) return false;
  const givens = [...word.matchAll(/[1-9]/g)].map(({ 0: digit, index }) => `${Math.floor(index / side)} ${digit}`);
  return givens.length >= side && new Set(givens).size === givens.length;
}

function looksWhole(word: string, { size, symbols }: Expected): boolean {
  if (!symbols && (isPlainLine(word) || isRegionMap(word))) return true;
  const { stray, empty } = alphabetOf(symbols);
  const length = lengthOf(word);
  if (length === 0) return false;
  const isNear = (side: number) => Math.abs(length - side * side) <= 2;
  const isSquare = Number.isInteger(Math.sqrt(length));
  // With no given it is a rule or a border, unless it is the empty puzzle.
  if (!symbols && /^[0._*xX+=~·・□-]*$/.test(word)) {
    return /^([0.xX])\1*$/.test(word) && (isNear(size ?? 9) || (!size && isSquare && length !== 25));
  }
  const strays = countOf(word, stray);
  if (strays * 10 <= length) {
    if (length >= SURELY_CELLS) return /[^-_*]/.test(word);
    return size === 4 || (!size && isNear(4) && length < 18 && strays === 0 && !/[5-9]/.test(word));
  }
  if (length <= MAX_SIZE) return false;
  if (isNear(size ?? 9) && strays < length * 0.85) return true;
  return length > 90 && isLettered(word) && (isSquare || countOf(word, empty) * 6 >= length);
}
