// The kernel's memory.

export const VECTOR: usize = 16;
/** The most puzzles, or solutions, that one call takes or leaves. */
export const SLOT_COUNT: i32 = 8192;
/** A puzzle or a solution as text. */
export const SLOT: usize = 81;
/** The most text that one call takes: room for 1,024 puzzles as pencil marks. More would leave the cache. */
export const PUZZLE_BYTES: usize = 1024 * 9 * SLOT;

/** With fewer cells solved, as in hard pencil-mark puzzles, points for open neighbours would mislead the choice of cell. */
export const MANY_SOLVED: i32 = 21;

// The single search

export const FRAME: usize = 10 * VECTOR;
export const CONSTANTS: usize = 4096;
export const CHARACTERS: usize = CONSTANTS + 20 * VECTOR;
/** A vector for each place in a box. */
export const SCRATCH: usize = CHARACTERS + 256 * 4;
/** Written, never read. */
export const SINK: usize = SCRATCH + 9 * VECTOR;
/** Laid out as a frame: a byte for each cell, which says whether it is a killer. See single/choose.ts. */
export const PENALTIES: usize = SINK + VECTOR;
export const STACK: usize = PENALTIES + FRAME;
/** Each frame has one more cell solved than the frame below it. A module that only searches may use what follows. */
export const SEARCH_END: usize = STACK + 82 * FRAME;

// The wide search

export const LANE_COUNT: i32 = 128;
/** A vector for each digit of one cell. */
export const CELL: usize = 9 * VECTOR;
/** Text moves 16 cells at a time, so there is room for 96. */
const CELLS: usize = 96 * CELL;
export const DEPTH_BITS: usize = 4;
/** A box's three row triads, then its three column triads. */
export const TRIADS: usize = 6 * VECTOR;
/** A byte for each candidate, rounded up to whole vectors. */
export const STAGED_ROW: usize = 46 * VECTOR;

export const BOXES: usize = (SEARCH_END + 63) & ~63;
export const LANE_SETS: usize = BOXES + 12 * VECTOR;
export const WIDE_SCRATCH: usize = LANE_SETS + 20 * VECTOR;
export const LANE_SLOTS: usize = WIDE_SCRATCH + 144 * VECTOR;
export const BOARD: usize = LANE_SLOTS + <usize>LANE_COUNT * 4;
export const NOTES: usize = BOARD + CELLS;
export const KEYS: usize = NOTES + CELLS;
export const STAMPS: usize = KEYS + CELLS;
export const BOX_TRIADS: usize = STAMPS + CELLS * DEPTH_BITS;
/** By box and digit: a sweep with checks left it two places or more in the box. */
export const TWO_PLACES: usize = BOX_TRIADS + 81 * TRIADS;
export const STAGED: usize = TWO_PLACES + 9 * CELL;

// What crosses to and from JavaScript. Text is read in whole vectors, hence the slack.

const SLOTS: usize = <usize>SLOT_COUNT;
export const JOB: usize = STAGED + 16 * STAGED_ROW;
export const OUTCOMES: usize = JOB + VECTOR;
export const GUESSES: usize = OUTCOMES + SLOTS;
export const SOLUTIONS: usize = GUESSES + SLOTS * 4;
export const PUZZLES: usize = SOLUTIONS + SLOTS * SLOT;
export const LANES_END: usize = PUZZLES + PUZZLE_BYTES + VECTOR;
