// Which candidates plain chains remove, without finding any chain.
//
// `ruledOut` has, for each candidate, all those that it makes false by plain chains. A chain can be read from either
// end, so the matrix is symmetric. That makes a new strong link a ══ b cheap to add, as in Warshall's algorithm:
// whatever rules out a makes b true, and so gains all that b rules out.
import { get, plan } from "../layout";
import { Branch, REFUTED, removeAll, ruledOutByAll } from "./branch";
import { Frame, Inner, MULTIPLE, ownInner, PLAIN } from "./frame";
import { copy, listCommon, setAt, unite } from "./sets";
import {
  clashes,
  firstIn,
  groupList,
  lastIn,
  listNarrowed,
  matrixBytes,
  otherSet,
  someList,
  someSet,
  wordAt,
  wordsBytes,
} from "./tables";

export function startClosure(frame: Frame): void {
  const inner = frame.startInner;
  memory.copy(inner.ruledOut, clashes, matrixBytes);
  memory.fill(inner.seen, 0, wordsBytes);
  for (let i = 0, count = listNarrowed(frame.startLeft, inner.seen); i < count; i++) {
    const group = get(groupList, i);
    const word = wordAt(frame.startLeft, group);
    if (popcnt(word) === 2) link(inner, firstIn(group, word), lastIn(group, word), frame.startOpen);
  }
}

/** A new chain has a new strong link, and removes what both ends of that link rule out. */
export function removeByPlainChains(frame: Frame, branch: Branch): void {
  const inner = ownInner(frame, false);
  for (let i = 0, count = listNarrowed(frame.left, inner.seen); i < count; i++) {
    const group = get(groupList, i);
    const word = wordAt(frame.left, group);
    if (popcnt(word) !== 2) continue;
    if (ruledOutByAll(inner.ruledOut, group, word, branch.open)) removeAll(branch, someSet, REFUTED, 0, PLAIN);
    link(inner, firstIn(group, word), lastIn(group, word), branch.open);
  }
}

/** Cell and unit forcing chains. It follows `removeByPlainChains`, which brings the matrix up to date. */
export function removeByForcingChains(frame: Frame, branch: Branch): void {
  for (let group = 0; group < plan.groupCount; group++) {
    const word = wordAt(frame.left, group);
    if (popcnt(word) > 2 && ruledOutByAll(frame.inner.ruledOut, group, word, branch.open)) {
      removeAll(branch, someSet, REFUTED, 0, MULTIPLE);
    }
  }
}

function link(inner: Inner, a: i32, b: i32, open: usize): void {
  const matrix = inner.ruledOut;
  copy(someSet, setAt(matrix, a));
  copy(otherSet, setAt(matrix, b));
  addToRows(matrix, listCommon(someList, someSet, open), otherSet);
  addToRows(matrix, listCommon(someList, otherSet, open), someSet);
}

/** @inline */
function addToRows(matrix: usize, count: i32, gained: usize): void {
  for (let i = 0; i < count; i++) {
    const row = setAt(matrix, get(someList, i));
    unite(row, row, gained);
  }
}
