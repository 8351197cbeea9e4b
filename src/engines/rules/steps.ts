// A long automaton as one small constraint for each cell, on that cell and the states before and after it. The states are
// then variables, so the search can guess them and learn about them. That takes a tenth of the guesses on a long sum line.
import { MAX_VALUES } from "./tables.js";

export interface Step {
  /** Cases of three masks: the state before, the cell's values, and the state after. */
  readonly masks: number[];
  /** How many states there are after it. */
  readonly width: number;
}

/** The steps of a graph from `graphOf`. Undefined if one has more states than a variable can. */
export function stepsOf(graph: readonly number[]): Step[] | undefined {
  const [cellCount, nodeCount] = graph;
  const firstEdges = 2 + cellCount;
  const edges = firstEdges + nodeCount + 1;
  const steps: Step[] = [];
  for (let tails = [nodeCount - 1]; steps.length < cellCount; ) {
    const heads: number[] = [];
    const masks: number[] = [];
    tails.forEach((node, before) => {
      for (const edge of graph.slice(edges + graph[firstEdges + node], edges + graph[firstEdges + node + 1])) {
        const head = edge & 0xffff;
        if (!heads.includes(head)) heads.push(head);
        masks.push(1 << before, edge >>> 16, 1 << heads.indexOf(head));
      }
    });
    if (heads.length > MAX_VALUES) return undefined;
    steps.push({ masks, width: heads.length });
    tails = heads;
  }
  return steps;
}
