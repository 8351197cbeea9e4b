// Inference. A sweep applies each rule once to all nine boxes, with no branch that depends on a cell.
// frame.ts draws the data. A triad is the OR of the three cells that a row or column shares with a box.
//
//     a b c   top
//     d e f   centre
//     g h i   bottom
//   left middle right
import { SCRATCH } from "../layout";
import { differ, fits, or3, twoOf3 } from "../logic";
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
function withoutNaked(x: v128, place: usize, naked: v128): v128 {
  return v128.or(v128.andnot(x, naked), at(SCRATCH, place));
}

/** A cell keeps just its hidden single, if it has one. @inline */
function applySingles(frame: usize, place: usize, hidden: v128, naked: v128, full: v128, guards: v128): v128 {
  const x = at(frame, place);
  const own = v128.and(x, hidden);
  return put(frame, place, v128.or(own, v128.andnot(withoutNaked(x, place, naked), whereAny(own, full, guards))));
}

/** Returns the column's triads. @inline */
function applyToColumn(frame: usize, column: usize, hidden: v128, naked: v128, full: v128, guards: v128): v128 {
  return or3(
    applySingles(frame, column, hidden, naked, full, guards),
    applySingles(frame, column + 3, hidden, naked, full, guards),
    applySingles(frame, column + 6, hidden, naked, full, guards),
  );
}

/** Makes a frame of nine vectors of candidates. Givens leave their boxes here, which saves a whole sweep. */
export function prepare(frame: usize): void {
  const full = v128.load(FULL);
  const guards = v128.load(GUARDS);
  let naked = i32x4.splat(0);
  for (let place: usize = 0; place < 9; place++) naked = v128.or(naked, singles(place, at(frame, place), full, guards));
  for (let place: usize = 0; place < 9; place++) put(frame, place, withoutNaked(at(frame, place), place, naked));
  v128.store(frame, naked, PLACED);
}

/** Sweeps the frame until it is dead, or no rule can remove a candidate. */
export function propagate(frame: usize): i32 {
  let left = or3(at(frame, 0), at(frame, 3), at(frame, 6));
  let middle = or3(at(frame, 1), at(frame, 4), at(frame, 7));
  let right = or3(at(frame, 2), at(frame, 5), at(frame, 8));
  let wasPlaced = v128.load(frame, PLACED);
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const fitsLeft = fitsColumn(middle, right);
    const fitsMiddle = fitsColumn(left, right);
    const fitsRight = fitsColumn(left, middle);
    let a = v128.and(at(frame, 0), fitsLeft);
    let b = v128.and(at(frame, 1), fitsMiddle);
    let c = v128.and(at(frame, 2), fitsRight);
    let d = v128.and(at(frame, 3), fitsLeft);
    let e = v128.and(at(frame, 4), fitsMiddle);
    let f = v128.and(at(frame, 5), fitsRight);
    let g = v128.and(at(frame, 6), fitsLeft);
    let h = v128.and(at(frame, 7), fitsMiddle);
    let i = v128.and(at(frame, 8), fitsRight);

    let top = or3(a, b, c);
    let centre = or3(d, e, f);
    let bottom = or3(g, h, i);
    const fitsTop = fitsRow(centre, bottom);
    const fitsCentre = fitsRow(top, bottom);
    const fitsBottom = fitsRow(top, centre);
    top = v128.and(top, fitsTop);
    centre = v128.and(centre, fitsCentre);
    bottom = v128.and(bottom, fitsBottom);
    const full = v128.load(FULL);
    if (differ(or3(top, centre, bottom), full)) return DEAD;
    a = put(frame, 0, v128.and(a, fitsTop));
    b = put(frame, 1, v128.and(b, fitsTop));
    c = put(frame, 2, v128.and(c, fitsTop));
    d = put(frame, 3, v128.and(d, fitsCentre));
    e = put(frame, 4, v128.and(e, fitsCentre));
    f = put(frame, 5, v128.and(f, fitsCentre));
    g = put(frame, 6, v128.and(g, fitsBottom));
    h = put(frame, 7, v128.and(h, fitsBottom));
    i = put(frame, 8, v128.and(i, fitsBottom));
    left = or3(a, d, g);
    middle = or3(b, e, h);
    right = or3(c, f, i);

    // By box: the digits with only one place, and the digits that are some cell's only candidate.
    const hidden = v128.andnot(full, v128.or(twoOf3(top, centre, bottom), twoOf3(left, middle, right)));
    const guards = v128.load(GUARDS);
    const naked = or3(
      or3(singles(0, a, full, guards), singles(1, b, full, guards), singles(2, c, full, guards)),
      or3(singles(3, d, full, guards), singles(4, e, full, guards), singles(5, f, full, guards)),
      or3(singles(6, g, full, guards), singles(7, h, full, guards), singles(8, i, full, guards)),
    );
    // A digit that an earlier sweep placed must now be both a hidden and a naked single. If it is not, its box has it
    // twice, or its cell is the only place of two digits.
    if (v128.any_true(v128.andnot(wasPlaced, v128.and(hidden, naked)))) return DEAD;
    const placed = v128.or(hidden, naked);
    if (!differ(placed, wasPlaced) && columnsFit(left, middle, right)) {
      v128.store(frame, placed, PLACED);
      if (!differ(placed, full)) return SOLVED;
      return hasEmptyCell(frame, full, guards) ? DEAD : STUCK;
    }
    wasPlaced = placed;

    left = applyToColumn(frame, 0, hidden, naked, full, guards);
    middle = applyToColumn(frame, 1, hidden, naked, full, guards);
    right = applyToColumn(frame, 2, hidden, naked, full, guards);
  }
  return unreachable();
}
