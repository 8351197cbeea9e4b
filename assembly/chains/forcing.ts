// Proofs with several branches. A proof's length is the literals in each branch, summed.
// A conclusion's `first` is its kind, and `second` what it starts from.
import { begin, conclude, DYNAMIC, follow, IN_CELLS, IN_UNITS, markLinked, NO_CONTRADICTION } from "./follow";
import { cellOf, chainsRow, conclusionOf, get, LANES, lengthOf, membersOf, plan } from "./layout";

/** The opposite of the conclusion makes candidate `second` both true and false. */
export const CONTRADICTION = 0;
/** It follows whether candidate `second` is true or false. */
const EITHER_WAY = 1;
/** It follows from each member of group `second`. */
export const EVERY_MEMBER = 2;

/** Row 0 is for a false candidate, and the others are for each true one. @inline */
function rowOf(candidate: i32): usize {
  return chainsRow(candidate + 1);
}

/** Contradictions on one value. */
export function chainsNishio(floor: i32, limit: i32): void {
  begin(floor, limit);
  const row = chainsRow(0);
  for (let literal = 0; literal < plan.candidateCount * 2; literal++) {
    refute(literal, row, follow(literal, row, IN_UNITS | DYNAMIC));
  }
}

/** Plain chains from every member of a group, for the groups from `first` up to `end`. */
export function chainsMultiple(first: i32, end: i32, floor: i32, limit: i32): void {
  begin(floor, limit);
  markLinked(IN_CELLS | IN_UNITS);
  for (let candidate = 0; candidate < plan.candidateCount; candidate++) {
    follow(candidate << 1, rowOf(candidate), IN_CELLS | IN_UNITS);
  }
  for (let group = first; group < end; group++) if (!touchesPair(group)) concludeCommon(EVERY_MEMBER, group);
}

/**
 * Sudoku Explainer leaves a unit to dynamic chains if its first place is a cell of two candidates. A shuffle can make
 * any place the first, so any such cell counts here.
 */
function touchesPair(group: i32): bool {
  const members = membersOf(group);
  for (let i = lengthOf(members); i > 0; i--) if (lengthOf(cellOf(get(members, i))) === 2) return true;
  return false;
}

/** All three kinds, with links that earlier links have made. */
export function chainsDynamic(floor: i32, limit: i32): void {
  begin(floor, limit);
  for (let literal = 0; literal < plan.candidateCount * 2; literal++) {
    const candidate = literal >> 1;
    const row = literal & 1 ? chainsRow(0) : rowOf(candidate);
    refute(literal, row, follow(literal, row, IN_CELLS | IN_UNITS | DYNAMIC));
    // In a cell of two, the cell's own group says the same.
    if (literal & 1 && lengthOf(cellOf(candidate)) > 2) concludeCommon(EITHER_WAY, candidate);
  }
  for (let group = 0; group < plan.groupCount; group++) concludeCommon(EVERY_MEMBER, group);
}

function refute(source: i32, row: usize, both: i32): void {
  if (both === NO_CONTRADICTION) return;
  conclude(source ^ 1, countProof(row, both << 1) + countProof(row, (both << 1) | 1), CONTRADICTION, both);
}

/** @inline */
function branchRow(kind: i32, subject: i32, branch: i32): usize {
  if (kind === EVERY_MEMBER) return rowOf(get(membersOf(subject), branch + 1));
  return branch === 0 ? rowOf(subject) : chainsRow(0);
}

/** Concludes what follows in every branch. No proof is shorter than its depths, which are summed eight at a time. */
function concludeCommon(kind: i32, subject: i32): void {
  const branches = kind === EVERY_MEMBER ? lengthOf(membersOf(subject)) : 2;
  if (branches < 2) return;
  for (let first = 0; first < plan.candidateCount * 2; first += LANES) {
    const limit = i16x8.splat(plan.limit as i16);
    let depths = i16x8.splat(0);
    let short = 1;
    for (let branch = 0; branch < branches && short !== 0; branch++) {
      depths = i16x8.add_sat_u(depths, v128.load(branchRow(kind, subject, branch) + (first << 1)));
      short = i16x8.bitmask(i16x8.le_u(depths, limit));
    }
    for (; short !== 0; short &= short - 1) {
      const literal = first + ctz(short);
      const known = conclusionOf(literal).length;
      if (known !== 0 && known <= plan.floor) continue;
      let length = 0;
      for (let branch = 0; branch < branches && length <= plan.limit; branch++) {
        length += countProof(branchRow(kind, subject, branch), literal);
      }
      conclude(literal, length, kind, subject);
    }
  }
}

/** How many literals it takes to reach this one in a row, with itself and the source. */
function countProof(row: usize, literal: i32): i32 {
  plan.visit++;
  return countUnvisited(row, literal);
}

function countUnvisited(row: usize, literal: i32): i32 {
  const visit = plan.visits + (literal << 2);
  if (load<i32>(visit) === plan.visit) return 0;
  store<i32>(visit, plan.visit);
  if (get(row, literal) === 1) return 1;
  const cause = get(row + plan.half, literal);
  if (literal & 1) return 1 + countUnvisited(row, cause << 1);
  const members = membersOf(cause);
  let count = 1;
  for (let i = lengthOf(members); i > 0; i--) {
    if (get(members, i) !== literal >> 1) count += countUnvisited(row, (get(members, i) << 1) | 1);
  }
  return count;
}
