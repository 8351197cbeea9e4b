// If the first cell of a path is not z, each cell forces the next, and the last is z. So one of the two ends is z.
import { bitOf, isPair, lowestValue, valuesOf } from "../model/bits.js";
import { removeSeeing } from "../model/links.js";
import type { State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { bivaluePeers, drawnPath, type Forced, forcedBy, pathTo } from "./paths.js";

export const xyChain: Technique = {
  name: "xy-chain",
  rating: 6.0,
  find(state, found) {
    const { marks } = state;
    const onward = bivaluePeers(state);
    /** A chain is found from both of its ends. */
    const seen = new Set<string>();
    for (let start = 0; start < marks.length; start++) {
      if (!isPair(marks[start])) continue;
      for (const z of valuesOf(marks[start])) {
        for (const end of forcedBy(state, onward, start, lowestValue(marks[start] & ~bitOf(z)))) {
          // Two cells would be a naked pair.
          if (end.value !== z || end.length < 3 || seen.has(`${end.cell} ${start} ${z}`)) continue;
          seen.add(`${start} ${end.cell} ${z}`);
          removeSeeing(state, found, [start, end.cell], z);
          if (found.step(this.rating)) found.explain(reason(state, pathTo(end), z));
        }
      }
    }
  },
};

function reason(state: State, path: Forced[], z: number): Reason {
  const chain = path.map(({ cell }) => cell);
  const forced = path.map(({ cell, value }) => ({
    phrase: "cell-holds",
    cells: { cell: [cell] },
    values: { value: [value] },
  }));
  return {
    facts: {
      phrase: "xy-chain",
      cells: { chain, end: [chain[0], chain[chain.length - 1]] },
      values: { z: [z] },
      parts: { forced },
    },
    ...drawnPath(state, path),
  };
}
