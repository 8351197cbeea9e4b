// Sums that follow from the rules, and rule out what none of those does alone.
import { range, type Sum } from "../../sudoku/rules/constraints.js";
import { type Layout, reachOf, termsOf } from "./terms.js";

/** A leftover with more cells seldom rules anything out. */
const MOST_LEFT_OVER = 8;
/** The most sums that are tried together, and the most of their separate reaches that they may then have. */
const MOST_MERGED = 24;
const SHRINKAGE = 0.85;

/** A sum with its working: it is the `units` less the `parts` or, if there are no units, the `parts` together. */
export interface ImpliedSum<Part extends Sum = Sum> extends Sum {
  /** By their places in the layout. The weights and the total may both be negated, so that the first weight is positive. */
  readonly units: readonly number[];
  readonly parts: readonly Part[];
}

export function impliedSums<Part extends Sum>(sums: readonly Part[], layout: Layout): ImpliedSum<Part>[] {
  if (sums.length === 0) return [];
  const all = [...leftovers(sums, layout), ...merged(sums, layout)];
  return [...new Map(all.map((sum) => [`${sum.cells} ${sum.weights} ${sum.total}`, sum])).values()];
}

/**
 * Every unit adds up to the same: 45 on a 9×9. Take from a unit, or a run of rows or columns, the sums that lie mostly
 * in it. What is left is the cells inside that they miss, less those outside that they take: "innies and outies".
 */
function leftovers<Part extends Sum>(sums: readonly Part[], { size, units }: Layout): ImpliedSum<Part>[] {
  const found: ImpliedSum<Part>[] = [];
  const byCell = new Int32Array(size * size);
  for (let first = 0; first < units.length; first++) {
    const end = first < 2 * size ? first - (first % size) + size : first + 1;
    for (let last = first; last < end; last++) {
      byCell.fill(0);
      for (let unit = first; unit <= last; unit++) for (const cell of units[unit]) byCell[cell] = 1;
      let total = ((last - first + 1) * size * (size + 1)) / 2;
      let most = 0;
      const parts: Part[] = [];
      for (const part of sums) {
        const { cells, weights, total: taken } = part;
        let inside = 0;
        for (let i = 0; i < cells.length; i++) inside += Number(byCell[cells[i]] === weights[i]);
        if (2 * inside <= cells.length) continue;
        for (let i = 0; i < cells.length; i++) byCell[cells[i]] -= weights[i];
        total -= taken;
        parts.push(part);
        most = Math.max(most, MOST_LEFT_OVER, cells.length);
      }
      const cells: number[] = [];
      for (let cell = 0; cell < byCell.length; cell++) if (byCell[cell]) cells.push(cell);
      if (cells.length > most) continue;
      // With the first weight positive, equal sums look alike.
      const sign = byCell[cells[0]] < 0 ? -1 : 1;
      const weights = cells.map((cell) => sign * byCell[cell]);
      found.push({ cells, weights, total: sign * total, units: range(last - first + 1).map((i) => first + i), parts });
    }
  }
  return found;
}

interface Measured<Part extends Sum = Sum> extends ImpliedSum<Part> {
  readonly reach: number;
  /** The part of its reach that it needs. At 1 or -1 its cells have only their highest or lowest values. */
  readonly strain: number;
}

const byStrain = (a: Measured, b: Measured): number => Math.abs(b.strain) - Math.abs(a.strain);

/** Sums that are all high, or all low, and lie side by side in the same units, leave far less room together. */
function merged<Part extends Sum>(sums: readonly Part[], layout: Layout): ImpliedSum<Part>[] {
  const measure = (parts: readonly Part[]): Measured<Part> => {
    const cells = parts.flatMap((part) => part.cells);
    const total = parts.reduce((all, part) => all + part.total, 0);
    const sum = { cells, weights: cells.map(() => 1), total, units: [], parts };
    const reach = reachOf(termsOf(sum, layout), layout.size);
    return { ...sum, reach, strain: (total - (cells.length * (layout.size + 1)) / 2) / (reach || 1) };
  };
  const loose = sums.filter((sum) => sum.weights.every((weight) => weight === 1) && termsOf(sum, layout).length > 1);
  const parts = loose
    .map((sum) => measure([sum]))
    .sort(byStrain)
    .slice(0, MOST_MERGED);
  const found: ImpliedSum<Part>[] = [];
  // Each whole takes on the part that strains it most, for as long as any fits. Its most strained stage is kept.
  while (parts.length > 1) {
    let [whole] = parts.splice(0, 1);
    let apart = whole.reach;
    const stages: Measured<Part>[] = [];
    for (;;) {
      const [best] = parts
        .filter(({ cells, strain }) => strain * whole.strain > 0 && !cells.some((cell) => whole.cells.includes(cell)))
        .map((part) => ({ part, ...measure([...whole.parts, ...part.parts]) }))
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
