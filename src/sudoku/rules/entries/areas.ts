// Rules on some cells, in any order.
import {
  type Allows,
  areEqual,
  type Condition,
  count,
  equalSums,
  pair,
  type Quota,
  range,
  sum,
  valuesUpTo,
} from "../constraints.js";
import { type Context, cells, distinctCells, listOf, number, oneOf, optional, value } from "../fields.js";
import { bitOf, setsWithSum } from "../masks.js";
import { entry, group } from "./entry.js";

export const areaRules = () => ({
  distinct: entry({ cells: distinctCells }, ({ cells }, context) => [group("group", cells, context)]),
  cage: entry({ cells: distinctCells, sum: optional(number()) }, ({ cells, sum: total }, context) => {
    const cage = group("cage", cells, context);
    if (total === undefined) return [cage];
    return [cage, { kind: "sum", cells, weights: cells.map(() => 1), total, isDistinct: true }];
  }),
  sum: entry({ cells: cells(), sum: number() }, ({ cells, sum: total }) => [sum(cells, total)]),
  candidates: entry({ cells: cells(), values: listOf(value) }, ({ cells, values }) => [
    { kind: "among", cells, values },
  ]),
  quad: entry({ cells: cells(), values: listOf(value) }, ({ cells, values }, context) => [
    contain(cells, values, "at least", context),
  ]),
  "contain-exact": entry({ cells: cells(), values: listOf(value) }, ({ cells, values }, context) => [
    contain(cells, values, "exactly", context),
  ]),
  "counting-circles": entry({ cells: cells() }, ({ cells }, { size }) => [
    count(cells, circleQuotas(cells.length, size)),
  ]),
  "same-values": entry({ cells: cells(), count: number(1) }, ({ cells, count: runCount }, context) => {
    const runs = runsOf(cells, runCount, context);
    const sames = runs.slice(1).map((run): Condition => ({ kind: "same", cells: [...runs[0], ...run] }));
    return [...sames, ...equalSums(runs, 1)];
  }),
  clone: entry({ cells: cells(2) }, ({ cells }, context) => {
    const [first, second] = runsOf(cells, 2, context);
    return first.map((cell, i) => pair([cell, second[i]], areEqual));
  }),
  minimum: entry({ cells: cells() }, ({ cells }, { size }) => besideOthers(cells, size, (own, other) => own < other)),
  maximum: entry({ cells: cells() }, ({ cells }, { size }) => besideOthers(cells, size, (own, other) => own > other)),
  indexing: entry({ cells: cells(), direction: oneOf("column", "row", "box") }, ({ cells, direction }, context) => {
    const { size, units } = context.shape;
    // A value that names a column points along its row, and one that names a row points along its column.
    const family = units.slice(["column", "row", "box"].indexOf(direction) * size);
    return cells.flatMap((cell) => {
      const unit = [...(family.find((each) => each.includes(cell)) ?? [])];
      return pointer(cell, unit, unit.indexOf(cell) + 1);
    });
  }),
});

/** If the cell holds X, the unit's Xth cell holds `target`. The unit has it only once, so the converse is true too. */
export const pointer = (cell: number, unit: number[], target: number): Condition[] =>
  unit.map((other, i) => pair([cell, other], (a, b) => (a === i + 1) === (b === target)));

function runsOf(cells: number[], runCount: number, context: Context): number[][] {
  const length = cells.length / runCount;
  if (!Number.isInteger(length)) context.fail(`${cells.length} cells cannot be cut into ${runCount} equal runs`);
  return range(runCount).map((run) => cells.slice(run * length, (run + 1) * length));
}

/** A pair for each of the cells and each cell that shares a side with it and is not among them. */
function besideOthers(cells: number[], size: number, allows: Allows): Condition[] {
  return [...new Set(cells)].flatMap((cell) => {
    const column = cell % size;
    const sides = [cell - size, column > 0 ? cell - 1 : -1, column < size - 1 ? cell + 1 : -1, cell + size];
    const others = sides.filter((other) => other >= 0 && other < size * size && !cells.includes(other));
    return others.map((other) => pair([cell, other], allows));
  });
}

/** The cells hold each of the values as often as it is listed. */
function contain(cells: number[], values: number[], how: "at least" | "exactly", context: Context): Condition {
  if (values.length > cells.length) context.fail(`${cells.length} cells cannot hold ${values.length} values`, cells);
  const quotas = [...new Set(values)].map((listed) => {
    const least = values.filter((other) => other === listed).length;
    return { values: [listed], least, most: how === "exactly" ? least : cells.length };
  });
  return count(cells, quotas);
}

/** The values in the circles are a set that adds up to their number. Some values are in every such set, and some in none. */
function circleQuotas(circleCount: number, size: number): Quota[] {
  const sets = valuesUpTo(size).flatMap((length) => setsWithSum(length, circleCount, size));
  return valuesUpTo(size).map((counted) => {
    const holders = sets.filter((set) => set & bitOf(counted)).length;
    const times = holders > 0 ? counted : 0;
    return { values: [counted], least: times, most: times, orNone: holders > 0 && holders < sets.length };
  });
}
