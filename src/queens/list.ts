import { type Board, lowBits } from "./board.js";
import { search } from "./engines.js";
import { boardOf, isOpen, type QueensJob } from "./job.js";
import type { Solutions } from "./search.js";
import { isLeast } from "./symmetry.js";

/** The most that a listing keeps of its first solutions. That is half of them up to N = 15. */
const KEPT_BYTES = 16 * 2 ** 20;

/** A job's solutions in lexicographic order. A batch may be empty, and must not be changed. */
export function* listJob(job: QueensJob): Generator<Solutions, void> {
  const board = boardOf(job);
  if (job.distinct) return yield* listDistinct(board);
  yield* isOpen(job) ? listOpen(board) : search().list(board);
}

/** The last solutions of an open board are the first ones upside down, in reverse order, so they need no search. */
function* listOpen(board: Board): Generator<Solutions, void> {
  const n = board.length;
  /** By the row of the first queen, all its solutions. */
  const kept: Solutions[][] = [];
  let room = KEPT_BYTES;
  for (let first = 0; first < n; first++) {
    if (n - 1 - first < kept.length) {
      for (const batch of kept[n - 1 - first].reverse()) yield mirrored(batch, n);
      continue;
    }
    const batches: Solutions[] = [];
    for (const batch of search().list(board.with(0, 1 << first))) {
      room -= batch.length;
      if (room >= 0 && batch.length > 0) batches.push(batch);
      yield batch;
    }
    if (room >= 0) kept.push(batches);
  }
}

function mirrored(batch: Solutions, n: number): Solutions {
  const images = new Uint8Array(batch.length);
  for (let from = batch.length - n, to = 0; from >= 0; from -= n) {
    for (let column = 0; column < n; column++) images[to++] = n - 1 - batch[from + column];
  }
  return images;
}

function* listDistinct(board: Board): Generator<Solutions, void> {
  const n = board.length;
  // In a least image, no border queen is nearer to a corner than the first.
  for (let first = 0; 2 * first < n; first++) {
    const inner = lowBits(n - first) & ~lowBits(first);
    const corners = 1 | (1 << (n - 1));
    const narrowed = board.map((rows, column) => ((inner >> column) & 1 ? rows : rows & ~corners));
    narrowed[n - 1] &= inner;
    narrowed[0] = 1 << first;
    for (const batch of search().list(narrowed)) yield leastOnly(batch, n);
  }
}

function leastOnly(batch: Solutions, n: number): Solutions {
  let end = 0;
  for (let at = 0; at < batch.length; at += n) {
    if (!isLeast(batch.subarray(at, at + n))) continue;
    batch.copyWithin(end, at, at + n);
    end += n;
  }
  return batch.subarray(0, end);
}
