// The kernel's memory.
//
// Only the candidates that singles leave are kept, numbered in the order of their cells. Each has a lane, in which it is
// assumed to be true. A vector has a bit for each of 128 lanes, and a page has all that is known in those lanes:
//
//   page    [ LIVING lanes | LIVED | a record for each candidate | for each constraint, the lanes in which it is open ]
//   record  [ POSSIBLE: the lanes in which the candidate is left | PLACED: the lanes in which it is true ]
//
// A state is a page for every 128 candidates. Each level of nested trials has a state of its own.
export const VECTOR: usize = 16;
export const LANES: usize = 128;
export const CELLS: usize = 81;
export const CANDIDATES: usize = 9 * CELLS;
/** A constraint is the candidates of a cell, or the places of a value in a unit. Exactly one of them is true. */
const CONSTRAINTS: usize = 4 * CELLS;

export const LIVING: usize = 0;
/** The lanes that were living when dead ones last had their candidates removed. */
export const LIVED: usize = VECTOR;
export const RECORDS: usize = 2 * VECTOR;
export const RECORD: usize = 2 * VECTOR;
export const POSSIBLE: usize = 0;
export const PLACED: usize = VECTOR;

/** What JavaScript writes, 16 bits a cell: the values that it may hold, and then the value of the solution, as a bit. */
export const MARKS: usize = 4096;
export const SOLUTION: usize = MARKS + 2 * CELLS;

/** By candidate, 16 bits: nine times its cell, plus its value from 0. */
export const NAMES: usize = SOLUTION + 2 * CELLS;
/** By name, 16 bits: the offset of the candidate's record in a page, or 0 if there is no such candidate. */
export const OFFSETS: usize = NAMES + 2 * CANDIDATES;
/** By unit, 16 bits: the values that its filled cells hold. */
export const TAKEN: usize = OFFSETS + 2 * CANDIDATES;
/** Each constraint in turn, in 16 bits: the offsets of its candidates' records, and then 0. */
export const MEMBERS: usize = TAKEN + 2 * 27;
/** By cell, a byte: how many candidates it has left. */
export const COUNTS: usize = MEMBERS + 2 * (4 * CANDIDATES + CONSTRAINTS);

/** Each level takes about a hundred times as long as the last, so no search comes near this. */
const MOST_DEPTH: i32 = 16;
/** By depth and candidate, a byte: its cell's count if the candidate awaits a trial, or else 0. */
export const WAITING: usize = COUNTS + CELLS;
export const STATES: usize = (WAITING + <usize>(MOST_DEPTH + 1) * CANDIDATES + 63) & ~63;
