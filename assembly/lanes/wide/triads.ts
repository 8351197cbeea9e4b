// A triad is the OR of the three cells that a line shares with a box. Each digit has six in each box.
//
//     a b c   top
//     d e f   centre
//     g h i   bottom
//   left middle right
import { VECTOR } from "../layout";
import { or3 } from "../logic";
import { ALIVE, add, CHANGED, keep } from "./lanes";

export const TOP: usize = 0;
export const CENTRE: usize = VECTOR;
export const BOTTOM: usize = 2 * VECTOR;
export const LEFT: usize = 3 * VECTOR;
export const MIDDLE: usize = 4 * VECTOR;
export const RIGHT: usize = 5 * VECTOR;

/** Writes one digit's triads. With checks, it also notes the lanes where they change or are empty. @inline */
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
  hasChecks: bool,
): void {
  const top = or3(a, b, c);
  const centre = or3(d, e, f);
  const bottom = or3(g, h, i);
  const left = or3(a, d, g);
  const middle = or3(b, e, h);
  const right = or3(c, f, i);
  if (hasChecks) {
    const rows = or3(
      v128.xor(v128.load(triads, TOP), top),
      v128.xor(v128.load(triads, CENTRE), centre),
      v128.xor(v128.load(triads, BOTTOM), bottom),
    );
    const columns = or3(
      v128.xor(v128.load(triads, LEFT), left),
      v128.xor(v128.load(triads, MIDDLE), middle),
      v128.xor(v128.load(triads, RIGHT), right),
    );
    add(CHANGED, v128.or(rows, columns));
    keep(ALIVE, or3(top, centre, bottom));
  }
  v128.store(triads, top, TOP);
  v128.store(triads, centre, CENTRE);
  v128.store(triads, bottom, BOTTOM);
  v128.store(triads, left, LEFT);
  v128.store(triads, middle, MIDDLE);
  v128.store(triads, right, RIGHT);
}
