// A branch is what follows from assuming one candidate: each literal in the order in which it was found, with its cause.
import { get, padded, plan, put } from "../layout";
import { add, clear, copy, drop, intersect, listCommon, NONE, setAt, setBytes } from "./sets";
import { firstIn, matrixBytes, someList, someSet } from "./tables";

// The causes of a literal. `subject` and `second` are as in `Node`.
export const ASSUMED = 0;
/** It clashes with the true candidate `subject`. */
export const CLASH = 1;
/** It is the last member of group `subject`. */
export const LAST = 2;
/** It clashes with every member of group `subject`: pointing or claiming. */
export const LOCKED = 3;
/** The groups `subject` and `second` make a naked pair, a hidden pair or an X-wing. */
export const PAIR = 4;
/** This cause and the next two are lemmas. Here, assuming the candidate empties a group by an inner chain. */
export const REFUTED = 5;
/** By inner chains, it is false whichever member of group `subject` is true. */
export const FORCED = 6;
/** Both hold, and it is not yet known which proof is shorter. */
export const REFUTED_OR_FORCED = 7;

/** Why a candidate is true or false in a branch. */
@unmanaged
export class Node {
  cause!: u16;
  /** What these two are depends on the cause. For a lemma, `second` is its reach. */
  subject!: u16;
  second!: i16;
  /** Its place in the branch's order, and how many literals were known to the search that found it. */
  index!: u16;
  known!: u16;
  /** The length of its whole proof, or 0 until that is measured, and the length of its own lemma. */
  length!: u16;
  lemmaLength!: u16;
}

@unmanaged
export class Branch {
  /** How many literals it has, and how many of them have been followed. */
  count!: i32;
  followed!: i32;
  /** The group that has no member left, or `NONE`, and the member that was its last. */
  emptied!: i32;
  last!: i32;

  /** Sets of the candidates that it has made neither true nor false, true, false, and false by a lemma. */
  open!: usize;
  trues!: usize;
  falses!: usize;
  lemmas!: usize;
  /** Its literals, as u16. */
  order!: usize;
  /** By candidate: a `Node`, and a set that measure.ts fills. */
  nodes!: usize;
  grounds!: usize;
}

/** The memory for a branch's sets and arrays:  | open | trues | falses | lemmas | grounds | nodes | order | */
export function branchBytes(): usize {
  return setBytes * 4 + matrixBytes + padded(plan.candidateCount * (offsetof<Node>() + 2));
}

export function layOutBranch(branch: Branch, start: usize): void {
  branch.open = start;
  branch.trues = setAt(start, 1);
  branch.falses = setAt(start, 2);
  branch.lemmas = setAt(start, 3);
  branch.grounds = setAt(start, 4);
  branch.nodes = branch.grounds + matrixBytes;
  branch.order = branch.nodes + plan.candidateCount * offsetof<Node>();
}

export function restart(branch: Branch, open: usize): void {
  branch.count = branch.followed = 0;
  branch.emptied = NONE;
  copy(branch.open, open);
  clear(branch.trues);
  clear(branch.falses);
  clear(branch.lemmas);
}

/** @inline */
export function nodeOf(branch: Branch, candidate: i32): Node {
  return changetype<Node>(branch.nodes + candidate * offsetof<Node>());
}

/** Adds a literal to the order, but not to the sets. @inline */
export function append(branch: Branch, literal: i32, cause: i32, subject: i32): Node {
  const node = nodeOf(branch, literal >> 1);
  node.cause = cause as u16;
  node.subject = subject as u16;
  node.index = branch.count as u16;
  node.known = branch.followed as u16;
  node.length = 0;
  put(branch.order, branch.count++, literal);
  return node;
}

/** Makes false those of a set that are still open. */
export function removeAll(branch: Branch, set: usize, cause: i32, subject: i32, second: i32): void {
  for (let i = 0, count = listCommon(someList, set, branch.open); i < count; i++) {
    const candidate = get(someList, i);
    append(branch, (candidate << 1) | 1, cause, subject).second = second as i16;
    drop(branch.open, candidate);
    add(branch.falses, candidate);
    if (cause >= REFUTED) add(branch.lemmas, candidate);
  }
}

/**
 * Puts in `someSet` those of `among` that every member in a group's word rules out, and returns whether there are any.
 * `matrix` has the set that each candidate rules out.
 * @inline
 */
export function ruledOutByAll(matrix: usize, group: i32, word: i32, among: usize): bool {
  let any = intersect(someSet, among, setAt(matrix, firstIn(group, word)));
  for (let rest = word & (word - 1); rest !== 0 && any; rest &= rest - 1) {
    any = intersect(someSet, someSet, setAt(matrix, firstIn(group, rest)));
  }
  return any;
}
