// A puzzle part of the way through: its filled cells, and the candidates of the others.
import type { Board } from "../../sudoku/board.js";
import type { Notation } from "../../sudoku/notation.js";
import { bitOf, lowestIndex, valuesOf } from "./bits.js";
import { type Geometry, geometryOf } from "./geometry.js";

export type Candidate = readonly [cell: number, value: number];

export class State {
  /** A value from 1 for each filled cell, and 0 for an empty one. Change it only through `place`. */
  readonly cells: Uint8Array;
  /** The set of candidates of each empty cell, and 0 for a filled one. Change it only through `place` and `remove`. */
  readonly marks: Int32Array;
  /** How many cells are empty. */
  open: number;
  /** Set once a value is placed that was no candidate, which shows that the state had no solution. */
  broken = false;
  /** Goes up with every change, so that what was worked out from the state can be kept until then. */
  version = 0;
  /** What `places` returns, and the marks and the version that it was made from. */
  private readonly placeSets: Int32Array;
  private readonly placesMarks: Int32Array;
  private placesVersion = -1;

  /** An empty board, with every candidate. `givenMarks` are the pencil marks that are part of the puzzle, if any. */
  constructor(
    readonly geometry: Geometry,
    readonly notation: Notation,
    readonly givenMarks?: Uint16Array,
  ) {
    const { size, units, all } = geometry;
    this.open = size * size;
    this.cells = new Uint8Array(this.open);
    this.marks = new Int32Array(this.open).fill(all);
    this.placeSets = new Int32Array(units.length * size);
    this.placesMarks = new Int32Array(this.open);
  }

  /** Becomes the same as `other`, which has the same geometry. Nothing is allocated. */
  copy(other: State): this {
    this.cells.set(other.cells);
    this.marks.set(other.marks);
    this.open = other.open;
    this.broken = other.broken;
    this.version++;
    return this;
  }

  clone(): State {
    return new State(this.geometry, this.notation, this.givenMarks).copy(this);
  }

  valueAt(cell: number): number {
    return this.cells[cell];
  }

  candidatesAt(cell: number): number {
    return this.marks[cell];
  }

  /** Fills a cell, and takes the value from its peers. A value that is no candidate there breaks the state. */
  place(cell: number, value: number): void {
    const { cells, marks } = this;
    const others = ~bitOf(value);
    if ((marks[cell] & ~others) === 0) {
      if (cells[cell] !== value) this.broken = true;
      return;
    }
    cells[cell] = value;
    marks[cell] = 0;
    const peers = this.geometry.peers[cell];
    for (let i = 0; i < peers.length; i++) marks[peers[i]] &= others;
    this.open--;
    this.version++;
  }

  /** Takes a set of values from a cell's candidates. */
  remove(cell: number, values: number): void {
    this.marks[cell] &= ~values;
    this.version++;
  }

  /** At `unit * size + value - 1`, the set of places in the unit where the value is a candidate. */
  places(): Int32Array {
    if (this.placesVersion !== this.version) this.updatePlaces();
    return this.placeSets;
  }

  /** A step changes few candidates, so only those are flipped. */
  private updatePlaces(): void {
    const { marks, placesMarks, placeSets } = this;
    const { size, unitsOf, placesOf } = this.geometry;
    for (let cell = 0; cell < marks.length; cell++) {
      const units = unitsOf[cell];
      const places = placesOf[cell];
      for (let changed = marks[cell] ^ placesMarks[cell]; changed !== 0; changed &= changed - 1) {
        for (let i = 0; i < units.length; i++) placeSets[units[i] * size + lowestIndex(changed)] ^= 1 << places[i];
      }
    }
    placesMarks.set(marks);
    this.placesVersion = this.version;
  }
}

/** The board with its givens placed. Throws `PuzzleError` if the techniques do not take it. */
export function stateOf(board: Board): State {
  const { cells, marks, notation } = board;
  const state = new State(geometryOf(board), notation, marks);
  if (marks) state.marks.set(marks);
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) state.place(cell, cells[cell]);
  return state;
}

/** Those of a set of values that are candidates in these cells. */
export function candidatesIn({ marks }: State, cells: readonly number[], values = ~0): Candidate[] {
  return cells.flatMap((cell) => valuesOf(marks[cell] & values).map((value): Candidate => [cell, value]));
}
