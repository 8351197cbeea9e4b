// Gives each diagonal that joins two quarters of a board a bit of a 64-bit signature.
import { type Board, bitsOf, lowBits } from "./board.js";

/**
 * The kernel has a table for each byte of a signature. Fewer bytes are fewer look-ups, but in larger tables:
 * these are the most bits that five and six bytes hold before the tables crowd the cache.
 */
const FIVE_BYTES = 36;
const SIX_BYTES = 44;

export interface Halves {
  /** By `half * 32 + column`: the open rows, counted from the edge of the board. The top half is 0. */
  open: Int32Array;
  /** By `(half * 32 + column) * 16 + row`: the square's diagonals, as two words. */
  signatures: Int32Array;
  /** Every bit in use, and the two that mark ties. */
  bits: BigUint64Array;
}

/** The columns of the left quarters. An odd board's middle column is one. */
export const leftColumns = (n: number): number => lowBits((n + 1) >> 1);

/** Any queen of an odd board's middle row must already be placed. */
export function halvesOf(board: Board, hasTies: boolean, bytes?: number): Halves {
  const n = board.length;
  const open = new Int32Array(2 * 32);
  const diagonals = Array.from({ length: 4 * n }, () => ({ quarters: 0, squares: [] as number[] }));
  for (const [column, rows] of board.entries()) {
    for (const row of bitsOf(rows)) {
      if (2 * row === n - 1) continue;
      const half = 2 * row < n ? 0 : 1;
      const depth = half ? n - 1 - row : row;
      open[half * 32 + column] |= 1 << depth;
      for (const diagonal of [diagonals[2 * (row + column)], diagonals[2 * (row - column + n - 1) + 1]]) {
        diagonal.quarters |= 1 << (2 * half + ((leftColumns(n) >> column) & 1));
        diagonal.squares.push((half * 32 + column) * 16 + depth);
      }
    }
  }
  // The longest come first, where the kernel looks for one to partition by.
  const shared = diagonals
    .filter(({ quarters }) => quarters & (quarters - 1))
    .sort((a, b) => b.squares.length - a.squares.length);
  const count = shared.length + (hasTies ? 2 : 0);
  const spread = bytes ?? (count <= FIVE_BYTES ? 5 : count <= SIX_BYTES ? 6 : 8);
  const bitOf = (index: number): number => (index % spread) * 8 + Math.floor(index / spread);
  const signatures = new Int32Array(2 * 32 * 16 * 2);
  for (const [index, { squares }] of shared.entries()) {
    const bit = bitOf(index);
    for (const square of squares) signatures[square * 2 + (bit >> 5)] |= 1 << bit;
  }
  const masks = Array.from({ length: count }, (_, index) => 1n << BigInt(bitOf(index)));
  const [first = 0n, second = 0n] = masks.slice(shared.length);
  const used = masks.reduce((all, mask) => all | mask, 0n);
  return { open, signatures, bits: BigUint64Array.of(used, first, second) };
}
