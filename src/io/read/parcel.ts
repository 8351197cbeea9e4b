// What has been read, packed for the engines.
import { PuzzleError } from "../../errors.js";
import { BATCH_PUZZLES, type Batch, SLOT, slotText } from "../../sudoku/batch.js";
import { isPlainLine, parseBoard, partsOf, tryBoard } from "../../sudoku/read.js";
import type { Puzzle } from "../../sudoku/types.js";
import { toLine } from "../puzzle-line.js";
import { toGrid } from "./common/cells.js";
import {
  type Cells,
  type Fault,
  type Found,
  impliedSize,
  isFault,
  NO_GRID,
  type Place,
  type Sink,
  unknownLayout,
  wrongLength,
} from "./common/found.js";
import { copyPlain } from "./plain.js";
import type { Entry, LinePuzzle, ReadOptions } from "./types.js";

/** A batch, with where each puzzle came from. A fault keeps its place as an empty text among `batch.others`. */
export interface Parcel {
  batch: Batch;
  lines: Float64Array;
  names: Map<number, string>;
  faults: Map<number, Fault>;
  /** How many solutions and saved games were passed over. The last parcel of a file may have these and no puzzle. */
  passedOver: number;
  /** With `keepSource`: the header of the table that the puzzles are rows of. */
  header?: string;
  /** With `keepSource`: the input line, if any, of each puzzle whose slot is not a copy of that line. */
  sources?: Map<number, string | undefined>;
}

export interface ParcelOptions extends ReadOptions {
  /** Keep what `sourceAt` needs. */
  keepSource?: boolean | undefined;
}

/** Puzzles that are not plain lines take far more memory and time, so fewer of them fill a parcel. */
const MOST_OTHERS = 512;

export class Packer implements Sink {
  size: number | undefined;
  readonly symbols: string | undefined;
  readonly box: ReadOptions["box"];
  /** Whether nothing at all has been found. */
  isEmpty = true;
  readonly #full: Parcel[] = [];
  readonly #packed = new Uint8Array(BATCH_PUZZLES * SLOT);
  readonly #slots = new DataView(this.#packed.buffer);
  readonly #lines = new Float64Array(BATCH_PUZZLES);
  /** The parcel being filled, but for its slots and lines. */
  #open: Parcel;
  #count = 0;

  constructor(private readonly options: ParcelOptions) {
    this.size = options.size ?? impliedSize(options);
    this.symbols = options.symbols;
    this.box = options.box;
    this.#open = this.#begin();
  }

  get takesPlain(): boolean {
    return (this.size ?? 9) === 9 && !this.box && !this.symbols;
  }

  /** The fast path: takes the 81 bytes at `start` if they are a plain line. Ask `takesPlain` first. */
  addPlain(bytes: DataView, start: number, line: number): boolean {
    if (!copyPlain(bytes, start, this.#slots, this.#count * SLOT)) return false;
    this.size = 9;
    this.#next(line);
    return true;
  }

  add(found: Found): void {
    const index = this.#count;
    const puzzle = found.fault ?? this.#check(found.cells, found);
    const { batch, names, faults, sources } = this.#open;
    if (found.name) names.set(index, found.name);
    if (found.unread && !this.options.ignoreUnread && !isFault(puzzle))
      batch.unread = withItem(batch.unread, index, found.unread);
    if (found.play && !isFault(puzzle)) batch.play = withItem(batch.play, index, found.play);
    sources?.set(index, found.source);
    this.passOver(found.passedOver ?? 0);
    if (isPlainLine(puzzle)) {
      for (let cell = 0; cell < SLOT; cell++) this.#packed[index * SLOT + cell] = puzzle.charCodeAt(cell);
    } else {
      this.#packed.fill(0, index * SLOT, (index + 1) * SLOT);
      if (isFault(puzzle)) faults.set(index, puzzle);
      batch.others.set(index, isFault(puzzle) ? "" : puzzle);
    }
    this.#next(found.line);
  }

  passOver(count: number): void {
    this.#open.passedOver += count;
  }

  setHeader(text: string): void {
    if (!this.options.keepSource || text === this.#open.header) return;
    if (this.#count) this.#seal();
    this.#open.header = text;
  }

  end(): void {
    if (this.#count || (this.#open.passedOver && !this.isEmpty)) this.#seal();
  }

  /** Everything added since the last call. */
  take(): Parcel[] {
    if (this.#count) this.#seal();
    return this.#full.splice(0);
  }

  #check(
    cells: Cells,
    { box = this.box, symbols = this.symbols, regions, rules, hasOwnSize }: Place,
  ): LinePuzzle | Fault {
    const isVariant = regions !== undefined || rules !== undefined;
    const setsSize = !isVariant && !hasOwnSize;
    const expected = setsSize ? this.size : this.options.size;
    const grid = cells === NO_GRID ? expected && ".".repeat(expected * expected) : toGrid(cells, symbols);
    if (isFault(grid)) return grid;
    const isBare = box === undefined && symbols === undefined && !isVariant;
    if (isBare && (expected ?? 9) === 9 && isPlainLine(grid)) {
      if (setsSize) this.size = 9;
      return grid;
    }
    const puzzle = { grid, box, symbols, regions, rules } as Puzzle;
    const board = tryBoard(puzzle, parseBoard);
    if (board instanceof PuzzleError) {
      // With its other parts left behind, the text could be read back as a sound puzzle.
      const text = isBare && typeof grid === "string" ? grid : undefined;
      if (board.code === "wrong-length" && cells !== NO_GRID) return wrongLength([...cells].length, expected, text);
      const kinds = new Set(cells).size;
      if (board.code === "unknown-symbol" && kinds > Math.sqrt(cells.length) + 4 && cells.length <= SLOT)
        return unknownLayout(`${cells.length} cells with ${kinds} different symbols`);
      return { code: board.code, error: board.message, cells: board.cells, text };
    }
    const { size } = board.shape;
    if (setsSize) this.size ??= size;
    if (size === (expected ?? size)) return toLine(puzzle, board);
    return { code: "wrong-length", error: `found a ${size}×${size}, where the puzzles are ${expected}×${expected}` };
  }

  #next(line: number): void {
    this.#lines[this.#count++] = line;
    if (this.#count === BATCH_PUZZLES || this.#open.batch.others.size === MOST_OTHERS) this.#seal();
  }

  #begin(header?: string): Parcel {
    const batch = { packed: this.#packed, others: new Map() };
    const sources = this.options.keepSource ? new Map() : undefined;
    return { batch, lines: this.#lines, names: new Map(), faults: new Map(), passedOver: 0, header, sources };
  }

  #seal(): void {
    const parcel = this.#open;
    parcel.batch.packed = this.#packed.slice(0, this.#count * SLOT);
    parcel.lines = this.#lines.slice(0, this.#count);
    this.#full.push(parcel);
    this.#open = this.#begin(parcel.header);
    this.#count = 0;
    this.isEmpty = false;
  }
}

const withItem = <Item>(map: Map<number, Item> | undefined, index: number, item: Item) =>
  (map ?? new Map()).set(index, item);

export function entryAt({ batch, lines, names, faults }: Parcel, index: number): Entry {
  const fault = faults.get(index);
  const line = lines[index];
  const entry: Entry = fault
    ? { error: fault.error, code: fault.code, cells: fault.cells ?? [], line }
    : { puzzle: linePuzzleAt(batch, index), line };
  if (names.has(index)) entry.name = names.get(index);
  return batch.play ? Object.assign(entry, batch.play.get(index)) : entry;
}

function linePuzzleAt({ packed, others, unread }: Batch, index: number): LinePuzzle {
  const puzzle = (others.get(index) as LinePuzzle) ?? slotText(packed, index).replaceAll("0", ".");
  return unread?.has(index) ? ({ ...partsOf(puzzle), unread: unread.get(index) } as LinePuzzle) : puzzle;
}

/** A puzzle's own input line in UTF-8, without its ending. Undefined if it had no line to itself. Needs `keepSource`. */
export function sourceAt({ batch, sources }: Parcel, index: number): Uint8Array | undefined {
  if (sources?.has(index) === false) return batch.packed.subarray(index * SLOT, (index + 1) * SLOT);
  const text = sources?.get(index);
  return text === undefined ? undefined : new TextEncoder().encode(text);
}

export const entriesOf = (parcel: Parcel): Entry[] => Array.from(parcel.lines, (_, index) => entryAt(parcel, index));
