import type { Notation } from "../../sudoku/notation.js";
import { group, type Point } from "./markup.js";

/** The side of a cell. The grid's top left corner is the origin. */
export const CELL = 100;

const FADED = { opacity: 0.3 };

/** From the bottom up. */
const LAYERS = ["shading", "lines", "grid", "rings", "outlines", "clues", "tints", "digits"] as const;

/** The point `distance` from `start` along `direction`. */
export const moved = ([x, y]: Point, [dx, dy]: Point, distance = 1): Point => [x + dx * distance, y + dy * distance];

export const distanceBetween = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** Of length 1. */
export const directionTo = (from: Point, to: Point): Point =>
  moved([0, 0], moved(to, from, -1), 1 / (distanceBetween(from, to) || 1));

/** A quarter turn clockwise. */
export const turned = ([dx, dy]: Point): Point => [-dy, dx];

export const middleOf = (points: readonly Point[]): Point =>
  points.reduce((sum, point) => moved(sum, point, 1 / points.length), [0, 0]);

/** One board while it is drawn: its layers, and the room that clues have taken. */
export class Canvas {
  readonly #layers = LAYERS.map(() => new Set<string>());
  readonly #claims = new Map<string, number>();
  /** The top left and bottom right of all that is drawn. */
  bounds: [Point, Point];
  /** While this is set, what is added is drawn faintly, so that the rest stands out. */
  isFaded = false;

  constructor(
    readonly size: number,
    readonly notation: Notation,
  ) {
    this.bounds = [
      [0, 0],
      [size * CELL, size * CELL],
    ];
  }

  /** A part that is already there, such as the circle of two arrows, is drawn once. */
  add(layer: (typeof LAYERS)[number], ...parts: string[]): void {
    for (const part of parts) this.#layers[LAYERS.indexOf(layer)].add(this.isFaded ? group(FADED, [part]) : part);
  }

  /** Takes a place, and says how many took it before, so that clues can make way for each other. */
  claim(...place: unknown[]): number {
    const earlier = this.#claims.get(place.join()) ?? 0;
    this.#claims.set(place.join(), earlier + 1);
    return earlier;
  }

  /** Makes room for a clue outside the grid. */
  include([x, y]: Point, radius: number): void {
    const [[left, top], [right, bottom]] = this.bounds;
    this.bounds = [
      [Math.min(left, x - radius), Math.min(top, y - radius)],
      [Math.max(right, x + radius), Math.max(bottom, y + radius)],
    ];
  }

  readonly centre = (cell: number): Point => [
    ((cell % this.size) + 0.5) * CELL,
    (Math.floor(cell / this.size) + 0.5) * CELL,
  ];

  /** The cell a step away, if the grid has one. */
  neighbour(cell: number, [dx, dy]: Point): number | undefined {
    const [row, column] = [Math.floor(cell / this.size) + dy, (cell % this.size) + dx];
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.size ? row * this.size + column : undefined;
  }

  /** Whether two cells share a side or a corner. */
  touch(a: number, b: number): boolean {
    return distanceBetween(this.centre(a), this.centre(b)) < 2 * CELL;
  }

  readonly symbol = (value: number): string => this.notation.symbols[value - 1];

  toString(): string {
    return this.#layers.flatMap((parts) => [...parts]).join("");
  }
}
