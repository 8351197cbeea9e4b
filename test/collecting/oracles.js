// The depth and the neighbours of a 9×9, straight from their definitions.
import { canonical, solveMany } from "../../dist/index.js";

const upTo = (length) => Array.from({ length }, (_, i) => i);
const UNITS = upTo(9).flatMap((unit) => [
  upTo(9).map((i) => unit * 9 + i),
  upTo(9).map((i) => i * 9 + unit),
  upTo(9).map((i) => (unit - (unit % 3)) * 9 + (unit % 3) * 3 + Math.floor(i / 3) * 9 + (i % 3)),
]);
const isSingle = (mask) => (mask & (mask - 1)) === 0;

/** Each of these changes `masks`, and returns false on a contradiction. */
function takeSingles(masks) {
  for (let changed = true; changed; ) {
    changed = false;
    for (const unit of UNITS) {
      let [once, twice, placed] = [0, 0, 0];
      for (const cell of unit) {
        if (isSingle(masks[cell]) && (!masks[cell] || placed & masks[cell])) return false;
        if (isSingle(masks[cell])) placed |= masks[cell];
        twice |= once & masks[cell];
        once |= masks[cell];
      }
      if (once !== 511) return false;
      for (const cell of unit) {
        if (isSingle(masks[cell])) continue;
        const hidden = masks[cell] & ~twice;
        if (!isSingle(hidden)) return false;
        const left = hidden || masks[cell] & ~placed;
        changed ||= left !== masks[cell];
        masks[cell] = left;
      }
    }
  }
  return true;
}

function takeTrials(masks, depth) {
  if (!takeSingles(masks)) return false;
  for (let changed = depth > 0; changed; ) {
    changed = false;
    for (let candidate = 0; candidate < 729; candidate++) {
      const [cell, bit] = [Math.floor(candidate / 9), 1 << (candidate % 9)];
      if (isSingle(masks[cell]) || !(masks[cell] & bit) || takeTrials(masks.with(cell, bit), depth - 1)) continue;
      masks[cell] ^= bit;
      if (!takeSingles(masks)) return false;
      changed = true;
    }
  }
  return true;
}

/** For 81 givens or 729 pencil marks. It gives `most + 1` for a deeper puzzle. */
export function oracleDepth(line, most) {
  const masks = upTo(81).map((cell) => {
    const text = line.length === 81 ? line[cell].replace(/[.0]/, "123456789") : line.slice(cell * 9, cell * 9 + 9);
    return [...text].reduce((mask, digit) => (digit > "0" ? mask | (1 << (digit - 1)) : mask), 0);
  });
  let depth = 0;
  while (depth <= most && !(takeTrials(masks, depth) && masks.every(isSingle))) depth++;
  return depth;
}

const put = (line, cell, symbol) => line.slice(0, cell) + symbol + line.slice(cell + 1);

function* removals(line, count, from = 0) {
  if (count === 0) yield line;
  for (let cell = from; cell < 81 && count > 0; cell++) {
    if (line[cell] !== ".") yield* removals(put(line, cell, "."), count - 1, cell + 1);
  }
}

const PEERS = upTo(81).map((cell) => UNITS.filter((unit) => unit.includes(cell)).flat());

function additions(line, count, from = 0) {
  if (count === 0) return [line];
  const lines = [];
  for (let cell = from; cell < 81; cell++) {
    if (line[cell] !== ".") continue;
    const seen = PEERS[cell].map((peer) => line[peer]);
    for (const digit of "123456789") {
      if (!seen.includes(digit)) lines.push(...additions(put(line, cell, digit), count - 1, cell + 1));
    }
  }
  return lines;
}

/** Solves every change of a line of digits and dots. */
export function oracleNeighbours(line, { remove = 1, add = 1 } = {}) {
  const changed = [...removals(line, remove)].flatMap((fewer) => additions(fewer, add));
  const results = solveMany(changed);
  const forms = new Set([canonical(line)]);
  return changed.filter(
    (puzzle, i) => results[i].status === "unique" && forms.size < forms.add(canonical(puzzle)).size,
  );
}
