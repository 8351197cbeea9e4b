// From a conflict to a clause that rules it out. The clause starts as the lost values that the conflict rests on. Those
// lost at this level are replaced by their reasons, newest first, until only one variable has any.
import { bump, fadeActivities } from "./branch";
import { addClause } from "./clauses";
import { CHANGE, Change, literalOf, MAX_VARIABLES, maskOf, SCRATCH, state, VARIABLE_BYTES, variableOf } from "./layout";
import { isChoice, model } from "./model";
import { backtrack, frameBytes, narrow, variablesBefore } from "./trail";

/** By variable: its values that the clause holds, and those that it has ever held. */
const NEEDED: usize = SCRATCH;
const INVOLVED: usize = NEEDED + 2;
/** The variables that are involved. */
const LISTED: usize = NEEDED + VARIABLE_BYTES * MAX_VARIABLES;
const DRAFT: usize = LISTED + 4 * MAX_VARIABLES;
/** A byte for each level, set if the clause has a literal that became false there. */
const LEVELS_SEEN: usize = DRAFT + 4 * MAX_VARIABLES;

let listedEnd: usize = 0;
/** The variables as they were before this level. What a reason names and they still had, this level took. */
let before: usize = 0;

/** Takes in a false literal. Returns 1 if it is the first of its variable with a value that this level took. @inline */
function need(literal: i32): i32 {
  const at = variableOf(literal) * VARIABLE_BYTES;
  const both = load<i32>(at, NEEDED);
  const recent: i32 = load<u16>(before + at);
  store<i32>(at, both | (maskOf(literal) * 0x10001), NEEDED);
  store<i32>(listedEnd, variableOf(literal));
  listedEnd += i32(!both) << 2;
  return i32(!(both & recent)) & i32((literal & recent) !== 0);
}

function needReason(reason: usize, own: i32): i32 {
  let added = 0;
  for (let at = reason; load<i32>(at); at += 4) {
    if (variableOf(load<i32>(at)) !== own) added += need(load<i32>(at));
  }
  return added;
}

/** Learns a clause, jumps back to where it forces a literal, and makes that true. */
export function learn(): void {
  memory.fill(NEEDED, 0, model.variableCount * VARIABLE_BYTES);
  listedEnd = LISTED;
  before = variablesBefore(state.level);
  let pending = needReason(state.conflict, variableOf(state.refused));
  if (maskOf(state.refused)) pending += need(state.refused);
  // A conflict that was already there at a lower level is taken up at that level.
  if (!pending) {
    backtrack(state.level - 1);
    return;
  }
  state.conflict = 0;
  for (let top = state.trailTop - CHANGE; pending > 1; top -= CHANGE) {
    const change = changetype<Change>(top);
    const at = variableOf(change.forced) * VARIABLE_BYTES;
    const needed: i32 = load<u16>(at, NEEDED);
    if (!(needed & change.removed)) continue;
    store<u16>(at, needed & change.forced, NEEDED);
    pending -= i32(!(needed & change.forced & load<u16>(before + at)));
    pending += needReason(change.reason, variableOf(change.forced));
  }
  assertClause();
  fadeActivities();
}

function assertClause(): void {
  memory.fill(LEVELS_SEEN, 0, state.level + 1);
  const roots = variablesBefore(1);
  const step = frameBytes();
  let end = DRAFT + 4;
  let deepest = 0;
  let glue = 1;
  for (let listed = LISTED; listed < listedEnd; listed += 4) {
    const variable = load<i32>(listed);
    const at = variable * VARIABLE_BYTES;
    const mask: i32 = load<u16>(at, NEEDED) & load<u16>(roots + at);
    if (!isChoice(variable)) bump(variable, load<u16>(at, INVOLVED));
    if (!mask) continue;
    // The level at which the literal became false.
    let level = state.level;
    for (let copy = before + at; !(load<u16>(copy) & mask); copy -= step) level--;
    if (level === state.level) {
      store<i32>(DRAFT, literalOf(variable, mask));
      continue;
    }
    glue += 1 - load<u8>(level, LEVELS_SEEN);
    store<u8>(level, 1, LEVELS_SEEN);
    // The deepest goes second, where it will be watched.
    const place = level > deepest ? DRAFT + 4 : end;
    store<i32>(end, load<i32>(place));
    store<i32>(place, literalOf(variable, mask));
    end += 4;
    deepest = max(deepest, level);
  }
  store<i32>(end, 0);
  backtrack(max(deepest, state.floor));
  const forced = load<i32>(DRAFT);
  narrow(variableOf(forced), forced, addClause(DRAFT, end + 4, glue));
}
