// Inference. A sweep applies each rule once to all nine boxes, with no branch that depends on a cell.
// frame.ts draws the data. A triad is the OR of the three cells that a row or column shares with a box.
//
//     a b c   top
//     d e f   centre
//     g h i   bottom
//   left middle right
//
// The cells go back to the frame after each rule, since there are too few registers to hold them all.
import { SCRATCH } from "../layout";
import { differ, fits, or3, pin, twoOf3 } from "../logic";
import { above, after, at, before, below, hasEmptyCell, PLACED, put, singlesOf, whereAny } from "./frame";
import { FULL, GUARDS } from "./tables";

// What becomes of a frame.
export const DEAD: i32 = 0;
export const SOLVED: i32 = 1;
/** It needs a guess. */
export const STUCK: i32 = 2;

/** More than there are candidates to remove and digits to place. A host with faulty SIMD then traps, and cannot hang. */
const MOST_SWEEPS: i32 = 1000;

/** The digits that fit a column of each box, given the triads of the other two columns. @inline */
function fitsColumn(one: v128, other: v128): v128 {
  return fits(below(one), above(one), below(other), above(other));
}

/** @inline */
function fitsRow(one: v128, other: v128): v128 {
  return fits(after(one), before(one), after(other), before(other));
}

/** @inline */
function columnsFit(left: v128, middle: v128, right: v128): bool {
  const outer = v128.or(v128.andnot(left, fitsColumn(middle, right)), v128.andnot(right, fitsColumn(left, middle)));
  return !v128.any_true(v128.or(outer, v128.andnot(middle, fitsColumn(left, right))));
}

/** Notes the singles at a place in SCRATCH, and returns them. @inline */
function singles(place: usize, x: v128, full: v128, guards: v128): v128 {
  return put(SCRATCH, place, singlesOf(x, full, guards));
}

/** The cells, less the digits that are the singles of other cells in their boxes. @inline */
function withoutNaked(x: v128, place: usize, notNaked: v128): v128 {
  return v128.or(v128.and(x, notNaked), at(SCRATCH, place));
}

/** Keeps a row's cells to the digits that fit their columns, and returns the row's triads. @inline */
function restrictRow(frame: usize, first: usize, left: v128, middle: v128, right: v128): v128 {
  const a = put(frame, first, v128.and(at(frame, first), left));
  const b = put(frame, first + 1, v128.and(at(frame, first + 1), middle));
  return or3(a, b, put(frame, first + 2, v128.and(at(frame, first + 2), right)));
}

/** Keeps the cells at a place to the digits that are left in their row's triads. @inline */
function restrict(frame: usize, place: usize, row: v128): v128 {
  return put(frame, place, v128.and(at(frame, place), row));
}

/** A cell keeps just its hidden single, if it has one. @inline */
function applySingles(frame: usize, place: usize, hidden: v128, notNaked: v128, full: v128, guards: v128): v128 {
  const x = at(frame, place);
  const own = v128.and(x, hidden);
  return put(frame, place, v128.or(own, v128.andnot(withoutNaked(x, place, notNaked), whereAny(own, full, guards))));
}

/** Returns the column's triads. @inline */
function applyToColumn(frame: usize, column: usize, hidden: v128, notNaked: v128, full: v128, guards: v128): v128 {
  return or3(
    applySingles(frame, column, hidden, notNaked, full, guards),
    applySingles(frame, column + 3, hidden, notNaked, full, guards),
    applySingles(frame, column + 6, hidden, notNaked, full, guards),
  );
}

/** Makes a frame of nine vectors of candidates. Givens leave their boxes here, which saves a whole sweep. */
export function prepare(frame: usize): void {
  const full = v128.load(FULL);
  const guards = v128.load(GUARDS);
  let naked = i32x4.splat(0);
  for (let place: usize = 0; place < 9; place++) naked = v128.or(naked, singles(place, at(frame, place), full, guards));
  for (let place: usize = 0; place < 9; place++)
    put(frame, place, withoutNaked(at(frame, place), place, v128.not(naked)));
  v128.store(frame, naked, PLACED);
}

/** Sweeps the frame until it is dead, or no rule can remove a candidate. */
export function propagate(frame: usize): i32 {
  let left = or3(at(frame, 0), at(frame, 3), at(frame, 6));
  let middle = or3(at(frame, 1), at(frame, 4), at(frame, 7));
  let right = or3(at(frame, 2), at(frame, 5), at(frame, 8));
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const fitsLeft = fitsColumn(middle, right);
    const fitsMiddle = fitsColumn(left, right);
    const fitsRight = fitsColumn(left, middle);
    let top = pin(restrictRow(frame, 0, fitsLeft, fitsMiddle, fitsRight));
    let centre = restrictRow(frame, 3, fitsLeft, fitsMiddle, fitsRight);
    let bottom = restrictRow(frame, 6, fitsLeft, fitsMiddle, fitsRight);

    const fitsTop = fitsRow(centre, bottom);
    const fitsCentre = fitsRow(top, bottom);
    bottom = v128.and(bottom, fitsRow(top, centre));
    top = v128.and(top, fitsTop);
    centre = v128.and(centre, fitsCentre);
    const full = v128.load(FULL);
    if (differ(or3(top, centre, bottom), full)) return DEAD;

    // By box: the digits that are some cell's only candidate, and the digits with only one place.
    const guards = v128.load(GUARDS);
    let a = restrict(frame, 0, top);
    let b = restrict(frame, 3, centre);
    let c = restrict(frame, 6, bottom);
    left = pin(or3(a, b, c));
    let naked = pin(or3(singles(0, a, full, guards), singles(3, b, full, guards), singles(6, c, full, guards)));
    a = restrict(frame, 1, top);
    b = restrict(frame, 4, centre);
    c = restrict(frame, 7, bottom);
    middle = pin(or3(a, b, c));
    naked = pin(
      or3(v128.or(naked, singles(1, a, full, guards)), singles(4, b, full, guards), singles(7, c, full, guards)),
    );
    a = restrict(frame, 2, top);
    b = restrict(frame, 5, centre);
    c = restrict(frame, 8, bottom);
    right = or3(a, b, c);
    const hidden = pin(v128.xor(full, v128.or(twoOf3(top, centre, bottom), twoOf3(left, middle, right))));
    naked = or3(v128.or(naked, singles(2, a, full, guards)), singles(5, b, full, guards), singles(8, c, full, guards));

    // A digit that an earlier sweep placed must now be both a hidden and a naked single. If it is not, its box has it
    // twice, or its cell is the only place of two digits.
    const wasPlaced = v128.load(frame, PLACED);
    if (v128.any_true(v128.andnot(wasPlaced, v128.and(hidden, naked)))) return DEAD;
    const placed = v128.or(hidden, naked);
    v128.store(frame, placed, PLACED);
    if (!differ(placed, wasPlaced) && columnsFit(left, middle, right)) {
      if (!differ(placed, full)) return SOLVED;
      return hasEmptyCell(frame, full, guards) ? DEAD : STUCK;
    }

    const notNaked = v128.xor(naked, full);
    left = pin(applyToColumn(frame, 0, hidden, notNaked, full, guards));
    middle = pin(applyToColumn(frame, 1, hidden, notNaked, full, guards));
    right = applyToColumn(frame, 2, hidden, notNaked, full, guards);
  }
  return unreachable();
}
