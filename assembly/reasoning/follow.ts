// Chains through rules: assume a candidate, and follow it wave by wave until something fails. The waves are its depth.
import { BOARD, DEPTHS, get, isSingle, MAX_VALUES, NOW, problem, put, SETS_BYTES } from "./layout";
import { ASSUMED, remove, trail } from "./trail";
import { applyPremises, PLACED, placeSingles, WAVE_END } from "./wave";

/** `PLACED` as it is before any assumption. */
const FILLED: usize = WAVE_END;
/** By cell: the candidates that are known to lead to no contradiction. */
const HARMLESS: usize = FILLED + SETS_BYTES;

// What `follow` returns, if not a depth.
const NO_CONTRADICTION = 0;
const TOO_DEEP = -1;

/**
 * Writes to `DEPTHS` the depth of each candidate of `BOARD` that fails, or 0. Every depth up to `floor` is wanted, and
 * past that only the least, up to `limit`. Returns false, with no result, if that takes more than `work`.
 */
export function reasoningSearch(premiseCount: i32, strength: i32, floor: i32, limit: i32, work: i32): bool {
  findFilled();
  memory.fill(DEPTHS, 0, problem.cellCount * MAX_VALUES);
  memory.fill(HARMLESS, 0, SETS_BYTES);
  for (let cell = 0; cell < problem.cellCount; cell++) {
    if (get(FILLED, cell)) continue;
    for (let rest = get(BOARD, cell); rest; rest &= rest - 1) {
      if (problem.work > work) return false;
      if (get(HARMLESS, cell) & rest & -rest) continue;
      const depth = follow(premiseCount, strength, cell, rest & -rest, limit);
      if (depth === NO_CONTRADICTION) markHarmless();
      if (depth <= 0) continue;
      store<u8>(cell * MAX_VALUES + ctz(rest), depth, DEPTHS);
      limit = min(limit, max(floor, depth));
    }
  }
  return true;
}

/** Assumes that a cell of `BOARD` holds one of the values. Returns the length of the trail that follows. */
export function reasoningFollow(premiseCount: i32, strength: i32, cell: i32, values: i32): i32 {
  findFilled();
  follow(premiseCount, strength, cell, values, i32.MAX_VALUE);
  return trail.length;
}

/** A cell with one candidate counts as filled, and so does the padding of the last vector. */
function findFilled(): void {
  for (let cell = 0; cell < problem.cellCount + 8; cell++) {
    put(FILLED, cell, i32(cell >= problem.cellCount || isSingle(get(BOARD, cell))));
  }
}

function follow(premiseCount: i32, strength: i32, cell: i32, values: i32, limit: i32): i32 {
  memory.copy(NOW, BOARD, problem.cellCount << 1);
  memory.copy(PLACED, FILLED, (problem.cellCount + 8) << 1);
  trail.lowChanged = trail.highChanged = i32x4.splat(0);
  trail.length = trail.wave = 0;
  trail.hasFailed = false;
  remove(cell, ~values, ASSUMED, cell);
  placeSingles();
  while (!trail.hasFailed) {
    if (!v128.any_true(v128.or(trail.lowChanged, trail.highChanged))) return NO_CONTRADICTION;
    if (trail.wave === limit) return TOO_DEEP;
    trail.wave++;
    applyPremises(premiseCount, strength);
    if (!trail.hasFailed) placeSingles();
  }
  return max(trail.wave, 1);
}

/** What a harmless assumption makes true is harmless too, since less follows from it. */
function markHarmless(): void {
  for (let cell = 0; cell < problem.cellCount; cell++) {
    if (isSingle(get(NOW, cell))) put(HARMLESS, cell, get(HARMLESS, cell) | get(NOW, cell));
  }
}
