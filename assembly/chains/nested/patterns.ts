// The patterns that a branch goes on by when singles run out. Only groups that it has narrowed can make a new one.
import { get, groupsOf, lengthOf, plan } from "../layout";
import { Branch, LOCKED, PAIR, removeAll, ruledOutByAll } from "./branch";
import { Frame } from "./frame";
import { has, intersect, listCommon, unite } from "./sets";
import {
  clashes,
  clashesOf,
  firstIn,
  groupList,
  lastIn,
  listNarrowed,
  otherList,
  otherSet,
  someSet,
  wordAt,
} from "./tables";

/** Pointing and claiming: a candidate is false if it clashes with every place that a value has in a unit. */
export function removeLocked(frame: Frame, branch: Branch): void {
  for (let i = 0, count = listNarrowed(frame.left, frame.lockedSeen); i < count; i++) {
    const group = get(groupList, i);
    if (group >= plan.cellCount && ruledOutByAll(clashes, group, wordAt(frame.left, group), branch.open)) {
      removeAll(branch, someSet, LOCKED, group, 0);
    }
  }
}

/**
 * Naked pairs, hidden pairs and X-wings are one pattern: two groups of two, whose members clash side by side.
 *
 *   a ══ b     One of a and c is true, and one of b and d.
 *   │    │     So whatever clashes with both of a side is false.
 *   c ══ d
 */
export function removePairs(frame: Frame, branch: Branch): void {
  const left = frame.left;
  for (let i = 0, count = listNarrowed(left, frame.pairsSeen); i < count; i++) {
    const group = get(groupList, i);
    const word = wordAt(left, group);
    if (popcnt(word) !== 2) continue;
    const a = firstIn(group, word);
    const b = lastIn(group, word);
    for (let j = listCommon(otherList, clashesOf(a), branch.open) - 1; j >= 0; j--) {
      const c = get(otherList, j);
      if (c === b) continue;
      const groups = groupsOf(c);
      // A cell pairs with a cell, and a unit with a unit.
      for (let k = group < plan.cellCount ? 1 : lengthOf(groups), end = group < plan.cellCount ? 0 : 1; k > end; k--) {
        const second = get(groups, k);
        const pair = wordAt(left, second);
        if (popcnt(pair) !== 2) continue;
        const d = firstIn(second, pair) + lastIn(second, pair) - c;
        if (d === a || !has(clashesOf(b), d)) continue;
        intersect(someSet, clashesOf(a), clashesOf(c));
        intersect(otherSet, clashesOf(b), clashesOf(d));
        unite(someSet, someSet, otherSet);
        removeAll(branch, someSet, PAIR, group, second);
      }
    }
  }
}
