// One wave of a chain: every premise draws its conclusions from the candidates that the last wave left, and then each
// cell that is down to one value takes it from its peers. Nothing found in a wave is used by another premise in the same
// wave, so the number of waves that a contradiction takes does not depend on the order of the rules or the cells.
import { filter, isRequired } from "./cache";
import {
  ACTIVE,
  BEFORE,
  CANDIDATES,
  CELL_SET_BYTES,
  cellAt,
  get,
  isSingle,
  KEPT,
  NOW,
  PEERS,
  Premise,
  problem,
  put,
  SETS_BYTES,
  UNIT,
} from "./layout";
import {
  fail,
  LAST_PLACE,
  NO_FILLING,
  NO_PLACE,
  NOT_IN_FILLING,
  PEER,
  POINTING,
  remove,
  TRAIL_END,
  trail,
} from "./trail";

/** By cell: 1 once its value has been taken from its peers. */
export const PLACED: usize = TRAIL_END;
const SINGLES: usize = PLACED + SETS_BYTES;
/** A set of cells. */
const TARGETS: usize = SINGLES + SETS_BYTES;
export const WAVE_END: usize = TARGETS + CELL_SET_BYTES;

// How much a wave concludes. At the least strength, 0, a unit only fails when a value has no place in it.
const WITH_LAST_PLACES = 1;
/** Subsets in units, and pointing from units and rules. */
const WITH_PATTERNS = 2;

export function applyPremises(premiseCount: i32, strength: i32): void {
  const low = trail.lowChanged;
  const high = trail.highChanged;
  trail.lowChanged = trail.highChanged = i32x4.splat(0);
  memory.copy(BEFORE, NOW, problem.cellCount << 1);
  problem.work += premiseCount >> 2;
  for (let index = 0; index < premiseCount && !trail.hasFailed; index++) {
    const premise = load<Premise>(index << 2, ACTIVE);
    if (!v128.any_true(v128.or(v128.and(premise.lowCells, low), v128.and(premise.highCells, high)))) continue;
    if (premise.kind === UNIT) findLastPlaces(premise, index, strength);
    if (premise.kind !== UNIT || (strength === WITH_PATTERNS && !trail.hasFailed))
      keepFillings(premise, index, strength);
  }
}

function findLastPlaces(unit: Premise, index: i32, strength: i32): void {
  let once = 0;
  let twice = 0;
  let singles = 0;
  for (let place = 0; place < unit.count; place++) {
    const values = get(BEFORE, cellAt(unit, place));
    twice |= once & values;
    once |= values;
    singles |= select(values, 0, isSingle(values));
  }
  problem.work += unit.count >> 1;
  const missing = ((1 << unit.count) - 1) & ~once;
  if (missing) fail(missing & -missing, NO_PLACE, index);
  if (strength < WITH_LAST_PLACES) return;
  for (let rest = once & ~twice & ~singles; rest; rest &= rest - 1) {
    let place = 0;
    while (!(get(BEFORE, cellAt(unit, place)) & rest & -rest)) place++;
    remove(cellAt(unit, place), ~(rest & -rest), LAST_PLACE, index | ((rest & -rest) << 16));
  }
}

function keepFillings(premise: Premise, index: i32, strength: i32): void {
  if (!filter(premise, BEFORE)) {
    fail(0, NO_FILLING, index);
    return;
  }
  // Mostly nothing goes. Short premises are padded with zeros, so that one comparison shows it.
  const lost = v128.andnot(v128.load(CANDIDATES), v128.load(KEPT));
  if (strength < WITH_PATTERNS && premise.count <= 8 && !v128.any_true(lost)) return;
  let open = 0;
  for (let place = 0; place < premise.count; place++) {
    const values = get(CANDIDATES, place);
    remove(cellAt(premise, place), values & ~get(KEPT, place), NOT_IN_FILLING, index);
    open |= select(0, values, isSingle(values));
  }
  if (strength === WITH_PATTERNS) for (; open; open &= open - 1) point(premise, index, open & -open);
}

/** If every filling has the value, takes it from the cells that see all its places. */
function point(premise: Premise, index: i32, bit: i32): void {
  let low = i32x4.splat(-1);
  let high = low;
  for (let place = 0; place < premise.count; place++) {
    if (!(get(CANDIDATES, place) & bit)) continue;
    low = v128.and(low, v128.load(cellAt(premise, place) * CELL_SET_BYTES, PEERS));
    high = v128.and(high, v128.load(cellAt(premise, place) * CELL_SET_BYTES, PEERS + 16));
  }
  v128.store(TARGETS, v128.andnot(low, premise.lowCells));
  v128.store(TARGETS, v128.andnot(high, premise.highCells), 16);
  problem.work += premise.count >> 1;
  for (let first = 0; first < problem.cellCount; first += 64) {
    for (let rest = load<u64>(first >> 3, TARGETS); rest; rest &= rest - 1) {
      const cell = first + (ctz(rest) as i32);
      if (!(get(NOW, cell) & bit)) continue;
      if (premise.kind !== UNIT && !isRequired(premise, bit)) return;
      remove(cell, bit, POINTING, index);
    }
  }
}

/** A cell that this leaves with one value waits for the next wave. */
export function placeSingles(): void {
  let count = 0;
  for (let first = 0; first < problem.cellCount; first += 8) {
    const values = v128.load(first << 1, NOW);
    const others = v128.or(v128.and(values, i16x8.sub(values, i16x8.splat(1))), v128.load(first << 1, PLACED));
    for (let rest = i16x8.bitmask(i16x8.eq(others, i16x8.splat(0))); rest; rest &= rest - 1) {
      put(SINGLES, count++, first + ctz(rest));
    }
  }
  problem.work += 8 * count;
  for (let i = 0; i < count; i++) {
    const cell = get(SINGLES, i);
    const bit = get(NOW, cell);
    put(PLACED, cell, 1);
    for (let first = 0; first < problem.cellCount; first += 64) {
      for (let rest = load<u64>(cell * CELL_SET_BYTES + (first >> 3), PEERS); rest; rest &= rest - 1) {
        remove(first + (ctz(rest) as i32), bit, PEER, cell);
      }
    }
  }
}
