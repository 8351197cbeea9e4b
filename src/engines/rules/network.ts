// Turns constraints into the few things that the kernel knows: peers, pairs, groups, sums, counts, cases and automata.

import { graphOf } from "../../sudoku/rules/graph.js";
import { maskOf, setsWithSum } from "../../sudoku/rules/masks.js";
import type { Allows, Constraint, Quota, Sum } from "../../sudoku/rules/types.js";
import { caseBlocks, MAX_SETS, packTable, runsOf, transpose } from "./masks.js";
import { type Layout, termsOf } from "./terms.js";

// What assembly/rules/layout.ts has room for. A unit past the limit still makes its cells peers, which implies the rest.
const MAX_VARIABLES = 511;
const MAX_UNITS = 128;
/** The first word of a constraint. assembly/rules/propagate.ts has the same. */
const Kind = { sum: 0, automaton: 1, count: 2, cases: 3 } as const;

const isLess: Allows = (a, b) => a < b;

export class Network implements Layout {
  /** By variable: the cells, and then a choice among sets of values for each of `cages`. */
  readonly domains: number[];
  readonly pairs: number[][];
  readonly peers: number[][];
  readonly peerBits: number[][];
  readonly units: (readonly number[])[] = [];
  /** Cages and renbans. The table has, for each value, the sets that lack it. */
  readonly cages: { cells: readonly number[]; table: number[] }[] = [];
  readonly constraints: { cells: readonly number[]; words: number[] }[] = [];
  /** A rule that covers the board has one test for all its pairs. */
  private readonly relations = new Map<Allows, number[]>();

  constructor(readonly size: number) {
    this.domains = new Array<number>(size * size).fill((1 << size) - 1);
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

  /** Any kind but `distinct`. */
  add(constraint: Constraint): void {
    const { size } = this;
    const { cells } = constraint;
    switch (constraint.kind) {
      case "among":
        for (const cell of cells) this.domains[cell] &= maskOf(size, (value) => constraint.values.includes(value));
        break;
      case "pair":
        this.addPair(cells[0], cells[1], constraint.allows);
        break;
      case "thermo":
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
      case "cases": {
        const blocks = caseBlocks(constraint.masks, cells.length, size);
        this.constraints.push({ cells, words: [Kind.cases as number, cells.length].concat(cells, blocks) });
        break;
      }
      case "automaton":
        this.constraints.push({ cells, words: [Kind.automaton as number].concat(graphOf(constraint, size)) });
    }
  }

  addSum(sum: Sum): void {
    const { cells, weights, total } = sum;
    if (cells.length === 0) {
      // Cages that fill some units, but miss their total, leave nothing to make up for it.
      if (total !== 0) this.domains.fill(0);
      return;
    }
    const terms = termsOf(sum, this);
    const isCage = terms.length === 1 && cells.length > 1;
    if (isCage) this.addSets(cells, setsWithSum(cells.length, total / weights[0], this.size, MAX_SETS));
    if (cells.length === 2) this.addPair(cells[0], cells[1], (a, b) => a * weights[0] + b * weights[1] === total);
    else {
      const words = terms.flatMap((term) => [term.weight, term.cells.length, ...term.cells]);
      this.constraints.push({ cells, words: [Kind.sum, total, ...words] });
    }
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
    this.constraints.push({ cells, words });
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
    const choice = this.domains.push(all) - 1;
    this.pairs.push([]);
    this.tie(cells, choice, sets);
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
