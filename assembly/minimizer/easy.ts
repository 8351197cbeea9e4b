// One attempt at an easy 9×9, with the same result as src/generator/easy.ts. The frames CLUES and FILLED hold a cell's
// known digit if the cell is filled, and nothing if it is empty.
import { SLOT, STACK, VECTOR } from "../lanes/layout";
import { and3, or3, twoOf9 } from "../lanes/logic";
import { above, after, at, before, below, PLACES_END, put, singlesOf, whereAny } from "../lanes/single/frame";
import { nextSolution, startSearch } from "../lanes/single/search";
import { buildTables, FULL, GUARDS } from "../lanes/single/tables";
import { knownDigit, readSolution, vectorOf } from "./known";
import { CLUES, FILLED, KNOWN, MISSING, OPEN, PUZZLE } from "./layout";
import { cellAt, orbitEnd } from "./order";

/** Empties, in the puzzle, each orbit that `dropClues` would. It is a full grid. False as soon as it is not easy. */
export function dropCluesIfEasy(minClues: usize): bool {
  buildTables();
  readSolution();
  memory.copy(CLUES, KNOWN, PLACES_END);
  let count = SLOT;
  for (let start: usize = 0, end = start; start < SLOT; start = end) {
    end = orbitEnd(start);
    if (count - (end - start) < minClues) continue;
    flipClues(start, end);
    let step = start;
    while (step < end && followsEasily(cellAt(step))) step++;
    if (step === end) {
      for (step = start; step < end; step++) store<u8>(cellAt(step), 0, PUZZLE);
      count -= end - start;
      continue;
    }
    while (step < end && !allowsAnother(cellAt(step))) step++;
    if (step === end) return false;
    flipClues(start, end);
  }
  return true;
}

/** Takes an orbit's clues away, or puts them back. @inline */
function flipClues(start: usize, end: usize): void {
  for (let step = start; step < end; step++) {
    const own = CLUES + vectorOf(cellAt(step));
    v128.store(own, v128.xor(v128.load(own), knownDigit(cellAt(step))));
  }
}

/** Whether the clues have a solution with another digit in this empty cell. */
function allowsAnother(cell: usize): bool {
  const full = v128.load(FULL);
  for (let place: usize = 0; place < 9; place++) {
    const clues = at(CLUES, place);
    put(STACK, place, v128.or(clues, v128.andnot(full, whereAny(clues, full, v128.load(GUARDS)))));
  }
  const own = STACK + vectorOf(cell);
  v128.store(own, v128.andnot(v128.load(own), knownDigit(cell)));
  startSearch();
  return nextSolution(Infinity) !== 0;
}

/** Whether the easy steps fill the `cell`, from the clues that are left. */
function followsEasily(cell: usize): bool {
  const full = v128.load(FULL);
  const guards = v128.load(GUARDS);
  for (let i: usize = 0; i < PLACES_END; i += VECTOR) v128.store(i, v128.load(i, CLUES), FILLED);
  while (!v128.any_true(v128.and(v128.load(vectorOf(cell), FILLED), knownDigit(cell)))) {
    for (let line: usize = 0; line < 3; line++) {
      const row = or3(at(FILLED, line * 3), at(FILLED, line * 3 + 1), at(FILLED, line * 3 + 2));
      const column = or3(at(FILLED, line), at(FILLED, line + 3), at(FILLED, line + 6));
      put(MISSING, line, v128.andnot(full, or3(row, after(row), before(row))));
      put(MISSING, line + 3, v128.andnot(full, or3(column, below(column), above(column))));
    }
    for (let row: usize = 0; row < 3; row++) {
      for (let column: usize = 0; column < 3; column++) {
        const fits = v128.and(at(MISSING, row), at(MISSING, column + 3));
        put(OPEN, row * 3 + column, v128.andnot(fits, whereAny(at(FILLED, row * 3 + column), full, guards)));
      }
    }
    const hidden = v128.not(twiceInBox());
    let found = i32x4.splat(0);
    for (let row: usize = 0; row < 3; row++) {
      for (let column: usize = 0; column < 3; column++) {
        const place = row * 3 + column;
        const lastInRow = singlesOf(at(MISSING, row), full, guards);
        const lastInColumn = singlesOf(at(MISSING, column + 3), full, guards);
        const digits = and3(at(KNOWN, place), at(OPEN, place), or3(hidden, lastInRow, lastInColumn));
        put(FILLED, place, v128.or(at(FILLED, place), digits));
        found = v128.or(found, digits);
      }
    }
    if (!v128.any_true(found)) return false;
  }
  return true;
}

/** By box, the digits that fit two or more of its empty cells. @inline */
function twiceInBox(): v128 {
  return twoOf9(
    at(OPEN, 0),
    at(OPEN, 1),
    at(OPEN, 2),
    at(OPEN, 3),
    at(OPEN, 4),
    at(OPEN, 5),
    at(OPEN, 6),
    at(OPEN, 7),
    at(OPEN, 8),
  );
}
