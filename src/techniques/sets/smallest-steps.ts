// Sets of cells can show one removal in thousands of ways. This keeps, for each candidate, the way with fewest cells.
import { lowestIndex } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Findings, Reason } from "../model/technique.js";

interface Way {
  cellCount: number;
  /** By cell, the set of values that it loses. */
  removals: Map<number, number>;
  reason(): Reason;
}

/** Takes steps as `Findings` does: some calls to `remove`, and then one to `step`. */
export class SmallestSteps {
  /** At `cell * size + value - 1`. */
  private readonly best = new Map<number, Way>();
  private removals = new Map<number, number>();

  constructor(private readonly state: State) {}

  remove(cell: number, values: number): void {
    const present = this.state.marks[cell] & values;
    if (present !== 0) this.removals.set(cell, (this.removals.get(cell) ?? 0) | present);
  }

  step(cellCount: number, reason: () => Reason): void {
    if (this.removals.size === 0) return;
    const way = { cellCount, removals: this.removals, reason };
    for (const [cell, values] of way.removals) {
      for (let rest = values; rest !== 0; rest &= rest - 1) {
        const key = cell * this.state.geometry.size + lowestIndex(rest);
        if (cellCount < (this.best.get(key)?.cellCount ?? Infinity)) this.best.set(key, way);
      }
    }
    this.removals = new Map();
  }

  report(found: Findings, rating: number): void {
    for (const { removals, reason } of new Set(this.best.values())) {
      for (const [cell, values] of removals) found.remove(this.state, cell, values);
      if (found.step(rating)) found.explain(reason());
    }
  }
}
