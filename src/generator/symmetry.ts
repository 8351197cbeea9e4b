// An orbit is a set of cells that a symmetry maps onto each other. Its clues stay or go together.
import { quote } from "../errors.js";

type Move = (row: number, column: number, last: number) => [row: number, column: number];

const MOVES = {
  none: (row, column) => [row, column],
  "rotate-180": (row, column, last) => [last - row, last - column],
  "rotate-90": (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
} satisfies Record<string, Move>;

/** `mirror` swaps left and right. `diagonal` reflects in the one that starts at the top left. */
export type Symmetry = keyof typeof MOVES;

export type Orbits = readonly (readonly number[])[];

export const SYMMETRIES = /* @__PURE__ */ Object.keys(MOVES) as readonly Symmetry[];

export function checkSymmetry(name: unknown = "none"): Symmetry {
  if (SYMMETRIES.includes(name as Symmetry)) return name as Symmetry;
  throw new RangeError(`unknown symmetry ${quote(name)}: expected ${SYMMETRIES.join(", ")}`);
}

const known = /* @__PURE__ */ new Map<string, Orbits>();

/** In the order of their first cells. */
export function orbitsOf(symmetry: Symmetry, size: number): Orbits {
  const key = `${symmetry} ${size}`;
  if (!known.has(key)) known.set(key, listOrbits(symmetry, size));
  return known.get(key) as Orbits;
}

/** The cell that the symmetry maps this one to. */
export function imageOf(cell: number, symmetry: Symmetry, size: number): number {
  const move: Move = MOVES[symmetry];
  const [row, column] = move(Math.floor(cell / size), cell % size, size - 1);
  return row * size + column;
}

function listOrbits(symmetry: Symmetry, size: number): Orbits {
  const orbits: number[][] = [];
  for (let first = 0; first < size * size; first++) {
    const orbit: number[] = [];
    for (let cell = first; !orbit.includes(cell); cell = imageOf(cell, symmetry, size)) orbit.push(cell);
    if (first === Math.min(...orbit)) orbits.push(orbit);
  }
  return orbits;
}

/** Whether some of the orbits together have from `least` to `most` cells. */
export function canTotal(orbits: Orbits, least: number, most: number): boolean {
  // Bit n is set if some have n cells.
  const totals = orbits.reduce((set, { length }) => set | (set << BigInt(length)), 1n);
  return BigInt.asUintN(most + 1, totals) >> BigInt(least) > 0n;
}
