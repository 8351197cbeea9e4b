// Two runs of cells that hold the same values, as often, in any order.
//
//   | the first run's cells… | the second run's… |
//
// A run's tally has a byte for each value in two vectors: how many cells surely hold it, and how many still can.
import { domainOf, isSingle, MAX_VALUES, SCRATCH, state } from "../layout";
import { model, spread } from "../model";
import { endReason, fail, lacks, narrow } from "../trail";

const FIRST_TALLY: usize = SCRATCH;
const SECOND_TALLY: usize = FIRST_TALLY + 2 * MAX_VALUES;

let runBytes: usize = 0;

export function enforceSame(first: usize, end: usize): void {
  runBytes = (end - first) >> 1;
  const second = first + runBytes;
  tally(first, FIRST_TALLY);
  tally(second, SECOND_TALLY);
  // A change makes the constraint due again, and until then the tallies are stale.
  if (matchOne(first, FIRST_TALLY, second, SECOND_TALLY) || matchOne(second, SECOND_TALLY, first, FIRST_TALLY)) return;

  // Each run must hold every value as often as either surely does. Once that takes all its cells, it holds nothing else.
  const needed = i8x16.max_u(v128.load(FIRST_TALLY), v128.load(SECOND_TALLY));
  let spare = (runBytes >> 2) as i32;
  v128.store(SCRATCH, needed, 4 * MAX_VALUES);
  for (let index = 0; index < model.widest; index++) spare -= load<u8>(SCRATCH + index, 4 * MAX_VALUES);
  if (spare < 0) fail(explainSettled(first, end));
  if (spare) return;
  const firstLacks = i8x16.bitmask(i8x16.ne(needed, v128.load(FIRST_TALLY)));
  const secondLacks = i8x16.bitmask(i8x16.ne(needed, v128.load(SECOND_TALLY)));
  const top = state.trailTop;
  const reason = explainSettled(first, end);
  narrowOpen(first, model.allValues, firstLacks, reason);
  if (top === state.trailTop) narrowOpen(second, model.allValues, secondLacks, reason);
  if (top === state.trailTop && !state.conflict) state.reasonTop = reason;
}

function tally(run: usize, into: usize): void {
  let sure = i8x16.splat(0);
  let possible = sure;
  for (let at = run; at < run + runBytes; at += 4) {
    const domain = domainOf(load<i32>(at));
    sure = i8x16.sub(sure, spread(isSingle(domain) ? domain : 0));
    possible = i8x16.sub(possible, spread(domain));
  }
  v128.store(into, sure);
  v128.store(into, possible, MAX_VALUES);
}

/**
 * Looks for a value that `run` surely holds as often as `other` can at all. Then `run` holds it no more often, and `other`
 * holds it wherever it can. Returns whether it found one.
 */
function matchOne(run: usize, tally: usize, other: usize, otherTally: usize): bool {
  const sure = v128.load(tally);
  const room = v128.load(otherTally, MAX_VALUES);
  const isSettled = v128.and(i8x16.eq(sure, v128.load(tally, MAX_VALUES)), i8x16.eq(sure, v128.load(otherTally)));
  const due = i8x16.bitmask(v128.andnot(i8x16.ge_u(sure, room), isSettled));
  if (!due) return false;
  const index = ctz(due);
  const value = 1 << index;
  const reason = state.reasonTop;
  for (let at: usize = 0; at < runBytes; at += 4) {
    if (domainOf(load<i32>(run + at)) === value) lacks(load<i32>(run + at), model.allValues & ~value);
    if (!(domainOf(load<i32>(other + at)) & value)) lacks(load<i32>(other + at), value);
  }
  endReason(reason);
  if (load<u8>(tally + index) > load<u8>(otherTally + index, MAX_VALUES)) fail(reason);
  else if (load<u8>(tally + index) < load<u8>(tally + index, MAX_VALUES)) narrowOpen(run, value, ~value, reason);
  else narrowOpen(other, value, value, reason);
  return true;
}

/** Narrows the run's unsettled cells that have any of the values. */
function narrowOpen(run: usize, values: i32, kept: i32, reason: usize): void {
  for (let at = run; at < run + runBytes; at += 4) {
    const domain = domainOf(load<i32>(at));
    if (domain & values && !isSingle(domain)) narrow(load<i32>(at), ~(domain & ~kept), reason);
  }
}

function explainSettled(cells: usize, end: usize): usize {
  const reason = state.reasonTop;
  for (let at = cells; at < end; at += 4) {
    const domain = domainOf(load<i32>(at));
    if (isSingle(domain)) lacks(load<i32>(at), model.allValues & ~domain);
  }
  return endReason(reason);
}
