// Counts the pairs of signatures, one from each of two lists, that have no bit in common.
//
// One list is cut into blocks of 256. A block is transposed, so that one bit stands for one of its half-boards.
// Each byte of a signature from the other list (a probe) then looks up the half-boards that are compatible with it:
//
//   probe   byte 0 ─▶ 1101…0111     Before that, the lists are partitioned: blocks whose half-boards all hold
//           byte 1 ─▶ 0111…1101     some diagonal never meet the probes that hold it too.
//           …       & ─────────
//                     0101…0101 ─▶ count the ones
import { BLOCK_BYTES, COMPATIBLE, PLANES, TABLE_BYTES, USED } from "./layout";

/** The bytes of a block's signatures. */
const BLOCK: usize = 64 * BLOCK_BYTES;
/** How many signatures of each list are looked at to choose a diagonal. */
const SAMPLE: usize = 48;

/** How many bits of each byte, from the lowest, stand for diagonals long enough to be worth a look. */
const LONGEST: u64 = 4;
/** The lowest bit of each byte. */
const LOW_BITS: u64 = u64.MAX_VALUE / 255;

/** Leaves in PLANES, for each bit, the half-boards that hold it. The block is padded with empty ones. */
function transpose(from: usize, end: usize): void {
  memory.copy(PLANES, from, end - from);
  memory.fill(PLANES + end - from, 0, BLOCK - (end - from));
  let low: u64 = 0xffffffff;
  for (let shift = 32; shift; shift >>= 1, low ^= low << shift) {
    const mask = i64x2.splat(low);
    const apart = <usize>shift * BLOCK_BYTES;
    for (let at: usize = 0; at < BLOCK; at = (at + apart + BLOCK_BYTES) & ~apart) {
      swapBits(at, at + apart, shift, mask);
      swapBits(at + 16, at + apart + 16, shift, mask);
    }
  }
}

/** @inline */
function swapBits(one: usize, other: usize, shift: i32, mask: v128): void {
  const a = v128.load(one, PLANES);
  const b = v128.load(other, PLANES);
  const change = v128.and(v128.xor(i64x2.shr_u(a, shift), b), mask);
  v128.store(one, v128.xor(a, i64x2.shl(change, shift)), PLANES);
  v128.store(other, v128.xor(b, change), PLANES);
}

/** Fills COMPATIBLE. Each bit of a byte doubles that byte's table. */
function tabulate(): void {
  for (let table: usize = 0; table < 8 * TABLE_BYTES; table += TABLE_BYTES) {
    v128.store(table, i64x2.splat(-1), COMPATIBLE);
    v128.store(table, i64x2.splat(-1), COMPATIBLE + 16);
  }
  for (let bits = load<u64>(USED); bits; bits &= bits - 1) {
    const bit = <usize>ctz(bits);
    const table = (bit >> 3) * TABLE_BYTES;
    const size = BLOCK_BYTES << (bit & 7);
    const first = v128.load(bit * BLOCK_BYTES, PLANES);
    const second = v128.load(bit * BLOCK_BYTES, PLANES + 16);
    for (let at = table; at < table + size; at += BLOCK_BYTES) {
      v128.store(at + size, v128.andnot(v128.load(at, COMPATIBLE), first), COMPATIBLE);
      v128.store(at + size, v128.andnot(v128.load(at, COMPATIBLE + 16), second), COMPATIBLE + 16);
    }
  }
}

/** Counts each probe's compatible half-boards. It is unrolled, since only a constant offset of a load is free. */
function probeBlock(from: usize, end: usize): u64 {
  const moreBytes = <u32>(load<u64>(USED) >> 40);
  let total: u64 = 0;
  for (let at = from; at < end; at += 8) {
    let entry = <usize>load<u8>(at) * BLOCK_BYTES;
    let x = v128.load(entry, COMPATIBLE);
    let y = v128.load(entry, COMPATIBLE + 16);
    entry = <usize>load<u8>(at, 1) * BLOCK_BYTES;
    x = v128.and(x, v128.load(entry, COMPATIBLE + 1 * TABLE_BYTES));
    y = v128.and(y, v128.load(entry, COMPATIBLE + 1 * TABLE_BYTES + 16));
    entry = <usize>load<u8>(at, 2) * BLOCK_BYTES;
    x = v128.and(x, v128.load(entry, COMPATIBLE + 2 * TABLE_BYTES));
    y = v128.and(y, v128.load(entry, COMPATIBLE + 2 * TABLE_BYTES + 16));
    entry = <usize>load<u8>(at, 3) * BLOCK_BYTES;
    x = v128.and(x, v128.load(entry, COMPATIBLE + 3 * TABLE_BYTES));
    y = v128.and(y, v128.load(entry, COMPATIBLE + 3 * TABLE_BYTES + 16));
    entry = <usize>load<u8>(at, 4) * BLOCK_BYTES;
    x = v128.and(x, v128.load(entry, COMPATIBLE + 4 * TABLE_BYTES));
    y = v128.and(y, v128.load(entry, COMPATIBLE + 4 * TABLE_BYTES + 16));
    if (moreBytes) {
      entry = <usize>load<u8>(at, 5) * BLOCK_BYTES;
      x = v128.and(x, v128.load(entry, COMPATIBLE + 5 * TABLE_BYTES));
      y = v128.and(y, v128.load(entry, COMPATIBLE + 5 * TABLE_BYTES + 16));
      if (moreBytes >> 8) {
        entry = <usize>load<u8>(at, 6) * BLOCK_BYTES;
        x = v128.and(x, v128.load(entry, COMPATIBLE + 6 * TABLE_BYTES));
        y = v128.and(y, v128.load(entry, COMPATIBLE + 6 * TABLE_BYTES + 16));
        entry = <usize>load<u8>(at, 7) * BLOCK_BYTES;
        x = v128.and(x, v128.load(entry, COMPATIBLE + 7 * TABLE_BYTES));
        y = v128.and(y, v128.load(entry, COMPATIBLE + 7 * TABLE_BYTES + 16));
      }
    }
    total += ones(x) + ones(y);
  }
  return total;
}

/** @inline */
function ones(bits: v128): u64 {
  return popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1));
}

/** Moves the signatures without `bit` to the front, and returns their end. */
function partition(from: usize, end: usize, bit: u64): usize {
  let without = from;
  for (let at = from; at < end; at += 8) {
    const signature = load<u64>(at);
    store<u64>(at, load<u64>(without));
    store<u64>(without, signature);
    without += usize((signature & bit) === 0) << 3;
  }
  return without;
}

/** In each byte: how many of a sample of the list have that byte's bit `shift`. */
function sample(from: usize, end: usize, shift: u64): u64 {
  const step = ((end - from) / SAMPLE) & ~7;
  let counts: u64 = 0;
  for (let i: usize = 0; i < SAMPLE; i++) counts += (load<u64>(from + i * step) >> shift) & LOW_BITS;
  return counts;
}

/** The diagonal on which most pairs clash. */
function busiest(from: usize, end: usize, probes: usize, probesEnd: usize, choices: u64): u64 {
  let best: u64 = 0;
  for (let shift: u64 = 0; shift < LONGEST; shift++) {
    let mine = sample(from, end, shift);
    let theirs = sample(probes, probesEnd, shift);
    for (let bit = shift; bit < 64; bit += 8, mine >>= 8, theirs >>= 8) {
      best = max(best, ((((mine & 255) * (theirs & 255)) << 6) | bit) * ((choices >> bit) & 1));
    }
  }
  return best >> 6 ? (<u64>1) << best : 0;
}

/** @inline */
function blocks(bytes: usize): usize {
  return (bytes + BLOCK - 1) / BLOCK;
}

/** Counts the pairs between a list and its probes. `choices` are the diagonals not yet partitioned by. */
function countPartitioned(from: usize, listEnd: usize, probes: usize, probesEnd: usize, choices: u64): u64 {
  let total: u64 = 0;
  let end = listEnd;
  if (probes === probesEnd) return 0;
  while (end - from > BLOCK) {
    const bit = busiest(from, end, probes, probesEnd, choices);
    if (!bit) break;
    choices ^= bit;
    // Half-boards that hold this diagonal need only the probes that lack it. If setting them all apart would take an
    // extra block, only whole blocks of them are set apart.
    const all = end - partition(from, end, bit);
    const holders = blocks(all) + blocks(end - from - all) === blocks(end - from) ? all : all & ~(BLOCK - 1);
    if (!holders) break;
    total += countPartitioned(end - holders, end, probes, partition(probes, probesEnd, bit), choices);
    end -= holders;
  }
  // The empty signatures that pad the last block are compatible with every probe, and must not count.
  total -= <u64>(((from - end) & (BLOCK - 1)) >> 3) * ((probesEnd - probes) >> 3);
  for (let at = from; at < end; at += BLOCK) {
    transpose(at, min(at + BLOCK, end));
    tabulate();
    total += probeBlock(probes, probesEnd);
  }
  return total;
}

/** Both lists are left shuffled. */
export function pairs(one: usize, oneEnd: usize, other: usize, otherEnd: usize): u64 {
  const oneBytes = oneEnd - one;
  const otherBytes = otherEnd - other;
  // The work is in the probes, so the shorter list probes, unless it fits one block.
  const cutOne = min(oneBytes, otherBytes) <= BLOCK === oneBytes < otherBytes;
  return cutOne
    ? countPartitioned(one, oneEnd, other, otherEnd, -1)
    : countPartitioned(other, otherEnd, one, oneEnd, -1);
}
