// Plain TypeScript backtracking: naked and hidden singles, then a guess at a cell with the fewest choices.
// It is the benchmarks' reference, and the fallback without WebAssembly. bitboard/frames.ts draws its data.
// assembly/scalar/sudoku.ts is the same search, function for function: change both or neither.

import { type Advance, bitboardEngine } from "./bitboard/engine.js";
import * as frames from "./bitboard/frames.js";
import type { Engine } from "./engine.js";

/** A bundler makes variables of top-level constants. V8 folds them only in a closure, where this runs twice as fast. */
function makeSearch(): Advance {
  const { BAND, COLUMN, DIGIT, FRAME, OPEN, ROW, SEEN, stack } = frames;
  const { columnOf, peersInBand, aloneInRow, aloneInBox } = frames.makeTables();
  const DEAD = -1;
  const SOLVED = -1;
  /** More than a cell's peers can add to its score. */
  const CHOICE_WEIGHT = 32;

  const lowestCell = (cells: number): number => 31 - Math.clz32(cells & -cells);
  const has = (cells: number, cell: number): number => (cells >> cell) & 1;
  /** The bits that are set in at least two of the three. */
  const twoOf = (a: number, b: number, c: number): number => (a & b) | ((a | b) & c);
  const columnsOnce = (cells: number): number => (cells | (cells >> 9) | (cells >> 18)) & ROW;
  const columnsTwice = (cells: number): number => twoOf(cells, cells >> 9, cells >> 18) & ROW;

  function countBits(bits: number): number {
    const pairs = bits - ((bits >> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
    return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }

  /** Takes the digit from the cell's peers. */
  function clearPeers(digit: number, band: number, cell: number): void {
    const own = stack[digit + band] & ~peersInBand[cell];
    const otherColumns = ~columnOf[cell];
    stack[digit] &= otherColumns;
    stack[digit + 1] &= otherColumns;
    stack[digit + 2] &= otherColumns;
    stack[digit + band] = own;
  }

  /** Fills open cells with `digit`. If two are peers, each removes the other's digit, and both end with no candidate. */
  function fill(frame: number, digit: number, band: number, cells: number): void {
    for (let word = frame + band; word < frame + FRAME; word += DIGIT) stack[word] &= ~cells;
    stack[digit + band] |= cells;
    for (let rest = cells; rest !== 0; rest &= rest - 1) clearPeers(digit, band, lowestCell(rest));
  }

  /** Fills the band's open cells that have one candidate. Returns them, or `DEAD`. */
  function nakedSingles(frame: number, band: number): number {
    const at = frame + band;
    const d0 = stack[at];
    const d1 = stack[at + DIGIT];
    const d2 = stack[at + 2 * DIGIT];
    const d3 = stack[at + 3 * DIGIT];
    const d4 = stack[at + 4 * DIGIT];
    const d5 = stack[at + 5 * DIGIT];
    const d6 = stack[at + 6 * DIGIT];
    const d7 = stack[at + 7 * DIGIT];
    const d8 = stack[at + 8 * DIGIT];
    // Set the digits out three by three. A cell has one candidate if it is in one row of them and in one column.
    const row0 = d0 | d1 | d2;
    const row1 = d3 | d4 | d5;
    const row2 = d6 | d7 | d8;
    const column1 = d1 | d4 | d7;
    const column2 = d2 | d5 | d8;
    if ((row0 | row1 | row2) !== BAND) return DEAD;
    const singles = stack[at + OPEN] & ~(twoOf(row0, row1, row2) | twoOf(d0 | d3 | d6, column1, column2));
    stack[at + OPEN] ^= singles;
    for (let rest = singles; rest !== 0; rest &= rest - 1) {
      const cell = lowestCell(rest);
      const index = has(row1, cell) * 3 + has(row2, cell) * 6 + has(column1, cell) + has(column2, cell) * 2;
      clearPeers(frame + index * DIGIT, band, cell);
    }
    return singles;
  }

  /** Of a digit's cells in a band, those alone in a row, a box or one of `columns`. Negative if a row or box has none. */
  function alone(cells: number, columns: number): number {
    const boxes = aloneInBox[columnsOnce(cells)];
    const rows = aloneInRow[cells & ROW] | (aloneInRow[(cells >> 9) & ROW] << 9) | (aloneInRow[cells >> 18] << 18);
    return rows | (boxes >> 31) | (cells & Math.imul(((boxes & ~columnsTwice(cells)) | columns) & ROW, COLUMN));
  }

  /** Fills the cells that are a digit's last place in a unit. Returns 0 if there was none, or `DEAD`. */
  function hiddenSingles(frame: number): number {
    let found = 0;
    for (let digit = frame; digit < frame + OPEN; digit += DIGIT) {
      const top = stack[digit];
      const middle = stack[digit + 1];
      const bottom = stack[digit + 2];
      if (stack[digit + SEEN] === top + middle + bottom) continue;
      stack[digit + SEEN] = top + middle + bottom;

      const any = top | middle | bottom;
      if (columnsOnce(any) !== ROW) return DEAD;
      const columns = ~(columnsTwice(any) | columnsOnce(twoOf(top, middle, bottom)));
      for (let band = 0; band < 3; band++) {
        const cells = alone(stack[digit + band], columns);
        if (cells < 0) return DEAD;
        const singles = cells & stack[frame + OPEN + band];
        if (singles !== 0) fill(frame, digit, band, singles);
        found |= singles;
      }
    }
    return found;
  }

  /** Fills singles until none is left, the cheap kind first. False means a contradiction. */
  function propagate(frame: number): boolean {
    for (;;) {
      let found = 0;
      for (let band = 0; band < 3 && found >= 0; band++) found |= nakedSingles(frame, band);
      if (found === 0) found = hiddenSingles(frame);
      if (found <= 0) return found === 0;
    }
  }

  function twoChoiceCells(at: number): number {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let word = at; word < at + OPEN; word += DIGIT) {
      thrice |= twice & stack[word];
      twice |= once & stack[word];
      once |= stack[word];
    }
    return twice & ~thrice;
  }

  function choicesAt(at: number, cell: number): number {
    let choices = 0;
    for (let word = at; word < at + OPEN; word += DIGIT) choices += has(stack[word], cell);
    return choices;
  }

  /** Of the cells with the fewest choices, the first with the most open peers, as `band * 32 + cell`. Or `SOLVED`. */
  function choose(frame: number): number {
    let best = SOLVED;
    let bestScore = -1;
    // There is nearly always a cell with two, and those are found without counting.
    for (let pass = 0; pass < 2 && best === SOLVED; pass++) {
      for (let band = 0; band < 3; band++) {
        const open = stack[frame + OPEN + band];
        const next = stack[frame + OPEN + ((band + 1) % 3)];
        const last = stack[frame + OPEN + ((band + 2) % 3)];
        for (let rest = pass === 0 ? twoChoiceCells(frame + band) : open; rest !== 0; rest &= rest - 1) {
          const cell = lowestCell(rest);
          const column = columnOf[cell];
          let score = countBits(open & peersInBand[cell]) + countBits((next & column) | ((last & column) << 1));
          if (pass === 1) score += (9 - choicesAt(frame + band, cell)) * CHOICE_WEIGHT;
          if (score <= bestScore) continue;
          best = band * 32 + cell;
          bestScore = score;
        }
      }
    }
    return best;
  }

  /** Tries the cell's lowest digit in a new frame, and leaves the rest in this one. */
  function guess(frame: number, band: number, cellBit: number): void {
    stack.copyWithin(frame + FRAME, frame, frame + FRAME);
    let digit = frame;
    while ((stack[digit + band] & cellBit) === 0) digit += DIGIT;
    stack[digit + band] ^= cellBit;
    fill(frame + FRAME, digit + FRAME, band, cellBit);
  }

  return (cursor, wanted) => {
    let found = 0;
    while (cursor.height > 0 && found < wanted && !cursor.stopped) {
      cursor.height -= FRAME;
      const frame = cursor.height;
      if (!propagate(frame)) continue;
      const place = choose(frame);
      if (place === SOLVED) found++;
      else if (cursor.guesses === cursor.maxGuesses) cursor.stopped = true;
      else {
        guess(frame, place >> 5, 1 << (place & 31));
        cursor.guesses++;
        cursor.height += 2 * FRAME;
      }
    }
    return found;
  };
}

export const baseline: Engine = /* @__PURE__ */ bitboardEngine(makeSearch);
