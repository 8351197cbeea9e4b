// What the reader of every format produces, and how it is fed.
import type { InvalidCode, Position } from "../../../errors.js";
import type { Play, Unread } from "../../../sudoku/types.js";

export interface Place {
  line: number;
  name?: string;
  box?: unknown;
  symbols?: string;
  /** Not yet checked. With either, even an empty list of rules, a puzzle's size is its own and not the file's. */
  regions?: unknown;
  rules?: unknown[];
  unread?: Unread;
  /** Not yet checked. */
  play?: Play;
  /** How many solutions and saved games were passed over with it. */
  passedOver?: number;
  /** The prose above it, which may say that it is a solution. */
  title?: string;
  isDrawn?: boolean;
  /** It is a record's own puzzle, so it is never the solution of the one before. */
  isRecord?: boolean;
  /** It is from JSON, YAML or XML, whose syntax shows where a grid ends. */
  hasOwnSize?: boolean;
  /** The line of input, if the puzzle had it to itself. */
  source?: string;
}

/** One character a cell, or a list where the cells were set apart. Empty cells are marked as the file marks them. */
export type Cells = string | string[];

/** The cells of a variant that has no givens, and no size of its own. */
export const NO_GRID = "";

export interface Fault {
  code: InvalidCode;
  error: string;
  cells?: Position[];
  /** The line that was nearly a puzzle. */
  text?: string;
}

export type Found = Place & ({ cells: Cells; fault?: undefined } | { fault: Fault; cells?: undefined });

export const isFault = (value: unknown): value is Fault =>
  typeof value === "object" && value !== null && "error" in value;

export const foundAt = ({ line, name }: Place, what: Cells | Fault): Found =>
  isFault(what) ? { line, name, fault: what } : { line, name, cells: what };

/** Gives the puzzles of one line, and notes the line as the source of one that is alone on it. */
export function onLine(found: Found[], text: string): Found[] {
  if (found.length === 1) found[0].source = text;
  return found;
}

const LONGEST_NAME = 200;

/** What stands before a line's puzzles, or else what stands after them. */
export function nameAround(text: string, start: number, end: number): string | undefined {
  const trim = (part: string) =>
    part
      .slice(0, LONGEST_NAME)
      .replace(/^[\s,;:|#"'`=\]-]+|[\s,;:|#"'`=[-]+$/g, "")
      .replace(/^[()[\]]+$/, "");
  return trim(text.slice(0, start)) || trim(text.slice(end)) || undefined;
}

/** What is known of the puzzles before they are read. */
export interface Expected {
  readonly size?: number;
  readonly symbols?: string;
  readonly box?: unknown;
}

export interface Sink extends Expected {
  add(found: Found): void;
  /** Counts solutions and saved games. */
  passOver(count: number): void;
  /** Takes note of something unread between two puzzles. It may be about either. */
  addUnread?(what: string): void;
  /** The header of the rows that follow. */
  setHeader?(text: string): void;
}

export interface FormatReader {
  /** Takes a line without its ending. Throws `InputError` if nothing more can be read. */
  line(text: string, number: number): void;
  end(): void;
  /** The most bytes that it takes in one line. */
  readonly longestLine: number;
  /** Whether a plain 81-character line would be a puzzle and change nothing else, so that it may skip this reader. */
  readonly isAtRest?: boolean;
  /** Whether it holds rows only in case more follow. `settle` hands them over if they make whole grids. */
  readonly isHolding?: boolean;
  settle?(): void;
}

/** The one refusal of what is far from any puzzle. */
export const unknownLayout = (found: string): Fault => ({
  code: "not-a-grid",
  error: `not a layout that gridlane reads: found ${found}`,
});

export const TRIPLES = /* @__PURE__ */ unknownLayout("what may be triples of row, column and value");

export function wrongLength(count: number, known: number | undefined, text?: string): Fault {
  const size = known ?? (Math.abs(count - 81) <= 2 ? 9 : undefined);
  const rule = size ? `a ${size}×${size} has ${size * size}` : "a 9×9 has 81, a 4×4 has 16, a 16×16 has 256";
  return { code: "wrong-length", error: `found ${count} cells: ${rule}`, text };
}

/** The size that a box or a set of symbols implies. */
export function impliedSize({ box, symbols }: Pick<Place, "box" | "symbols">): number | undefined {
  const size = Array.isArray(box) && box.length === 2 ? box[0] * box[1] : symbols && [...symbols].length;
  return size && Number.isInteger(size) && size >= 4 && size <= 64 ? size : undefined;
}
