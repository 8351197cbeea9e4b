// The column-by-column search in WebAssembly. Its stack is kept here between steps, so searches are independent.
import type { Board } from "./board.js";
import { kernel } from "./kernel.js";
import type { Search, Solutions } from "./search.js";

// The stack in words, as assembly/queens/walk.ts draws it: 32 levels, the queens, and the unfinished columns.
const LEVEL = 8;
const UNFINISHED = 32 * LEVEL + 8;

/** How many of the last columns are looked up in the kernel's table of endings: as many as its memory holds. */
function endingColumns(n: number): number {
  return n <= 14 ? n >> 1 : n <= 17 ? 6 : 0;
}

export const walker: Search = {
  *list(board: Board): Generator<Solutions, void> {
    const instance = kernel();
    for (const found of steps(board)) {
      yield instance.read(instance.exports.QUEENS_FOUND.value, new Uint8Array(found * board.length));
    }
  },

  count(board: Board): bigint {
    let total = 0n;
    for (const found of steps(board)) total += BigInt(found);
    return total;
  },
};

function* steps(board: Board): Generator<number, void> {
  const instance = kernel();
  const { QUEENS_WALK, queensWalk } = instance.exports;
  const stack = new Int32Array(UNFINISHED + 1);
  for (const [column, rows] of board.entries()) stack[column * LEVEL] = rows;
  stack[1] = board[0];
  stack[UNFINISHED] = board.includes(0) ? 0 : 1;
  while (stack[UNFINISHED] !== 0) {
    instance.write(QUEENS_WALK.value, stack);
    const found = queensWalk(board.length, board.length - endingColumns(board.length));
    instance.read(QUEENS_WALK.value, stack);
    yield found;
  }
}
