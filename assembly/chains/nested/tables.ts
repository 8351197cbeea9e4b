// The graph again, as sets, and the memory that the nested search takes from the rows of ../layout.ts.
//
// A group's members are told apart by their places in its list, so those that are left fit in one word:
//
//   membersOf(group)   | 4 | 17 | 40 | 41 | 96 |
//   its word             0b1010: 40 and 96 are left
import { cellOf, get, groupsOf, lengthOf, membersOf, plan, rivalsOf } from "../layout";
import { add, clear, drop, setAt, setBytes, sizeSetsFor } from "./sets";

const CACHE_LINE: usize = 64;
const PAGE: usize = 65536;

/** The first byte that has not been taken. */
let free: usize = 0;
/** The bytes in an array with a word for each group. */
export let wordsBytes: usize = 0;
/** The bytes in an array with a set for each candidate. */
export let matrixBytes: usize = 0;

/** By candidate, the set of those that are false if it is true. */
export let clashes: usize = 0;
/** By group, the set of its members. */
export let memberSets: usize = 0;
/** Laid out as the table of each candidate's groups: its place in each. */
let places: usize = 0;

/** Scratch sets and arrays of u16, for code that calls no other user of them. */
export let someSet: usize = 0;
export let otherSet: usize = 0;
export let someList: usize = 0;
export let otherList: usize = 0;
export let groupList: usize = 0;
export let groupRuns: usize = 0;

export function take(bytes: usize): usize {
  const start = (free + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  free = start + bytes;
  reserve(free);
  return start;
}

/** Grows memory to reach `end`. */
export function reserve(end: usize): void {
  const missing = ((end / PAGE) as i32) + 1 - memory.size();
  if (missing > 0) memory.grow(missing);
}

export function buildTables(): void {
  const candidates = plan.candidateCount;
  sizeSetsFor(candidates);
  free = plan.rows;
  wordsBytes = ((plan.groupCount + 3) & ~3) << 2;
  matrixBytes = setBytes * candidates;
  clashes = take(matrixBytes);
  memberSets = take(setBytes * plan.groupCount);
  places = take(candidates * plan.groupsStride);
  someSet = take(setBytes);
  otherSet = take(setBytes);
  someList = take(candidates << 1);
  otherList = take(candidates << 1);
  groupList = take(wordsBytes);
  groupRuns = take(plan.groupCount * (plan.membersStride + 2));

  for (let group = 0; group < plan.groupCount; group++) {
    clear(membersIn(group));
    addAll(membersIn(group), membersOf(group));
  }
  for (let candidate = 0; candidate < candidates; candidate++) {
    clear(clashesOf(candidate));
    addAll(clashesOf(candidate), rivalsOf(candidate));
    addAll(clashesOf(candidate), cellOf(candidate));
    drop(clashesOf(candidate), candidate);
    const groups = groupsOf(candidate);
    for (let i = lengthOf(groups); i > 0; i--) {
      let place = 0;
      while (memberAt(get(groups, i), place) !== candidate) place++;
      store<u16>(placesOf(candidate) + (i << 1), place);
    }
  }
}

function addAll(set: usize, list: usize): void {
  for (let i = lengthOf(list); i > 0; i--) add(set, get(list, i));
}

/** @inline */
export function clashesOf(candidate: i32): usize {
  return setAt(clashes, candidate);
}

/** @inline */
export function membersIn(group: i32): usize {
  return setAt(memberSets, group);
}

/** @inline */
export function placesOf(candidate: i32): usize {
  return places + candidate * plan.groupsStride;
}

/** @inline */
export function memberAt(group: i32, place: i32): i32 {
  return get(membersOf(group), place + 1);
}

/** The first of the members in a group's word. @inline */
export function firstIn(group: i32, word: i32): i32 {
  return memberAt(group, ctz(word));
}

/** @inline */
export function lastIn(group: i32, word: i32): i32 {
  return memberAt(group, 31 - clz(word));
}

/** @inline */
export function wordAt(words: usize, group: i32): i32 {
  return load<i32>(words + (group << 2));
}

/** @inline */
export function setWord(words: usize, group: i32, word: i32): void {
  store<i32>(words + (group << 2), word);
}

/** Lists in `groupList` the groups that have changed since `seen` and still have several members. Updates `seen`. */
export function listNarrowed(left: usize, seen: usize): i32 {
  let count = 0;
  for (let at: usize = 0; at < wordsBytes; at += 16) {
    const words = v128.load(left + at);
    const several = i32x4.ne(v128.and(words, i32x4.add(words, i32x4.splat(-1))), i32x4.splat(0));
    const narrowed = i32x4.bitmask(v128.and(several, i32x4.ne(words, v128.load(seen + at))));
    v128.store(seen + at, words);
    // Every group is written, and only the narrowed ones are kept, which saves a branch that cannot be predicted.
    const group = (at as i32) >> 2;
    store<u16>(groupList + (count << 1), group);
    count += narrowed & 1;
    store<u16>(groupList + (count << 1), group + 1);
    count += (narrowed >> 1) & 1;
    store<u16>(groupList + (count << 1), group + 2);
    count += (narrowed >> 2) & 1;
    store<u16>(groupList + (count << 1), group + 3);
    count += narrowed >> 3;
  }
  return count;
}
