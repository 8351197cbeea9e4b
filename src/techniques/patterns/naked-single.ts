// A cell that has one candidate left.
import { isSingle, lowestValue } from "../model/bits.js";
import type { Reason, Technique } from "../model/technique.js";

export const nakedSingle: Technique = {
  name: "naked-single",
  rating: 2.3,
  find(state, found) {
    const { marks } = state;
    for (let cell = 0; cell < marks.length; cell++) {
      const values = marks[cell];
      if (!isSingle(values)) continue;
      found.place(cell, lowestValue(values));
      if (found.step(this.rating)) found.explain(reason(cell, lowestValue(values)));
    }
  },
};

function reason(cell: number, value: number): Reason {
  const facts = { phrase: "naked-single", cells: { cell: [cell] }, values: { value: [value] } };
  return { facts, pattern: [[cell, value]] };
}
