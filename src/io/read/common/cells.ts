// The many ways to write a cell, brought down to those that `solve` takes.
import type { Grid } from "../../../sudoku/types.js";
import type { Cells, Fault } from "./found.js";

/** The marks of an empty cell, for a character class. `0` is left to `solve`, which knows when it is a symbol. */
export const BLANKS = "._*xX·・□\\-";
const BLANK_CELL = new RegExp(`^[${BLANKS}]*$`);
const PLAIN_CHARACTERS = /^[.0-9]*$/;
/** SudoCue writes `u` before a digit that the player placed. */
const CANDIDATES = /^u?[1-9]{1,9}$/;

/** Full-width characters as their ASCII twins, each in the same place. Those among `symbols` stay. */
export function narrow(text: string, symbols = ""): string {
  return text.replace(/[\uff01-\uff5e\u3000\u2212、]/g, (char) => {
    if (symbols.includes(char)) return char;
    return char === "\u2212" ? "-" : char === "、" ? "," : char.normalize("NFKC");
  });
}

export const isBlank = (cell: string, symbols = ""): boolean =>
  cell === "" || cell === "." || (BLANK_CELL.test(cell) && !symbols.includes(cell));

export const isEmpty = (cell: string, symbols = ""): boolean =>
  cell === "0" || cell === "0.0" || cell === "00" ? !symbols.includes(cell) : isBlank(cell, symbols);

export function hasEmpty(cells: Cells, symbols = ""): boolean {
  if (typeof cells === "string" && !symbols && PLAIN_CHARACTERS.test(cells)) return /[.0]/.test(cells);
  return [...cells].some((cell) => isEmpty(cell, symbols));
}

export function hasGivens(cells: Cells): boolean {
  for (const cell of cells) if (!isEmpty(cell)) return true;
  return false;
}

const isMinusOne = (cell: string): boolean => cell === "-1" || cell === "-1.0";

export const areCandidates = (cells: readonly string[]): boolean =>
  cells.every((cell) => CANDIDATES.test(cell) && new Set(cell).size === cell.length);

/** Whether `later` has every given of `puzzle`, as its solution or a saved game does. */
export function follows(later: Cells, puzzle: Cells): boolean {
  if (later.length !== puzzle.length) return false;
  for (let i = 0; i < puzzle.length; i++) if (puzzle[i] !== later[i] && !isEmpty(puzzle[i])) return false;
  return true;
}

export function toGrid(written: Cells, symbols?: string): Grid | Fault {
  if (typeof written === "string" && PLAIN_CHARACTERS.test(written)) return written;
  const given = [...written];
  // Programs that count values from 1 may mark an empty cell with -1. Beside another mark, it is a slip.
  const hasMinusOnes = given.some(isMinusOne) && !hasEmpty(given);
  const listed = hasMinusOnes ? given.map((cell) => (isMinusOne(cell) ? "." : cell)) : given;
  const size = Math.sqrt(listed.length);
  if (size === 9 && listed.filter((cell) => cell.length > 1).length > 1 && areCandidates(listed)) {
    return listed.map((cell) => "123456789".replace(/./g, (digit) => (cell.includes(digit) ? digit : "."))).join("");
  }
  const own = symbols ?? crossAsSymbol(listed, size);
  const cells = listed.map((cell) => (isBlank(cell, own) ? "." : cell.replace(/^0*(\d+)(\.0)?$/, "$1")));
  const isLine = typeof written === "string" || size <= 9;
  // `solve` would take these for layout, and so miscount the cells.
  if (isLine && cells.every((cell) => /^[^\s|+,;]$/u.test(cell))) return cells.join("");
  if (!cells.every((cell) => /^(\d+|\.)$/.test(cell))) return cells;
  if (symbols)
    return cells.every((cell) => symbols.includes(cell) || isEmpty(cell))
      ? cells
      : cells.map((cell) => Number(cell) || 0);
  if (size === 16 && cells.includes("0") && cells.includes(".") && cells.includes("15") && !cells.includes("16")) {
    return {
      code: "ambiguous-symbols",
      error: "the numbers seem to run from 0 to 15: write them as 1 to 16, or as 0-F",
    };
  }
  return cells;
}

/** X is the 24th of A-Z and the 33rd of 1-9 A-Z. There, only the other letter case marks an empty cell. */
function crossAsSymbol(cells: string[], size: number): string {
  if (!(size >= 24) || (size < 33 && cells.some((cell) => /[1-9]/.test(cell)))) return "";
  return cells.some((cell) => /[A-W]/.test(cell)) ? "X" : cells.some((cell) => /[a-w]/.test(cell)) ? "x" : "";
}
