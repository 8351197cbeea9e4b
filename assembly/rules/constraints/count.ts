// How many of some cells hold each value, or each set of values.
//
//   | cell count | cells… | Quota | Quota | …
//
// Every value is in just one quota, so their counts add up to the number of cells. Each quota is first held to its own
// bounds, and then to what the bounds of the others leave.
import { domainOf, SCRATCH, state } from "../layout";
import { model } from "../model";
import { endReason, fail, lacks, narrow } from "../trail";

@unmanaged
class Quota {
  values!: i32;
  least!: i32;
  most!: i32;
  /** Whether a count of 0 is right too. */
  orNone!: i32;
}

/** What is known of a quota now. It lies in the scratch space, as far in as the quota lies among the quotas. */
@unmanaged
class Bounds {
  /** How many cells have only its values, and how many have any. */
  sure!: i32;
  possible!: i32;
  low!: i32;
  high!: i32;
}

const QUOTA: usize = offsetof<Quota>();

let cells: usize = 0;
let quotas: usize = 0;

/** @inline */
function boundsOf(quota: usize): Bounds {
  return changetype<Bounds>(SCRATCH + quota - quotas);
}

export function enforceCount(start: usize, end: usize): void {
  const cellCount = load<i32>(start);
  cells = start + 4;
  quotas = cells + (cellCount << 2);
  const top = state.trailTop;
  /** The cells that are left when each quota has its fewest, and the room that is left when each has its most. */
  let spareCells = cellCount;
  let spareRoom = -cellCount;
  for (let at = quotas; at < end; at += QUOTA) {
    enforceQuota(changetype<Quota>(at), boundsOf(at));
    // A change makes the constraint due again, and until then the bounds are stale.
    if (state.conflict || top !== state.trailTop) return;
    spareCells -= boundsOf(at).low;
    spareRoom += boundsOf(at).high;
  }
  if (spareCells < 0) fail(explainSure(end));
  else if (spareRoom < 0) fail(explainAll());
  for (let at = quotas; at < end && !state.conflict && top === state.trailTop; at += QUOTA) {
    const quota = changetype<Quota>(at);
    const bounds = boundsOf(at);
    if (bounds.sure === bounds.possible) continue;
    const most = bounds.low + spareCells;
    const least = bounds.high - spareRoom;
    if (max(bounds.sure + 1, quota.least) > most) narrowUnsure(quota.values, ~quota.values, explainSure(end));
    else if (least > 0 && max(least, quota.least) === bounds.possible)
      narrowUnsure(quota.values, quota.values, explainAll());
  }
}

/** @inline */
function enforceQuota(quota: Quota, bounds: Bounds): void {
  const values = quota.values;
  let sure = 0;
  let possible = 0;
  for (let at = cells; at < quotas; at += 4) {
    const domain = domainOf(load<i32>(at));
    sure += i32(!(domain & ~values));
    possible += i32((domain & values) !== 0);
  }
  const isNeeded = sure > 0 || !quota.orNone;
  bounds.sure = sure;
  bounds.possible = possible;
  bounds.low = isNeeded ? max(sure, quota.least) : 0;
  bounds.high = min(possible, quota.most);
  if (sure > quota.most) fail(explainQuota(values, sure, false));
  else if (isNeeded && possible < quota.least) fail(explainQuota(values, quota.orNone, true));
  else if (sure === possible) return;
  else if (sure === quota.most) narrowUnsure(values, ~values, explainQuota(values, sure, false));
  else if (possible < quota.least) narrowUnsure(values, ~values, explainQuota(values, 0, true));
  else if (isNeeded && possible === quota.least) narrowUnsure(values, values, explainQuota(values, quota.orNone, true));
}

/** Narrows the cells that have both some of the values and some others. */
function narrowUnsure(values: i32, kept: i32, reason: usize): void {
  for (let at = cells; at < quotas; at += 4) {
    const domain = domainOf(load<i32>(at));
    if (domain & values && domain & ~values) narrow(load<i32>(at), ~(domain & ~kept), reason);
  }
}

/** Names `sure` of the cells that have only these values and, if asked, all the cells that have none of them. */
function explainQuota(values: i32, sure: i32, namesLacking: bool): usize {
  const reason = state.reasonTop;
  for (let at = cells, left = sure; at < quotas; at += 4) {
    const cell = load<i32>(at);
    if (namesLacking && !(domainOf(cell) & values)) lacks(cell, values);
    else if (!(domainOf(cell) & ~values) && left-- > 0) lacks(cell, model.allValues & ~values);
  }
  return endReason(reason);
}

/** Names every cell whose quota is known. */
function explainSure(end: usize): usize {
  const reason = state.reasonTop;
  for (let at = cells; at < quotas; at += 4) {
    const cell = load<i32>(at);
    for (let quota = quotas; quota < end; quota += QUOTA) {
      const others = model.allValues & ~changetype<Quota>(quota).values;
      if (!(domainOf(cell) & others)) lacks(cell, others);
    }
  }
  return endReason(reason);
}

function explainAll(): usize {
  const reason = state.reasonTop;
  for (let at = cells; at < quotas; at += 4) lacks(load<i32>(at), model.allValues & ~domainOf(load<i32>(at)));
  return endReason(reason);
}
