// The fillings of one premise: a candidate for each of its cells, such that it holds and no two peers are equal.
import { searchInOrder } from "./in-order";
import {
  CANDIDATES,
  CASES,
  FILLINGS_SPACE,
  get,
  KEPT,
  listOf,
  Premise,
  problem,
  put,
  SETS_BYTES,
  UNIT,
} from "./layout";
import { keepMatchings } from "./matching";

/** By place: the candidates while a value is left out; and, while cases are searched, all and those kept so far. */
const SAVED: usize = FILLINGS_SPACE;
const IN_ANY_CASE: usize = SAVED + SETS_BYTES;
const KEPT_SO_FAR: usize = IN_ANY_CASE + SETS_BYTES;

/** Writes to `KEPT` those of `CANDIDATES` that are in some filling, and returns whether there is any filling. */
export function reasoningFilter(premise: Premise): bool {
  return search(premise, true);
}

/** Those of `values` that every filling of `CANDIDATES` has. */
export function reasoningRequired(premise: Premise, values: i32): i32 {
  let required = 0;
  for (let rest = values; rest; ) {
    const bit = rest & -rest;
    rest ^= bit;
    if (isRequired(premise, bit)) required |= bit;
    // The fillings that do without this value may do without others too.
    else rest &= keptValues(premise);
  }
  return required;
}

function keptValues(premise: Premise): i32 {
  let values = 0;
  for (let place = 0; place < premise.count; place++) values |= get(KEPT, place);
  return values;
}

function isRequired(premise: Premise, bit: i32): bool {
  for (let place = 0; place < premise.count; place++) {
    put(SAVED, place, get(CANDIDATES, place));
    put(CANDIDATES, place, get(CANDIDATES, place) & ~bit);
  }
  const canDoWithout = search(premise, false);
  for (let place = 0; place < premise.count; place++) put(CANDIDATES, place, get(SAVED, place));
  return !canDoWithout;
}

/** Unless it `wantsAll`, it may end early, with the values of only some fillings in `KEPT`. */
function search(premise: Premise, wantsAll: bool): bool {
  if (premise.kind === UNIT) return keepMatchings(premise.count);
  if (premise.kind === CASES) return searchCases(premise, wantsAll);
  return searchInOrder(premise, wantsAll ? premise.count : 0);
}

/** Searches each case that fits the candidates, and could keep one more of them. */
function searchCases(premise: Premise, wantsAll: bool): bool {
  const length = premise.count;
  let masks = listOf(premise, 2);
  let isFound = false;
  memory.copy(IN_ANY_CASE, CANDIDATES, length << 1);
  memory.fill(KEPT_SO_FAR, 0, length << 1);
  for (let left = premise.first; left > 0 && (wantsAll || !isFound); left--, masks += length << 2) {
    let place = 0;
    let unseen = 0;
    for (; place < length; place++) {
      const values = get(IN_ANY_CASE, place) & load<i32>(masks + (place << 2));
      if (values === 0) break;
      put(CANDIDATES, place, values);
      unseen |= values & ~get(KEPT_SO_FAR, place);
    }
    problem.work++;
    if (place < length || unseen === 0 || !keepMatchings(length)) continue;
    isFound = true;
    for (place = 0; place < length; place++) put(KEPT_SO_FAR, place, get(KEPT_SO_FAR, place) | get(KEPT, place));
  }
  memory.copy(CANDIDATES, IN_ANY_CASE, length << 1);
  memory.copy(KEPT, KEPT_SO_FAR, length << 1);
  return isFound;
}
