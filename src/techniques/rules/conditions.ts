// Every kind of constraint in the three forms that assembly/reasoning knows: a sum, an automaton, or a list of cases.
// So the techniques need not know the kinds, nor the types of rule.
import type { Automaton, Constraint, Quota, Sum } from "../../sudoku/rules/types.js";

/** Cells that all differ and fit one of the cases: a mask of values for each cell, one case after another. */
export interface Cases {
  readonly cells: readonly number[];
  readonly masks: readonly number[];
}

export type Condition = Sum | Automaton | Cases;

/** A graph has room for this many nodes. An automaton that counts may have so many states at each of its cells. */
const MOST_NODES = 60_000;
const MOST_COUNTING_STATES = 1024;

/** One case, which allows every value. */
export const allDifferent = (cells: readonly number[]): Cases => ({ cells, masks: cells.map(() => ~0) });

export function conditionsOf(constraint: Constraint, size: number): Condition[] {
  const { cells } = constraint;
  switch (constraint.kind) {
    case "distinct":
      return [allDifferent(cells)];
    case "among":
      return cells.map((cell) => inTurn([cell], size, (value) => constraint.values.includes(value)));
    case "pair":
      if (cells[0] === cells[1]) return [inTurn([cells[0]], size, (value) => constraint.allows(value, value))];
      return [inTurn(cells, size, (value, last) => last === 0 || constraint.allows(last, value))];
    case "thermo":
      return [inTurn(cells, size, (value, last) => value > last)];
    case "renban": {
      const runs = Array.from({ length: size - cells.length + 1 }, (_, low) => ((1 << cells.length) - 1) << low);
      return [{ cells, masks: runs.flatMap((run) => cells.map(() => run)) }];
    }
    case "count":
      return inLots(constraint.quotas, cells.length).map((quotas) => counting(cells, quotas));
    case "same":
      return Array.from({ length: size }, (_, i) => asOften(cells, i + 1));
    case "sum":
    case "cases":
    case "automaton":
      return [constraint];
  }
}

/** Remembers the last value, and holds if each cell passes the test. */
const inTurn = (cells: readonly number[], size: number, test: (value: number, last: number) => boolean): Automaton => ({
  cells,
  starts: [0],
  width: size,
  next: (last, value) => (test(value, last) ? value : undefined),
  accepts: () => true,
});

/** The highest count that must be told apart. Where there is no upper limit, counting stops at the least. */
const topOf = ({ least, most }: Quota, cellCount: number): number => (most < cellCount ? most : least);

/** The states of an automaton multiply with its quotas, so it takes only as many as it has room for. */
function inLots(quotas: readonly Quota[], cellCount: number): Quota[][] {
  const lots: Quota[][] = [];
  let states = Infinity;
  for (const quota of quotas) {
    const own = topOf(quota, cellCount) + 1;
    states *= own;
    if (states > Math.min(MOST_COUNTING_STATES, MOST_NODES / cellCount)) {
      lots.push([]);
      states = own;
    }
    lots[lots.length - 1].push(quota);
  }
  return lots;
}

/** The state has a digit for each quota: how many cells have met it. */
function counting(cells: readonly number[], quotas: readonly Quota[]): Automaton {
  let width = 1;
  const digits = quotas.map((quota) => {
    const [top, one] = [topOf(quota, cells.length), width];
    width *= top + 1;
    return { ...quota, top, one, of: (state: number) => Math.floor(state / one) % (top + 1) };
  });
  return {
    cells,
    starts: [0],
    width,
    next(state, value) {
      const digit = digits.find(({ values }) => values.includes(value));
      if (!digit) return state;
      if (digit.of(state) < digit.top) return state + digit.one;
      return digit.most < cells.length ? undefined : state;
    },
    accepts: (state) => digits.every(({ of, least, orNone }) => of(state) >= least || (orNone && of(state) === 0)),
  };
}

/** Counts a value up along the first half of the cells, and down along the second. */
const asOften = (cells: readonly number[], counted: number): Automaton => ({
  cells,
  starts: [0],
  width: cells.length / 2 + 1,
  next(seen, value, place) {
    const after = value === counted ? seen + (2 * place < cells.length ? 1 : -1) : seen;
    return after < 0 ? undefined : after;
  },
  accepts: (seen) => seen === 0,
});
