// The fillings of a premise, remembered. Most assumptions leave a rule with candidates that another has left it before.
import { reasoningFilter, reasoningRequired } from "./fillings";
import { hashOf } from "./in-order";
import { CACHE_SPACE, CANDIDATES, cellAt, get, KEPT, Premise, problem, put } from "./layout";

const ENTRY_BITS = 16;
const ENTRY_BYTES = 96;
/** The cells that two vectors hold. */
const MOST_CACHED = 16;
/** Two cells are as quick to fill as to look up. */
const FEWEST_CACHED = 3;

@unmanaged
class Entry {
  lowCandidates!: v128;
  highCandidates!: v128;
  lowKept!: v128;
  highKept!: v128;
  premise!: usize;
  problem!: i32;
  hasFilling!: bool;
  /** The values that `required` has been asked about, and those of them that every filling has. */
  asked!: i32;
  required!: i32;
}

/** That of the last `filter`, or 0 if its premise is not cached. */
let last: usize = 0;

/** `reasoningFilter`, with the candidates that `board` has for the premise's cells. */
export function filter(premise: Premise, board: usize): bool {
  const count = premise.count;
  gather(premise, board);
  problem.work += count;
  last = 0;
  if (count < FEWEST_CACHED || count > MOST_CACHED) return reasoningFilter(premise);
  const address = changetype<usize>(premise);
  const low = v128.load(CANDIDATES);
  const high = v128.load(CANDIDATES, 16);
  const hash = hashOf(v128.xor(low, i16x8.shl(high, 7)), address as i32);
  last = CACHE_SPACE + ((hash >>> (64 - ENTRY_BITS)) as usize) * ENTRY_BYTES;
  const entry = changetype<Entry>(last);
  const differences = v128.or(v128.xor(entry.lowCandidates, low), v128.xor(entry.highCandidates, high));
  if (entry.premise === address && entry.problem === problem.number && !v128.any_true(differences)) {
    v128.store(KEPT, entry.lowKept);
    v128.store(KEPT, entry.highKept, 16);
    return entry.hasFilling;
  }
  entry.premise = address;
  entry.problem = problem.number;
  entry.lowCandidates = low;
  entry.highCandidates = high;
  entry.hasFilling = reasoningFilter(premise);
  entry.lowKept = v128.load(KEPT);
  entry.highKept = v128.load(KEPT, 16);
  entry.asked = entry.required = 0;
  return entry.hasFilling;
}

/** Whether every filling has a value, for the premise that was filtered last. It overwrites `KEPT`. */
export function isRequired(premise: Premise, bit: i32): bool {
  if (!last) return reasoningRequired(premise, bit) !== 0;
  const entry = changetype<Entry>(last);
  if (!(entry.asked & bit)) entry.required |= reasoningRequired(premise, bit);
  entry.asked |= bit;
  return (entry.required & bit) !== 0;
}

/** @inline */
function gather(premise: Premise, board: usize): void {
  v128.store(CANDIDATES, i16x8.splat(0));
  v128.store(CANDIDATES, i16x8.splat(0), 16);
  for (let place = 0; place < premise.count; place++) put(CANDIDATES, place, get(board, cellAt(premise, place)));
}
