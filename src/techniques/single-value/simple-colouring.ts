// Colour the ends of a value's strong links by turns. Among cells that the links connect, one colour holds the value
// and the other does not. So a cell that sees both colours loses it (a trap), and so does a colour that has two peers
// (a wrap).
import { bitOf } from "../model/bits.js";
import { type StrongLink, strongLinks } from "../model/links.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Findings, Reason, Technique } from "../model/technique.js";

const RATING = 5.0;

interface Cluster {
  value: number;
  colours: [number[], number[]];
  /** The link by which each cell but the first got its colour. */
  tree: StrongLink[];
}

export const simpleColouring: Technique = {
  name: "simple-colouring",
  rating: RATING,
  find(state, found) {
    for (let value = 1; value <= state.geometry.size; value++) {
      for (const cluster of clustersOf(state, value)) {
        // One link alone is pointing or claiming.
        if (cluster.tree.length < 2) continue;
        wrap(state, found, cluster);
        trap(state, found, cluster);
      }
    }
  },
};

function clustersOf(state: State, value: number): Cluster[] {
  const links = strongLinks(state, value);
  const colourOf = new Map<number, number>();
  const clusters: Cluster[] = [];
  for (const { from: first } of links) {
    if (colourOf.has(first)) continue;
    const cluster: Cluster = { value, colours: [[first], []], tree: [] };
    colourOf.set(first, 0);
    const queue = [first];
    for (const cell of queue) {
      const other = colourOf.get(cell) === 0 ? 1 : 0;
      for (const link of links) {
        if (link.from !== cell || colourOf.has(link.to)) continue;
        colourOf.set(link.to, other);
        cluster.colours[other].push(link.to);
        cluster.tree.push(link);
        queue.push(link.to);
      }
    }
    clusters.push(cluster);
  }
  return clusters;
}

function wrap(state: State, found: Findings, cluster: Cluster): void {
  for (const [index, colour] of cluster.colours.entries()) {
    const clash = colour.flatMap((cell) => {
      const peer = colour.find((other) => state.geometry.sees(cell, other));
      return peer === undefined ? [] : [[cell, peer]];
    });
    if (clash.length === 0) continue;
    for (const cell of colour) found.remove(state, cell, bitOf(cluster.value));
    if (found.step(RATING)) found.explain(reason(state, cluster, index, clash[0]));
  }
}

function trap(state: State, found: Findings, cluster: Cluster): void {
  const { marks, geometry } = state;
  const { colours, value } = cluster;
  for (let cell = 0; cell < marks.length; cell++) {
    if ((marks[cell] & bitOf(value)) === 0 || colours.some((colour) => colour.includes(cell))) continue;
    if (colours.every((colour) => colour.some((other) => geometry.sees(cell, other)))) {
      found.remove(state, cell, bitOf(value));
    }
  }
  if (found.step(RATING)) found.explain(reason(state, cluster, 0));
}

/** In a wrap, `first` is the colour that is false, and `clash` are two peers that have it. */
function reason(state: State, { value, colours, tree }: Cluster, first: number, clash?: number[]): Reason {
  const inOrder = (colour: number) => colours[colour].toSorted((a, b) => a - b);
  return {
    facts: {
      phrase: clash ? "colour-wrap" : "colour-trap",
      cells: { "first-colour": inOrder(first), "second-colour": inOrder(1 - first) },
      values: { value: [value] },
      // As a part, so that a picture leaves the two cells their colour.
      ...(clash && { parts: { clash: [{ phrase: "colour-clash", cells: { peers: clash } }] } }),
    },
    pattern: candidatesIn(state, colours.flat(), bitOf(value)),
    units: tree.map(({ unit }) => unit),
    links: tree.map(({ from, to }) => ({ from: [from, value], to: [to, value], strong: true })),
  };
}
