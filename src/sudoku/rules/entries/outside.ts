// Rules whose clue stands outside the grid and speaks of a whole row or column, and the lunchbox, which is a sandwich on any cells.
import { automaton, type Condition, cases } from "../constraints.js";
import { distinctCells, number, value, wholeLine } from "../fields.js";
import { bitOf, highestOf, lowestOf, maskFrom, setsWithSum } from "../masks.js";
import { pointer } from "./areas.js";
import { entry, group } from "./entry.js";

export const outsideRules = () => ({
  sandwich: entry({ cells: wholeLine, sum: number() }, ({ cells, sum }, { size }) => [sandwich(cells, sum, size)]),
  lunchbox: entry({ cells: distinctCells, sum: number() }, ({ cells, sum }, context) => [
    group("lunchbox", cells, context),
    sandwich(cells, sum, context.size),
  ]),
  "x-sum": entry({ cells: wholeLine, sum: number() }, ({ cells, sum }) => [xSum(cells, sum)]),
  skyscraper: entry({ cells: wholeLine, count: number() }, ({ cells, count }) => [skyscraper(cells, count)]),
  "hidden-skyscraper": entry({ cells: wholeLine, value }, ({ cells, value }) => [hiddenSkyscraper(cells, value)]),
  "numbered-room": entry({ cells: wholeLine, value }, ({ cells, value }) => pointer(cells[0], cells, value)),
});

/** A case for each filling that makes the total, each lowest and highest value round it, and each place for them. */
function sandwich(cells: number[], total: number, size: number): Condition {
  const { length } = cells;
  if (length === 1) return cases(cells, total === 0 ? [maskFrom(1, size)] : []);
  const masks: number[] = [];
  const addPlaces = (before: number, filling: number, count: number, after: number, outside: number) => {
    for (let start = 0, end = count + 1; end < length; start++, end++) {
      for (let i = 0; i < length; i++) {
        masks.push(i === start ? before : i === end ? after : start < i && i < end ? filling : outside);
      }
    }
  };
  for (let count = 0; count + 2 <= length; count++) {
    for (const filling of setsWithSum(count, total, size - 1)) {
      for (let low = 1; low < (count ? lowestOf(filling) : size); low++) {
        for (let high = Math.max(highestOf(filling) + 1, low + length - 1); high <= size; high++) {
          const outside = maskFrom(low + 1, high - 1) & ~filling;
          addPlaces(bitOf(low), filling, count, bitOf(high), outside);
          addPlaces(bitOf(high), filling, count, bitOf(low), outside);
        }
      }
    }
  }
  return cases(cells, masks);
}

/** A case for each set of X values that has X in it and makes the total. */
function xSum(cells: number[], total: number): Condition {
  const size = cells.length;
  const masks: number[] = [];
  for (let count = 1; count <= size; count++) {
    const first = bitOf(count);
    for (const set of setsWithSum(count, total, size).filter((each) => each & first)) {
      for (let i = 0; i < size; i++) masks.push(i === 0 ? first : i < count ? set & ~first : maskFrom(1, size) & ~set);
    }
  }
  return cases(cells, masks);
}

/** The state is `how many have been seen << 8 | the tallest so far`. */
function skyscraper(cells: number[], count: number): Condition {
  return automaton({
    cells,
    width: cells.length ** 2,
    next(state, held, place) {
      const [seen, tallest] = [state >> 8, state & 255];
      if (held > tallest) return seen < count ? ((seen + 1) << 8) | held : undefined;
      // The cells so far all differ, so they cannot outnumber the values up to the tallest.
      return held < tallest && place < tallest ? state : undefined;
    },
    accepts: (state) => state >> 8 === count,
  });
}

/** The state is the tallest so far, until the first hidden value has come. */
function hiddenSkyscraper(cells: number[], hidden: number): Condition {
  const MET = -1;
  return automaton({
    cells,
    width: cells.length + 1,
    next(tallest, held) {
      if (held === hidden) return held < tallest ? MET : undefined;
      if (tallest === MET) return MET;
      return held > tallest ? held : undefined;
    },
    accepts: (state) => state === MET,
  });
}
