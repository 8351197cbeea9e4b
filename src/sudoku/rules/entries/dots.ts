// Rules on two cells, and those that forbid the same wherever two neighbours have no mark between them.
import { type Allows, type Condition, pair } from "../constraints.js";
import { cells, listOf, number, oneOf, optional } from "../fields.js";
import { pairsApart } from "./board.js";
import { entry } from "./entry.js";

export const dotRules = () => ({
  difference: entry({ cells: cells(2, 2), value: number() }, ({ cells, value }, { dots }) =>
    marked(cells, dots, differBy([value])),
  ),
  ratio: entry({ cells: cells(2, 2), value: number(1) }, ({ cells, value }, { dots }) =>
    marked(cells, dots, inRatio([value])),
  ),
  xv: entry({ cells: cells(2, 2), sum: oneOf<number>(5, 10) }, ({ cells, sum }, { xvs }) =>
    marked(cells, xvs, addUpTo([sum])),
  ),
  greater: entry({ cells: cells(2, 2) }, ({ cells }) => [pair(cells, (a, b) => a > b)]),
  "non-consecutive": entry({}, (_, { size }) => neverBeside(size, differBy([1]))),
  "all-differences-given": entry({ values: optional(listOf(number())) }, ({ values = [1] }, { size, dots }) =>
    neverBeside(size, differBy(values), dots),
  ),
  "all-ratios-given": entry({ values: optional(listOf(number(1))) }, ({ values = [2] }, { size, dots }) =>
    neverBeside(size, inRatio(values), dots),
  ),
  "all-xv-given": entry({}, (_, { size, xvs }) => neverBeside(size, addUpTo([5, 10]), xvs)),
});

const differBy =
  (gaps: number[]): Allows =>
  (a, b) =>
    gaps.includes(Math.abs(a - b));

const inRatio =
  (ratios: number[]): Allows =>
  (a, b) =>
    ratios.includes(Math.max(a, b) / Math.min(a, b));

const addUpTo =
  (totals: number[]): Allows =>
  (a, b) =>
    totals.includes(a + b);

const pairKey = ([a, b]: readonly number[]): number => Math.min(a, b) * 256 + Math.max(a, b);

function marked(cells: number[], marks: Set<number>, allows: Allows): Condition[] {
  marks.add(pairKey(cells));
  return [pair(cells, allows)];
}

/** Cells that share a side never stand in the relation, unless they are among the `marks`. */
function neverBeside(size: number, relation: Allows, marks?: Set<number>): Condition[] {
  const allows: Allows = (a, b) => !relation(a, b);
  return pairsApart(size, [0, 1], [1, 0])
    .filter((cells) => !marks?.has(pairKey(cells)))
    .map((cells) => pair(cells, allows));
}
