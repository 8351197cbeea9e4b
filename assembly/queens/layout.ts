// The queens region. Lists take whatever room it has; a board too big for them is counted in pieces.
import { QUEENS, SCALAR } from "../layout";

const LARGEST: usize = 32;
const HALF: usize = LARGEST / 2;

// The walk: see walk.ts. JavaScript copies WALK in and out, so that a search can pause.
export const WALK: usize = QUEENS;
export const LEVEL_BYTES: usize = 32;
export const WALK_QUEENS: usize = WALK + LARGEST * LEVEL_BYTES;
/** A bit for each column with rows left to try. Backing up goes straight to the last of them. */
export const WALK_UNFINISHED: usize = WALK_QUEENS + LARGEST;
export const FOUND: usize = WALK_UNFINISHED + 32;
export const FOUND_END: usize = FOUND + 32 * 1024;

// The table of endings: see endings.ts.
/** The most that seven rows can have. One opening's solutions are all written, even past FOUND_END. */
const MOST_ENDINGS: usize = 5040;
export const ENDING: usize = 8;
/** The bytes of a bitmap that are tested together. */
export const STRIP: usize = 64;
/** The endings that fit the opening in hand. */
export const FITTING: usize = FOUND_END + MOST_ENDINGS * LARGEST;
export const UNATTACKED: usize = FITTING + MOST_ENDINGS * ENDING;
/** An entry of eight bytes for each set of up to 17 rows that has row 0. */
export const ENDING_INDEX: usize = UNATTACKED + STRIP;
export const ENDING_INDEX_BYTES: usize = 8 << 16;

// Counting by halves.
/** For each half and column: the u32 of open rows, counted from the board's edge. */
export const OPEN: usize = ENDING_INDEX + ENDING_INDEX_BYTES;
/** For each half, column and row: the square's u64 signature. */
export const SIGNATURES: usize = OPEN + 2 * LARGEST * 4;
/** Three u64 that JavaScript writes: every bit that a signature may have, and a bit for each half to mark ties with. */
export const USED: usize = SIGNATURES + 2 * LARGEST * HALF * 8;
export const MARKS: usize = USED + 8;
/** A u32 for each set of rows in a half. */
export const TALLIES: usize = USED + 64;

/** A bit for each half-board in a block. */
export const BLOCK_BYTES: usize = 32;
export const PLANES: usize = TALLIES + (4 << HALF);
/** For each byte of a signature and each value of it: the half-boards of the block that share no bit with it. */
export const COMPATIBLE: usize = PLANES + 64 * BLOCK_BYTES;
export const TABLE_BYTES: usize = 256 * BLOCK_BYTES;

export const LISTS: usize = COMPATIBLE + 8 * TABLE_BYTES;
export const END: usize = SCALAR;
