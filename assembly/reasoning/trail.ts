// What a chain has found so far: a list of removals, each with its cause. src/techniques/rules/proof.ts reads it.
//
//   | cell | values removed | wave << 8 | cause | subject |
//
// A chain that fails ends in the entry that says why.
import { FOLLOW_SPACE, get, NOW, put, TRAIL, TRAIL_ENTRY_BYTES } from "./layout";

// The causes. The subject of the first two and of the last is a cell, and that of the others an index into `ACTIVE`.
export const ASSUMED = 0;
/** The subject has one candidate left, and is a peer. */
export const PEER = 1;
/** The cell is the last place in a unit for a value, whose bit is in the high half of the subject. */
export const LAST_PLACE = 2;
/** No filling of a premise has the values there. */
export const NOT_IN_FILLING = 3;
/** Every filling of a premise has the value, and the cell sees all its places. */
export const POINTING = 4;
// The failures.
/** The values have no place in a unit. */
export const NO_PLACE = 5;
export const NO_FILLING = 6;
export const NO_CANDIDATE = 7;

@unmanaged
class Trail {
  /** The set of the cells that have lost a candidate in this wave. */
  lowChanged!: v128;
  highChanged!: v128;
  length!: i32;
  wave!: i32;
  hasFailed!: bool;
}

export const trail = changetype<Trail>(FOLLOW_SPACE);
export const TRAIL_END: usize = FOLLOW_SPACE + 48;

/** Takes from a cell those of the values that it still has. @inline */
export function remove(cell: i32, values: i32, cause: i32, subject: i32): void {
  if (get(NOW, cell) & values) removePresent(cell, get(NOW, cell) & values, cause, subject);
}

function removePresent(cell: i32, values: i32, cause: i32, subject: i32): void {
  if (trail.hasFailed) return;
  record(cell, values, cause, subject);
  put(NOW, cell, get(NOW, cell) ^ values);
  const byte = changetype<usize>(trail) + (cell >> 3);
  store<u8>(byte, i32(load<u8>(byte)) | (1 << (cell & 7)));
  if (get(NOW, cell) === 0) fail(0, NO_CANDIDATE, cell);
}

export function fail(values: i32, cause: i32, subject: i32): void {
  if (!trail.hasFailed) record(0, values, cause, subject);
  trail.hasFailed = true;
}

/** @inline */
function record(cell: i32, values: i32, cause: i32, subject: i32): void {
  const entry = TRAIL + trail.length++ * TRAIL_ENTRY_BYTES;
  store<i32>(entry, cell);
  store<i32>(entry, values, 4);
  store<i32>(entry, (trail.wave << 8) | cause, 8);
  store<i32>(entry, subject, 12);
}
