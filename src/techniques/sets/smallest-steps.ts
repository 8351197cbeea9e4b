// Sets of cells can show one removal in thousands of ways. This keeps, for each candidate, the way with fewest cells.
import { lowestIndex } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Findings, Reason } from "../model/technique.js";

interface Way {
  cellCount: number;
  /** Pairs: a cell, and the set of values that it loses. */
  removals: number[];
  reason(): Reason;
}

/** Takes steps as `Findings` does: some calls to `remove`, and then one to `step`. */
export class SmallestSteps {
  /** By `cell * size + value - 1`. */
  private readonly best = new Map<number, Way>();
  private removals: number[] = [];

  constructor(private readonly state: State) {}

  remove(cell: number, values: number): void {
    const present = this.state.marks[cell] & values;
    if (present !== 0) this.removals.push(cell, present);
  }

  step(cellCount: number, reason: () => Reason): void {
    const { removals, best } = this;
    if (removals.length === 0) return;
    const way = { cellCount, removals, reason };
    for (let i = 0; i < removals.length; i += 2) {
      for (let rest = removals[i + 1]; rest !== 0; rest &= rest - 1) {
        const key = removals[i] * this.state.geometry.size + lowestIndex(rest);
        if (cellCount < (best.get(key)?.cellCount ?? Infinity)) best.set(key, way);
      }
    }
    this.removals = [];
  }

  report(found: Findings, rating: number): void {
    for (const { removals, reason } of new Set(this.best.values())) {
      const byCell = new Map<number, number>();
      for (let i = 0; i < removals.length; i += 2)
        byCell.set(removals[i], (byCell.get(removals[i]) ?? 0) | removals[i + 1]);
      for (const [cell, values] of byCell) found.remove(this.state, cell, values);
      if (found.step(rating)) found.explain(reason());
    }
  }
}
