// Bitwise arithmetic on vectors, whatever a bit stands for.
import { SINK } from "./layout";

/** @inline */
export function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

/** @inline */
export function and3(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

/** @inline */
export function xor3(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** Set where at least two of the three are. @inline */
export function twoOf3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** Two of nine lie in different rows or different columns of a 3×3. @inline */
export function twoOf9(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128, i: v128): v128 {
  return v128.or(twoOf3(or3(a, b, c), or3(d, e, f), or3(g, h, i)), twoOf3(or3(a, d, g), or3(b, e, h), or3(c, f, i)));
}

/** A digit fits a line of a box only if boxes A and B can take it in the other two lines, one each. @inline */
export function fits(a1: v128, b1: v128, a2: v128, b2: v128): v128 {
  return v128.or(v128.and(a1, b2), v128.and(b1, a2));
}

/** @inline */
export function differ(a: v128, b: v128): bool {
  return v128.any_true(v128.xor(a, b));
}

/** The same as `twoOf3`, but it shares a step with `xor3`. Together they are a full adder. @inline */
export function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/**
 * Makes V8 compute `x` here. It keeps loads in order but puts arithmetic off until a store needs it,
 * so a long run of loads would otherwise overflow its 15 vector registers. @inline
 */
export function pin(x: v128): v128 {
  v128.store(SINK, x);
  return x;
}
