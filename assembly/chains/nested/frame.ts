// A frame is the working memory of one depth of nesting. Frame 0 starts from the puzzle's position, and each further
// frame from a position that a branch of the one before has come to.
import { plan } from "../layout";
import { Branch, branchBytes, layOutBranch } from "./branch";
import { setBytes } from "./sets";
import { matrixBytes, take, wordsBytes } from "./tables";

// A reach says how a branch goes on. The first two use only the strong links that it starts with.
/** Until a group of two is emptied. */
export const PLAIN = -2;
/** Until any group is emptied. Read backwards, that is a cell or unit forcing chain. */
export const MULTIPLE = -1;
/** By singles. */
export const DYNAMIC = 0;
/** Also by pointing, claiming, pairs and X-wings. */
export const PLUS = 1;
/** Also by `PLAIN` lemmas. */
export const NESTED_PLAIN = 2;
/** Also by `MULTIPLE` lemmas. */
export const NESTED_MULTIPLE = 3;
/** As `PLUS`, and by `DYNAMIC` lemmas. Each reach after this one has lemmas of one reach more. */
export const NESTED_DYNAMIC = 4;

/** What is known of inner chains in one position. It only grows as a branch goes on, so it is never worked out anew. */
@unmanaged
export class Inner {
  /** The groups' words when it was last brought up to date. */
  seen!: usize;
  /** By candidate, the set of those that it makes false. */
  ruledOut!: usize;
  /** For lanes.ts. */
  possible!: usize;
  solved!: usize;
}

@unmanaged
export class Frame {
  /** The position that its branches start from: the set of open candidates, and a word for each group. */
  startOpen!: usize;
  startLeft!: usize;
  /** The words of the branch that is being followed, and as they were when each pattern was last looked for. */
  left!: usize;
  lockedSeen!: usize;
  pairsSeen!: usize;
  /** For the start, and for the branch that is being followed. */
  startInner!: Inner;
  inner!: Inner;
  hasInner!: bool;
  /** The set of candidates that an inner chain refutes. */
  refuted!: usize;
  /** The grounds of the refutation that was measured last. */
  grounds!: usize;
  /** For a branch that need not be kept. */
  branch!: Branch;
  next!: Frame;
}

/** Frames for a search of this reach and for its lemmas. */
export function takeFrames(reach: i32): Frame {
  const frame = changetype<Frame>(take(offsetof<Frame>()));
  frame.startOpen = take(setBytes);
  frame.startLeft = take(wordsBytes);
  frame.left = take(wordsBytes);
  frame.lockedSeen = take(wordsBytes);
  frame.pairsSeen = take(wordsBytes);
  frame.startInner = takeInner();
  frame.inner = takeInner();
  frame.refuted = take(setBytes);
  frame.grounds = take(setBytes);
  frame.branch = changetype<Branch>(take(offsetof<Branch>()));
  layOutBranch(frame.branch, take(branchBytes()));
  if (reach > PLUS) frame.next = takeFrames(reach - NESTED_DYNAMIC);
  return frame;
}

/** Its arrays are side by side, so that `ownInner` copies them at once. */
function takeInner(): Inner {
  const inner = changetype<Inner>(take(offsetof<Inner>()));
  inner.seen = take(wordsBytes);
  inner.ruledOut = take(matrixBytes);
  inner.possible = take(matrixBytes);
  inner.solved = take(setBytes * plan.groupCount);
  return inner;
}

/** Gives the branch that is being followed its own copy of what is known at the start, unless it has one. */
export function ownInner(frame: Frame, withLanes: bool): Inner {
  const from = frame.startInner;
  const to = frame.inner;
  if (!frame.hasInner) {
    const end = withLanes ? from.solved + setBytes * plan.groupCount : from.possible;
    memory.copy(to.seen, from.seen, end - from.seen);
  }
  frame.hasInner = true;
  return to;
}
