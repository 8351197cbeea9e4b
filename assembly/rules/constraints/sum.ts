// A weighted sum, by its bounds. Its cells come in terms that have one weight and all differ. A cell may be in several.
//
//   | total | weight, cell count, cells… | weight, cell count, cells… | …
//
// The least that a term can make: each cell takes its lowest value, or the next above that no other has taken. A value
// that none of the cells has is a gap, and is skipped.
//
//   lowest values 2 2 3 8, and none has a 4   →   taken  . 2 3 - 5 . . 8 .   →   18
//
// Without one of its cells the term makes less by at most the end of that cell's run: 5, for the first three here.
// The most that it can make is found in the same way, from the top down.
import { domainOf, isSingle, MAX_VALUES, SCRATCH, state } from "../layout";
import { model } from "../model";
import { endReason, fail, lacks, narrow } from "../trail";

const HEAD: usize = 8;

/** A term's runs: the values that are taken or skipped. They lie in the scratch space, as far in as the term lies among the terms. */
@unmanaged
class Runs {
  lows!: i32;
  highs!: i32;
  /** The values that any of its cells has. */
  held!: i32;
}

/** @inline */
function runsOf(term: usize, terms: usize): Runs {
  return changetype<Runs>(SCRATCH + term - terms);
}

/** @inline */
function termEnd(term: usize): usize {
  return term + HEAD + (load<usize>(term, 4) << 2);
}

/** The highest value of a mask. @inline */
function topOf(mask: i32): i32 {
  return 32 - clz(mask);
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
    const last = termEnd(term);
    let held = 0;
    for (let at = term + HEAD; at < last; at += 4) held |= domainOf(load<i32>(at));
    // Cells that outnumber their values take some from beyond the board's. Any bound is then true.
    let freeLows = held | ~model.allValues;
    let freeHighs = held;
    let lows = 0;
    let highs = 0;
    let least = 0;
    let most = 0;
    for (let at = term + HEAD; at < last; at += 4) {
      const domain = domainOf(load<i32>(at));
      const ownLow = domain & -domain;
      const above = freeLows & -ownLow;
      const low = above & -above;
      freeLows ^= low;
      lows |= 2 * low - ownLow;
      least += topOf(low);
      const upToOwn = (-1 >>> clz(domain)) as i32;
      const highest = topOf(freeHighs & upToOwn);
      const high = (1 << highest) >> 1;
      freeHighs ^= high;
      highs |= upToOwn & -max(high, 1);
      most += highest;
      open += i32(domain !== ownLow);
    }
    const weight = load<i32>(term);
    rise -= weight * (weight > 0 ? least : most);
    fall += weight * (weight > 0 ? most : least);
    widest = max(widest, abs(weight) * (topOf(held) - 1 - ctz(held)));
    const runs = runsOf(term, terms);
    runs.lows = lows;
    runs.highs = highs;
    runs.held = held;
  }
  const top = state.trailTop;
  if ((rise | fall) < 0) fail(explainBounds(terms, end, rise < 0));
  else {
    if (rise < widest) narrowBounds(terms, end, rise, true);
    if (fall < widest) narrowBounds(terms, end, fall, false);
  }
  if (open === 2 && top === state.trailTop && !state.conflict) matchLastTwo(start, end);
}

/** No cell may move the sum by more than `slack` from its least, or else its most. */
function narrowBounds(terms: usize, end: usize, slack: i32, isLeast: bool): void {
  let reason: usize = 0;
  for (let term = terms; term < end; term = termEnd(term)) {
    const weight = load<i32>(term);
    const room = abs(weight) > 1 ? slack / abs(weight) : slack;
    if (room >= MAX_VALUES) continue;
    const runs = runsOf(term, terms);
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const domain = domainOf(load<i32>(at));
      let kept: i32;
      if (weight > 0 === isLeast) {
        const runEnd = ctz(~runs.lows & -(domain & -domain));
        kept = (1 << min(runEnd + room, MAX_VALUES)) - 1;
      } else {
        const runStart = topOf(~runs.highs & (-1 >>> clz(domain)));
        kept = -1 << max(runStart - room, 0);
      }
      if (!(domain & ~kept)) continue;
      if (!reason) reason = explainBounds(terms, end, isLeast);
      narrow(load<i32>(at), kept, reason);
    }
  }
}

/** The reason why the sum is at least, or else at most, what it is. */
function explainBounds(terms: usize, end: usize, isLeast: bool): usize {
  const reason = state.reasonTop;
  for (let term = terms; term < end; term = termEnd(term)) {
    const isLow = load<i32>(term) > 0 === isLeast;
    const runs = runsOf(term, terms);
    const gaps = (isLow ? runs.lows : runs.highs) & ~runs.held;
    for (let at = term + HEAD, last = termEnd(term); at < last; at += 4) {
      const cell = load<i32>(at);
      const domain = domainOf(cell);
      const beyond = isLow ? (domain & -domain) - 1 : -1 << topOf(domain);
      lacks(cell, (beyond | gaps) & model.allValues);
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
