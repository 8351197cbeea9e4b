// Cuts a sum into terms: cells that have one weight and all differ. The larger they are, the tighter its bounds.
import type { Sum } from "../../sudoku/rules/types.js";

export interface Term {
  readonly weight: number;
  readonly cells: number[];
}

/** A sum that has been cut. A cell may be in several of its terms. */
export interface TermSum {
  readonly terms: readonly Term[];
  readonly total: number;
}

/** Which cells must differ. */
export interface Layout {
  readonly size: number;
  /** The rows, the columns, the boxes or regions, and then any others. */
  readonly units: readonly (readonly number[])[];
  arePeers(cell: number, other: number): boolean;
}

export function termsOf(sum: Sum, layout: Layout): Term[] {
  const { size, units } = layout;
  const inOrder: Term[] = [];
  sum.cells.forEach((cell, i) => {
    const weight = sum.weights[i];
    const term = inOrder.find(
      (each) => each.weight === weight && each.cells.every((other) => layout.arePeers(cell, other)),
    );
    if (term) term.cells.push(cell);
    else inOrder.push({ weight, cells: [cell] });
  });
  if (sum.cells.length <= size) return inOrder;
  const families = [0, 1, 2].map((family) => units.slice(family * size, (family + 1) * size));
  const cuts = [inOrder, ...[units, ...families].map((some) => largestFirst(sum, some, size))];
  return cuts.reduce((best, cut) => (reachOf(cut, size) < reachOf(best, size) ? cut : best));
}

function largestFirst({ cells, weights }: Sum, units: Layout["units"], size: number): Term[] {
  const terms: Term[] = [];
  const left = new Uint8Array(size * size);
  for (const weight of new Set(weights)) {
    for (let i = 0; i < cells.length; i++) left[cells[i]] = Number(weights[i] === weight);
    for (;;) {
      const counts = units.map((unit) => unit.reduce((count, cell) => count + left[cell], 0));
      const taken = units[counts.indexOf(Math.max(...counts))].filter((cell) => left[cell]);
      if (taken.length === 0) break;
      for (const cell of taken) left[cell] = 0;
      terms.push({ weight, cells: taken });
    }
  }
  return terms;
}

/** How far the terms can add up to from their average, either way. */
export const reachOf = (terms: Term[], size: number): number =>
  terms.reduce((reach, { weight, cells: { length } }) => reach + (Math.abs(weight) * length * (size - length)) / 2, 0);
