// The order in which clues are tried: every cell, an orbit after an orbit.
import { ORDER } from "./layout";

/** Set on the last cell of each orbit. */
const ORBIT_END: u8 = 0x80;

/** @inline */
export function cellAt(step: usize): usize {
  return load<u8>(step, ORDER) & ~ORBIT_END;
}

/** The step after the orbit that begins at `start`. @inline */
export function orbitEnd(start: usize): usize {
  let last = start;
  while (!(load<u8>(last, ORDER) & ORBIT_END)) last++;
  return last + 1;
}
