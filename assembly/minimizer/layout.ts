// The kernel's memory, after that of the search whose frames it uses. lanes/single/frame.ts draws a frame.
import { FRAME, SEARCH_END, SLOT } from "../lanes/layout";

/** The frame of the known solution. */
export const KNOWN: usize = SEARCH_END;
/** The frame of the clues that have had their turn and stayed. */
export const KEPT: usize = KNOWN + FRAME;
/** For easy.ts: the clues that are left, and those with the cells that easy steps have filled. */
export const CLUES: usize = KEPT + FRAME;
export const FILLED: usize = CLUES + FRAME;
/** The digits that each of a box's three rows lacks, and then its three columns. */
export const MISSING: usize = FILLED + FRAME;
/** The digits that fit each empty cell's row and column. */
export const OPEN: usize = MISSING + FRAME;
/** By step of the order, the frame of what the clues after that step imply. */
export const IMPLIED: usize = OPEN + FRAME;
/** By cell, the offset in a frame of the byte that holds its guard bit. */
export const OFFSETS: usize = IMPLIED + SLOT * FRAME;

// What crosses to and from JavaScript, a byte a cell.
export const PUZZLE: usize = OFFSETS + SLOT;
export const SOLUTION: usize = PUZZLE + SLOT;
export const ORDER: usize = SOLUTION + SLOT;
