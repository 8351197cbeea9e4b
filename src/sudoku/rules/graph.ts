// An automaton unrolled over its cells, as assembly/rules/constraints/automaton.ts draws it.
import type { Automaton } from "./constraints.js";

const DEAD = -1;
const END = 0;

/** It has only the nodes that lead to acceptance, and one node for all the states that have the same future. */
export function graphOf({ cells, starts, next, accepts }: Automaton, size: number): number[] {
  const byState = cells.map(() => new Map<number, number>());
  const byFuture = new Map([["", DEAD]]);
  const edges: number[] = [];
  const firstEdges = [0, 0];

  function edgesOf(state: number, place: number): number[] {
    const own: number[] = [];
    for (let value = 1; value <= size; value++) {
      const head = nodeOf(next(state, value, place), place + 1);
      if (head === DEAD) continue;
      let same = 0;
      while (same < own.length && (own[same] & 0xffff) !== head) same++;
      own[same] |= (1 << (15 + value)) | head;
    }
    return own;
  }

  const addNode = (own: number[]): number => firstEdges.push(edges.push(...own)) - 2;

  function nodeOf(state: number | undefined, place: number): number {
    if (state === undefined) return DEAD;
    if (place === cells.length) return accepts(state) ? END : DEAD;
    const known = byState[place].get(state);
    if (known !== undefined) return known;
    const own = edgesOf(state, place);
    const future = own.join();
    const node = byFuture.get(future) ?? addNode(own);
    byFuture.set(future, node);
    byState[place].set(state, node);
    return node;
  }

  // One node stands for all the first states.
  addNode(starts.flatMap((start) => edgesOf(start, 0)));
  return [cells.length, firstEdges.length - 1].concat(cells, firstEdges, edges);
}
