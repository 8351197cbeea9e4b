// Sums that follow from the rules, and rule out what none of those does alone.
import type { Sum } from "../../sudoku/rules/types.js";
import { type Layout, reachOf, termsOf } from "./terms.js";

/** A leftover with more cells seldom rules anything out. */
const MOST_LEFT_OVER = 8;
/** The most sums that are tried together, and the most of their separate reaches that they may then have. */
const MOST_MERGED = 24;
const SHRINKAGE = 0.85;

export function impliedSums(sums: readonly Sum[], layout: Layout): Sum[] {
  if (sums.length === 0) return [];
  const all = [...leftovers(sums, layout), ...merged(sums, layout)];
  return [...new Map(all.map((sum) => [`${sum.cells} ${sum.weights} ${sum.total}`, sum])).values()];
}

/**
 * Every unit adds up to the same: 45 on a 9×9. Take from a unit, or a run of rows or columns, the sums that lie mostly
 * in it. What is left is the cells inside that they miss, less those outside that they take: "innies and outies".
 */
function leftovers(sums: readonly Sum[], { size, units }: Layout): Sum[] {
  const found: Sum[] = [];
  const byCell = new Int32Array(size * size);
  for (let first = 0; first < units.length; first++) {
    const end = first < 2 * size ? first - (first % size) + size : first + 1;
    for (let last = first; last < end; last++) {
      byCell.fill(0);
      for (let unit = first; unit <= last; unit++) for (const cell of units[unit]) byCell[cell] = 1;
      let total = ((last - first + 1) * size * (size + 1)) / 2;
      let most = 0;
      for (const { cells, weights, total: taken } of sums) {
        let inside = 0;
        for (let i = 0; i < cells.length; i++) inside += Number(byCell[cells[i]] === weights[i]);
        if (2 * inside <= cells.length) continue;
        for (let i = 0; i < cells.length; i++) byCell[cells[i]] -= weights[i];
        total -= taken;
        most = Math.max(most, MOST_LEFT_OVER, cells.length);
      }
      const cells: number[] = [];
      for (let cell = 0; cell < byCell.length; cell++) if (byCell[cell]) cells.push(cell);
      if (cells.length > most) continue;
      // With the first weight positive, equal sums look alike.
      const sign = byCell[cells[0]] < 0 ? -1 : 1;
      found.push({ cells, weights: cells.map((cell) => sign * byCell[cell]), total: sign * total });
    }
  }
  return found;
}

interface Measured extends Sum {
  readonly reach: number;
  /** The part of its reach that it needs. At 1 or -1 its cells have only their highest or lowest values. */
  readonly strain: number;
}

const byStrain = (a: Measured, b: Measured): number => Math.abs(b.strain) - Math.abs(a.strain);

/** Sums that are all high, or all low, and lie side by side in the same units, leave far less room together. */
function merged(sums: readonly Sum[], layout: Layout): Sum[] {
  const measure = (cells: readonly number[], total: number): Measured => {
    const sum = { cells, weights: cells.map(() => 1), total };
    const reach = reachOf(termsOf(sum, layout), layout.size);
    return { ...sum, reach, strain: (total - (cells.length * (layout.size + 1)) / 2) / (reach || 1) };
  };
  const loose = sums.filter((sum) => sum.weights.every((weight) => weight === 1) && termsOf(sum, layout).length > 1);
  const parts = loose
    .map(({ cells, total }) => measure(cells, total))
    .sort(byStrain)
    .slice(0, MOST_MERGED);
  const found: Sum[] = [];
  // Each whole takes on the part that strains it most, for as long as any fits. Its most strained stage is kept.
  while (parts.length > 1) {
    let [whole] = parts.splice(0, 1);
    let apart = whole.reach;
    const stages: Measured[] = [];
    for (;;) {
      const [best] = parts
        .filter(({ cells, strain }) => strain * whole.strain > 0 && !cells.some((cell) => whole.cells.includes(cell)))
        .map((part) => ({ part, ...measure([...whole.cells, ...part.cells], whole.total + part.total) }))
        .sort(byStrain);
      if (!best) break;
      whole = best;
      apart += parts.splice(parts.indexOf(best.part), 1)[0].reach;
      if (whole.reach < SHRINKAGE * apart) stages.push(whole);
    }
    found.push(...stages.sort(byStrain).slice(0, 1));
  }
  return found;
}
