// The scalar searches' memory. src/engines/bitboard/frames.ts draws the frames and makes the tables.
import { SCALAR } from "../layout";

export const WORD: i32 = 4;
export const DIGIT: i32 = 4 * WORD;
export const SEEN: i32 = 3 * WORD;
export const OPEN: i32 = 9 * DIGIT;
export const FRAME: i32 = OPEN + DIGIT;

export const BOARD: usize = SCALAR;

export const COLUMN_OF: usize = BOARD + 32 * WORD;
export const PEERS_IN_BAND: usize = COLUMN_OF + 27 * WORD;
export const ALONE_IN_ROW: usize = PEERS_IN_BAND + 27 * WORD;
export const ALONE_IN_BOX: usize = ALONE_IN_ROW + 512 * WORD;
export const REPORT: usize = ALONE_IN_BOX + 512 * WORD;
export const STACK: usize = REPORT + 2 * WORD;
