// Dynamic chains that go on by patterns and by inner chains. Conclusions are as in ../forcing.ts.
import { begin, conclude } from "../follow";
import { CONTRADICTION, EVERY_MEMBER } from "../forcing";
import { conclusionOf, get, lengthOf, membersOf, plan } from "../layout";
import { Branch, branchBytes, layOutBranch } from "./branch";
import { follow, prepare } from "./follow";
import { Frame, takeFrames } from "./frame";
import { LONGEST, measure, measureRefutation } from "./measure";
import { add, clear, copy, intersect, NONE, nextCommon, setBytes } from "./sets";
import { buildTables, setWord, take, wordsBytes } from "./tables";

export let outermost = changetype<Frame>(0);
/** A `Branch` for each candidate. */
let branches: usize = 0;
/** The set of candidates on which the branches of a group agree. */
let agreed: usize = 0;

/** @inline */
export function branchOf(candidate: i32): Branch {
  return changetype<Branch>(branches + candidate * offsetof<Branch>());
}

function layOut(reach: i32): void {
  buildTables();
  agreed = take(setBytes);
  branches = take(plan.candidateCount * offsetof<Branch>());
  outermost = takeFrames(reach);
  // One large piece, as memory is slow to grow in many small ones.
  const bytes = branchBytes();
  const arrays = take(bytes * plan.candidateCount);
  for (let candidate = 0; candidate < plan.candidateCount; candidate++) {
    layOutBranch(branchOf(candidate), arrays + bytes * candidate);
  }
}

export function chainsNested(reach: i32, floor: i32, limit: i32): void {
  begin(floor, limit);
  layOut(reach);
  const frame = outermost;
  clear(frame.startOpen);
  for (let candidate = 0; candidate < plan.candidateCount; candidate++) add(frame.startOpen, candidate);
  memory.fill(frame.startLeft, 0, wordsBytes);
  for (let group = 0; group < plan.groupCount; group++) {
    setWord(frame.startLeft, group, -1 >>> (32 - lengthOf(membersOf(group))));
  }
  prepare(frame, reach);

  for (let candidate = 0; candidate < plan.candidateCount; candidate++) {
    const branch = branchOf(candidate);
    follow(frame, branch, candidate, reach);
    if (branch.emptied === NONE) continue;
    const length = measureRefutation(frame, branch, reach);
    conclude((candidate << 1) | 1, min(length, LONGEST), CONTRADICTION, branch.emptied);
  }
  for (let group = 0; group < plan.groupCount; group++) {
    concludeAgreed(group, 0);
    concludeAgreed(group, 1);
  }
}

/** Concludes what every member of a group makes false, or what every member makes true. */
function concludeAgreed(group: i32, isFalse: i32): void {
  const members = membersOf(group);
  copy(agreed, outermost.startOpen);
  for (let i = lengthOf(members); i > 0; i--) {
    const branch = branchOf(get(members, i));
    if (!intersect(agreed, agreed, isFalse ? branch.falses : branch.trues)) return;
  }
  for (let next = nextCommon(agreed, agreed, 0); next !== NONE; next = nextCommon(agreed, agreed, next + 1)) {
    const literal = (next << 1) | isFalse;
    const known = conclusionOf(literal).length;
    if (known !== 0 && known <= plan.floor) continue;
    let length = 0;
    for (let i = lengthOf(members); i > 0 && length <= plan.limit; i--) {
      length += measure(outermost, branchOf(get(members, i)), next);
    }
    conclude(literal, min(length, LONGEST), EVERY_MEMBER, group);
  }
}
