// Innies and outies. Every unit adds up to the same: 45 on a 9×9. Take from a unit, or a run of rows or columns, the sums
// that lie mostly in it. What is left is the cells inside that they miss, less those outside that they take.
import type { Sum } from "../../sudoku/rules/constraints.js";
import type { Layout } from "./terms.js";

/** A leftover with more cells seldom rules anything out, unless a sum that was taken has as many. */
const MOST_LEFT_OVER = 8;

export function leftovers(sums: readonly Sum[], { size, units }: Layout): Sum[] {
  const found = new Map<string, Sum>();
  const inRun = new Int32Array(size * size);
  const left = new Int32Array(size * size);
  for (let first = 0; first < units.length; first++) {
    const end = first < 2 * size ? first - (first % size) + size : first + 1;
    inRun.fill(0);
    for (let last = first; last < end; last++) {
      for (let i = 0; i < size; i++) inRun[units[last][i]] = 1;
      left.set(inRun);
      let total = ((last - first + 1) * size * (size + 1)) / 2;
      let cellCount = (last - first + 1) * size;
      let most = 0;
      for (const { cells, weights, total: taken } of sums) {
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
