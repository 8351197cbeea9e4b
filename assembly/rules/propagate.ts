// Follows up every change, from the cheap to the dear: peers, pairs and learned clauses, then groups, then constraints.
import { visitWatches } from "./clauses";
import { enforceAutomaton } from "./constraints/automaton";
import { enforceCases } from "./constraints/cases";
import { enforceCount } from "./constraints/count";
import { enforceSame } from "./constraints/same";
import { enforceSum } from "./constraints/sum";
import { answerAlarms, tallyCell, tallyChoice } from "./groups";
import { DUE, domainOf, isSingle, QUEUE, SCRATCH, state, VARIABLE_BYTES, VARIABLES } from "./layout";
import {
  constraintList,
  isChoice,
  listEnd,
  listStart,
  missing,
  model,
  PAIRS,
  PEERS,
  TABLE_BYTES,
  triggersOf,
  variableList,
} from "./model";
import { endReason, followedDomain, lacks, narrow } from "./trail";

// The first word of a constraint's list. src/engines/rules/network.ts has the same.
const SUM = 0;
const AUTOMATON = 1;
const COUNT = 2;
const CASES = 3;

/** Runs until nothing more follows, or there is a conflict. Either way it leaves nothing queued or due. */
export function propagate(): void {
  while (state.queueTop > QUEUE && !state.conflict) {
    for (let at = QUEUE; at < state.queueTop && !state.conflict; at += 4) follow(load<i32>(at));
    state.queueTop = QUEUE;
    if (!state.conflict) answerAlarms();
    if (state.queueTop === QUEUE) enforceDue();
  }
  state.queueTop = QUEUE;
  for (let at = 0; at << 3 < model.constraintCount; at += 8) store<u64>(at, 0, DUE);
}

/** @inline */
function follow(variable: i32): void {
  const domain = domainOf(variable);
  if (variable < model.cellCount) {
    tallyCell(variable, domain, followedDomain(variable) & ~domain);
    if (isSingle(domain)) clearPeers(variable, domain);
  } else if (isChoice(variable)) tallyChoice(variable - model.cellCount, domain);
  for (let at = 0; at < model.triggerBytes; at += 16) {
    v128.store(at, v128.or(v128.load(at, DUE), v128.load(triggersOf(variable) + at)), DUE);
  }
  store<u16>(variable * VARIABLE_BYTES, domain, VARIABLES + 2);
  narrowPairs(variable, domain);
  if (!state.conflict) visitWatches(variable);
}

/** @inline */
function clearPeers(cell: i32, value: i32): void {
  const reason = state.reasonTop;
  lacks(cell, model.allValues & ~value);
  endReason(reason);
  // Which peers have the value is a coin toss for the processor, so they are first listed without a branch.
  const peers = variableList(cell, PEERS);
  const index = ctz(value);
  let top = SCRATCH;
  for (let at = listStart(peers), end = listEnd(peers); at < end; at += 4) {
    const peer = load<i32>(at);
    store<i32>(top, peer);
    top += ((domainOf(peer) >> index) & 1) << 2;
  }
  for (let at = SCRATCH; at < top; at += 4) narrow(load<i32>(at), ~value, reason);
}

/** @inline */
function narrowPairs(variable: i32, domain: i32): void {
  const pairs = variableList(variable, PAIRS);
  for (let at = listStart(pairs), end = listEnd(pairs); at < end; at += 4 + TABLE_BYTES) {
    const other = load<i32>(at);
    const table = at + 4;
    let lost = domainOf(other) & i8x16.bitmask(missing(table, domain));
    if (!lost) continue;
    let partners = 0;
    for (; lost; lost &= lost - 1) partners |= load<u16>(table + (ctz(lost) << 1));
    const reason = state.reasonTop;
    lacks(variable, partners);
    narrow(other, ~i8x16.bitmask(missing(table, ~partners)), endReason(reason));
  }
}

/** @inline */
function enforceDue(): void {
  for (let first = 0; first < model.constraintCount; first += 64) {
    for (let due = load<u64>(first >> 3, DUE); due && !state.conflict; due &= due - 1) {
      const list = constraintList(first + (ctz(due) as i32));
      const start = listStart(list);
      const kind = load<i32>(start);
      if (kind === SUM) enforceSum(start + 4, listEnd(list));
      else if (kind === AUTOMATON) enforceAutomaton(start + 4);
      else if (kind === COUNT) enforceCount(start + 4, listEnd(list));
      else if (kind === CASES) enforceCases(start + 4, listEnd(list));
      else enforceSame(start + 4, listEnd(list));
    }
    store<u64>(first >> 3, 0, DUE);
  }
}
