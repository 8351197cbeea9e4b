// The driver of assembly/chains. Literal 2 × candidate says that it is true, and the next one that it is false.
import chainsBytes from "../../../build/chains.wasm";
import { wasmModule } from "../../wasm.js";
import { bitOf } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Findings } from "../model/technique.js";
import { Graph } from "./graph.js";
import { inCanonicalOrder } from "./order.js";

/** Each search takes, last, the length of proof that is always wanted and the length that is never exceeded. */
interface Kernel {
  chainsAlternating(links: number, floor: number, limit: number): void;
  chainsCycles(links: number, floor: number, limit: number): void;
  chainsNishio(floor: number, limit: number): void;
  chainsMultiple(firstGroup: number, endGroup: number, floor: number, limit: number): void;
  chainsDynamic(floor: number, limit: number): void;
  chainsNested(reach: number, floor: number, limit: number): void;
  chainsWriteProof(literal: number, reach: number): number;
  chainsFollow(source: number, links: number): number;
  chainsPlan(candidates: number, groups: number, cells: number, ...strides: number[]): void;
  chainsTable(table: number): number;
  chainsConclusions(): number;
  chainsRow(index: number): number;
  chainsEnd(rowCount: number): number;
}

// The links that a chain may use, as in assembly/chains/follow.ts. Each mix is written out, since a bundler keeps any
// technique whose definition has an operator in it.
export const IN_CELLS = 0b001;
export const IN_UNITS = 0b010;
const DYNAMIC = 0b100;
export const PLAIN_LINKS = 0b011;
export const DYNAMIC_IN_UNITS = 0b110;
export const ALL_LINKS = 0b111;

const LONGEST = 0xfffe;

/** A literal that a search proved. What `first` and `second` mean depends on the search. */
export interface Conclusion {
  literal: number;
  rating: number;
  first: number;
  second: number;
}

/** What follows from one literal: by literal, its depth (1 for the source) and its cause. */
export interface Consequences {
  depths: Uint16Array;
  causes: Uint16Array;
}

export interface ChainSearch {
  /** The rating of its shortest proofs. */
  rating: number;
  links: number;
  /** Whether it keeps a row of consequences for every candidate. */
  keepsRows?: boolean;
  run(kernel: Kernel, graph: Graph, floor: number, limit: number): void;
}

const instance = /* @__PURE__ */ wasmModule<Kernel>("chains", chainsBytes);
const wasm = () => instance("a search for chains");

interface Loaded {
  graph: Graph;
  version: number;
  canonical: boolean;
  /** Room for its conclusions: `length, first, second` for each literal. */
  words: Int32Array;
}

/** The graph that the kernel holds. */
let loaded: Loaded | undefined;

function load(state: State, canonical: boolean): Loaded {
  const current = loaded?.graph.state === state && loaded.version === state.version ? loaded : undefined;
  if (current && (current.canonical || !canonical)) return current;
  loaded = undefined;
  const plain = current?.graph ?? new Graph(state);
  const graph = canonical ? inCanonicalOrder(plain) : plain;
  const { exports } = wasm();
  const tables = [graph.members, graph.groups, graph.rivals];
  const strides = tables.map(({ stride }) => stride);
  exports.chainsPlan(graph.candidateKeys.length, graph.groupKeys.length, graph.cellCount, ...strides);
  wasm().reserve(exports.chainsEnd(2));
  for (const [table, { data }] of tables.entries()) wasm().write(exports.chainsTable(table), data);
  loaded = { graph, version: state.version, canonical, words: new Int32Array(graph.candidateKeys.length * 6) };
  return loaded;
}

/** The most literals in a proof that adds so many tenths to a rating: 4, 6, 8, 12, 16, 24, … and two more. */
const longestWith = (tenths: number): number => Math.min((tenths % 2 ? 6 : 4) * 2 ** (tenths >> 1) + 2, LONGEST);

function longestRated(rating: number, base: number): number {
  return rating < base ? 0 : rating === Infinity ? LONGEST : longestWith(Math.round((rating - base) * 10));
}

export function ratingOf(length: number, base: number): number {
  let tenths = 0;
  while (longestWith(tenths) < length) tenths++;
  return Math.round(base * 10 + tenths) / 10;
}

/** Runs a search, and returns the conclusions that `found` would keep. */
export function searchChains(search: ChainSearch, state: State, found: Findings): [Graph, Conclusion[]] {
  const { graph, words } = load(state, (search.links & DYNAMIC) !== 0);
  const { exports } = wasm();
  const count = graph.candidateKeys.length;
  if (search.keepsRows) wasm().reserve(exports.chainsEnd(count + 1));
  search.run(exports, graph, longestRated(found.floor, search.rating), longestRated(found.bar, search.rating));

  wasm().read(exports.chainsConclusions(), words);
  const conclusions: Conclusion[] = [];
  let lowest = Infinity;
  for (let literal = 0; literal < count * 2; literal++) {
    if (words[literal * 3] === 0) continue;
    const rating = ratingOf(words[literal * 3], search.rating);
    conclusions.push({ literal, rating, first: words[literal * 3 + 1], second: words[literal * 3 + 2] });
    lowest = Math.min(lowest, rating);
  }
  return [graph, conclusions.filter(({ rating }) => rating <= Math.max(lowest, found.floor))];
}

/** For the graph that was searched last. */
export function consequencesOf(graph: Graph, source: number, links: number): Consequences {
  const { exports } = wasm();
  exports.chainsFollow(source, links);
  const start = exports.chainsRow(0);
  const row = wasm().read(start, new Uint16Array((exports.chainsRow(1) - start) / 2));
  return { depths: row.subarray(0, graph.candidateKeys.length * 2), causes: row.subarray(row.length / 2) };
}

/** The words of a proof that the last search found, which was a nested one: see assembly/chains/nested/proof.ts. */
export function proofWords(literal: number, reach: number): Int32Array {
  const start = wasm().exports.chainsWriteProof(literal, reach);
  return wasm().read(start + 4, new Int32Array(wasm().wordAt(start)));
}

/** Reports the placement or removal that a literal stands for. */
export function report(graph: Graph, literal: number, found: Findings): void {
  const [cell, value] = graph.candidate(literal >> 1);
  if (literal & 1) found.remove(graph.state, cell, bitOf(value));
  else found.place(cell, value);
}
