// Which candidates dynamic chains remove, without finding any chain.
//
// Each candidate has a lane, one bit of a vector, in which it is assumed. All lanes take singles together.
//
//                    lane 0  1  2 …
//   possible[candidate]   1  0  1     it is not yet false in that lane
//   solved[group]         1  0  0     a member has been made true in that lane
//
// A lane in which a group is emptied is refuted. `ruledOut` gets what the other lanes make false, a set for each lane.
import { get, groupsOf, lengthOf, plan } from "../layout";
import { Branch } from "./branch";
import { Frame, Inner, ownInner } from "./frame";
import { listCommon, setAt, setBytes, subtract, unite } from "./sets";
import {
  clashes,
  clashesOf,
  firstIn,
  groupList,
  listNarrowed,
  matrixBytes,
  memberSets,
  someList,
  wordAt,
  wordsBytes,
} from "./tables";

const VECTOR = 16;

export function startLanes(frame: Frame): void {
  const inner = frame.startInner;
  memory.copy(inner.ruledOut, clashes, matrixBytes);
  memory.copy(inner.solved, memberSets, setBytes * plan.groupCount);
  for (let candidate = 0; candidate < plan.candidateCount; candidate++) {
    subtract(setAt(inner.possible, candidate), frame.startOpen, clashesOf(candidate));
  }
  settle(inner, frame.startLeft, frame.startOpen, frame.refuted);
}

/** Fills `frame.refuted`, and brings `frame.inner.ruledOut` up to date. */
export function runLanes(frame: Frame, branch: Branch): void {
  settle(ownInner(frame, true), frame.left, branch.open, frame.refuted);
}

function settle(inner: Inner, left: usize, open: usize, refuted: usize): void {
  memory.fill(inner.seen, 0, wordsBytes);
  const count = listNarrowed(left, inner.seen);
  for (let page: usize = 0; page < setBytes; page += VECTOR) {
    const lanes = v128.load(open + page);
    const alive = v128.any_true(lanes) ? settlePage(inner, left, open, count, page) : lanes;
    v128.store(refuted + page, v128.andnot(lanes, alive));
  }
}

/** Goes round the first `count` groups of `groupList` until none has a new single. Returns the lanes not refuted. */
function settlePage(inner: Inner, left: usize, open: usize, count: i32, page: usize): v128 {
  const possible = inner.possible + page;
  const solved = inner.solved + page;
  let alive = v128.load(open + page);
  for (let i = 0, quiet = 0; quiet < count; quiet++, i = i + 1 < count ? i + 1 : 0) {
    const group = get(groupList, i);
    const word = wordAt(left, group);
    let once = i32x4.splat(0);
    let twice = once;
    for (let rest = word; rest !== 0; rest &= rest - 1) {
      const lanes = v128.load(setAt(possible, firstIn(group, rest)));
      twice = v128.or(twice, v128.and(once, lanes));
      once = v128.or(once, lanes);
    }
    alive = v128.and(alive, once);
    const singles = v128.andnot(alive, v128.or(twice, v128.load(setAt(solved, group))));
    if (!v128.any_true(singles)) continue;
    quiet = -1;
    for (let rest = word; rest !== 0; rest &= rest - 1) {
      const candidate = firstIn(group, rest);
      const lanes = v128.and(singles, v128.load(setAt(possible, candidate)));
      if (v128.any_true(lanes)) place(inner, open, candidate, lanes, page);
    }
  }
  return alive;
}

/** @inline */
function place(inner: Inner, open: usize, candidate: i32, lanes: v128, page: usize): void {
  const clashing = clashesOf(candidate);
  for (let i = listCommon(someList, clashing, open) - 1; i >= 0; i--) {
    const at = setAt(inner.possible + page, get(someList, i));
    v128.store(at, v128.andnot(v128.load(at), lanes));
  }
  const groups = groupsOf(candidate);
  for (let i = lengthOf(groups); i > 0; i--) {
    const at = setAt(inner.solved + page, get(groups, i));
    v128.store(at, v128.or(v128.load(at), lanes));
  }
  addToRows(setAt(inner.ruledOut, (page as i32) << 3), i64x2.extract_lane(lanes, 0), clashing);
  addToRows(setAt(inner.ruledOut, ((page as i32) << 3) + 64), i64x2.extract_lane(lanes, 1), clashing);
}

/** @inline */
function addToRows(matrix: usize, rows: u64, gained: usize): void {
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    const row = setAt(matrix, ctz(rest) as i32);
    unite(row, row, gained);
  }
}
