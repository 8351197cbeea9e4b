// Follows one assumption as far as a reach allows. Each time that singles run out, it takes every removal of the first
// kind that has any. It learns only which candidates lemmas remove: measure.ts finds the few that a proof needs.
import { get, groupsOf, lengthOf, plan } from "../layout";
import {
  ASSUMED,
  append,
  Branch,
  CLASH,
  FORCED,
  LAST,
  nodeOf,
  REFUTED,
  REFUTED_OR_FORCED,
  removeAll,
  restart,
  ruledOutByAll,
} from "./branch";
import { removeByForcingChains, removeByPlainChains, startClosure } from "./closure";
import { DYNAMIC, Frame, MULTIPLE, NESTED_DYNAMIC, NESTED_MULTIPLE, NESTED_PLAIN, PLUS } from "./frame";
import { runLanes, startLanes } from "./lanes";
import { removeLocked, removePairs } from "./patterns";
import { add, clear, copy, drop, has, intersect, listCommon, NONE, nextCommon, setAt, subtract, unite } from "./sets";
import { clashesOf, firstIn, membersIn, placesOf, setWord, someList, someSet, wordAt, wordsBytes } from "./tables";

/** Call it when a frame has a new start, before any branch of this reach. */
export function prepare(frame: Frame, reach: i32): void {
  if (reach === NESTED_PLAIN || reach === NESTED_MULTIPLE) startClosure(frame);
  if (reach === NESTED_DYNAMIC) startLanes(frame);
}

export function follow(frame: Frame, branch: Branch, assumed: i32, reach: i32): void {
  restart(branch, frame.startOpen);
  memory.copy(frame.left, frame.startLeft, wordsBytes);
  if (reach >= PLUS) {
    memory.copy(frame.lockedSeen, frame.startLeft, wordsBytes);
    memory.copy(frame.pairsSeen, frame.startLeft, wordsBytes);
    frame.hasInner = false;
  }
  place(branch, assumed, ASSUMED, 0);
  do takeSingles(frame, branch, reach);
  while (branch.emptied === NONE && reach >= PLUS && goOn(frame, branch, reach));
}

function place(branch: Branch, candidate: i32, cause: i32, group: i32): void {
  append(branch, candidate << 1, cause, group);
  const clashing = clashesOf(candidate);
  for (let i = 0, count = listCommon(someList, clashing, branch.open); i < count; i++) {
    append(branch, (get(someList, i) << 1) | 1, CLASH, candidate);
  }
  intersect(someSet, clashing, branch.open);
  unite(branch.falses, branch.falses, someSet);
  subtract(branch.open, branch.open, clashing);
  drop(branch.open, candidate);
  add(branch.trues, candidate);
}

/** Takes each false candidate out of its groups, breadth first, until a group is emptied or nothing is left to follow. */
function takeSingles(frame: Frame, branch: Branch, reach: i32): void {
  const left = frame.left;
  const linking = reach < DYNAMIC ? frame.startLeft : left;
  while (branch.followed < branch.count) {
    const literal = get(branch.order, branch.followed++);
    if (!(literal & 1)) continue;
    const groups = groupsOf(literal >> 1);
    const places = placesOf(literal >> 1);
    for (let i = 1, count = lengthOf(groups); i <= count; i++) {
      const group = get(groups, i);
      const others = ~(1 << get(places, i));
      const word = wordAt(left, group) & others;
      setWord(left, group, word);
      if (word & (word - 1)) continue;
      if (word === 0 && reach === MULTIPLE) {
        branch.emptied = group;
        return;
      }
      if (popcnt(wordAt(linking, group) & others) !== 1 || word === 0) continue;
      const last = firstIn(group, word);
      if (has(branch.open, last)) place(branch, last, LAST, group);
      else if (has(branch.falses, last)) {
        branch.emptied = group;
        branch.last = last;
        return;
      }
    }
  }
}

/** Returns whether anything was removed. */
function goOn(frame: Frame, branch: Branch, reach: i32): bool {
  const count = branch.count;
  removeLocked(frame, branch);
  if (branch.count === count) removePairs(frame, branch);
  if (branch.count > count || reach === PLUS) return branch.count > count;
  if (reach >= NESTED_DYNAMIC) removeByDynamicChains(frame, branch, reach - NESTED_DYNAMIC);
  else removeByPlainChains(frame, branch);
  if (branch.count === count && reach === NESTED_MULTIPLE) removeByForcingChains(frame, branch);
  return branch.count > count;
}

function removeByDynamicChains(frame: Frame, branch: Branch, reach: i32): void {
  if (reach === DYNAMIC) runLanes(frame, branch);
  else followEach(frame, branch, reach);
  const refuted = frame.refuted;
  // Smaller groups come first, as their proofs have fewer branches.
  for (let size = 2; size <= 4; size++) {
    for (let group = 0; group < plan.groupCount; group++) {
      const word = wordAt(frame.left, group);
      if (min(popcnt(word), 4) !== size || intersect(someSet, membersIn(group), refuted)) continue;
      if (ruledOutByAll(frame.inner.ruledOut, group, word, branch.open))
        removeAll(branch, someSet, FORCED, group, reach);
    }
  }
  for (let i = listCommon(someList, refuted, branch.falses) - 1; i >= 0; i--) {
    nodeOf(branch, get(someList, i)).cause = REFUTED_OR_FORCED as u16;
  }
  removeAll(branch, refuted, REFUTED, 0, reach);
}

/** What `runLanes` does, for a reach that the lanes do not have. */
function followEach(frame: Frame, branch: Branch, reach: i32): void {
  const next = frame.next;
  copy(next.startOpen, branch.open);
  memory.copy(next.startLeft, frame.left, wordsBytes);
  prepare(next, reach);
  clear(frame.refuted);
  const open = branch.open;
  for (let assumed = nextCommon(open, open, 0); assumed !== NONE; assumed = nextCommon(open, open, assumed + 1)) {
    follow(next, next.branch, assumed, reach);
    if (next.branch.emptied !== NONE) add(frame.refuted, assumed);
    copy(setAt(frame.inner.ruledOut, assumed), next.branch.falses);
  }
}
