// The kernel's memory. A set of values is a u16 in which value 1 is bit 0, and a set of cells is 256 bits.
//
// A premise is a condition on a few cells, written by src/techniques/rules/encode.ts as 32-bit words:
//
//   | set of its cells (8) | kind | count | first | cells… | peers… | table… |
//
//   kind    first                table
//   SUM     the total            a weight for each cell
//   GRAPH   the first node       where each node's edges start, in bytes from the table; and then the edges
//   CASES   the number of cases  for each case, a set of values for each cell
//   UNIT
//
// Bit i of a cell's `peers` word says that it must differ from the cell i + 1 places further on.

export const MAX_CELLS = 256;
export const MAX_VALUES = 16;
export const CELL_SET_BYTES = MAX_CELLS / 8;
const MAX_CANDIDATES = MAX_CELLS * MAX_VALUES;
const MAX_ACTIVE = 1 << 16;
/** A list of sets of values, one for each cell, with room to read two vectors past its end. */
export const SETS_BYTES = 2 * MAX_CELLS + 32;

export const SUM = 0;
export const GRAPH = 1;
/** Cells that hold every value once. */
export const UNIT = 2;
/** Cells that differ, and fit one of several cases. */
export const CASES = 3;

@unmanaged
export class Premise {
  lowCells!: v128;
  highCells!: v128;
  kind!: i32;
  count!: i32;
  first!: i32;
}
const PREMISE_HEAD: usize = CELL_SET_BYTES + 12;

/** @inline */
export function cellAt(premise: Premise, place: i32): i32 {
  return load<i32>(changetype<usize>(premise) + (place << 2), PREMISE_HEAD);
}

/** The address of list 0 (the cells), 1 (the peers) or 2 (the table). @inline */
export function listOf(premise: Premise, list: i32): usize {
  return changetype<usize>(premise) + PREMISE_HEAD + ((list * premise.count) << 2);
}

@unmanaged
class Problem {
  cellCount!: i32;
  /** Goes up with each `reasoningStart`, which makes all cached fillings stale. */
  number!: i32;
  /** Steps of work since then. Searches are bounded by this count, so that their results do not depend on a clock. */
  work!: i32;
}

export const problem = changetype<Problem>(1024);

/** By cell: the set of its peers. */
export const PEERS: usize = 2048;
/** The candidates of each cell: as the driver wrote them, at the start of a chain's wave, and at present. */
export const BOARD: usize = PEERS + MAX_CELLS * CELL_SET_BYTES;
export const BEFORE: usize = BOARD + SETS_BYTES;
export const NOW: usize = BEFORE + SETS_BYTES;
/** By place in one premise: the candidates that a filling may use, and those that some filling does. */
export const CANDIDATES: usize = NOW + SETS_BYTES;
export const KEPT: usize = CANDIDATES + SETS_BYTES;
/** A byte for each `cell × 16 + value - 1`: the result of a search. */
export const DEPTHS: usize = KEPT + SETS_BYTES;
/** The addresses of the premises that chains may use. */
export const ACTIVE: usize = DEPTHS + MAX_CANDIDATES;
/** What a chain has found, as trail.ts draws it. Each entry but the last removes a candidate. */
export const TRAIL: usize = ACTIVE + 4 * MAX_ACTIVE;
export const TRAIL_ENTRY_BYTES = 16;
/** Each of the other files lays out its own part. */
export const FOLLOW_SPACE: usize = TRAIL + TRAIL_ENTRY_BYTES * (MAX_CANDIDATES + 1);
export const FILLINGS_SPACE: usize = FOLLOW_SPACE + (1 << 16);
export const MATCHING_SPACE: usize = FILLINGS_SPACE + (1 << 12);
export const IN_ORDER_SPACE: usize = MATCHING_SPACE + (1 << 12);
export const CACHE_SPACE: usize = IN_ORDER_SPACE + (2 << 20);
/** The driver writes premises from here on, and grows the memory to hold them. */
const PREMISES: usize = CACHE_SPACE + (8 << 20);

export function reasoningStart(cellCount: i32): void {
  problem.cellCount = cellCount;
  problem.number++;
  problem.work = 0;
}

/** The work done since the last call. */
export function reasoningWork(): i32 {
  const work = problem.work;
  problem.work = 0;
  return work;
}

export const reasoningPeers = PEERS;
export const reasoningBoard = BOARD;
export const reasoningCandidates = CANDIDATES;
export const reasoningKept = KEPT;
export const reasoningDepths = DEPTHS;
export const reasoningActive = ACTIVE;
export const reasoningTrail = TRAIL;
export const reasoningPremises = PREMISES;

/** @inline */
export function get(sets: usize, index: i32): i32 {
  return load<u16>(sets + (index << 1));
}

/** @inline */
export function put(sets: usize, index: i32, values: i32): void {
  store<u16>(sets + (index << 1), values);
}

/** Also true of the empty set. @inline */
export function isSingle(values: i32): bool {
  return (values & (values - 1)) === 0;
}
