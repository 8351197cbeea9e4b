// The kernel's memory, after that of the search whose frames it uses. lanes/single/frame.ts draws a frame.
import { FRAME, SEARCH_END, SLOT } from "../lanes/layout";

/** The frame of the candidates whose solutions have not all been seen. */
export const UNSEEN: usize = SEARCH_END;
/** The frames of the candidates that one solution seen so far has, and that two have. */
export const ONCE: usize = UNSEEN + FRAME;
export const TWICE: usize = ONCE + FRAME;
/** The frames of the solutions that were the first to have some candidate. There is at most one for each. */
export const FIRSTS: usize = TWICE + FRAME;

// What crosses to and from JavaScript.
/** A byte a cell: its value, or 0. */
export const GIVENS: usize = FIRSTS + 9 * SLOT * FRAME;
/** By cell, 16 bits: the values that it has in some solution, and then those that it has in exactly one. */
export const IN_SOME: usize = GIVENS + SLOT + 1;
export const IN_ONE: usize = IN_SOME + 2 * SLOT;
