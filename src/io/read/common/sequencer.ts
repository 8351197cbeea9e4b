// What a grid is to the puzzle before it: its solution, its saved game, its region map, or another puzzle.

import { tryBoard } from "../../../sudoku/read.js";
import type { Unread } from "../../../sudoku/types.js";
import { isRegionMap } from "../variants/labels.js";
import { follows, hasEmpty, hasGivens, isEmpty, toGrid } from "./cells.js";
import { type Cells, type Expected, type Fault, type Found, NO_GRID, type Sink } from "./found.js";
import { roleOf } from "./keys.js";

const SEQUEL_TITLE = /solution|solved|answer|state|progress|current|saved|so far|player|entries|\b(now|game)\W*$|途中/i;
export const STRAY_MAP: Fault = {
  code: "variant",
  error: 'this is a region map, but no grid of its size stands just before it: give it as "regions" in a record',
};

/** Whether it is a full, valid grid with all the puzzle's givens. */
export function isSolutionOf(puzzle: Found | undefined, { cells, regions: own }: Found, expected: Expected): boolean {
  if (puzzle?.cells === undefined || !cells || own) return false;
  const { box = expected.box, symbols = expected.symbols, regions, rules } = puzzle;
  if (hasEmpty(cells, symbols)) return false;
  if (puzzle.cells !== NO_GRID && !(follows(cells, puzzle.cells) && hasEmpty(puzzle.cells, symbols))) return false;
  // Every grid agrees with the empty one.
  if (!rules && !regions && !hasGivens(puzzle.cells)) return false;
  const grid = toGrid(cells, symbols);
  const parts = (box ?? symbols ?? regions ?? rules) ? { grid, box, symbols, regions, rules } : grid;
  return "shape" in tryBoard(parts);
}

/** A title such as "State final" may stand over any puzzle, so the grid must also be full, or fit the puzzle before. */
function isTitledSequel(puzzle: Found | undefined, { cells, name, title = name }: Found): boolean {
  if (!cells || !title) return false;
  const before = puzzle?.cells?.length === cells.length ? puzzle.cells : undefined;
  if (roleOf(title) !== "solution")
    return SEQUEL_TITLE.test(title) && !!before && follows(cells, before) && !follows(before, cells);
  const fits = before && [...cells].every((cell, i) => cell === before[i] || isEmpty(cell) || isEmpty(before[i]));
  return fits || !hasEmpty(cells);
}

/** Stands before a sink. It holds each puzzle until the next grid shows that it is not the puzzle's region map. */
export class Sequencer implements Sink {
  #last: Found | undefined;
  #held: Found | undefined;
  /** For the next puzzle. */
  #unread: Unread | undefined;
  #count = 0;
  #hasMaps = false;
  readonly symbols: string | undefined;
  readonly box: unknown;

  constructor(private readonly sink: Sink) {
    ({ symbols: this.symbols, box: this.box } = sink);
  }

  get size(): number | undefined {
    const side = Math.sqrt(this.#held?.hasOwnSize ? 0 : (this.#held?.cells?.length ?? 0));
    return this.sink.size ?? (Number.isInteger(side) && side !== 27 ? side || undefined : undefined);
  }

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  /** Whether plain lines may go straight to the sink. In a file of jigsaws, the first puzzle has its map. */
  get isAtRest(): boolean {
    return this.#count > 1 && !this.#hasMaps && !this.#unread;
  }

  add(found: Found): void {
    const last = this.#last;
    if (!found.cells || found.isRecord) this.#hold(found);
    else if (isRegionMap(found.cells)) this.#addMap(found.cells, found.line);
    else if (isSolutionOf(last, found, this) || (!found.hasOwnSize && isTitledSequel(last, found))) this.passOver(1);
    else this.#hold(found);
  }

  passOver(count: number): void {
    this.sink.passOver(count);
  }

  addUnread(what: string): void {
    this.#unread = { what: [what] };
    if (this.#held) this.#held.unread ??= this.#unread;
  }

  setHeader(text: string): void {
    this.release();
    this.sink.setHeader?.(text);
  }

  /** Takes note of the last puzzle that went straight to the sink. */
  passed(found: Found): void {
    this.#last = found;
  }

  /** Whoever typed or piped a line is waiting for its answer, so only a drawn grid is held any longer. */
  endChunk(): void {
    if (!this.#held?.isDrawn && !this.#hasMaps) this.release();
  }

  release(): void {
    if (this.#held) this.sink.add(this.#held);
    this.#held = undefined;
  }

  #addMap(labels: Cells, line: number): void {
    this.#hasMaps = true;
    if (this.#held?.cells?.length === labels.length) this.#held.regions = labels;
    else this.#hold({ line, fault: STRAY_MAP });
    this.release();
  }

  #hold(found: Found): void {
    this.release();
    this.#count++;
    if (this.#unread) found.unread ??= this.#unread;
    this.#unread = undefined;
    this.#last = this.#held = found;
    if (!found.cells || found.isRecord || found.regions || found.rules) this.release();
  }
}
