// What to guess. Every cell and every state must take a value, and every unit must put each value somewhere. Of all these questions it
// takes the one whose answers have been in most conflicts, for their number, and tries the most active answer.
import {
  ACTIVITIES,
  ACTIVITY_BYTES,
  domainOf,
  isSingle,
  literalOf,
  MAX_VARIABLES,
  SCRATCH,
  state,
  tallyOf,
} from "./layout";
import { groupList, isInSum, listEnd, listStart, model, TABLE_BYTES } from "./model";

/** Each conflict counts this much more than the one before. A steady order of guesses makes the smallest trees. */
const GROWTH: f32 = 1.0002;
const CEILING: f32 = 1e20;
/** Above 0, so that before any conflict the question with the fewest answers wins. */
const LEAST_ACTIVITY: f32 = 8e-3;
/** Settling a cell tells more when it stands in a sum. */
const IN_SUM: f32 = 2;

/** The activities, with 0 for the values that are lost or settled. */
const OPEN: usize = SCRATCH;
const UNSETTLED: usize = OPEN + MAX_VARIABLES * ACTIVITY_BYTES;

/** All ones in the lanes of those of the four lowest bits that are set. @inline */
function lanesOf(mask: i32): v128 {
  const bits = i32x4(1, 2, 4, 8);
  return i32x4.eq(v128.and(i32x4.splat(mask), bits), bits);
}

/** Where a value lies among the activities. @inline */
function offsetOf(variable: i32, index: i32): i32 {
  return variable * ACTIVITY_BYTES + (index << 2);
}

export function scaleActivities(factor: f32): void {
  for (let at = 0; at < model.variableCount * ACTIVITY_BYTES; at += 16) {
    const scaled = f32x4.mul(v128.load(at, ACTIVITIES), f32x4.splat(factor));
    v128.store(at, f32x4.add(scaled, f32x4.splat(LEAST_ACTIVITY)), ACTIVITIES);
  }
}

/** A conflict after few guesses cuts off more of the tree, so it counts for more. @inline */
export function bump(variable: i32, mask: i32): void {
  const amount = f32x4.splat(state.bump / (state.level as f32));
  for (let first = 0; first < model.widest; first += 4) {
    const at = offsetOf(variable, first);
    v128.store(at, f32x4.add(v128.load(at, ACTIVITIES), v128.and(amount, lanesOf(mask >> first))), ACTIVITIES);
  }
}

export function fadeActivities(): void {
  state.bump *= GROWTH;
  if (state.bump < CEILING) return;
  state.bump /= CEILING;
  scaleActivities(1 / CEILING);
}

/** The literal to try, or 0 if every cell is settled. */
export function pickGuess(): i32 {
  // Among solutions that lie thick, any guess will do.
  const weighsPlaces = model.weighsPlaces && !state.isAmongSolutions;
  if (weighsPlaces) memory.fill(OPEN, 0, model.cellCount * ACTIVITY_BYTES);
  let best = -1;
  let most: f32 = 0;
  for (let listed = UNSETTLED, end = listUnsettled(); listed < end; listed += 4) {
    const variable = load<i32>(listed);
    const count = popcnt(domainOf(variable)) as f32;
    const weight: f32 = isInSum(variable) ? IN_SUM : 1;
    // On a board of sums, few values matter less than many conflicts.
    const score = (sumOpen(variable) * weight) / (count * (model.isMostlySums ? sqrt(count) : count));
    if (score <= most) continue;
    most = score;
    best = variable;
  }
  if (best < 0) return 0;
  const place = weighsPlaces ? pickPlace(most) : 0;
  return place ? place : mostActiveValue(best);
}

/** Returns the end of the list. @inline */
function listUnsettled(): usize {
  const cellsEnd = addUnsettled(UNSETTLED, 0, model.cellCount);
  return addUnsettled(cellsEnd, model.cellCount + model.choiceCount, model.variableCount);
}

/** @inline */
function addUnsettled(start: usize, first: i32, end: i32): usize {
  let top = start;
  for (let variable = first; variable < end; variable++) {
    store<i32>(top, variable);
    top += i32(!isSingle(domainOf(variable))) << 2;
  }
  return top;
}

/** Fills in the variable's part of OPEN, and returns its sum. @inline */
function sumOpen(variable: i32): f32 {
  let sums = f32x4.splat(0);
  for (let first = 0; first < model.widest; first += 4) {
    const open = v128.and(v128.load(offsetOf(variable, first), ACTIVITIES), lanesOf(domainOf(variable) >> first));
    v128.store(offsetOf(variable, first), open, OPEN);
    sums = f32x4.add(sums, open);
  }
  sums = f32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
}

/** The best place of the value and unit that score highest, or 0 if none scores above `most`. */
function pickPlace(most: f32): i32 {
  let bestUnit = -1;
  let bestIndex = 0;
  for (let unit = model.choiceCount; unit < model.groupCount; unit++) {
    const cells = listStart(groupList(unit)) + TABLE_BYTES;
    const end = listEnd(groupList(unit));
    for (let first = 0; model.allValues >> first; first += 4) {
      let sums = f32x4.splat(0);
      for (let at = cells; at < end; at += 4) sums = f32x4.add(sums, v128.load(offsetOf(load<i32>(at), first), OPEN));
      const bytes = v128.load32_zero(tallyOf(unit) + first);
      const counts = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)));
      let scores = f32x4.div(sums, f32x4.mul(counts, counts));
      if (!v128.any_true(f32x4.gt(scores, f32x4.splat(most)))) continue;
      for (let index = first; index < first + 4; index++) {
        if (f32x4.extract_lane(scores, 0) > most) {
          most = f32x4.extract_lane(scores, 0);
          bestUnit = unit;
          bestIndex = index;
        }
        scores = i32x4.shuffle(scores, scores, 1, 2, 3, 0);
      }
    }
  }
  return bestUnit < 0 ? 0 : mostActivePlace(bestUnit, bestIndex);
}

/** @inline */
function openActivity(cell: i32, index: i32): f32 {
  return load<f32>(offsetOf(cell, index), OPEN);
}

function mostActiveValue(variable: i32): i32 {
  let best = 0;
  for (let index = 1; domainOf(variable) >> index; index++) {
    if (openActivity(variable, index) > openActivity(variable, best)) best = index;
  }
  return literalOf(variable, 1 << best);
}

function mostActivePlace(unit: i32, index: i32): i32 {
  const cells = listStart(groupList(unit)) + TABLE_BYTES;
  let best = load<i32>(cells);
  for (let at = cells, end = listEnd(groupList(unit)); at < end; at += 4) {
    if (openActivity(load<i32>(at), index) > openActivity(best, index)) best = load<i32>(at);
  }
  return literalOf(best, 1 << index);
}
