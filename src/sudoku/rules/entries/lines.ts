// Rules on a line of cells, in order.
import {
  type Allows,
  areEqual,
  automaton,
  type Condition,
  cases,
  equalSums,
  pair,
  pairsAlong,
  range,
  sum,
} from "../constraints.js";
import { cells, distinctCells, flag, listOf, number, value } from "../fields.js";
import { bitOf } from "../masks.js";
import { bandOf, entry, group } from "./entry.js";

export const lineRules = () => ({
  thermo: entry({ cells: distinctCells }, ({ cells }, context) => [
    group("thermo", cells, context),
    { kind: "thermo", cells },
  ]),
  "slow-thermo": entry({ cells: cells() }, ({ cells }) => pairsAlong(cells, (a, b) => a <= b)),
  whisper: entry({ cells: cells(), gap: number() }, ({ cells, gap }) =>
    pairsAlong(cells, (a, b) => Math.abs(a - b) >= gap),
  ),
  renban: entry({ cells: distinctCells }, ({ cells }, context) => [
    group("renban", cells, context),
    { kind: "renban", cells },
  ]),
  nabner: entry({ cells: distinctCells }, ({ cells }, context) => {
    const masks = spacedSets(cells.length, context.size).flatMap((set) => cells.map(() => set));
    return [group("nabner", cells, context), cases(cells, masks)];
  }),
  palindrome: entry({ cells: cells() }, ({ cells }) => mirrored(cells).map((ends) => pair(ends, areEqual))),
  entropic: entry({ cells: cells() }, ({ cells }, { size }) => inTurn(cells, 3, (held) => bandOf(held, size))),
  modular: entry({ cells: cells(), value: number(1) }, ({ cells, value }) =>
    inTurn(cells, value, (held) => held % value),
  ),
  parity: entry({ cells: cells() }, ({ cells }) => inTurn(cells, 2, (held) => held % 2)),
  between: entry({ cells: cells(2) }, ({ cells }, { size }) => [
    byEnds(cells, size, 0, (held, low, high) => low < held && held < high),
  ]),
  lockout: entry({ cells: cells(2), gap: number() }, ({ cells, gap }, { size }) => [
    byEnds(cells, size, gap, (held, low, high) => held < low || high < held),
  ]),
  pairs: entry(
    { cells: cells(), pairs: listOf(listOf(value, 2, 2)), all: flag() },
    ({ cells, pairs, all }, { size }) => {
      const partners = new Uint16Array(size + 1);
      for (const [a, b] of pairs) partners[a] |= bitOf(b);
      return pairsAlong(cells, (a, b) => (partners[a] & bitOf(b)) !== 0, all ? cells.length : 1);
    },
  ),

  arrow: entry({ circle: cells(1, 3), cells: cells() }, ({ circle, cells }, { size }) => [
    size > 9 && circle.length > 1
      ? widePill(circle, cells, size)
      : sum(cells, 0, circle, (i) => 10 ** (circle.length - 1 - i)),
  ]),
  "double-arrow": entry({ cells: cells(3) }, ({ cells }) => [sum(cells.slice(1, -1), 0, mirrored(cells)[0])]),
  zipper: entry({ cells: cells() }, ({ cells }, { size }) => {
    if (cells.length % 2 === 0) return equalSums(mirrored(cells), size);
    return mirrored(cells).map((ends) => sum(ends, 0, [cells[cells.length >> 1]]));
  }),
  "region-sum": entry({ cells: cells() }, ({ cells }, { shape: { size, units } }) => {
    const regionOf = (cell: number) => units.findLast((unit) => unit.includes(cell));
    const pieces: number[][] = [];
    cells.forEach((cell, i) => {
      if (i === 0 || regionOf(cell) !== regionOf(cells[i - 1])) pieces.push([]);
      pieces[pieces.length - 1].push(cell);
    });
    return equalSums(pieces, size);
  }),
  "sum-line": entry({ cells: cells(), sum: number(1), loop: flag() }, ({ cells, sum: total, loop }, context) => {
    if (total > cells.length * context.size)
      context.fail(`no values from 1 to ${context.size} make a sum of ${total}`, cells);
    return [runs(cells, total, loop ? total : 1)];
  }),
});

/** The first cell with the last, the second with the last but one, and so on. A middle cell is left out. */
const mirrored = (cells: number[]): number[][] =>
  range(cells.length >> 1).map((i) => [cells[i], cells[cells.length - 1 - i]]);

/** The sets of `count` values from `low` to `size` in which no two are consecutive. */
function spacedSets(count: number, size: number, low = 1): number[] {
  if (count === 0) return [0];
  if (low > size) return [];
  const withLow = spacedSets(count - 1, size, low + 2).map((set) => set | bitOf(low));
  return [...withLow, ...spacedSets(count, size, low + 1)];
}

/** Values fall into `period` classes, and any so many cells in a row are in different ones. So the classes repeat. */
function inTurn(cells: number[], period: number, classOf: (value: number) => number): Condition[] {
  const areAlike: Allows = (a, b) => classOf(a) === classOf(b);
  return [
    ...pairsAlong(cells, (a, b) => !areAlike(a, b), period - 1),
    ...cells.slice(period).map((cell, i) => pair([cells[i], cell], areAlike)),
  ];
}

/** The ends differ by `gap` or more, and each inner value fits them. It reads the ends first, and remembers them. */
function byEnds(
  [start, ...rest]: number[],
  size: number,
  gap: number,
  fits: (held: number, low: number, high: number) => boolean,
): Condition {
  return automaton({
    cells: [start, ...rest.slice(-1), ...rest.slice(0, -1)],
    width: (size * (size + 1)) / 2,
    next(state, held, place) {
      if (place === 0) return held;
      if (place > 1) return fits(held, state >> 8, state & 255) ? state : undefined;
      return Math.abs(state - held) < gap ? undefined : (Math.min(state, held) << 8) | Math.max(state, held);
    },
    accepts: () => true,
  });
}

/** A value above 9 takes two digits of the pill's number: 1 and 12 read as 112. The state is what is left to make. */
function widePill(pill: number[], cells: number[], size: number): Condition {
  const most = cells.length * size;
  return automaton({
    cells: [...pill, ...cells],
    width: most + 1,
    next(left, held, place) {
      const after = place < pill.length ? left * (held > 9 ? 100 : 10) + held : left - held;
      return after < 0 || after > most ? undefined : after;
    },
    accepts: (left) => left === 0,
  });
}

/**
 * The cells can be cut into runs that each make `total`. On a loop the last run goes on into the first cells, so the first
 * run may start with anything under `carries` already made. The state is `carry × total + the run's sum so far`.
 */
function runs(cells: number[], total: number, carries: number): Condition {
  return automaton({
    cells,
    starts: range(carries).map((carry) => carry * total + carry),
    width: carries * total,
    next(state, held) {
      const made = (state % total) + held;
      if (made > total) return undefined;
      return state + held - (made === total ? total : 0);
    },
    accepts: (state) => state % total === Math.floor(state / total),
  });
}
