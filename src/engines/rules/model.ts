// A board's shape and rules in the form that the kernel reads. assembly/rules/model.ts draws it.
import type { Board } from "../../sudoku/board.js";
import { rulesBeyondGroups } from "../../sudoku/groups.js";
import type { CheckedRule, Constraint } from "../../sudoku/rules/types.js";
import { leftoverCounts, leftoverSums, leftoverUnits } from "./leftovers.js";
import { mergedSums } from "./merged.js";
import { Network } from "./network.js";
import { Peers } from "./peers.js";
import { packTable } from "./tables.js";

export interface Model {
  readonly words: Int32Array;
  /** What each variable may take before any given. */
  readonly domains: Uint16Array;
}

/** A board with this share of its cells in sums is searched as a killer is. */
const MOSTLY_SUMS = 0.9;

export function modelOf(board: Board): Model {
  const { shape, rules = [] } = board;
  const constraints: Constraint[] = [];
  for (const rule of rules) constraints.push(...rule.constraints);
  const peers = Peers.of(shape);
  for (const { kind, cells } of constraints) if (kind === "distinct") peers.addDistinct(cells);
  for (const unit of leftoverUnits(peers)) peers.addDistinct(unit);

  const network = new Network(peers);
  for (const constraint of constraints) network.add(constraint);
  for (const { cells, quotas } of leftoverCounts(constraints, shape.size)) network.addCount(cells, quotas);
  const sums = constraints.filter((constraint) => constraint.kind === "sum");
  if (sums.length > 0) for (const sum of leftoverSums(sums, peers)) network.addSum(sum);
  for (const sum of mergedSums(sums, peers)) network.addTerms(sum);
  for (const constraint of constraints) if (constraint.kind === "automaton") network.addAutomaton(constraint);
  return { words: encode(network, constraints, board), domains: new Uint16Array(network.domains) };
}

function encode(network: Network, sources: readonly Constraint[], board: Board): Int32Array {
  const { size, domains, peers, pairs, cages, constraints } = network;
  const cellCount = size * size;
  const groups = [...cages.map((cage) => cage.cells), ...peers.units];
  const groupsOf = domains.map((): number[] => []);
  for (let group = 0; group < groups.length; group++) for (const cell of groups[group]) groupsOf[cell].push(group);

  const triggerWords = 4 * Math.ceil(constraints.length / 128);
  const triggers = new Int32Array(domains.length * triggerWords);
  constraints.forEach(({ variables }, i) => {
    for (const variable of variables) triggers[variable * triggerWords + (i >> 5)] |= 1 << i;
  });

  const inSums = new Array<number>(domains.length).fill(0);
  for (const { kind, cells } of sources) if (kind === "sum") for (const cell of cells) inSums[cell] = 1;
  const share = inSums.reduce((count, isIn) => count + isIn) / cellCount;
  const isMostlySums = share >= MOSTLY_SUMS;
  const weighsPlaces = !isMostlySums && !favoursCells(board);
  const hasCellPairs = sources.some(({ kind }) => kind === "pair");

  const lists: ArrayLike<number>[] = [peers.sets, triggers, inSums];
  for (let i = 0; i < domains.length; i++) lists.push(peers.lists[i] ?? [], groupsOf[i], pairs[i]);
  for (let i = 0; i < groups.length; i++) lists.push((cages[i]?.choice.lacking ?? packTable([])).concat(groups[i]));
  for (const { words } of constraints) lists.push(words);
  const counts = [cellCount, cages.length, domains.length, groups.length, constraints.length, network.widest];
  const flags = [weighsPlaces, isMostlySums, hasCellPairs].map(Number);
  return joined([(1 << size) - 1, ...counts, triggerWords * 4, ...flags], lists);
}

/** With only sums, or a rule on all neighbours, guessing where a value goes costs more than it gains over guessing cells. */
function favoursCells(board: Board): boolean {
  const others = rulesBeyondGroups(board);
  const suits = ({ fields, constraints }: CheckedRule) =>
    constraints.every(({ kind }) => kind === "distinct" || kind === ("cells" in fields ? "sum" : "pair"));
  return others.length > 0 && others.every(suits);
}

/** The head, then the byte at which each list starts and the last ends, then the lists. */
function joined(head: number[], lists: ArrayLike<number>[]): Int32Array {
  let end = head.length + lists.length + 1;
  const words = new Int32Array(lists.reduce((length, list) => length + list.length, end));
  words.set(head);
  for (let i = 0; i < lists.length; i++) {
    words[head.length + i] = end * 4;
    if (lists[i].length > 0) words.set(lists[i], end);
    end += lists[i].length;
  }
  words[head.length + lists.length] = end * 4;
  return words;
}
