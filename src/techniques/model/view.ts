// What users' functions get, a read-only view of a board, and the checks on what they return.
import { messageOf, type Position, quote } from "../../errors.js";
import { wholeNumber } from "../../options.js";
import { positionOf } from "../../sudoku/shape.js";
import { bitOf, countBits, valuesOf } from "./bits.js";
import type { Geometry } from "./geometry.js";
import type { Candidate, State } from "./state.js";

type Cell = Readonly<Position>;
type Cells = readonly Cell[];

/** A value in a cell. */
export interface Choice {
  readonly cell: Cell;
  readonly value: number;
}

/** A board part of the way through. There is one object for each cell, so cells can be compared with `===`. */
export interface BoardView {
  readonly size: number;
  /** The rows, the columns, the boxes or regions, and any other groups that hold every value. */
  readonly units: readonly Cells[];
  /** The cells that are not yet filled, row by row. */
  emptyCells(): Cell[];
  /** 0 for an empty cell. */
  value(cell: Cell): number;
  /** Lowest first. A filled cell has none. */
  candidates(cell: Cell): number[];
  /** The length of `candidates(cell)`, without making the list. */
  candidateCount(cell: Cell): number;
  /** The cells that must differ from this one. */
  peers(cell: Cell): readonly Cell[];
  /** Those of `cells` where the value is a candidate. */
  places(cells: readonly Cell[], value: number): Cell[];
}

/** A user's technique ruled out a solution. */
export class UnsoundError extends Error {
  override readonly name = "UnsoundError";
}

interface Positions {
  cells: Cells;
  units: readonly Cells[];
  peers: readonly Cells[];
}

const positions = /* @__PURE__ */ new WeakMap<Geometry, Positions>();

/** Every search of a geometry shares them, so what users get is frozen, or a copy. */
export function positionsOf(geometry: Geometry): Positions {
  let known = positions.get(geometry);
  if (!known) {
    const cells = geometry.peers.map((_, cell) => Object.freeze(positionOf(cell, geometry.size)));
    const lists = (groups: readonly Uint16Array[]) => groups.map((group) => Array.from(group, (cell) => cells[cell]));
    const units = Object.freeze(lists(geometry.units).map((unit) => Object.freeze(unit)));
    known = { cells, units, peers: lists(geometry.peers) };
    positions.set(geometry, known);
  }
  return known;
}

const isSide = (side: number, size: number): boolean => Number.isInteger(side) && side >= 0 && side < size;

/** A cell's index. Throws `TypeError` for anything but a position on the board. */
export function indexOf(cell: unknown, size: number): number {
  if (Array.isArray(cell) && cell.length === 2) {
    const row = cell[0];
    const column = cell[1];
    if (isSide(row, size) && isSide(column, size)) return row * size + column;
  }
  const given = Array.isArray(cell) ? `[${cell.slice(0, 3).map(quote).join(", ")}]` : quote(cell);
  throw new TypeError(`a cell is [row, column], each from 0 to ${size - 1}, not ${given}`);
}

export function viewOf(board: Pick<State, "geometry" | "valueAt" | "candidatesAt">): BoardView {
  const { size } = board.geometry;
  const { cells, units, peers } = positionsOf(board.geometry);
  return Object.freeze<BoardView>({
    size,
    units,
    emptyCells: () => cells.filter((_, cell) => board.valueAt(cell) === 0),
    value: (cell) => board.valueAt(indexOf(cell, size)),
    candidates: (cell) => valuesOf(board.candidatesAt(indexOf(cell, size))),
    candidateCount: (cell) => countBits(board.candidatesAt(indexOf(cell, size))),
    // A copy, since `filter` and its kin are several times as slow on a frozen list.
    peers: (cell) => peers[indexOf(cell, size)].slice(),
    places: (some, value) => some.filter((cell) => board.candidatesAt(indexOf(cell, size)) & bitOf(value)),
  });
}

export function readChoices(choices: readonly Choice[] | undefined = [], size: number): Candidate[] {
  if (!Array.isArray(choices)) throw new TypeError(`expected a list of { cell, value }, not ${quote(choices)}`);
  return choices.map(({ cell, value }) => [indexOf(cell, size), wholeNumber("a value", value, 1, size)]);
}

/** What a user's technique placed and removed. */
export function readEffects(
  step: Partial<Record<"placed" | "removed", readonly Choice[] | undefined>> | undefined,
  size: number,
): Record<"placed" | "removed", Candidate[]> {
  if (step && !("placed" in Object(step) || "removed" in Object(step))) {
    throw new TypeError(`it must return { placed }, { removed } or nothing, not ${quote(step)}`);
  }
  return { placed: readChoices(step?.placed, size), removed: readChoices(step?.removed, size) };
}

/** Runs a user's function, and names it in any error. */
export function blaming<Value>(label: string, run: () => Value): Value {
  try {
    return run();
  } catch (cause) {
    throw new Error(`in ${label}: ${messageOf(cause)}`, { cause });
  }
}
