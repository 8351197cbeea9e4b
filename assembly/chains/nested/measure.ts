// The length of a proof: its literals, and the length of each lemma that it needs. Only here are lemmas really found.
//
// A node's grounds are the set of candidates that its proof speaks of. Those that were open at the frame's start are the
// proof's literals. The others were false already, and are what the proof, as a lemma, needs from the frames outside.
import { get, groupsOf, lengthOf, plan } from "../layout";
import { Branch, CLASH, FORCED, LAST, LOCKED, Node, nodeOf, PAIR, REFUTED } from "./branch";
import { follow, prepare } from "./follow";
import { DYNAMIC, Frame } from "./frame";
import { add, clear, copy, countCommon, drop, listCommon, NONE, nextCommon, setAt, subtract, unite } from "./sets";
import { firstIn, membersIn, placesOf, setWord, someList, someSet, wordAt, wordsBytes } from "./tables";

/** No length is counted beyond this. */
export const LONGEST = 0xfffe;

/** @inline */
export function groundsOf(branch: Branch, candidate: i32): usize {
  return setAt(branch.grounds, candidate);
}

/** The length of the proof that a candidate is true, or false, in a branch. Past `plan.limit` it is a lower bound. */
export function measure(frame: Frame, branch: Branch, candidate: i32): i32 {
  const node = nodeOf(branch, candidate);
  if (node.length === 0) node.length = min(measureAnew(frame, branch, candidate), LONGEST) as u16;
  return node.length;
}

function measureAnew(frame: Frame, branch: Branch, candidate: i32): i32 {
  const node = nodeOf(branch, candidate);
  const grounds = groundsOf(branch, candidate);
  const cause = node.cause as i32;
  if (cause === CLASH) {
    const length = measure(frame, branch, node.subject) + 1;
    copy(grounds, groundsOf(branch, node.subject));
    add(grounds, candidate);
    return length;
  }
  clear(grounds);
  if (cause === LAST || cause === LOCKED || cause === PAIR) addGone(frame, branch, node.subject, node.known, grounds);
  if (cause === PAIR) addGone(frame, branch, node.second, node.known, grounds);
  if (cause >= REFUTED) {
    node.lemmaLength = min(measureLemma(frame, branch, candidate, grounds), LONGEST) as u16;
    if ((node.lemmaLength as i32) > plan.limit) return node.lemmaLength;
  }
  const longest = addProofs(frame, branch, grounds);
  if (longest > plan.limit) return longest;
  add(grounds, candidate);
  // Where easier steps are still open, a lemma may need nothing from the assumption. A branch starts with it anyway.
  add(grounds, get(branch.order, 0) >> 1);
  return countCommon(grounds, frame.startOpen) + lemmasIn(branch, grounds);
}

/** Adds the members of a group that were false before the branch began, or among its first `known` literals. */
function addGone(frame: Frame, branch: Branch, group: i32, known: i32, grounds: usize): void {
  subtract(someSet, membersIn(group), frame.startOpen);
  unite(grounds, grounds, someSet);
  for (let i = listCommon(someList, membersIn(group), branch.falses) - 1; i >= 0; i--) {
    if ((nodeOf(branch, get(someList, i)).index as i32) < known) add(grounds, get(someList, i));
  }
}

/** Adds to a set of false candidates the grounds of each. Returns the longest proof, and stops at one that is too long. */
function addProofs(frame: Frame, branch: Branch, grounds: usize): i32 {
  const falses = branch.falses;
  let longest = 0;
  for (let next = nextCommon(grounds, falses, 0); next !== NONE; next = nextCommon(grounds, falses, next + 1)) {
    longest = max(longest, measure(frame, branch, next));
    if (longest > plan.limit) return longest;
  }
  for (let i = listCommon(someList, grounds, falses) - 1; i >= 0; i--) {
    unite(grounds, grounds, groundsOf(branch, get(someList, i)));
  }
  return longest;
}

function lemmasIn(branch: Branch, grounds: usize): i32 {
  let length = 0;
  for (let i = listCommon(someList, grounds, branch.lemmas) - 1; i >= 0; i--) {
    length += nodeOf(branch, get(someList, i)).lemmaLength;
  }
  return length;
}

/**
 * The length of the proof that a branch empties a group. Its grounds go to `frame.grounds`.
 * Plain chains count a path to each member. Dynamic ones count one proof that the last member is true, and one that it
 * is false. Either way, a lemma counts once.
 */
export function measureRefutation(frame: Frame, branch: Branch, reach: i32): i32 {
  const grounds = frame.grounds;
  const group = branch.emptied;
  copy(grounds, membersIn(group));
  if (reach >= DYNAMIC) drop(grounds, branch.last);
  let length = addProofs(frame, branch, grounds);
  if (length > plan.limit) return length;
  if (reach < DYNAMIC) {
    length = 0;
    for (let rest = wordAt(frame.startLeft, group); rest !== 0; rest &= rest - 1) {
      length += measure(frame, branch, firstIn(group, rest));
    }
    return length;
  }
  length = measure(frame, branch, branch.last);
  if (length > plan.limit) return length;
  const lastGrounds = groundsOf(branch, branch.last);
  length = 1 + countCommon(grounds, frame.startOpen) + countCommon(lastGrounds, frame.startOpen);
  unite(grounds, grounds, lastGrounds);
  return length + lemmasIn(branch, grounds);
}

/** Starts the next frame from the position in which a lemma was found. */
export function enterLemma(frame: Frame, branch: Branch, node: Node): Frame {
  const next = frame.next;
  const left = next.startLeft;
  copy(next.startOpen, frame.startOpen);
  memory.copy(left, frame.startLeft, wordsBytes);
  for (let index = 0; index < (node.known as i32); index++) {
    const literal = get(branch.order, index);
    drop(next.startOpen, literal >> 1);
    if (!(literal & 1)) continue;
    const groups = groupsOf(literal >> 1);
    const places = placesOf(literal >> 1);
    for (let i = lengthOf(groups); i > 0; i--) {
      setWord(left, get(groups, i), wordAt(left, get(groups, i)) & ~(1 << get(places, i)));
    }
  }
  prepare(next, node.second);
  return next;
}

/** Finds the lemma that makes a candidate false, and puts in `premises` the false candidates that it needs. */
function measureLemma(frame: Frame, branch: Branch, candidate: i32, premises: usize): i32 {
  const node = nodeOf(branch, candidate);
  const reach = node.second as i32;
  const next = enterLemma(frame, branch, node);
  let length = 0;
  if (node.cause !== REFUTED) {
    copy(premises, membersIn(node.subject));
    for (let rest = wordAt(next.startLeft, node.subject); rest !== 0; rest &= rest - 1) {
      follow(next, next.branch, firstIn(node.subject, rest), reach);
      length += measure(next, next.branch, candidate);
      unite(premises, premises, groundsOf(next.branch, candidate));
    }
  }
  if (node.cause !== FORCED) {
    follow(next, next.branch, candidate, reach);
    const refutation = measureRefutation(next, next.branch, reach);
    const isShorter = length === 0 || refutation <= length;
    node.cause = (isShorter ? REFUTED : FORCED) as u16;
    if (isShorter) {
      length = refutation;
      copy(premises, next.grounds);
    }
  }
  subtract(premises, premises, next.startOpen);
  return length;
}
