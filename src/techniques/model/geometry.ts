// All that a technique may know of a board's shape and rules.
import { PuzzleError } from "../../errors.js";
import type { Board } from "../../sudoku/board.js";
import { peersOf, rulesBeyondGroups, unitsOf } from "../../sudoku/groups.js";
import type { CheckedRule } from "../../sudoku/rules/types.js";
import { isSeveral } from "./bits.js";
import type { Unit } from "./facts.js";
import { describeUnits } from "./unit-kinds.js";

/** A set of values is one 32-bit word. */
export const MAX_SIZE = 32;
/** A cell's units are its row, its column, its box, and then any others. */
const BOX = 2;

/** Two units that share several cells: `inFrom` and `inTo` are those cells as places in each. */
export interface Crossing {
  readonly from: number;
  readonly to: number;
  readonly inFrom: number;
  readonly inTo: number;
}

export class Geometry {
  readonly size: number;
  /** The set of every value, which is also the set of every place in a unit. */
  readonly all: number;
  /** Groups of cells that hold each value once: the rows, the columns, the boxes or regions, then those of rules. */
  readonly units: readonly Uint16Array[];
  readonly unitNames: readonly string[];
  /** The kind and the number of each unit. */
  readonly unitKinds: readonly Unit[];
  /** The rules of the board, beyond its rows, columns and boxes or regions. */
  readonly rules: readonly CheckedRule[];
  /** For each cell, its units, and its place in each of them. */
  readonly unitsOf: number[][];
  readonly placesOf: readonly number[][];
  /** For each cell, the cells that must differ from it. */
  readonly peers: readonly Uint16Array[];
  readonly peersInBox: readonly Uint16Array[];
  readonly peersBeyondBox: readonly Uint16Array[];
  /** The most peers, and the most units, that any cell has. */
  readonly mostPeers: number;
  readonly mostUnits: number;
  /** Whether rows, columns and boxes are the only rules. */
  readonly plain: boolean;
  /** Whether a rule asks more than that values differ. Such a board has a scale of its own. */
  readonly hasRulesBeyondGroups: boolean;
  /** At `unit * size + place`, the crossings from that unit that have that place. */
  readonly crossings: Crossing[][];
  private readonly sight: Uint8Array;

  constructor(board: Board) {
    const named = unitsOf(board);
    const units = named.map(({ cells }) => Uint16Array.from(cells));
    const peers = peersOf(board);
    this.size = board.shape.size;
    this.all = (2 ** this.size - 1) | 0;
    this.units = units;
    this.unitNames = named.map(({ name }) => name);
    this.unitKinds = describeUnits(board);
    this.rules = board.rules ?? [];
    this.peers = peers;
    this.plain = !board.rules && !board.shape.regions;
    this.hasRulesBeyondGroups = rulesBeyondGroups(board).length > 0;
    this.unitsOf = peers.map(() => []);
    this.sight = new Uint8Array(peers.length ** 2);
    peers.forEach((seen, cell) => {
      for (const peer of seen) this.sight[cell * peers.length + peer] = 1;
    });
    units.forEach((cells, unit) => {
      for (const cell of cells) this.unitsOf[cell].push(unit);
    });
    this.placesOf = this.unitsOf.map((own, cell) => own.map((unit) => units[unit].indexOf(cell)));
    const inOneBox = (cell: number, peer: number) => this.boxOf(cell) === this.boxOf(peer);
    this.peersInBox = peers.map((seen, cell) => seen.filter((peer) => inOneBox(cell, peer)));
    this.peersBeyondBox = peers.map((seen, cell) => seen.filter((peer) => !inOneBox(cell, peer)));
    this.mostPeers = Math.max(...peers.map(({ length }) => length));
    this.mostUnits = Math.max(...this.unitsOf.map(({ length }) => length));
    this.crossings = units.flatMap((_, from) => this.crossingsFrom(from));
  }

  isBox(unit: number): boolean {
    return unit >= 2 * this.size && unit < 3 * this.size;
  }

  /** A cell's box, or its region. */
  boxOf(cell: number): number {
    return this.unitsOf[cell][BOX];
  }

  /** Whether two cells are peers. */
  sees(cell: number, other: number): boolean {
    return this.sight[cell * this.peers.length + other] === 1;
  }

  /** Whether two units have no cell in common. */
  areApart(unit: number, other: number): boolean {
    return this.units[unit].every((cell) => !this.unitsOf[cell].includes(other));
  }

  /** The units that hold every one of these cells. */
  sharedUnits(cells: readonly number[]): number[] {
    return this.unitsOf[cells[0]].filter((unit) => cells.every((cell) => this.unitsOf[cell].includes(unit)));
  }

  private crossingsFrom(from: number): Crossing[][] {
    const inFrom = new Int32Array(this.units.length);
    const inTo = new Int32Array(this.units.length);
    this.units[from].forEach((cell, place) => {
      for (const to of this.unitsOf[cell]) {
        inFrom[to] |= 1 << place;
        inTo[to] |= 1 << this.units[to].indexOf(cell);
      }
    });
    return Array.from(this.units[from], (cell) =>
      this.unitsOf[cell]
        .filter((to) => to !== from && isSeveral(inFrom[to]))
        .map((to) => ({ from, to, inFrom: inFrom[to], inTo: inTo[to] })),
    );
  }
}

let last: (Pick<Board, "shape" | "rules"> & { geometry: Geometry }) | undefined;

/** Throws `PuzzleError` for a board that the techniques do not take. */
export function geometryOf(board: Board): Geometry {
  const { shape, rules } = board;
  if (last?.shape === shape && last.rules === rules) return last.geometry;
  if (shape.size > MAX_SIZE) {
    const message = `techniques work on boards up to ${MAX_SIZE}×${MAX_SIZE}, not ${shape.size}×${shape.size}`;
    throw new PuzzleError("unsupported-size", message);
  }
  last = { shape, rules, geometry: new Geometry(board) };
  return last.geometry;
}
