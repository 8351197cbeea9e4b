// A triad is the OR of the three cells that a line shares with a box. Each digit has six in each box.
//
//     a b c   top
//     d e f   centre
//     g h i   bottom
//   left middle right
import { VECTOR } from "../layout";
import { or3 } from "../logic";

export const TOP: usize = 0;
export const CENTRE: usize = VECTOR;
export const BOTTOM: usize = 2 * VECTOR;
export const LEFT: usize = 3 * VECTOR;
export const MIDDLE: usize = 4 * VECTOR;
export const RIGHT: usize = 5 * VECTOR;

/** Writes one digit's triads. @inline */
export function putTriads(
  triads: usize,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  e: v128,
  f: v128,
  g: v128,
  h: v128,
  i: v128,
): void {
  const top = or3(a, b, c);
  const centre = or3(d, e, f);
  const bottom = or3(g, h, i);
  const left = or3(a, d, g);
  const middle = or3(b, e, h);
  const right = or3(c, f, i);
  v128.store(triads, top, TOP);
  v128.store(triads, centre, CENTRE);
  v128.store(triads, bottom, BOTTOM);
  v128.store(triads, left, LEFT);
  v128.store(triads, middle, MIDDLE);
  v128.store(triads, right, RIGHT);
}
