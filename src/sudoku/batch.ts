// Puzzles and results in bulk. They are plain data, so they can move between threads.
import type { PuzzleError } from "../errors.js";
import type { Board } from "./board.js";
import { isPlainLine, parseBoard, partsOf } from "./read.js";
import type { Play, Puzzle, Result, Unread } from "./types.js";

/** The bytes of one packed puzzle or solution. */
export const SLOT = 81;
/** The most puzzles in a batch: enough to keep the wide search nearly always full, and few enough to stay in the cache. */
export const BATCH_PUZZLES = 4096;

export interface Batch {
  /** A slot for each puzzle: ASCII digits, with `0` or `.` for empty. The slots of `others` hold zero bytes. */
  packed: Uint8Array<ArrayBuffer>;
  /** By index, the puzzles that are not plain 81-character lines. They have not been checked. */
  others: Map<number, Puzzle>;
  /** By index, what was unread beside a puzzle. It stands apart so that a plain line can stay packed. */
  unread?: Map<number, Unread> | undefined;
  /** By index, the entries and marks that a puzzle came with. */
  play?: Map<number, Play> | undefined;
}

/** The results of solving a batch, as columns. */
export interface PackedResults {
  /** A `Status` for each puzzle. */
  status: Uint8Array<ArrayBuffer>;
  guesses: Uint32Array<ArrayBuffer>;
  /** 81 ASCII digits for each puzzle. They mean something only where `status` says so. */
  solutions: Uint8Array<ArrayBuffer>;
  /** By index, the results whose status is `elsewhere`. */
  others: Map<number, Result>;
}

export const Status = {
  unsolvable: 0,
  unique: 1,
  multiple: 2,
  solved: 3,
  /** The columns do not hold this puzzle's result. */
  elsewhere: 4,
} as const;

const NO_LINE = /* @__PURE__ */ "\0".repeat(SLOT);
const STATUS_NAMES = ["unsolvable", "unique", "multiple", "solved"] as const;
const encoder = /* @__PURE__ */ new TextEncoder();
const ascii = /* @__PURE__ */ new TextDecoder();

export function packBatch(puzzles: readonly Puzzle[]): Batch {
  const others = new Map<number, Puzzle>();
  const lines = puzzles.map((puzzle, index) => {
    if (isPlainLine(puzzle)) return puzzle;
    others.set(index, puzzle);
    return NO_LINE;
  });
  const packed = new Uint8Array(puzzles.length * SLOT);
  encoder.encodeInto(lines.join(""), packed);
  return { packed, others };
}

export const lengthOf = ({ packed }: Batch): number => packed.length / SLOT;

export function puzzleAt({ packed, others, unread }: Batch, index: number): Puzzle {
  const puzzle = others.has(index) ? (others.get(index) as Puzzle) : slotText(packed, index);
  return unread?.has(index) ? ({ ...partsOf(puzzle), unread: unread.get(index) } as Puzzle) : puzzle;
}

export function slotText(slots: Uint8Array, index: number): string {
  return ascii.decode(slots.subarray(index * SLOT, (index + 1) * SLOT));
}

/** Its givens may clash. */
export const slotBoard = (slots: Uint8Array, index: number): Board => parseBoard(slotText(slots, index));

export function invalid({ code, message, cells }: PuzzleError): Result & { status: "invalid" } {
  return { status: "invalid", code, error: message, cells };
}

export function emptyResults(count: number): PackedResults {
  return {
    status: new Uint8Array(count).fill(Status.elsewhere),
    guesses: new Uint32Array(count),
    solutions: new Uint8Array(count * SLOT),
    others: new Map(),
  };
}

export function resultAt({ status, guesses, solutions, others }: PackedResults, index: number): Result {
  const name = STATUS_NAMES[status[index]];
  if (name === undefined) return others.get(index) as Result;
  return name === "unsolvable"
    ? { status: name, guesses: guesses[index] }
    : { status: name, solution: slotText(solutions, index), guesses: guesses[index] };
}

/** Appends a `Result` for each puzzle to `results`, and returns it. */
export function unpackResults(packed: PackedResults, results: Result[] = []): Result[] {
  const text = ascii.decode(packed.solutions);
  for (let index = 0; index < packed.status.length; index++) {
    const status = STATUS_NAMES[packed.status[index]];
    const guesses = packed.guesses[index];
    if (status === undefined) results.push(packed.others.get(index) as Result);
    else if (status === "unsolvable") results.push({ status, guesses });
    else results.push({ status, solution: text.slice(index * SLOT, (index + 1) * SLOT), guesses });
  }
  return results;
}
