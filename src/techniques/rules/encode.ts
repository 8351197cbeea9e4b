// A premise as the words that assembly/reasoning/layout.ts draws.
import { graphOf } from "../../sudoku/rules/graph.js";
import type { Geometry } from "../model/geometry.js";
import type { Condition } from "./conditions.js";
import type { Premise } from "./premise.js";

const Kind = { sum: 0, graph: 1, unit: 2, cases: 3 } as const;
const CELL_SET_WORDS = 8;
/** How many of the following cells the kernel compares a cell with. */
const PEERS_AHEAD = 8;

const encoded = /* @__PURE__ */ new WeakMap<Premise, Int32Array>();

export function wordsOf(premise: Premise, geometry: Geometry): Int32Array {
  let words = encoded.get(premise);
  if (!words) {
    words = encode(premise, geometry);
    encoded.set(premise, words);
  }
  return words;
}

function encode({ cells, condition, unit }: Premise, geometry: Geometry): Int32Array {
  const peers = cells.map((cell, place) => {
    let ahead = 0;
    for (let i = 0; i < PEERS_AHEAD && place + 1 + i < cells.length; i++) {
      if (geometry.sees(cell, cells[place + 1 + i])) ahead |= 1 << i;
    }
    return ahead;
  });
  const [kind, first, table] = formOf(condition, geometry.size);
  const head = [unit === undefined ? kind : Kind.unit, cells.length, first];
  const words = new Int32Array(CELL_SET_WORDS + head.length + 2 * cells.length + table.length);
  addCells(words, 0, cells);
  words.set(head.concat(cells, peers, table), CELL_SET_WORDS);
  return words;
}

function formOf(condition: Condition, size: number): [kind: number, first: number, table: readonly number[]] {
  if ("total" in condition) return [Kind.sum, condition.total, condition.weights];
  if ("masks" in condition) return [Kind.cases, condition.masks.length / condition.cells.length, condition.masks];
  const graph = graphOf(condition, size);
  const [cellCount, nodeCount] = graph;
  const table = graph.slice(2 + cellCount);
  // The kernel takes the start of each node's edges in bytes, from the start of the table.
  for (let node = 0; node <= nodeCount; node++) table[node] = (table[node] + nodeCount + 1) * 4;
  return [Kind.graph, nodeCount - 1, table];
}

function addCells(words: Int32Array, start: number, cells: ArrayLike<number>): void {
  for (let i = 0; i < cells.length; i++) words[start + (cells[i] >> 5)] |= 1 << cells[i];
}

/** The set of each cell's peers. */
export function peerSetsOf({ peers }: Geometry): Int32Array {
  const words = new Int32Array(peers.length * CELL_SET_WORDS);
  for (const [cell, seen] of peers.entries()) addCells(words, cell * CELL_SET_WORDS, seen);
  return words;
}
