// Between text and the wide board, by way of STAGED. That has a row for each eight lanes, and each lane is one bit of
// every byte in its row. So a lane's text moves in whole vectors, and one transposition serves every lane.
//
// A row is a run of blocks, each of 16 bytes:
//
//   pencil marks   the 729 candidates, in the order of the board
//   digits         for each 16 cells, a block for each of the four bits of their digits; then the last cell's four bits
//
// Givens and solutions both cross as digits. An empty cell is 0, and a bad character is over 9.
import { DOT, isBlank, ZERO } from "../characters";
import { BOARD, CELL, STAGED, STAGED_ROW, VECTOR } from "../layout";
import { and3, or3, pin } from "../logic";
import { TRANSPOSE_END, transpose } from "./transpose";

const LAST_CELL: usize = 80;
const LAST_BLOCK: usize = STAGED_ROW - VECTOR;
/** The blocks of 16 cells' digits. */
const GROUP: usize = 4 * VECTOR;
const LAST_DIGIT: usize = 5 * GROUP;
/** Up to 64 vectors, on their way to or from a transposition. */
const WAITING: usize = TRANSPOSE_END;
/** The digits 1 to 9 over and over, as pencil marks have them. */
const COUNTING: usize = WAITING + 64 * VECTOR;

/** @inline */
function rowOf(lane: i32): usize {
  return STAGED + <usize>(lane >> 3) * STAGED_ROW;
}

/** @inline */
function bitOf(lane: i32): v128 {
  return i8x16.splat(<i8>((<i32>1) << (lane & 7)));
}

/** @inline */
function stage(block: usize, bit: v128, candidates: v128): void {
  v128.store(block, v128.bitselect(candidates, v128.load(block), bit));
}

/** Turns a block of every row into 16 sets of lanes, `step` apart. */
function unstageBlock(sets: usize, step: usize, block: usize): void {
  transpose(sets, step, block, STAGED_ROW);
}

function stageBlock(block: usize, sets: usize, step: usize): void {
  transpose(block, STAGED_ROW, sets, step);
}

/** Call it before staging pencil marks. */
export function startStaging(): void {
  for (let at: u32 = 0; at < 9 + 16; at++) store<u8>(at, ZERO + 1 + (at % 9), COUNTING);
}

/** @inline */
function digitsOf(characters: v128): v128 {
  const digits = i8x16.min_u(i8x16.sub(characters, i8x16.splat(ZERO)), i8x16.splat(15));
  return v128.andnot(digits, i8x16.eq(characters, i8x16.splat(DOT)));
}

/** All ones in each byte that has its bit of `bits`. @inline */
function having(x: v128, bits: v128): v128 {
  return i8x16.eq(v128.and(x, bits), bits);
}

/** A character that is neither a digit nor a dot leaves its cell with no candidate. @inline */
export function stagePuzzle(lane: i32, text: usize): void {
  const bit = bitOf(lane);
  let block = rowOf(lane);
  for (let cells = text; cells < text + LAST_CELL; cells += 16, block += GROUP) {
    const digits = digitsOf(v128.load(cells));
    stage(block, bit, having(digits, i8x16.splat(1)));
    stage(block + VECTOR, bit, having(digits, i8x16.splat(2)));
    stage(block + 2 * VECTOR, bit, having(digits, i8x16.splat(4)));
    stage(block + 3 * VECTOR, bit, having(digits, i8x16.splat(8)));
  }
  stage(block, bit, having(digitsOf(v128.load8_splat(text + LAST_CELL)), i32x4.splat(0x08040201)));
}

/** Returns all ones in each byte whose character is its own digit, a dot or a zero. @inline */
function stageMarkBlock(row: usize, bit: v128, text: usize, offset: usize): v128 {
  const characters = v128.load(text + offset);
  const marked = i8x16.eq(characters, v128.load(COUNTING + (offset % 9)));
  stage(row + offset, bit, marked);
  return v128.or(marked, isBlank(characters));
}

/** @inline */
function stageMarkBlocks(row: usize, bit: v128, text: usize, offset: usize): v128 {
  return and3(
    stageMarkBlock(row, bit, text, offset),
    stageMarkBlock(row, bit, text, offset + VECTOR),
    stageMarkBlock(row, bit, text, offset + 2 * VECTOR),
  );
}

/** False if a character is out of place. */
export function stageMarks(lane: i32, text: usize): bool {
  const bit = bitOf(lane);
  let valid = i8x16.splat(-1);
  let row = rowOf(lane);
  let cells = text;
  // Nine blocks are 16 whole cells.
  for (; cells < text + LAST_BLOCK; cells += 9 * VECTOR, row += 9 * VECTOR) {
    valid = pin(v128.and(valid, stageMarkBlocks(row, bit, cells, 0)));
    valid = pin(v128.and(valid, stageMarkBlocks(row, bit, cells, 3 * VECTOR)));
    valid = v128.and(valid, stageMarkBlocks(row, bit, cells, 6 * VECTOR));
  }
  const last = i8x16.bitmask(stageMarkBlock(row, bit, cells, 0));
  return i8x16.all_true(valid) && ctz(~last) >= 9;
}

/** Replaces a candidate in all but the `others` lanes. `present` must have none of those. @inline */
function merge(candidate: usize, present: v128, others: v128): void {
  v128.store(candidate, v128.or(v128.and(v128.load(candidate), others), present));
}

/** Puts the pencil marks that were staged for these lanes on the board. @inline */
export function loadMarks(lanes: v128): void {
  const others = v128.not(lanes);
  for (let block: usize = 0; block < STAGED_ROW; block += VECTOR) {
    unstageBlock(WAITING, VECTOR, STAGED + block);
    for (
      let from = WAITING, to = BOARD + block * 16;
      from < WAITING + 16 * VECTOR;
      from += 2 * VECTOR, to += 2 * VECTOR
    ) {
      merge(to, v128.and(v128.load(from), lanes), others);
      merge(to + VECTOR, v128.and(v128.load(from, VECTOR), lanes), others);
    }
  }
}

/** Gives a cell the candidates that the four bits at `digit` stand for. @inline */
function loadCell(cell: usize, digit: usize, lanes: v128, others: v128): void {
  const ones = v128.load(digit);
  const twos = v128.load(digit, VECTOR);
  const fours = v128.load(digit, 2 * VECTOR);
  const eights = v128.load(digit, 3 * VECTOR);
  // The digit's remainder by 4, and its quotient.
  const rest3 = v128.and(ones, twos);
  const rest1 = v128.xor(ones, rest3);
  const rest2 = v128.xor(twos, rest3);
  const rest0 = v128.not(v128.or(ones, twos));
  const under4 = v128.andnot(lanes, v128.or(fours, eights));
  const from4 = v128.andnot(v128.and(lanes, fours), eights);
  const from8 = v128.andnot(v128.and(lanes, eights), fours);
  const empty = v128.and(under4, rest0);
  merge(cell, v128.or(v128.and(under4, rest1), empty), others);
  merge(cell + VECTOR, v128.or(v128.and(under4, rest2), empty), others);
  merge(cell + 2 * VECTOR, v128.or(v128.and(under4, rest3), empty), others);
  merge(cell + 3 * VECTOR, v128.or(v128.and(from4, rest0), empty), others);
  merge(cell + 4 * VECTOR, v128.or(v128.and(from4, rest1), empty), others);
  merge(cell + 5 * VECTOR, v128.or(v128.and(from4, rest2), empty), others);
  merge(cell + 6 * VECTOR, v128.or(v128.and(from4, rest3), empty), others);
  merge(cell + 7 * VECTOR, v128.or(v128.and(from8, rest0), empty), others);
  merge(cell + 8 * VECTOR, v128.or(v128.and(from8, rest1), empty), others);
}

/** Puts the givens that were staged for these lanes on the board. @inline */
export function loadGivens(lanes: v128): void {
  const others = v128.not(lanes);
  let cell = BOARD;
  for (let group = STAGED; group <= STAGED + LAST_DIGIT; group += GROUP) {
    // The last cell's bits are side by side in one block.
    const isLast = group === STAGED + LAST_DIGIT;
    if (isLast) unstageBlock(WAITING, VECTOR, group);
    else for (let bit: usize = 0; bit < GROUP; bit += VECTOR) unstageBlock(WAITING + bit, GROUP, group + bit);
    const end = WAITING + (isLast ? GROUP : 16 * GROUP);
    for (let digit = WAITING; digit < end; digit += GROUP, cell += CELL) loadCell(cell, digit, lanes, others);
  }
}

/** Writes the four bits of a solved cell's digit. @inline */
function encodeCell(digit: usize, cell: usize): void {
  const three = v128.load(cell, 2 * VECTOR);
  const five = v128.load(cell, 4 * VECTOR);
  const six = v128.load(cell, 5 * VECTOR);
  const seven = v128.load(cell, 6 * VECTOR);
  const nine = v128.load(cell, 8 * VECTOR);
  v128.store(digit, or3(v128.or(three, seven), v128.or(v128.load(cell), five), nine));
  v128.store(digit, or3(v128.or(three, seven), v128.load(cell, VECTOR), six), VECTOR);
  v128.store(digit, or3(v128.or(five, six), v128.load(cell, 3 * VECTOR), seven), 2 * VECTOR);
  v128.store(digit, v128.or(v128.load(cell, 7 * VECTOR), nine), 3 * VECTOR);
}

/** Stages the digit of every cell of every lane, whether or not it is solved. */
export function stageSolutions(): void {
  let cell = BOARD;
  for (let group = STAGED; group < STAGED + LAST_DIGIT; group += GROUP) {
    for (let digit = WAITING; digit < WAITING + 16 * GROUP; digit += GROUP, cell += CELL) encodeCell(digit, cell);
    for (let bit: usize = 0; bit < GROUP; bit += VECTOR) stageBlock(group + bit, WAITING + bit, GROUP);
  }
  encodeCell(WAITING, cell);
  stageBlock(STAGED + LAST_DIGIT, WAITING, VECTOR);
}

/** Doubles each byte, and adds the lane's bit of the block. A true comparison is -1. @inline */
function shiftIn(digits: v128, block: usize, bit: v128): v128 {
  return i8x16.sub(i8x16.add(digits, digits), having(v128.load(block), bit));
}

/** @inline */
function digitsAt(block: usize, bit: v128): v128 {
  const eights = shiftIn(i8x16.splat(ZERO >> 4), block + 3 * VECTOR, bit);
  return shiftIn(shiftIn(shiftIn(eights, block + 2 * VECTOR, bit), block + VECTOR, bit), block, bit);
}

/** Writes a lane's staged solution as 81 digits. */
export function writeStaged(text: usize, lane: i32): void {
  const bit = bitOf(lane);
  let block = rowOf(lane);
  for (let to = text; to < text + LAST_CELL; to += 16, block += GROUP) v128.store(to, digitsAt(block, bit));
  store<u8>(text + LAST_CELL, ZERO + (i8x16.bitmask(having(v128.load(block), bit)) & 15));
}
