// Along a path of cells that have the same two candidates, the values alternate. The ends of a path of four, six or
// more cells therefore hold both values, as a naked pair would.
import { isPair, valuesOf } from "../model/bits.js";
import { removeSeeing } from "../model/links.js";
import type { State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { bivaluePeers, drawnPath, type Forced, forcedBy, pathTo } from "./paths.js";

export const remotePairs: Technique = {
  name: "remote-pairs",
  rating: 4.0,
  find(state, found) {
    const { marks } = state;
    const twins = bivaluePeers(state).map((peers, cell) => peers.filter((peer) => marks[peer] === marks[cell]));
    for (let start = 0; start < marks.length; start++) {
      if (!isPair(marks[start]) || twins[start].length === 0) continue;
      const pair = valuesOf(marks[start]);
      for (const end of forcedBy(state, twins, start, pair[0])) {
        if (end.length < 4 || end.length % 2 === 1 || end.cell < start) continue;
        for (const value of pair) removeSeeing(state, found, [start, end.cell], value);
        if (found.step(this.rating)) found.explain(reason(state, pathTo(end), pair));
      }
    }
  },
};

function reason(state: State, path: Forced[], pair: number[]): Reason {
  const chain = path.map(({ cell }) => cell);
  return {
    facts: { phrase: "remote-pairs", cells: { chain, end: [chain[0], chain[chain.length - 1]] }, values: { pair } },
    ...drawnPath(state, path),
  };
}
