// A table of endings: the ways to fill the last few columns with queens in a given set of rows. The walk stops that
// many columns short of the edge, and tests its diagonals against 512 endings at a time.
//
//   an ending    a u64, with a byte for each column: the row of its queen
//   a bitmap     a bit for each ending of the set, in lexicographic order
//   a set has    | endings | a bitmap for each falling diagonal | one for each rising diagonal | one of all endings |
//
// Endings do not depend on the board's size, and moving the rows down moves the endings with them. So only the sets
// that have row 0 get entries. Each is made when it is first needed, from the entries of its subsets.
import { VECTOR } from "../layout";
import { END, ENDING, ENDING_INDEX, ENDING_INDEX_BYTES, LISTS, STRIP, UNATTACKED } from "./layout";

@unmanaged
class Entry {
  /** The address of the first bitmap, or 0 if the entry has not been made. */
  bitmaps!: usize;
  bitmapBytes!: u16;
  /** The endings start this far before the bitmaps. */
  endingBytes!: u16;
}

/** The lowest bit of each byte. */
const LOW_BITS: u64 = u64.MAX_VALUE / 255;
/** A diagonal is numbered by its row in an ending's first column. That can be this far outside the ending's rows. */
const OVERHANG: u32 = 6;
/** More than an entry of seven rows takes, with the entries of all its subsets. */
const RESERVE: usize = 1 << 20;

/** Where the next entry's endings go. */
let top: usize = LISTS;

/** Empties the table, which shares its memory with the lists of half-boards. */
export function dropEndings(): void {
  if (top > LISTS) memory.fill(ENDING_INDEX, 0, ENDING_INDEX_BYTES);
  top = LISTS;
}

/** Makes sure that the next call of `listEndings` has room for the entries that it adds. @inline */
export function makeRoom(): void {
  if (top > END - RESERVE) dropEndings();
}

/** @inline */
function entryOf(rows: u32): Entry {
  return changetype<Entry>(ENDING_INDEX + <usize>(rows >> 1) * offsetof<Entry>());
}

/** How many diagonals of each direction have bitmaps. @inline */
function diagonalsOf(rows: u32): u32 {
  return 32 - clz(rows) + OVERHANG;
}

/** Writes one vector of UNATTACKED, and returns a bit for each of its two words that is empty. @inline */
function subtract(all: usize, vector: usize, attacked: v128): u32 {
  const left = v128.andnot(v128.load(all + vector * VECTOR), attacked);
  v128.store(UNATTACKED + vector * VECTOR, left);
  return i64x2.bitmask(i64x2.eq(left, i64x2.splat(0))) << (2 * <u32>vector);
}

/**
 * Leaves in UNATTACKED the endings of a strip that are in no bitmap of `taken`. Returns a bit for each word that has any.
 * A short bitmap is read past its end, but `all` is padded with zeros. @inline
 */
function testStrip(strip: usize, all: usize, bitmapBytes: usize, taken: u64): u32 {
  let a = i64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let rest = taken; rest; rest &= rest - 1) {
    const bitmap = strip + <usize>ctz(rest) * bitmapBytes;
    a = v128.or(a, v128.load(bitmap));
    b = v128.or(b, v128.load(bitmap, VECTOR));
    c = v128.or(c, v128.load(bitmap, 2 * VECTOR));
    d = v128.or(d, v128.load(bitmap, 3 * VECTOR));
  }
  return 255 ^ (subtract(all, 0, a) | subtract(all, 1, b) | subtract(all, 2, c) | subtract(all, 3, d));
}

/**
 * Writes the endings in `rows` that have no queen on these diagonals, in order, and returns the end of what it wrote.
 * The diagonals are as seen from an ending's first column.
 */
export function listEndings(rows: u32, falling: u32, rising: u32, to: usize): usize {
  const lowest = ctz(rows);
  const entry = entryOf(rows >> lowest);
  if (!entry.bitmaps) addEntry(rows >> lowest);
  const diagonals = diagonalsOf(rows >> lowest);
  const inTable = (1 << diagonals) - 1;
  const fallingBits = <u64>(((falling << OVERHANG) >> lowest) & inTable);
  const taken = fallingBits | ((<u64>((rising >> lowest) & inTable)) << diagonals);
  const bitmapBytes = <usize>entry.bitmapBytes;
  let endings = entry.bitmaps - entry.endingBytes;
  let end = to;
  for (let strip = entry.bitmaps; strip < entry.bitmaps + bitmapBytes; strip += STRIP, endings += STRIP * 8 * ENDING) {
    const all = strip + <usize>(2 * diagonals) * bitmapBytes;
    for (let words = testStrip(strip, all, bitmapBytes, taken); words; words &= words - 1) {
      const word = <usize>ctz(words);
      for (let rest = load<u64>(word * 8, UNATTACKED); rest; rest &= rest - 1, end += ENDING) {
        store<u64>(end, load<u64>(endings + (word * 64 + <usize>ctz(rest)) * ENDING) + LOW_BITS * lowest);
      }
    }
  }
  return end;
}

/** Writes every ending in `rows`: each first queen in turn, followed by the shorter endings that it does not attack. */
function writeEndings(rows: u32, to: usize): usize {
  if (rows === 1) {
    store<u64>(to, 0);
    return to + ENDING;
  }
  let end = to;
  for (let rest = rows; rest; rest &= rest - 1) {
    const queen = rest & -rest;
    const from = end;
    end = listEndings(rows ^ queen, queen << 1, queen >> 1, end);
    for (let at = from; at < end; at += ENDING) store<u64>(at, (load<u64>(at) << 8) | ctz(queen));
  }
  return end;
}

/** @inline */
function setBit(byte: usize, bit: u8): void {
  store<u8>(byte, load<u8>(byte) | bit);
}

function addEntry(rows: u32): void {
  // The subsets' entries come first, so that none is added in the middle of this one.
  for (let rest = rows; rest && rows > 1; rest &= rest - 1) {
    const others = rows ^ (rest & -rest);
    if (!entryOf(others >> ctz(others)).bitmaps) addEntry(others >> ctz(others));
  }
  const endings = top;
  const count = (writeEndings(rows, endings) - endings) / ENDING;
  const bitmapBytes = ((count + 127) / 128) * VECTOR;
  const falling = (endings + count * ENDING + STRIP - 1) & ~(STRIP - 1);
  const rising = falling + <usize>diagonalsOf(rows) * bitmapBytes;
  const all = rising + (rising - falling);
  top = all + bitmapBytes + STRIP;
  memory.fill(falling, 0, top - falling);
  for (let i: usize = 0; i < count; i++) {
    const bit = (<u8>1) << (<u8>(i % 8));
    let queens = load<u64>(endings + i * ENDING);
    setBit(all + i / 8, bit);
    for (let column: usize = 0; column < <usize>popcnt(rows); column++, queens >>= 8) {
      setBit(falling + (<usize>OVERHANG + <u8>queens - column) * bitmapBytes + i / 8, bit);
      setBit(rising + (column + <u8>queens) * bitmapBytes + i / 8, bit);
    }
  }
  const entry = entryOf(rows);
  entry.bitmaps = falling;
  entry.bitmapBytes = <u16>bitmapBytes;
  entry.endingBytes = <u16>(falling - endings);
}
