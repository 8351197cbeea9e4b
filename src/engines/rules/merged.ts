// Sums that leave far less room together than apart, such as little killers that are all high and cross the same boxes.
//
// A sum's excess is how far its total is above that of average values. Its reach is the most excess that its cells can
// make. A box has only one 9, so sums that share boxes reach less far together, and sums that fill a box have no reach
// there at all. Each sum is added, subtracted or left out, in a local search for much excess and little reach.
import type { Sum } from "../../sudoku/rules/constraints.js";
import { type Layout, reachOf, type Term, type TermSum, termsOf } from "./terms.js";

/** The most sums that are tried together. */
const MOST_PARTS = 40;
/** How much excess a unit of reach must bring. Each price finds other sums, from the broad to the tight. */
const PRICES = [0.45, 0.55, 0.65, 0.75, 0.85];
/** A merged sum is kept if it has under this share of the reach that its parts have apart. */
const SHRINKAGE = 0.85;
/** The kernel has room for the reasons of sums up to this long. */
const MOST_CELLS = 256;

interface Part extends Sum {
  readonly excess: number;
  readonly reach: number;
  readonly isLoose: boolean;
}

/** Where a search starts, as the sign of each part by its excess, and the signs that it may give a part. */
const STARTS: { signOf: (excess: number) => number; least: number; most: number }[] = [
  { signOf: () => 1, least: -1, most: 1 },
  { signOf: () => -1, least: -1, most: 1 },
  { signOf: (excess) => (excess < 0 ? -1 : 1), least: -1, most: 1 },
  { signOf: (excess) => (excess > 0 ? 1 : 0), least: 0, most: 1 },
  { signOf: (excess) => (excess < 0 ? -1 : 0), least: -1, most: 0 },
];

export function mergedSums(sums: readonly (Sum & { isDistinct: boolean })[], layout: Layout): TermSum[] {
  // The leftovers say all that is worth saying of cages alone.
  const parts = sums.every((sum) => sum.isDistinct) ? [] : partsOf(sums, layout);
  if (!parts.some((part) => part.isLoose) || parts.length < 2) return [];
  const whole = new Merger(parts, layout);
  const found = new Map<string, TermSum>();
  for (const { signOf, least, most } of STARTS) {
    for (const price of PRICES) {
      for (let part = 0; part < parts.length; part++) whole.setSign(part, signOf(parts[part].excess));
      while (whole.improve(price, least, most));
      const apart = parts.reduce((reach, part, i) => reach + Math.abs(whole.signs[i]) * part.reach, 0);
      const key = `${whole.signs}`;
      if (whole.reach < SHRINKAGE * apart && whole.excess >= price * whole.reach && !found.has(key)) {
        found.set(key, whole.asTerms());
      }
    }
  }
  return [...found.values()].filter(({ terms }) => terms.flatMap((term) => term.cells).length <= MOST_CELLS);
}

/** The sums with weights of 1 and -1, and the extra units such as diagonals. Those whose values may repeat come first. */
function partsOf(sums: readonly Sum[], layout: Layout): Part[] {
  const { size, units } = layout;
  const average = (size + 1) / 2;
  const extras = units.slice(3 * size).map((cells) => ({ cells, weights: cells.map(() => 1), total: size * average }));
  return [...sums, ...extras]
    .filter(({ weights }) => weights.every((weight) => Math.abs(weight) === 1))
    .map((sum) => {
      const { cells, weights, total } = sum;
      const terms = termsOf(sum, layout);
      const excess = weights.reduce((rest, weight) => rest - weight * average, total);
      return { cells, weights, total, excess, reach: reachOf(terms, size), isLoose: terms.length > 1 };
    })
    .sort((a, b) => Number(b.isLoose) - Number(a.isLoose))
    .slice(0, MOST_PARTS);
}

/**
 * The parts, each times its sign. A box's weights are cut into layers: the cells with a weight of at least 1, of at least
 * 2, and so on. The cells of a layer differ, so k of them reach k × (N - k) / 2.
 */
class Merger {
  readonly signs: number[];
  excess = 0;
  reach = 0;
  private readonly size: number;
  private readonly boxes: Layout["units"];
  /** How many cells each layer has. A box has a layer for each weight from `-parts.length` to `parts.length`. */
  private readonly layers: Uint8Array;
  /** By cell, the highest layer that it is in. */
  private readonly tops: Uint16Array;

  constructor(
    private readonly parts: readonly Part[],
    { size, units }: Layout,
  ) {
    this.size = size;
    this.boxes = units.slice(2 * size, 3 * size);
    this.signs = parts.map(() => 0);
    this.layers = new Uint8Array(size * (2 * parts.length + 1));
    this.tops = new Uint16Array(size * size);
    this.boxes.forEach((cells, box) => {
      const zero = this.zeroOf(box);
      this.layers.fill(size, zero - parts.length, zero + 1);
      for (const cell of cells) this.tops[cell] = zero;
    });
  }

  setSign(part: number, sign: number): void {
    while (this.signs[part] !== sign) this.step(part, Math.sign(sign - this.signs[part]));
  }

  /** Makes the one step of one sign that gains most. False if none gains. */
  improve(price: number, least: number, most: number): boolean {
    let bestScore = this.excess - price * this.reach;
    let [bestPart, bestStep] = [0, 0];
    for (let part = 0; part < this.signs.length; part++) {
      for (let step = -1; step <= 1; step += 2) {
        if (this.signs[part] + step < least || this.signs[part] + step > most) continue;
        this.step(part, step);
        const score = this.excess - price * this.reach;
        this.step(part, -step);
        if (score <= bestScore) continue;
        bestScore = score;
        bestPart = part;
        bestStep = step;
      }
    }
    if (bestStep) this.step(bestPart, bestStep);
    return bestStep !== 0;
  }

  /** A term for each layer. One that covers most of its box is written as the box, less the cells that it misses. */
  asTerms(): TermSum {
    const { size, parts } = this;
    const terms: Term[] = [];
    this.boxes.forEach((cells, box) => {
      for (let layer = this.zeroOf(box) - parts.length; layer <= this.zeroOf(box) + parts.length; layer++) {
        if (this.layers[layer] % size === 0) continue;
        const isFew = 2 * this.layers[layer] <= size;
        terms.push({ weight: isFew ? 1 : -1, cells: cells.filter((cell) => this.tops[cell] >= layer === isFew) });
      }
    });
    // A whole box has no excess, so the terms have just that of the parts.
    const total = terms.reduce((sum, { weight, cells }) => sum + (weight * cells.length * (size + 1)) / 2, this.excess);
    return { terms, total };
  }

  private zeroOf(box: number): number {
    return box * (2 * this.parts.length + 1) + this.parts.length;
  }

  private step(part: number, step: number): void {
    const { cells, weights, excess } = this.parts[part];
    const { layers, tops, size } = this;
    let twiceGained = 0;
    for (let i = 0; i < cells.length; i++) {
      if (step * weights[i] > 0) twiceGained += size - 1 - 2 * layers[++tops[cells[i]]]++;
      else twiceGained -= size - 1 - 2 * --layers[tops[cells[i]]--];
    }
    this.signs[part] += step;
    this.excess += step * excess;
    this.reach += twiceGained / 2;
  }
}
