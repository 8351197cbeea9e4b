// Sets of candidates, a bit for each. A set is a whole number of blocks, and one block holds most 9×9 positions.
import { put } from "../layout";

/** The bytes in a block: two vectors. */
const BLOCK = 32;
export const NONE = -1;

/** The bytes in every set. */
export let setBytes: usize = BLOCK;

export function sizeSetsFor(candidates: i32): void {
  setBytes = (candidates / (BLOCK * 8) + 1) * BLOCK;
}

/** One of a row of sets. @inline */
export function setAt(sets: usize, index: i32): usize {
  return sets + setBytes * index;
}

/** @inline */
export function has(set: usize, candidate: i32): bool {
  return ((load<u32>(set + ((candidate >> 5) << 2)) >> candidate) & 1) !== 0;
}

/** @inline */
export function add(set: usize, candidate: i32): void {
  const at = set + ((candidate >> 6) << 3);
  store<u64>(at, load<u64>(at) | ((1 as u64) << candidate));
}

/** @inline */
export function drop(set: usize, candidate: i32): void {
  const at = set + ((candidate >> 6) << 3);
  store<u64>(at, load<u64>(at) & ~((1 as u64) << candidate));
}

/** @inline */
export function clear(set: usize): void {
  let at: usize = 0;
  do {
    v128.store(set + at, i32x4.splat(0));
    v128.store(set + at, i32x4.splat(0), 16);
    at += BLOCK;
  } while (at < setBytes);
}

/** @inline */
export function copy(to: usize, from: usize): void {
  unite(to, from, from);
}

/** `to` becomes what is in `a` or in `b`. @inline */
export function unite(to: usize, a: usize, b: usize): void {
  let at: usize = 0;
  do {
    v128.store(to + at, v128.or(v128.load(a + at), v128.load(b + at)));
    v128.store(to + at, v128.or(v128.load(a + at, 16), v128.load(b + at, 16)), 16);
    at += BLOCK;
  } while (at < setBytes);
}

/** `to` becomes what is in both `a` and `b`. Returns whether there is any. @inline */
export function intersect(to: usize, a: usize, b: usize): bool {
  let any = i32x4.splat(0);
  let at: usize = 0;
  do {
    const low = v128.and(v128.load(a + at), v128.load(b + at));
    const high = v128.and(v128.load(a + at, 16), v128.load(b + at, 16));
    v128.store(to + at, low);
    v128.store(to + at, high, 16);
    any = v128.or(any, v128.or(low, high));
    at += BLOCK;
  } while (at < setBytes);
  return v128.any_true(any);
}

/** `to` becomes what is in `a` but not in `b`. @inline */
export function subtract(to: usize, a: usize, b: usize): void {
  let at: usize = 0;
  do {
    v128.store(to + at, v128.andnot(v128.load(a + at), v128.load(b + at)));
    v128.store(to + at, v128.andnot(v128.load(a + at, 16), v128.load(b + at, 16)), 16);
    at += BLOCK;
  } while (at < setBytes);
}

/** How many are in both. */
export function countCommon(a: usize, b: usize): i32 {
  let count: u64 = 0;
  for (let at: usize = 0; at < setBytes; at += 8) count += popcnt(load<u64>(a + at) & load<u64>(b + at));
  return count as i32;
}

/** Writes those that are in both to an array of u16, and returns how many they are. @inline */
export function listCommon(array: usize, a: usize, b: usize): i32 {
  let count = 0;
  for (let at: usize = 0; at < setBytes; at += 8) {
    for (let bits = load<u64>(a + at) & load<u64>(b + at); bits !== 0; bits &= bits - 1) {
      put(array, count++, ((at as i32) << 3) + (ctz(bits) as i32));
    }
  }
  return count;
}

/** The first that is in both, from `from` on, or `NONE`. It needs no array, so it suits a loop that recurses. */
export function nextCommon(a: usize, b: usize, from: i32): i32 {
  let wanted = ~(0 as u64) << from;
  for (let at: usize = (from >> 6) << 3; at < setBytes; at += 8) {
    const bits = load<u64>(a + at) & load<u64>(b + at) & wanted;
    if (bits !== 0) return ((at as i32) << 3) + (ctz(bits) as i32);
    wanted = ~(0 as u64);
  }
  return NONE;
}
