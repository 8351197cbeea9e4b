// A weighted sum, by its bounds. Its cells come in terms that have one weight and all differ. A cell may be in several.
//
//   | total | weight, cell count, cells… | weight, cell count, cells… | …
//
// The least that a term can make: each cell takes its lowest value, or the next above that no other has taken.
//
//   lowest values 2 2 3 7   →   taken  . 2 3 4 . . 7 . .   →   16
//
// Without one of its cells the term makes less by at most the end of that cell's run: 4, for the first three here.
// The most that it can make is the same in a mirror.
import { domainOf, isSingle, MAX_VALUES, SCRATCH, state } from "../layout";
import { model } from "../model";
import { endReason, fail, lacks, narrow } from "../trail";

const HEAD: usize = 8;
const MIRROR = MAX_VALUES + 1;

/** @inline */
function termEnd(term: usize): usize {
  return term + HEAD + (load<usize>(term, 4) << 2);
}

/** The bit of the highest value, with 16 as bit 0. @inline */
function mirroredTop(domain: i32): i32 {
  return 1 << (clz(domain) - 16);
}

/** The first bit from `bit` up that is not taken. @inline */
function nextFree(taken: i32, bit: i32): i32 {
  return (taken + bit) & ~taken;
}

export function enforceSum(start: usize, end: usize): void {
  const terms = start + 4;
  /** How far the sum may rise above its least, and fall below its most. */
  let rise = load<i32>(start);
  let fall = -rise;
  let open = 0;
  /** The most that one cell can move the sum. */
  let widest = 0;
  for (let term = terms; term < end; term = termEnd(term)) {
    let lows = 0;
    let highs = 0;
    let least = 0;
    let most = 0;
    let span = 0;
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const domain = domainOf(load<i32>(at));
      const low = nextFree(lows, domain & -domain);
      const high = nextFree(highs, mirroredTop(domain));
      lows |= low;
      highs |= high;
      least += ctz(low) + 1;
      most += MIRROR - 1 - ctz(high);
      open += i32(!isSingle(domain));
      span = max(span, 31 - clz(domain) - ctz(domain));
    }
    const weight = load<i32>(term);
    rise -= weight * (weight > 0 ? least : most);
    fall += weight * (weight > 0 ? most : least);
    widest = max(widest, abs(weight) * span);
    store<i32>(term - terms, lows, SCRATCH);
    store<i32>(term - terms, highs, SCRATCH + 4);
  }
  const top = state.trailTop;
  if ((rise | fall) < 0) fail(explainBounds(terms, end, rise < 0));
  else if (min(rise, fall) < widest) narrowBounds(terms, end, rise, fall);
  if (open === 2 && top === state.trailTop && !state.conflict) matchLastTwo(start, end);
}

/** @inline */
function narrowBounds(terms: usize, end: usize, rise: i32, fall: i32): void {
  for (let term = terms; term < end; term = termEnd(term)) {
    const weight = load<i32>(term);
    let up = weight > 0 ? rise : fall;
    let down = weight > 0 ? fall : rise;
    if (abs(weight) > 1) {
      up /= abs(weight);
      down /= abs(weight);
    }
    const lows = load<i32>(term - terms, SCRATCH);
    const highs = load<i32>(term - terms, SCRATCH + 4);
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const cell = load<i32>(at);
      const domain = domainOf(cell);
      const highest = ctz(nextFree(lows, domain & -domain)) + up;
      const lowest = MIRROR - ctz(nextFree(highs, mirroredTop(domain))) - down;
      if (32 - clz(domain) > highest) narrow(cell, (1 << highest) - 1, explainBounds(terms, end, weight > 0));
      if (ctz(domain) + 1 < lowest) narrow(cell, -1 << (lowest - 1), explainBounds(terms, end, weight < 0));
    }
  }
}

/** The reason why the sum is at least, or else at most, what it is. */
function explainBounds(terms: usize, end: usize, isLeast: bool): usize {
  const reason = state.reasonTop;
  for (let term = terms; term < end; term = termEnd(term)) {
    const weight = load<i32>(term);
    const isLow = weight > 0 === isLeast;
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const cell = load<i32>(at);
      const domain = domainOf(cell);
      lacks(cell, isLow ? (domain & -domain) - 1 : model.allValues & (-1 << (32 - clz(domain))));
    }
  }
  return endReason(reason);
}

/** With two cells open, each value of one needs its partner in the other. */
function matchLastTwo(start: usize, end: usize): void {
  let rest = load<i32>(start);
  let first = -1;
  let second = -1;
  let firstWeight = 0;
  let secondWeight = 0;
  for (let term = start + 4; term < end; term = termEnd(term)) {
    const weight = load<i32>(term);
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const domain = domainOf(load<i32>(at));
      if (isSingle(domain)) rest -= weight * (ctz(domain) + 1);
      else {
        second = first;
        secondWeight = firstWeight;
        first = load<i32>(at);
        firstWeight = weight;
      }
    }
  }
  if (abs(firstWeight * secondWeight) !== 1) return;
  matchPartners(start, end, first, second, rest * secondWeight, -firstWeight * secondWeight);
  matchPartners(start, end, second, first, rest * firstWeight, -firstWeight * secondWeight);
}

/** The value of `other` must be `offset + sign × value` of `cell`. */
function matchPartners(start: usize, end: usize, cell: i32, other: i32, offset: i32, sign: i32): void {
  let lost = 0;
  let partners = 0;
  for (let rest = domainOf(cell); rest; rest &= rest - 1) {
    const index = offset + sign * (ctz(rest) + 1) - 1;
    const partner = (index as u32) < (MAX_VALUES as u32) ? 1 << index : 0;
    if (domainOf(other) & partner) continue;
    lost |= rest & -rest;
    partners |= partner;
  }
  if (!lost) return;
  const reason = state.reasonTop;
  for (let term = start + 4; term < end; term = termEnd(term)) {
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const each = load<i32>(at);
      lacks(each, model.allValues & (each === other ? partners : ~domainOf(each)));
    }
  }
  narrow(cell, ~lost, endReason(reason));
}
