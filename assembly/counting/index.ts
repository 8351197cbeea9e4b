// Counts a 9×9's solutions without visiting them. A solution is nine templates that share no cell: see layout.ts.
// Each level of the search places a whole digit, and keeps those of the other digits' templates that still fit.
//
//   9 left   | digit 4 | digit 1    | digit 7          | …        take each template of the shortest list
//   8 left               | digit 1 | digit 7 | …                   what it does not touch
//   …
//   3 left   count the pairs from two lists that share no cell. The last digit gets the nine cells that remain.
import {
  CACHE,
  CACHE_BYTES,
  DIGIT,
  END,
  ENTRY,
  ENTRY_BITS,
  GIVENS,
  LEVEL,
  LEVELS,
  START,
  TEMPLATES,
  VECTOR,
} from "./layout";
import { listTemplates } from "./templates";

/** With fewer digits left than this, counting is quicker than looking the count up. */
const LEAST_CACHED: usize = 4;
const INDEX_MASK: u32 = 15;

export { COUNTING_END } from "./layout";
export const COUNTING_GIVENS: usize = GIVENS;
export let countingGuesses: f64 = 0;
export let countingTotal: f64 = 0;
let limit: f64 = 0;
let guessesASolution: f64 = 0;
let spareGuesses: f64 = 0;

/**
 * Counts to `most` or past it. It gives up, and returns false, if its guesses come to more than `spare` and `each` for
 * every solution found.
 */
export function countByTemplates(most: f64, spare: f64, each: f64): bool {
  countingGuesses = 0;
  countingTotal = 0;
  limit = most;
  spareGuesses = spare;
  guessesASolution = each;
  memory.fill(CACHE, 0, CACHE_BYTES);
  let end = TEMPLATES;
  for (let digit: u32 = 1; digit <= 9; digit++) {
    const start = end;
    end = listTemplates(digit, start);
    if (end === start) return true;
    v128.store(LEVELS + 9 * LEVEL + <usize>(digit - 1) * VECTOR, i32x4(<i32>start, <i32>end, 1 << digit, 0));
  }
  return place(9, end, i32x4.splat(0)) || countingTotal >= limit;
}

/** Adds the ways to place the last `left` digits in the cells that `taken` lacks. Returns false if it was cut short. */
function place(left: usize, free: usize, taken: v128): bool {
  const lists = LEVELS + left * LEVEL;
  const list = takeShortest(lists, left);
  const start = <usize>i32x4.extract_lane(list, 0);
  const end = <usize>i32x4.extract_lane(list, 1);
  if (left === 3) {
    countingTotal += countPairs(start, end, load<u32>(lists, START), load<u32>(lists, END));
    return true;
  }
  if (countingTotal >= limit || countingGuesses > spareGuesses + guessesASolution * countingTotal) return false;
  const digits = i32x4.replace_lane(taken, 3, i32x4.extract_lane(taken, 3) | i32x4.extract_lane(list, 2));
  const isCached = left > LEAST_CACHED;
  for (let at = start; at < end; at += VECTOR) {
    const template = v128.load(at);
    // The same digits can fill the same cells in many ways. Each leaves the same count, so that is cached.
    const key = v128.or(digits, template);
    const entry = isCached ? entryFor(key) : CACHE;
    if (isCached && !v128.any_true(v128.xor(key, v128.load(entry)))) {
      countingTotal += load<f64>(entry, VECTOR);
      continue;
    }
    countingGuesses++;
    const before = countingTotal;
    const used = filterLists(lists, left - 1, template, free);
    if (used && !place(left - 1, used, key)) return false;
    if (isCached) {
      v128.store(entry, key);
      store<f64>(entry, countingTotal - before, VECTOR);
    }
  }
  return true;
}

/**
 * Removes the shortest list, and moves the last into the gap. A length is in bytes, so its low bits are free to
 * hold the list's index. @inline
 */
function takeShortest(lists: usize, count: usize): v128 {
  let best = u32.MAX_VALUE;
  for (let i: usize = 0; i < count; i++) {
    best = min(best, (load<u32>(lists + i * VECTOR, END) - load<u32>(lists + i * VECTOR, START)) | <u32>i);
  }
  const at = lists + <usize>(best & INDEX_MASK) * VECTOR;
  const list = v128.load(at);
  v128.store(at, v128.load(lists + (count - 1) * VECTOR));
  return list;
}

/** Makes the next level's lists, of what `template` does not touch. Returns their end, or 0 if one is empty. @inline */
function filterLists(lists: usize, count: usize, template: v128, free: usize): usize {
  let to = free;
  for (let list = lists; list < lists + count * VECTOR; list += VECTOR) {
    const start = to;
    const end = <usize>load<u32>(list, END);
    let from = <usize>load<u32>(list, START);
    do {
      // Always written and only sometimes kept, since the processor could not predict a branch here.
      const other = v128.load(from);
      v128.store(to, other);
      to += usize(!v128.any_true(v128.and(other, template))) * VECTOR;
      from += VECTOR;
    } while (from < end);
    if (to === start) return 0;
    store<u32>(list - LEVEL, start, START);
    store<u32>(list - LEVEL, to, END);
    store<u32>(list - LEVEL, load<u32>(list, DIGIT), DIGIT);
  }
  return to;
}

/** One loop over both lists, as each short loop would cost a mispredicted branch. @inline */
function countPairs(firstStart: usize, firstEnd: usize, secondStart: usize, secondEnd: usize): u32 {
  let pairs: u32 = 0;
  let first = firstStart;
  let second = secondStart;
  do {
    pairs += u32(!v128.any_true(v128.and(v128.load(first), v128.load(second))));
    second += VECTOR;
    const wraps = second === secondEnd;
    second = select<usize>(secondStart, second, wraps);
    first += usize(wraps) * VECTOR;
  } while (first < firstEnd);
  return pairs;
}

/** Multiplying by a large odd number gathers all of a word's bits in its highest ones. @inline */
function entryFor(key: v128): usize {
  const low = <u64>i64x2.extract_lane(key, 0) * (u64(0x9e3779b9) * u64(0x85ebca6b));
  const high = <u64>i64x2.extract_lane(key, 1) * (u64(0xc2b2ae35) * u64(0x27d4eb2f));
  return CACHE + <usize>((low ^ high) >>> (64 - ENTRY_BITS)) * ENTRY;
}
