// Fills an empty board, up to 9×9, whose rules only forbid repeats. Each cell in reading order takes the first value of
// its own order that leaves a solution, as in src/generator/solution.ts.
//
// That grid is the first that a depth-first search meets if it takes the cells in reading order. So that the search
// seldom goes astray, each value keeps a list of the templates that it could still take.
import { CERTAIN, END, FRAME, FRAMES, GRID, ORDERS, POSSIBLE, RECORD, START, STARTS, VECTOR } from "./layout";
import { meet, setOf, size } from "./templates";

export { GRID as FILLER_GRID, ORDERS as FILLER_ORDERS, PEERS as FILLER_PEERS, UNITS as FILLER_UNITS } from "./layout";
export { listTemplates as fillerStart } from "./templates";

export let fillerGuesses: i32 = 0;
let budget: i32 = 0;

/**
 * Keeps the value's templates that have every `wanted` cell and no `barred` one. Returns whether any is left.
 * The others are swapped past the end of the list, so an earlier frame's longer list still has them.
 */
function narrow(record: usize, wanted: v128, barred: v128): bool {
  const start = <usize>load<u32>(record, START);
  const end = <usize>load<u32>(record, END);
  const tested = v128.or(wanted, barred);
  let kept = start;
  for (let at = start; at < end; at += VECTOR) {
    const template = v128.load(at);
    v128.store(at, v128.load(kept));
    v128.store(kept, template);
    kept += VECTOR * usize(!meet(v128.xor(template, wanted), tested));
  }
  let possible = i32x4.splat(0);
  let certain = i32x4.splat(-1);
  for (let at = start; at < kept; at += VECTOR) {
    possible = v128.or(possible, v128.load(at));
    certain = v128.and(certain, v128.load(at));
  }
  v128.store(record, possible, POSSIBLE);
  v128.store(record, certain, CERTAIN);
  store<u32>(record, kept, END);
  return kept > start;
}

/** A value takes the cells that no other can, and leaves those that another must take. False on a contradiction. */
function propagate(frame: usize, board: v128): bool {
  const end = frame + size * RECORD;
  for (let changed = true; changed; ) {
    let once = i32x4.splat(0);
    let twice = once;
    let taken = once;
    for (let record = frame; record < end; record += RECORD) {
      const certain = v128.load(record, CERTAIN);
      if (meet(taken, certain)) return false;
      taken = v128.or(taken, certain);
      twice = v128.or(twice, v128.and(once, v128.load(record, POSSIBLE)));
      once = v128.or(once, v128.load(record, POSSIBLE));
    }
    if (meet(board, v128.not(once))) return false;
    changed = false;
    for (let record = frame; record < end; record += RECORD) {
      const open = v128.andnot(v128.load(record, POSSIBLE), v128.load(record, CERTAIN));
      const wanted = v128.andnot(open, twice);
      const barred = v128.and(open, taken);
      if (!v128.any_true(v128.or(wanted, barred))) continue;
      if (!narrow(record, wanted, barred)) return false;
      changed = true;
    }
  }
  return true;
}

/** Fills GRID from `cell` on. False if the frame has no solution, or the guesses have run out. */
function fillFrom(cell: usize, frame: usize, board: v128): bool {
  if (cell === size * size) return true;
  const next = frame + FRAME;
  for (let choice = cell * size; choice < (cell + 1) * size; choice++) {
    const value = <usize>load<u8>(choice, ORDERS);
    const record = frame + value * RECORD;
    if (!meet(setOf(cell), v128.load(record, POSSIBLE))) continue;
    store<u8>(cell, value, GRID);
    if (meet(setOf(cell), v128.load(record, CERTAIN))) return fillFrom(cell + 1, frame, board);
    if (fillerGuesses === budget) return false;
    fillerGuesses++;
    memory.copy(next, frame, FRAME);
    narrow(record + FRAME, setOf(cell), i32x4.splat(0));
    if (propagate(next, board) && fillFrom(cell + 1, next, board)) return true;
  }
  return false;
}

/** Fills GRID from ORDERS. False if there is no solution, or none was found in `maxGuesses`. */
export function fillGrid(maxGuesses: i32): bool {
  budget = maxGuesses;
  fillerGuesses = 0;
  let board = i32x4.splat(0);
  for (let cell: usize = 0; cell < size * size; cell++) board = v128.or(board, setOf(cell));
  // Values are mere labels, so any first row leaves a solution if one does.
  let used = 0;
  for (let cell: usize = 0; cell < size; cell++) {
    let choice = cell * size;
    while (used & (1 << (<i32>load<u8>(choice, ORDERS)))) choice++;
    const value = <i32>load<u8>(choice, ORDERS);
    used |= 1 << value;
    store<u8>(cell, value, GRID);
    const record = FRAMES + <usize>value * RECORD;
    store<u32>(record, load<u32>(cell * 4, STARTS), START);
    store<u32>(record, load<u32>((cell + 1) * 4, STARTS), END);
    if (!narrow(record, setOf(cell), i32x4.splat(0))) return false;
  }
  return propagate(FRAMES, board) && fillFrom(size, FRAMES, board);
}
