// Turns constraints into the few things that the kernel knows: peers, pairs, groups, sums, counts, cases and automata.

import { graphOf } from "../../sudoku/rules/graph.js";
import { maskOf, setsWithSum } from "../../sudoku/rules/masks.js";
import type { Allows, Automaton, Constraint, Quota, Sum } from "../../sudoku/rules/types.js";
import { caseBlocks, MAX_SETS, packTable, runsOf, transpose } from "./masks.js";
import { stepsOf } from "./steps.js";
import { type Layout, type TermSum, termsOf } from "./terms.js";

// What assembly/rules/layout.ts has room for. A unit past the limit still makes its cells peers, which implies the rest.
const MAX_VARIABLES = 511;
const MAX_UNITS = 128;
/** The first word of a constraint. assembly/rules/propagate.ts has the same. */
const Kind = { sum: 0, automaton: 1, count: 2, cases: 3 } as const;

/** A shorter automaton is quicker as one constraint. */
const LONG_AUTOMATON = 10;

const isLess: Allows = (a, b) => a < b;

export class Network implements Layout {
  /** By variable: the cells, then a choice among sets of values for each of `cages`, then the states of long automata. */
  readonly domains: number[];
  readonly pairs: number[][];
  readonly peers: number[][];
  readonly peerBits: number[][];
  readonly units: (readonly number[])[] = [];
  /** Cages and renbans. The table has, for each value, the sets that lack it. */
  readonly cages: { cells: readonly number[]; table: number[] }[] = [];
  readonly constraints: { variables: readonly number[]; words: number[] }[] = [];
  hasCellPairs = false;
  /** The most values that a cell or a state has. */
  widest: number;
  /** A rule that covers the board has one test for all its pairs. */
  private readonly relations = new Map<Allows, number[]>();

  constructor(readonly size: number) {
    this.domains = new Array<number>(size * size).fill((1 << size) - 1);
    this.widest = size;
    this.pairs = this.domains.map(() => []);
    this.peers = this.domains.map(() => []);
    this.peerBits = this.domains.map(() => [0, 0, 0, 0, 0, 0, 0, 0]);
  }

  arePeers(cell: number, other: number): boolean {
    return ((this.peerBits[cell][other >> 5] >> other) & 1) === 1;
  }

  addDistinct(cells: readonly number[]): void {
    for (const cell of cells) {
      for (const peer of cells) {
        if (peer === cell || this.arePeers(cell, peer)) continue;
        this.peers[cell].push(peer);
        this.peerBits[cell][peer >> 5] |= 1 << peer;
      }
    }
    if (cells.length === this.size && this.units.length < MAX_UNITS) this.units.push(cells);
  }

  /** Any kind but `distinct` and `automaton`. */
  add(constraint: Constraint): void {
    const { size } = this;
    const { cells } = constraint;
    switch (constraint.kind) {
      case "among":
        for (const cell of cells) this.domains[cell] &= maskOf(size, (value) => constraint.values.includes(value));
        break;
      case "pair":
        this.hasCellPairs = true;
        this.addPair(cells[0], cells[1], constraint.allows);
        break;
      case "thermo":
        this.hasCellPairs = true;
        for (let i = 1; i < cells.length; i++) this.addPair(cells[i - 1], cells[i], isLess);
        break;
      case "renban": {
        if (this.addSets(cells, runsOf(cells.length, size))) break;
        const areClose: Allows = (a, b) => Math.abs(a - b) < cells.length;
        for (const a of cells) for (const b of cells) if (a < b) this.addPair(a, b, areClose);
        break;
      }
      case "sum":
        this.addSum(constraint);
        break;
      case "count":
        this.addCount(cells, constraint.quotas);
        break;
      case "cases":
        this.addCases(cells, constraint.masks, size, true);
    }
  }

  addSum(sum: Sum): void {
    const { cells, weights, total } = sum;
    const terms = termsOf(sum, this);
    const isCage = terms.length === 1 && cells.length > 1;
    if (isCage) this.addSets(cells, setsWithSum(cells.length, total / weights[0], this.size, MAX_SETS));
    if (cells.length === 2) this.addPair(cells[0], cells[1], (a, b) => a * weights[0] + b * weights[1] === total);
    else this.addTerms({ terms, total });
  }

  addTerms({ terms, total }: TermSum): void {
    const variables: number[] = [];
    const words = [Kind.sum, total];
    for (const { weight, cells } of terms) {
      variables.push(...cells);
      words.push(weight, cells.length, ...cells);
    }
    // Sums that fill some units, but miss their total, leave nothing to make up for it.
    if (terms.length > 0) this.constraints.push({ variables, words });
    else if (total !== 0) this.domains.fill(0);
  }

  /** Call it after all else, since states are the last of the variables. */
  addAutomaton(automaton: Automaton): void {
    const { cells, starts } = automaton;
    const graph = graphOf(automaton, this.size);
    // With several starts one solution may have several runs of states, and guessing those would count it twice.
    const maySplit = cells.length >= LONG_AUTOMATON && starts.length === 1;
    const steps = maySplit && this.domains.length + cells.length < MAX_VARIABLES && stepsOf(graph);
    if (!steps) {
      this.constraints.push({ variables: cells, words: [Kind.automaton as number].concat(graph) });
      return;
    }
    let before = this.addVariable(1);
    const valueCount = Math.max(this.size, ...steps.map((step) => step.width));
    this.widest = Math.max(this.widest, valueCount);
    steps.forEach(({ masks, width }, i) => {
      const after = this.addVariable(width);
      this.addCases([before, cells[i], after], masks, valueCount, false);
      before = after;
    });
  }

  private addVariable(valueCount: number): number {
    this.pairs.push([]);
    return this.domains.push((1 << valueCount) - 1) - 1;
  }

  private addCases(
    variables: readonly number[],
    masks: readonly number[],
    valueCount: number,
    areDistinct: boolean,
  ): void {
    const blocks = caseBlocks(masks, variables.length, valueCount, areDistinct);
    this.constraints.push({ variables, words: [Kind.cases, variables.length, valueCount].concat(variables, blocks) });
  }

  private addCount(cells: readonly number[], quotas: readonly Quota[]): void {
    const words = [Kind.count, cells.length, ...cells];
    let others = (1 << this.size) - 1;
    for (const { values, least, most, orNone } of quotas) {
      const mask = maskOf(this.size, (value) => values.includes(value));
      words.push(mask, least, most, Number(orNone ?? false));
      others &= ~mask;
    }
    if (others) words.push(others, 0, cells.length, 0);
    this.constraints.push({ variables: cells, words });
  }

  private addPair(a: number, b: number, allows: Allows): void {
    const { size } = this;
    if (a === b) {
      this.domains[a] &= maskOf(size, (value) => allows(value, value));
      return;
    }
    const relation =
      this.relations.get(allows) ?? Array.from({ length: size }, (_, i) => maskOf(size, (own) => allows(own, i + 1)));
    this.relations.set(allows, relation);
    this.tie([a], b, this.arePeers(a, b) ? relation.map((mask, i) => mask & ~(1 << i)) : relation);
  }

  /** The cells, which differ, hold one of the sets. False if the kernel has no room for that. */
  private addSets(cells: readonly number[], sets: number[]): boolean {
    if (sets.length > MAX_SETS || this.domains.length === MAX_VARIABLES) return false;
    const all = (1 << sets.length) - 1;
    this.tie(cells, this.addVariable(sets.length), sets);
    this.cages.push({ cells, table: packTable(transpose(sets).map((holders) => all & ~holders)) });
    return true;
  }

  /** Each value of `other` leaves each of the cells the values in one of the masks. */
  private tie(cells: readonly number[], other: number, masks: number[]): void {
    const [forth, back] = [packTable(masks), packTable(transpose(masks))];
    for (const cell of cells) {
      this.pairs[cell].push(other, ...forth);
      this.pairs[other].push(cell, ...back);
    }
  }
}
