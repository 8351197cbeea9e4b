// The column-by-column bitmask search, in lexicographic order. It fills the first columns, an opening, and takes the
// rest from the table of endings.ts. Its stack has a level for each column:
//
//   | open rows | rows left to try | rows taken | falling diagonals | rising diagonals |     (u32 each)
import { listEndings, makeRoom } from "./endings";
import { ENDING, FITTING, FOUND, FOUND_END, LEVEL_BYTES, WALK, WALK_QUEENS, WALK_UNFINISHED } from "./layout";

const UNTRIED: usize = 4;
const ROWS: usize = 8;
const FALLING: usize = 12;
const RISING: usize = 16;

/** A few milliseconds' worth. */
const STEPS = 1 << 16;

/** Writes the queens of the opening in hand. @inline */
function writeOpening(to: usize): void {
  v128.store(to, v128.load(WALK_QUEENS));
  v128.store(to, v128.load(WALK_QUEENS, 16), 16);
}

/** Writes the opening with each ending in FITTING, but for those on a closed square. Returns the end of what it wrote. */
function writeSolutions(n: usize, opening: usize, fittingEnd: usize, to: usize): usize {
  let out = to;
  for (let ending = FITTING; ending < fittingEnd; ending += ENDING) {
    writeOpening(out);
    store<u64>(out + opening, load<u64>(ending));
    let isOpen: u32 = 1;
    for (let column = opening; column < n; column++) {
      isOpen &= load<u32>(column * LEVEL_BYTES, WALK) >> load<u8>(ending + column - opening);
    }
    out += n * isOpen;
  }
  return out;
}

/**
 * Goes on for a while, and returns how many solutions it wrote to FOUND, `n` bytes each. The first `opening` columns
 * are searched, and the rest looked up. WALK_UNFINISHED is 0 once the search is over.
 */
export function queensWalk(n: u32, opening: u32): u32 {
  const allRows = u32.MAX_VALUE >> (32 - n);
  let unfinished = load<u32>(WALK_UNFINISHED);
  let out = FOUND;
  for (let steps = STEPS; steps > 0 && unfinished && out < FOUND_END; steps--) {
    let column: u32 = 31 - clz(unfinished);
    const level = <usize>column * LEVEL_BYTES;
    let untried = load<u32>(level, WALK + UNTRIED);
    let rows = load<u32>(level, WALK + ROWS);
    let falling = load<u32>(level, WALK + FALLING);
    let rising = load<u32>(level, WALK + RISING);
    // Straight down to a dead end or a whole opening.
    while (untried) {
      const at = <usize>column * LEVEL_BYTES;
      const queen = untried & -untried;
      store<u32>(at, untried ^ queen, WALK + UNTRIED);
      store<u32>(at, rows, WALK + ROWS);
      store<u32>(at, falling, WALK + FALLING);
      store<u32>(at, rising, WALK + RISING);
      store<u8>(column, ctz(queen), WALK_QUEENS);
      unfinished = (unfinished & ~(1 << column)) | (u32(untried !== queen) << column);
      rows |= queen;
      falling = (falling | queen) << 1;
      rising = (rising | queen) >> 1;
      if (++column === opening) {
        if (opening === n) {
          writeOpening(out);
          out += n;
        } else {
          makeRoom();
          const end = listEndings(allRows ^ rows, falling, rising, FITTING);
          if (end > FITTING) out = writeSolutions(n, opening, end, out);
        }
        break;
      }
      untried = load<u32>(at, WALK + LEVEL_BYTES) & ~(rows | falling | rising);
    }
  }
  store<u32>(WALK_UNFINISHED, unfinished);
  return <u32>(out - FOUND) / n;
}
