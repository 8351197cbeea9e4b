// The `baseline` search without SIMD, so that a benchmark can tell what WebAssembly alone is worth.
// src/engines/baseline.ts is the same search, function for function, and explains it: change both or neither.
// Here a frame, a digit and a band are offsets in bytes.
import {
  ALONE_IN_BOX,
  ALONE_IN_ROW,
  COLUMN_OF,
  DIGIT,
  FRAME,
  OPEN,
  PEERS_IN_BAND,
  REPORT,
  SEEN,
  STACK,
  WORD,
} from "./layout";

const BAND: i32 = 0x7ffffff;
const ROW: i32 = 0x1ff;
const COLUMN: i32 = 0x40201;
const BANDS: i32 = 3 * WORD;
const DEAD: i32 = -1;
const SOLVED: i32 = -1;
const CHOICE_WEIGHT: i32 = 32;

/** Where JavaScript writes the tables, in the order of layout.ts, reads the report, and keeps the stack. */
export const scalarTables: usize = COLUMN_OF;
export const scalarReport: usize = REPORT;
export const scalarStack: usize = STACK;

/** @inline */
function get(at: i32): i32 {
  return load<i32>(at, STACK);
}

/** @inline */
function set(at: i32, value: i32): void {
  store<i32>(at, value, STACK);
}

/** @inline */
function lookUp(table: usize, index: i32): i32 {
  return load<i32>(table + (index << 2));
}

/** @inline */
function has(cells: i32, cell: i32): i32 {
  return (cells >> cell) & 1;
}

/** @inline */
function twoOf(a: i32, b: i32, c: i32): i32 {
  return (a & b) | ((a | b) & c);
}

/** @inline */
function columnsOnce(cells: i32): i32 {
  return (cells | (cells >> 9) | (cells >> 18)) & ROW;
}

/** @inline */
function columnsTwice(cells: i32): i32 {
  return twoOf(cells, cells >> 9, cells >> 18) & ROW;
}

/** @inline */
function clearPeers(digit: i32, band: i32, cell: i32): void {
  const own = get(digit + band) & ~lookUp(PEERS_IN_BAND, cell);
  const otherColumns = ~lookUp(COLUMN_OF, cell);
  set(digit, get(digit) & otherColumns);
  set(digit + WORD, get(digit + WORD) & otherColumns);
  set(digit + 2 * WORD, get(digit + 2 * WORD) & otherColumns);
  set(digit + band, own);
}

function fill(frame: i32, digit: i32, band: i32, cells: i32): void {
  for (let word = frame + band; word < frame + FRAME; word += DIGIT) set(word, get(word) & ~cells);
  set(digit + band, get(digit + band) | cells);
  for (let rest = cells; rest !== 0; rest &= rest - 1) clearPeers(digit, band, ctz(rest));
}

/** @inline */
function nakedSingles(frame: i32, band: i32): i32 {
  const at = frame + band;
  const d0 = get(at);
  const d1 = get(at + DIGIT);
  const d2 = get(at + 2 * DIGIT);
  const d3 = get(at + 3 * DIGIT);
  const d4 = get(at + 4 * DIGIT);
  const d5 = get(at + 5 * DIGIT);
  const d6 = get(at + 6 * DIGIT);
  const d7 = get(at + 7 * DIGIT);
  const d8 = get(at + 8 * DIGIT);
  const row0 = d0 | d1 | d2;
  const row1 = d3 | d4 | d5;
  const row2 = d6 | d7 | d8;
  const column1 = d1 | d4 | d7;
  const column2 = d2 | d5 | d8;
  if ((row0 | row1 | row2) !== BAND) return DEAD;
  const singles = get(at + OPEN) & ~(twoOf(row0, row1, row2) | twoOf(d0 | d3 | d6, column1, column2));
  set(at + OPEN, get(at + OPEN) ^ singles);
  for (let rest = singles; rest !== 0; rest &= rest - 1) {
    const cell = ctz(rest);
    const index = has(row1, cell) * 3 + has(row2, cell) * 6 + has(column1, cell) + has(column2, cell) * 2;
    clearPeers(frame + index * DIGIT, band, cell);
  }
  return singles;
}

/** @inline */
function alone(cells: i32, columns: i32): i32 {
  const boxes = lookUp(ALONE_IN_BOX, columnsOnce(cells));
  const rows =
    lookUp(ALONE_IN_ROW, cells & ROW) |
    (lookUp(ALONE_IN_ROW, (cells >> 9) & ROW) << 9) |
    (lookUp(ALONE_IN_ROW, cells >> 18) << 18);
  return rows | (boxes >> 31) | (cells & ((((boxes & ~columnsTwice(cells)) | columns) & ROW) * COLUMN));
}

function hiddenSingles(frame: i32): i32 {
  let found = 0;
  for (let digit = frame; digit < frame + OPEN; digit += DIGIT) {
    const top = get(digit);
    const middle = get(digit + WORD);
    const bottom = get(digit + 2 * WORD);
    if (get(digit + SEEN) === top + middle + bottom) continue;
    set(digit + SEEN, top + middle + bottom);

    const any = top | middle | bottom;
    if (columnsOnce(any) !== ROW) return DEAD;
    const columns = ~(columnsTwice(any) | columnsOnce(twoOf(top, middle, bottom)));
    for (let band = 0; band < BANDS; band += WORD) {
      const cells = alone(get(digit + band), columns);
      if (cells < 0) return DEAD;
      const singles = cells & get(frame + OPEN + band);
      if (singles !== 0) fill(frame, digit, band, singles);
      found |= singles;
    }
  }
  return found;
}

function propagate(frame: i32): bool {
  let found: i32;
  do {
    found = 0;
    for (let band = 0; band < BANDS && found >= 0; band += WORD) found |= nakedSingles(frame, band);
    if (found === 0) found = hiddenSingles(frame);
  } while (found > 0);
  return found === 0;
}

function twoChoiceCells(at: i32): i32 {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let word = at; word < at + OPEN; word += DIGIT) {
    thrice |= twice & get(word);
    twice |= once & get(word);
    once |= get(word);
  }
  return twice & ~thrice;
}

function choicesAt(at: i32, cell: i32): i32 {
  let choices = 0;
  for (let word = at; word < at + OPEN; word += DIGIT) choices += has(get(word), cell);
  return choices;
}

function choose(frame: i32): i32 {
  let best = SOLVED;
  let bestScore = -1;
  for (let pass = 0; pass < 2 && best === SOLVED; pass++) {
    for (let band = 0; band < BANDS; band += WORD) {
      const open = get(frame + OPEN + band);
      const next = get(frame + OPEN + ((band + WORD) % BANDS));
      const last = get(frame + OPEN + ((band + 2 * WORD) % BANDS));
      for (let rest = pass === 0 ? twoChoiceCells(frame + band) : open; rest !== 0; rest &= rest - 1) {
        const cell = ctz(rest);
        const column = lookUp(COLUMN_OF, cell);
        let score = popcnt(open & lookUp(PEERS_IN_BAND, cell)) + popcnt((next & column) | ((last & column) << 1));
        if (pass === 1) score += (9 - choicesAt(frame + band, cell)) * CHOICE_WEIGHT;
        if (score <= bestScore) continue;
        best = band * 32 + cell;
        bestScore = score;
      }
    }
  }
  return best;
}

function guess(frame: i32, band: i32, cellBit: i32): void {
  memory.copy(STACK + frame + FRAME, STACK + frame, FRAME);
  let digit = frame;
  while ((get(digit + band) & cellBit) === 0) digit += DIGIT;
  set(digit + band, get(digit + band) ^ cellBit);
  fill(frame + FRAME, digit + FRAME, band, cellBit);
}

/** Passes up to `wanted` solutions, or pauses after `maxGuesses`. Leaves its new height and guesses in REPORT. */
export function scalarAdvance(height: i32, wanted: i32, maxGuesses: i32): i32 {
  let found = 0;
  let guesses = 0;
  while (height > 0 && found < wanted) {
    const frame = height - FRAME;
    if (!propagate(frame)) {
      height = frame;
      continue;
    }
    const place = choose(frame);
    if (place === SOLVED) {
      found++;
      height = frame;
    } else if (guesses === maxGuesses) break;
    else {
      guess(frame, place >> 5, 1 << (place & 31));
      guesses++;
      height += FRAME;
    }
  }
  store<i32>(REPORT, height);
  store<i32>(REPORT + WORD, guesses);
  return found;
}
