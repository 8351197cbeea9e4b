// Which candidates dynamic chains remove, without finding any chain.
//
// Each candidate has a lane, one bit of a vector, in which it is assumed. All lanes take singles together.
//
//                    lane 0  1  2 …
//   possible[candidate]   1  0  1     it is not yet false in that lane
//   solved[group]         1  0  0     a member has been made true in that lane
//
// A lane in which a group is emptied is refuted. `ruledOut` gets what the other lanes make false, a set for each lane.
import { get, groupsOf, lengthOf, plan, put } from "../layout";
import { Branch } from "./branch";
import { Frame, Inner, ownInner } from "./frame";
import { listCommon, setAt, setBytes, subtract, unite } from "./sets";
import { clashes, clashesOf, firstIn, groupRuns, matrixBytes, memberSets, someList, wordAt } from "./tables";

const VECTOR = 16;
const RUN_HEAD = 4;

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
  const end = listGroups(left);
  for (let page: usize = 0; page < setBytes; page += VECTOR) {
    const lanes = v128.load(open + page);
    const alive = v128.any_true(lanes) ? settlePage(inner, open, end, page) : lanes;
    v128.store(refuted + page, v128.andnot(lanes, alive));
  }
}

/**
 * Writes the groups that have several members to `groupRuns`, as u16, and returns the end of that.
 * They are gone round many times, so each is reduced to what the loop needs:  | group | count | member | member …
 */
function listGroups(left: usize): usize {
  let at = groupRuns;
  for (let group = 0; group < plan.groupCount; group++) {
    const word = wordAt(left, group);
    if (popcnt(word) < 2) continue;
    put(at, 0, group);
    put(at, 1, popcnt(word));
    at += RUN_HEAD;
    for (let rest = word; rest !== 0; rest &= rest - 1, at += 2) put(at, 0, firstIn(group, rest));
  }
  return at;
}

/** Goes round the groups until none has a new single. Returns the lanes that are not refuted. */
function settlePage(inner: Inner, open: usize, end: usize, page: usize): v128 {
  const possible = inner.possible + page;
  const solved = inner.solved + page;
  let alive = v128.load(open + page);
  if (end === groupRuns) return alive;
  let run = groupRuns;
  let stop = run;
  do {
    const members = run + RUN_HEAD;
    const count = get(run, 1);
    const first = v128.load(setAt(possible, get(members, 0)));
    const second = v128.load(setAt(possible, get(members, 1)));
    let once = v128.or(first, second);
    let twice = v128.and(first, second);
    for (let i = 2; i < count; i++) {
      const lanes = v128.load(setAt(possible, get(members, i)));
      twice = v128.or(twice, v128.and(once, lanes));
      once = v128.or(once, lanes);
    }
    alive = v128.and(alive, once);
    const singles = v128.andnot(alive, v128.or(twice, v128.load(setAt(solved, get(run, 0)))));
    if (v128.any_true(singles)) {
      stop = run;
      for (let i = 0; i < count; i++) {
        const lanes = v128.and(singles, v128.load(setAt(possible, get(members, i))));
        if (v128.any_true(lanes)) place(inner, open, get(members, i), lanes, page);
      }
    }
    run = members + (count << 1);
    if (run === end) run = groupRuns;
  } while (run !== stop);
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
