// A board's shape and rules in the form that the kernel reads. assembly/rules/model.ts draws it.
import type { Board } from "../../sudoku/board.js";
import { leftovers } from "./leftovers.js";
import { packTable } from "./masks.js";
import { mergedSums } from "./merged.js";
import { Network } from "./network.js";

export interface Model {
  readonly words: Int32Array;
  /** What each variable may take before any given. */
  readonly domains: Uint16Array;
}

/** A board with this share of its cells in sums is searched as a killer is. */
const MOSTLY_SUMS = 0.9;

export function modelOf({ shape, rules = [] }: Board): Model {
  const network = new Network(shape.size);
  const constraints = rules.flatMap((rule) => rule.constraints);
  // The other constraints are stronger for knowing which cells differ.
  for (const unit of shape.units) network.addDistinct([...unit]);
  for (const { kind, cells } of constraints) if (kind === "distinct") network.addDistinct(cells);
  for (const constraint of constraints) network.add(constraint);
  const sums = constraints.filter((constraint) => constraint.kind === "sum");
  if (sums.length > 0) {
    for (const sum of leftovers(sums, network)) network.addSum(sum);
    for (const sum of mergedSums(sums, network)) network.addTerms(sum);
  }
  for (const constraint of constraints) if (constraint.kind === "automaton") network.addAutomaton(constraint);
  const hasOnlySums = sums.length > 0 && constraints.every(({ kind }) => kind === "sum" || kind === "distinct");
  const words = encode(network, new Set(sums.flatMap(({ cells }) => cells)), hasOnlySums);
  return { words, domains: Uint16Array.from(network.domains) };
}

function encode(network: Network, inSums: Set<number>, hasOnlySums: boolean): Int32Array {
  const { size, domains, peers, peerBits, pairs, cages, units, constraints } = network;
  const cellCount = size * size;
  const groups = [...cages, ...units.map((cells) => ({ cells, table: packTable([]) }))];
  const groupsOf = domains.map((): number[] => []);
  for (const [i, { cells }] of groups.entries()) for (const cell of cells) groupsOf[cell].push(i);
  const triggers = domains.map(() => new Array<number>(4 * Math.ceil(constraints.length / 128)).fill(0));
  for (const [i, { variables }] of constraints.entries())
    for (const each of variables) triggers[each][i >> 5] |= 1 << i;

  const lists: number[][] = [];
  for (const i of domains.keys()) lists.push(peers[i] ?? [], peerBits[i] ?? [], groupsOf[i], pairs[i], triggers[i]);
  for (const { table, cells } of groups) lists.push(table.concat(cells));
  for (const { words } of constraints) lists.push(words);
  lists.push(domains.map((_, variable) => Number(inSums.has(variable))));
  // Its start is the end of the last.
  lists.push([]);

  const isMostlySums = inSums.size >= MOSTLY_SUMS * cellCount;
  // Among sums, weighing the places of values costs more than it gains.
  const flags = [!isMostlySums && !hasOnlySums, isMostlySums, network.hasCellPairs].map(Number);
  const head = [
    (1 << size) - 1,
    cellCount,
    cages.length,
    domains.length,
    groups.length,
    constraints.length,
    ...flags,
    network.widest,
  ];
  let end = head.length + lists.length;
  const words = new Int32Array(lists.reduce((length, list) => length + list.length, end));
  words.set(head);
  lists.forEach((list, i) => {
    words[head.length + i] = end * words.BYTES_PER_ELEMENT;
    for (const word of list) words[end++] = word;
  });
  return words;
}
