// Cells that must fit one of a list of cases, such as the ways to lay out a sandwich. A step of a long automaton is one
// of these too, with the states before and after it in the place of two cells.
//
//   | cell count | value count | cells… | block | block | …
//
// A block is 128 cases. It has a vector for each cell and value, with a bit for each case that lets the cell take the value:
//
//               value 1   value 2   value 3  …
//   cell 0      1100…     0011…     0011…
//   cell 1      0010…     1000…     1101…
//   …
//   needed      1111…     1011…     0111…      the cases in which some cell must take the value
//
// A case is open while it leaves each cell a value, and each value that it needs a cell.
import { domainOf, MAX_VALUES, SCRATCH, state } from "../layout";
import { endReason, lacks, narrow } from "../trail";

const VECTOR = 16;

/** A word for each cell: its domain on entry, the values that open cases let it keep, and those that a reason names. */
const DOMAINS: usize = SCRATCH;
const KEPT: usize = DOMAINS + 4 * MAX_VALUES;
const NAMED: usize = KEPT + 4 * MAX_VALUES;
/** For each block, a vector for each cell and then for each value: the cases that it leaves open. */
const LEFT: usize = NAMED + 4 * MAX_VALUES;
const BY_VALUE = MAX_VALUES * VECTOR;
const LEFT_BYTES = 2 * BY_VALUE;

let cellCount = 0;
let valueCount = 0;

/** Where a block's vector lies. The row after the cells is that of the needed values. @inline */
function vectorOf(block: usize, row: i32, index: i32): v128 {
  return v128.load(block + (row * valueCount + index) * VECTOR);
}

/** @inline */
function blockBytes(): i32 {
  return (cellCount + 1) * valueCount * VECTOR;
}

export function enforceCases(start: usize, end: usize): void {
  cellCount = load<i32>(start);
  valueCount = load<i32>(start, 4);
  const cells = start + 8;
  const blocks = cells + (cellCount << 2);
  for (let row = 0; row < cellCount; row++) {
    store<i32>(row << 2, domainOf(load<i32>(cells + (row << 2))), DOMAINS);
    store<i32>(row << 2, 0, KEPT);
  }
  for (let block = blocks, left = LEFT; block < end; block += blockBytes(), left += LEFT_BYTES) {
    const open = openCases(block, left);
    if (v128.any_true(open)) keepValues(block, open);
  }
  for (let row = 0; row < cellCount && !state.conflict; row++) {
    const lost = load<i32>(row << 2, DOMAINS) & ~load<i32>(row << 2, KEPT);
    if (lost) narrow(load<i32>(cells + (row << 2)), ~lost, explain(cells, end, row, lost));
  }
}

/** Fills in the block's part of LEFT. @inline */
function openCases(block: usize, left: usize): v128 {
  for (let index = 0; index < valueCount; index++) {
    v128.store(left + index * VECTOR, v128.not(vectorOf(block, cellCount, index)), BY_VALUE);
  }
  let open = i32x4.splat(-1);
  for (let row = 0; row < cellCount; row++) {
    let fitting = i32x4.splat(0);
    for (let rest = load<i32>(row << 2, DOMAINS); rest; rest &= rest - 1) {
      const cases = vectorOf(block, row, ctz(rest));
      const byValue = left + ctz(rest) * VECTOR;
      fitting = v128.or(fitting, cases);
      v128.store(byValue, v128.or(v128.load(byValue, BY_VALUE), cases), BY_VALUE);
    }
    v128.store(left + row * VECTOR, fitting);
    open = v128.and(open, fitting);
  }
  for (let index = 0; index < valueCount; index++) open = v128.and(open, v128.load(left + index * VECTOR, BY_VALUE));
  return open;
}

/** @inline */
function keepValues(block: usize, open: v128): void {
  for (let row = 0; row < cellCount; row++) {
    const kept = load<i32>(row << 2, KEPT);
    store<i32>(row << 2, kept | valuesIn(block, row, load<i32>(row << 2, DOMAINS) & ~kept, open), KEPT);
  }
}

/** Those of the values that any of the cases lets the row's cell take. @inline */
function valuesIn(block: usize, row: i32, values: i32, cases: v128): i32 {
  let found = 0;
  for (let rest = values; rest; rest &= rest - 1) {
    found |= i32(v128.any_true(v128.and(vectorOf(block, row, ctz(rest)), cases))) << ctz(rest);
  }
  return found;
}

/** For each case that would let the cell take a lost value, the reason names one cell, or one value, that closes it. */
function explain(cells: usize, end: usize, ownRow: i32, lost: i32): usize {
  for (let row = 0; row < cellCount; row++) store<i32>(row << 2, 0, NAMED);
  for (let block = cells + (cellCount << 2), left = LEFT; block < end; block += blockBytes(), left += LEFT_BYTES) {
    let open = i32x4.splat(0);
    for (let rest = lost; rest; rest &= rest - 1) open = v128.or(open, vectorOf(block, ownRow, ctz(rest)));
    for (let row = 0; row < cellCount; row++) {
      const closed = v128.andnot(open, v128.load(left + row * VECTOR));
      if (v128.any_true(closed)) name(block, row, (1 << valueCount) - 1, closed);
      open = v128.andnot(open, closed);
    }
    for (let index = 0; index < valueCount && v128.any_true(open); index++) {
      const closed = v128.andnot(open, v128.load(left + index * VECTOR, BY_VALUE));
      if (v128.any_true(closed)) for (let row = 0; row < cellCount; row++) name(block, row, 1 << index, closed);
      open = v128.andnot(open, closed);
    }
  }
  const reason = state.reasonTop;
  for (let row = 0; row < cellCount; row++) lacks(load<i32>(cells + (row << 2)), load<i32>(row << 2, NAMED));
  return endReason(reason);
}

/** Adds to the reason those of the values that the row's cell has lost, and that would open one of the cases. @inline */
function name(block: usize, row: i32, values: i32, cases: v128): void {
  const named = load<i32>(row << 2, NAMED);
  store<i32>(row << 2, named | valuesIn(block, row, values & ~load<i32>(row << 2, DOMAINS) & ~named, cases), NAMED);
}
