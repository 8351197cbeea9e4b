// Where a group can still put each value. Its tally has a byte for each value, in two vectors:
//
//   places   3   1  64   0   5   2     64 is added once a cell has the value
//   alarm    3   3   3   1   1   5     a look is due wherever places < alarm: here at values 2, 4 and 6
//
// A value that the group must hold goes in its last place, and leaves the cells that see all its places. A value with no
// place rules out the sets that hold it.
import { domainOf, isSingle, literalOf, MAX_VALUES, SCRATCH, state, tallyOf } from "./layout";
import {
  GROUPS,
  groupList,
  listEnd,
  listStart,
  missing,
  model,
  PAIRS,
  partnersOf,
  peersOf,
  spread,
  TABLE_BYTES,
  variableList,
} from "./model";
import { endReason, lacks, narrow } from "./trail";

const PLACED: i8 = 64;
// Alarms.
const NEVER = 0;
/** The group need not hold the value, so only losing its last place matters. */
const OPTIONAL: i8 = 1;
// With more places than these allow, looking for cells that see them all costs more than it saves.
const IN_UNIT: i8 = 3;
const IN_UNIT_WITH_PAIRS: i8 = 4;
const IN_CAGE: i8 = 5;

/** As if every cell had every value. */
export function startTallies(): void {
  const values = spread(model.allValues);
  const inUnit = model.hasCellPairs ? IN_UNIT_WITH_PAIRS : IN_UNIT;
  for (let group = 0; group < model.groupCount; group++) {
    const cells = (listEnd(groupList(group)) - listStart(groupList(group)) - TABLE_BYTES) >> 2;
    const isUnit = group >= model.choiceCount;
    v128.store(tallyOf(group), i8x16.splat(cells as i8));
    v128.store(tallyOf(group), v128.and(values, i8x16.splat(isUnit ? inUnit : OPTIONAL)), MAX_VALUES);
  }
}

/** @inline */
export function tallyCell(cell: i32, domain: i32, removed: i32): void {
  const minusOnes = spread(removed);
  const placed = v128.and(spread(isSingle(domain) ? domain : 0), i8x16.splat(PLACED));
  const groups = variableList(cell, GROUPS);
  for (let at = listStart(groups), end = listEnd(groups); at < end; at += 4) {
    const tally = tallyOf(load<i32>(at));
    v128.store(tally, v128.or(i8x16.add(v128.load(tally), minusOnes), placed));
  }
}

/** Raises the alarms of the values that are in all the sets that the group has left. @inline */
export function tallyChoice(group: i32, sets: i32): void {
  const alarms = v128.load(tallyOf(group), MAX_VALUES);
  const raised = v128.and(missing(listStart(groupList(group)), sets), i8x16.eq(alarms, i8x16.splat(OPTIONAL)));
  v128.store(tallyOf(group), v128.bitselect(i8x16.splat(IN_CAGE), alarms, raised), MAX_VALUES);
}

/** @inline */
export function answerAlarms(): void {
  for (let group = 0, groups = model.groupCount; group < groups; group++) {
    const tally = tallyOf(group);
    for (let due = i8x16.bitmask(i8x16.lt_s(v128.load(tally), v128.load(tally, MAX_VALUES))); due; due &= due - 1) {
      answerAlarm(group, ctz(due));
      if (state.conflict) return;
    }
  }
}

/** The cells may have lost more since they were tallied. */
function answerAlarm(group: i32, index: i32): void {
  const value = 1 << index;
  const places: i32 = load<u8>(tallyOf(group) + index);
  store<u8>(tallyOf(group) + index, places > 1 ? places : NEVER, MAX_VALUES);
  const choice = model.cellCount + group;
  const table = listStart(groupList(group));
  const without: i32 = load<u16>(table + (index << 1));
  const end = listEnd(groupList(group));
  const isOptional = without && domainOf(choice) & without;
  if (isOptional && !(domainOf(choice) & ~without)) return;

  // One pass, with no branch on a domain, writes the reason, finds a place, and gathers the cells that see every place.
  const reason = state.reasonTop;
  let top = reason;
  let place = load<i32>(table, TABLE_BYTES);
  let low = i32x4.splat(-1);
  let high = low;
  for (let at = table + TABLE_BYTES; at < end; at += 4) {
    const cell = load<i32>(at);
    const lost = ((domainOf(cell) >> index) & 1) - 1;
    store<i32>(top, literalOf(cell, value));
    top += lost & 4;
    place = (place & lost) | (cell & ~lost);
    if (places < 2) continue;
    const peers = peersOf(cell);
    low = v128.and(low, v128.or(v128.load(peers), i32x4.splat(lost)));
    high = v128.and(high, v128.or(v128.load(peers, 16), i32x4.splat(lost)));
  }
  state.reasonTop = top;
  if (isOptional) {
    narrow(choice, without, endReason(reason));
    return;
  }
  lacks(choice, without);
  endReason(reason);
  if (places < 2 || !(domainOf(place) & value)) {
    narrow(place, value, reason);
    return;
  }
  const before = state.trailTop;
  v128.store(SCRATCH, low);
  v128.store(SCRATCH, high, 16);
  for (let first = 0; first < model.cellCount; first += 64) {
    for (let onlookers = load<u64>(first >> 3, SCRATCH); onlookers; onlookers &= onlookers - 1) {
      const onlooker = first + (ctz(onlookers) as i32);
      if (domainOf(onlooker) & value) narrow(onlooker, ~value, reason);
    }
  }
  if (model.hasCellPairs) clearPartners(table + TABLE_BYTES, end, index, reason);
  // Nothing came of it, so the reason can go.
  if (state.trailTop === before && !state.conflict) state.reasonTop = reason;
}

/**
 * Pairs rule out other values too. With no consecutive neighbours, if a row's 5 is in one of two cells side by side, then
 * neither is a 4 or a 6. Such a cell is, or is paired with, each of the value's places.
 */
function clearPartners(cells: usize, end: usize, index: i32, reason: usize): void {
  let low = i32x4.splat(-1);
  let high = low;
  for (let at = cells; at < end; at += 4) {
    const lost = i32x4.splat(((domainOf(load<i32>(at)) >> index) & 1) - 1);
    const partners = partnersOf(load<i32>(at));
    low = v128.and(low, v128.or(v128.load(partners), lost));
    high = v128.and(high, v128.or(v128.load(partners, 16), lost));
  }
  if (!v128.any_true(v128.or(low, high))) return;
  v128.store(SCRATCH, low);
  v128.store(SCRATCH, high, 16);
  for (let first = 0; first < model.cellCount; first += 64) {
    for (let partners = load<u64>(first >> 3, SCRATCH); partners; partners &= partners - 1) {
      clearPartner(cells, end, first + (ctz(partners) as i32), 1 << index, reason);
    }
  }
}

/** The partner loses whatever the value would bar from it in each of its places. */
function clearPartner(cells: usize, end: usize, partner: i32, value: i32, reason: usize): void {
  let lost = domainOf(partner) & ~value;
  for (let at = cells; at < end && lost; at += 4) {
    const cell = load<i32>(at);
    if (cell === partner || !(domainOf(cell) & value)) continue;
    const pairs = variableList(cell, PAIRS);
    let barred = 0;
    for (let pair = listStart(pairs), last = listEnd(pairs); pair < last; pair += 4 + TABLE_BYTES) {
      if (load<i32>(pair) === partner) barred |= i8x16.bitmask(missing(pair + 4, value));
    }
    lost &= barred;
  }
  if (lost) narrow(partner, ~lost, reason);
}
