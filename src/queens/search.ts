// The column-by-column search of a board, as both the kernel and the baseline offer it.
import type { Board } from "./board.js";

/** Solutions end to end, `n` bytes each: the row of each column's queen. */
export type Solutions = Uint8Array;

export interface Search {
  /** In lexicographic order. Each batch is the caller's to keep, and takes a bounded time, so it may be empty. */
  list(board: Board): Generator<Solutions, void>;
  count(board: Board): bigint;
}

/** Each solution of each batch, as an array of its own. */
export function* eachSolution(batches: Iterable<Solutions>, n: number): Generator<number[], void> {
  for (const batch of batches) {
    for (let at = 0; at < batch.length; at += n) yield solutionAt(batch, at, n);
  }
}

function solutionAt(batch: Solutions, at: number, n: number): number[] {
  const rows = new Array<number>(n);
  for (let column = 0; column < n; column++) rows[column] = batch[at + column];
  return rows;
}
