// Takes naked and hidden singles in 128 lanes at once. layout.ts draws the data.
import { LIVING, MEMBERS, PLACED, POSSIBLE, VECTOR } from "./layout";
import { candidates, membersEnd, recordOf } from "./network";

/** One pass over a page's constraints. A lane that meets a contradiction dies. Returns whether anything changed. */
export function sweep(page: usize): bool {
  const end = membersEnd;
  let living = v128.load(page, LIVING);
  let open = page + recordOf(candidates);
  let changed = false;
  for (let first = MEMBERS; first < end; open += VECTOR) {
    let record = page + load<u16>(first);
    let once = v128.load(record, POSSIBLE);
    let placed = v128.load(record, PLACED);
    let twice = v128.xor(once, once);
    let member = first + 2;
    for (let offset = <usize>load<u16>(member); offset; offset = load<u16>(member)) {
      record = page + offset;
      twice = v128.or(twice, v128.and(once, v128.load(record, POSSIBLE)));
      once = v128.or(once, v128.load(record, POSSIBLE));
      placed = v128.or(placed, v128.load(record, PLACED));
      member += 2;
    }
    // A lane settles a constraint once: when one of its candidates is true, or fewer than two are left.
    const stillOpen = v128.andnot(twice, placed);
    if (v128.any_true(v128.andnot(v128.and(v128.load(open), living), stillOpen))) {
      v128.store(open, stillOpen);
      living = v128.andnot(v128.and(living, once), settleMembers(page, first, member, placed, twice));
      if (!v128.any_true(living)) break;
      changed = true;
    }
    first = member + 2;
  }
  v128.store(page, living, LIVING);
  return changed;
}

/** A true candidate removes the others, and a last one becomes true. Returns the lanes in which two are true. @inline */
function settleMembers(page: usize, first: usize, end: usize, placed: v128, twice: v128): v128 {
  let seen = v128.xor(placed, placed);
  let clash = seen;
  for (let member = first; member < end; member += 2) {
    const record = page + load<u16>(member);
    const isTrue = v128.load(record, PLACED);
    const isLeft = v128.andnot(v128.load(record, POSSIBLE), v128.andnot(placed, isTrue));
    clash = v128.or(clash, v128.and(seen, isTrue));
    seen = v128.or(seen, isTrue);
    v128.store(record, isLeft, POSSIBLE);
    v128.store(record, v128.or(isTrue, v128.andnot(isLeft, twice)), PLACED);
  }
  return clash;
}
