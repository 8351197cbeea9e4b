// The fillings of cells that must all differ, and nothing more: Régin's filter, on sets of bits.
//
// Give each cell a value of its own. A cell can then take another candidate if that value's holder can move on to one of
// its own, and so on, until a move ends at a value that nobody holds, or at the one that the first cell gave up.
import { CANDIDATES, get, KEPT, MATCHING_SPACE, MAX_VALUES, problem, put } from "./layout";

/** By value: the place that holds it, and the values to which moves can lead from it. */
const HOLDERS: usize = MATCHING_SPACE;
const REACH: usize = HOLDERS + 2 * MAX_VALUES;

let held = 0;
let tried = 0;

/** Writes to `KEPT` those of the first `count` of `CANDIDATES` that are in a filling. Returns whether there is one. */
export function keepMatchings(count: i32): bool {
  problem.work += 4 * count;
  held = 0;
  for (let place = 0; place < count; place++) {
    tried = 0;
    if (!findValue(place)) return false;
  }
  for (let rest = held; rest; rest &= rest - 1) put(REACH, ctz(rest), get(CANDIDATES, get(HOLDERS, ctz(rest))));
  for (let through = held; through; through &= through - 1) {
    const onward = get(REACH, ctz(through));
    for (let rest = held; rest; rest &= rest - 1) {
      const reach = get(REACH, ctz(rest));
      put(REACH, ctz(rest), reach | select(onward, 0, reach & through & -through));
    }
  }
  for (let rest = held; rest; rest &= rest - 1) {
    const place = get(HOLDERS, ctz(rest));
    const ends = ~held | (rest & -rest);
    let kept = get(CANDIDATES, place);
    for (let others = kept & held; others; others &= others - 1) {
      kept ^= select(0, others & -others, get(REACH, ctz(others)) & ends);
    }
    put(KEPT, place, kept);
  }
  return true;
}

/** Gives a place a value that nobody holds, or one whose holder can be given another. */
function findValue(place: i32): bool {
  const free = get(CANDIDATES, place) & ~held;
  if (free) {
    held |= free & -free;
    put(HOLDERS, ctz(free), place);
    return true;
  }
  for (let rest = get(CANDIDATES, place) & ~tried; rest; rest &= ~tried) {
    tried |= rest & -rest;
    if (!findValue(get(HOLDERS, ctz(rest)))) continue;
    put(HOLDERS, ctz(rest), place);
    return true;
  }
  return false;
}
