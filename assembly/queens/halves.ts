// Lists the ways to fill half a board, as signatures: a bit for each diagonal that a queen elsewhere could share.
//
//   ┌──────┬───────┐   A quarter is the left or right part of a half, with the columns it must fill given.
//   │ left │ right │   Its table has a run for each set of rows that the left quarter could take:
//   ├──────┴───────┤
//   │  other half  │       | u32 left quarter's rows | u32 bytes that follow | u64 signature … |
//   └──────────────┘
//                      Both quarters' runs are in the same order, so a half is two runs side by side.
//                      The table starts with the address of its end.
import { dropEndings } from "./endings";
import { MARKS, OPEN, SIGNATURES, TALLIES } from "./layout";

/** What is returned when there is no room. */
export const FULL: usize = 0;
const RECORD_BYTES: usize = 12;

let firstColumn: usize = 0;
let recordsLimit: usize = 0;

/** @inline */
function signatureOf(column: usize, row: u32): u64 {
  return load<u64>((column * 16 + row) * 8, SIGNATURES);
}

/** Writes `| u64 signature | u32 rows |` for each of the `free` rows of the last column. @inline */
function finish(column: usize, free: u32, rows: u32, signature: u64, records: usize): usize {
  let end = records;
  for (let rest = free; rest; rest &= rest - 1, end += RECORD_BYTES) {
    store<u64>(end, signature | signatureOf(column, ctz(rest)));
    store<u32>(end, rows | (rest & -rest), 8);
  }
  return end;
}

/** Writes a record for each way to fill two or more `columns`. The diagonals are as seen from the first. */
function fill(columns: u32, free: u32, rows: u32, falling: u32, rising: u32, signature: u64, records: usize): usize {
  const column = firstColumn + ctz(columns);
  const later = columns & (columns - 1);
  const gap = ctz(later) - ctz(columns);
  const open = load<u32>((column + gap) * 4, OPEN) & ~rows;
  let end = records;
  for (let rest = free; rest && end <= recordsLimit; rest &= rest - 1) {
    const queen = rest & -rest;
    const down = (falling | queen) << gap;
    const up = (rising | queen) >> gap;
    const next = open & ~(queen | down | up);
    const signed = signature | signatureOf(column, ctz(rest));
    if (later & (later - 1)) end = fill(later, next, rows | queen, down, up, signed, end);
    else end = finish(column + gap, next, rows | queen, signed, end);
  }
  return end;
}

/** Writes a record for each way to fill `columns`. With none there is one way. */
function record(columns: u32, records: usize): usize {
  if (!columns) {
    memory.fill(records, 0, RECORD_BYTES);
    return records + RECORD_BYTES;
  }
  const column = firstColumn + ctz(columns);
  const free = load<u32>(column * 4, OPEN);
  return columns & (columns - 1) ? fill(columns, free, 0, 0, 0, 0, records) : finish(column, free, 0, 0, records);
}

/**
 * Makes a quarter's table at `table`, and returns its end. It uses the memory up to `stop`.
 * `flip` is 0 for a left quarter, and `allRows` for a right one.
 */
export function queensQuarter(half: usize, columns: u32, allRows: u32, flip: u32, table: usize, stop: usize): usize {
  dropEndings();
  const records = (table + stop) >> 1;
  firstColumn = half * 32;
  recordsLimit = stop - 16 * RECORD_BYTES;
  if (records > recordsLimit) return FULL;
  const last = record(columns, records);
  if (last > recordsLimit) return FULL;

  // A counting sort. A tally is first a run's size, and then where its next signature goes.
  memory.fill(TALLIES, 0, (allRows + 1) * 4);
  for (let at = records; at < last; at += RECORD_BYTES) {
    const tally = (load<u32>(at, 8) ^ flip) * 4;
    store<u32>(tally, load<u32>(tally, TALLIES) + 8, TALLIES);
  }
  let end = table + 8;
  for (let rows: u32 = 0; rows <= allRows; rows++) {
    if (popcnt(rows ^ flip) !== popcnt(columns)) continue;
    const bytes = load<u32>(rows * 4, TALLIES);
    if (end + 8 + bytes > records) return FULL;
    store<u32>(end, rows);
    store<u32>(end, bytes, 4);
    store<u32>(rows * 4, end + 8, TALLIES);
    end += 8 + bytes;
  }
  for (let at = records; at < last; at += RECORD_BYTES) {
    const tally = (load<u32>(at, 8) ^ flip) * 4;
    const to = load<u32>(tally, TALLIES);
    store<u64>(to, load<u64>(at));
    store<u32>(tally, to + 8, TALLIES);
  }
  store<usize>(table, end);
  return end;
}

/** Writes the half-board in any case, and keeps it if its quarters share no diagonal. @inline */
function append(list: usize, one: u64, other: u64): usize {
  store<u64>(list, one | other);
  return list + (usize((one & other) === 0) << 3);
}

/** Appends each half-board that two runs make. */
function joinRuns(short: usize, shortEnd: usize, long: usize, longEnd: usize, marks: u64, list: usize): usize {
  let out = list;
  let one = short;
  // Two at a time halves the loads and the loop's mispredicted exits.
  for (; one + 8 < shortEnd; one += 16) {
    const first = load<u64>(one) | marks;
    const second = load<u64>(one, 8) | marks;
    for (let other = long; other < longEnd; other += 8) {
      const theirs = load<u64>(other);
      out = append(append(out, first, theirs), second, theirs);
    }
  }
  if (one < shortEnd) {
    const last = load<u64>(one) | marks;
    for (let other = long; other < longEnd; other += 8) out = append(out, last, load<u64>(other));
  }
  return out;
}

/**
 * Lists the half-boards whose pattern is from `least` to `most`, and returns the list's end. A pair must not count if
 * one half's pattern is `most` and the other's is over `lesser`. So two such halves get a bit of MARKS in common.
 */
export function join(
  half: usize,
  leftTable: usize,
  rightTable: usize,
  allRows: u32,
  least: u32,
  most: u32,
  lesser: u32,
  list: usize,
  stop: usize,
): usize {
  let out = list;
  for (let left = leftTable + 8, right = rightTable + 8; left < load<usize>(leftTable); ) {
    const rows = load<u32>(left);
    const leftBytes = load<u32>(left, 4);
    const rightBytes = load<u32>(right, 4);
    left += 8 + leftBytes;
    right += 8 + rightBytes;
    const pattern = min(rows, rows ^ allRows);
    if (pattern - least > most - least) continue;
    if (<u64>out + ((<u64>leftBytes * rightBytes) >> 3) + 8 > stop) return FULL;
    const marks =
      (pattern === most ? load<u64>(half * 8, MARKS) : 0) | (pattern > lesser ? load<u64>(8 - half * 8, MARKS) : 0);
    if (leftBytes < rightBytes) out = joinRuns(left - leftBytes, left, right - rightBytes, right, marks, out);
    else out = joinRuns(right - rightBytes, right, left - leftBytes, left, marks, out);
  }
  return out;
}
