// What is left of some rows or columns once the rules that lie in them are taken away.
import { type Constraint, type Quota, range, type Sum } from "../../sudoku/rules/constraints.js";
import type { Layout } from "./terms.js";

/** A leftover with more cells seldom rules anything out, unless a sum that was taken has as many. */
const MOST_LEFT_OVER = 8;

/**
 * Rows 2 to 4 of a windoku hold each value three times, and their two windows hold it twice, so the other nine cells are
 * a unit too. It finds such units in every run of rows or columns, the whole board last.
 */
export function leftoverUnits({ size, units }: Layout): number[][] {
  const extras = units.slice(3 * size);
  const found: number[][] = [];
  const isLeft = new Uint8Array(size * size);
  for (let length = 2; length <= size && length <= extras.length + 1; length++) {
    for (let first = 0; first < 2 * size; first++) {
      if ((first % size) + length > size) continue;
      isLeft.fill(0);
      for (const line of units.slice(first, first + length)) for (const cell of line) isLeft[cell] = 1;
      let taken = 0;
      for (const unit of extras) {
        if (!unit.every((cell) => isLeft[cell])) continue;
        for (const cell of unit) isLeft[cell] = 0;
        taken++;
      }
      if (taken !== length - 1) continue;
      const unit = [...isLeft.keys()].filter((cell) => isLeft[cell]);
      found.push(unit);
      extras.push(unit);
    }
  }
  return found;
}

/** The board holds each value N times. So a count of many cells, such as counting circles, is one of all the others too. */
export function leftoverCounts(
  constraints: readonly Constraint[],
  size: number,
): { cells: number[]; quotas: Quota[] }[] {
  return constraints.flatMap((constraint) => {
    if (constraint.kind !== "count" || constraint.cells.length < 2 * size) return [];
    const counted = new Set(constraint.cells);
    if (counted.size < constraint.cells.length) return [];
    const quotas = constraint.quotas.map(({ values, least, most, orNone }) => {
      const all = values.length * size;
      return { values, least: Math.max(all - most, 0), most: orNone ? all : all - least };
    });
    return { cells: range(size * size).filter((cell) => !counted.has(cell)), quotas };
  });
}

/**
 * Innies and outies. Every unit adds up to the same: 45 on a 9×9. Take from a unit, or a run of rows or columns, the sums
 * that lie mostly in it. What is left is the cells inside that they miss, less those outside that they take.
 */
export function leftoverSums(sums: readonly Sum[], { size, units }: Layout): Sum[] {
  const found = new Map<string, Sum>();
  const inRun = new Int32Array(size * size);
  const left = new Int32Array(size * size);
  // A bit for each row and each column that a sum touches, to pass quickly over those far from a run.
  const linesOf = (cells: readonly number[]) =>
    cells.reduce((lines, cell) => lines | (1 << Math.floor(cell / size)) | (1 << (size + (cell % size))), 0);
  const sumLines = sums.map(({ cells }) => linesOf(cells));
  for (let first = 0; first < units.length; first++) {
    const end = first < 2 * size ? first - (first % size) + size : first + 1;
    inRun.fill(0);
    for (let last = first; last < end; last++) {
      for (let i = 0; i < size; i++) inRun[units[last][i]] = 1;
      left.set(inRun);
      let total = ((last - first + 1) * size * (size + 1)) / 2;
      let cellCount = (last - first + 1) * size;
      let most = 0;
      const runLines = first < 2 * size ? (2 << last) - (1 << first) : linesOf(units[first]);
      for (let index = 0; index < sums.length; index++) {
        if (!(sumLines[index] & runLines)) continue;
        const { cells, weights, total: taken } = sums[index];
        let inside = 0;
        for (let i = 0; i < cells.length; i++) inside += Number(left[cells[i]] === weights[i]);
        if (2 * inside <= cells.length) continue;
        for (let i = 0; i < cells.length; i++) {
          cellCount += Number(left[cells[i]] === 0);
          left[cells[i]] -= weights[i];
        }
        cellCount -= inside;
        total -= taken;
        most = Math.max(most, MOST_LEFT_OVER, cells.length);
      }
      if (cellCount > most) continue;
      const sum = sumOf(left, total);
      found.set(String.fromCharCode(sum.total, ...sum.cells, ...sum.weights), sum);
    }
  }
  return [...found.values()];
}

/** Its first weight is positive, so that equal sums look alike. */
function sumOf(weightByCell: Int32Array, total: number): Sum {
  const cells: number[] = [];
  for (let cell = 0; cell < weightByCell.length; cell++) if (weightByCell[cell]) cells.push(cell);
  const sign = weightByCell[cells[0]] < 0 ? -1 : 1;
  return { cells, weights: cells.map((cell) => sign * weightByCell[cell]), total: sign * total };
}
