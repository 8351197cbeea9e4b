// Numbers the candidates that MARKS leaves, and lists the constraints on them.
import { CANDIDATES, CELLS, LANES, MARKS, MEMBERS, NAMES, OFFSETS, RECORD, RECORDS, TAKEN, VECTOR } from "./layout";

export let candidates: usize = 0;
export let openCells: usize = 0;
export let membersEnd: usize = 0;
/** The bytes of a page, and of a state. */
export let pageBytes: usize = 0;
export let stateBytes: usize = 0;

let constraints: usize = 0;

/** @inline */
export function recordOf(candidate: usize): usize {
  return RECORDS + candidate * RECORD;
}

/** @inline */
export function cellOf(candidate: usize): usize {
  return load<u16>(candidate * 2, NAMES) / 9;
}

/** The candidate's value, as a bit. @inline */
export function bitOf(candidate: usize): u32 {
  return 1 << (<u32>load<u16>(candidate * 2, NAMES) % 9);
}

/** @inline */
function boxOf(cell: usize): usize {
  return (cell / 27) * 3 + (cell % 9) / 3;
}

/** @inline */
function take(unit: usize, values: u32): void {
  store<u16>(unit * 2, takenIn(unit) | values, TAKEN);
}

/** @inline */
function takenIn(unit: usize): u32 {
  return load<u16>(unit * 2, TAKEN);
}

function numberCandidates(): void {
  memory.fill(OFFSETS, 0, 2 * CANDIDATES);
  memory.fill(TAKEN, 0, 2 * 27);
  for (let cell: usize = 0; cell < CELLS; cell++) {
    const marks = <u32>load<u16>(cell * 2, MARKS);
    if (popcnt(marks) > 1) continue;
    take(cell / 9, marks);
    take(9 + (cell % 9), marks);
    take(18 + boxOf(cell), marks);
  }
  candidates = openCells = 0;
  for (let cell: usize = 0; cell < CELLS; cell++) {
    const marks = <u32>load<u16>(cell * 2, MARKS);
    if (popcnt(marks) === 1) continue;
    openCells++;
    const taken = takenIn(cell / 9) | takenIn(9 + (cell % 9)) | takenIn(18 + boxOf(cell));
    for (let rest = marks & ~taken; rest; rest &= rest - 1) {
      const name = cell * 9 + <usize>ctz(rest);
      store<u16>(candidates * 2, name, NAMES);
      store<u16>(name * 2, recordOf(candidates++), OFFSETS);
    }
  }
}

/** Lists those of nine names that are candidates. They lie in three threes, `far` apart, of names that are `near` apart. */
function addConstraint(first: usize, near: usize, far: usize): void {
  let end = membersEnd;
  for (let three = first; three < first + 3 * far; three += far) {
    for (let name = three; name < three + 3 * near; name += near) {
      const offset = load<u16>(name * 2, OFFSETS);
      store<u16>(end, offset);
      end += 2 * usize(offset !== 0);
    }
  }
  if (end === membersEnd) return;
  store<u16>(end, 0);
  membersEnd = end + 2;
  constraints++;
}

/** MARKS has a solution, so a constraint with no candidate is one that a filled cell has met. */
export function buildNetwork(): void {
  numberCandidates();
  membersEnd = MEMBERS;
  constraints = 0;
  for (let cell: usize = 0; cell < CELLS; cell++) addConstraint(cell * 9, 1, 3);
  for (let value: usize = 0; value < 9; value++) {
    for (let box: usize = 0; box < 9; box++) addConstraint(((box / 3) * 27 + (box % 3) * 3) * 9 + value, 9, 81);
    for (let row: usize = 0; row < 9; row++) addConstraint(row * 81 + value, 9, 27);
    for (let column: usize = 0; column < 9; column++) addConstraint(column * 9 + value, 81, 243);
  }
  pageBytes = recordOf(candidates) + constraints * VECTOR;
  stateBytes = pageBytes * ((candidates + LANES - 1) / LANES);
}
