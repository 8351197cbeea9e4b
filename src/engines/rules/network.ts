// Turns constraints into the few things that the kernel knows: pairs, groups, sums, counts, cases, same runs and automata.
import type { Allows, Automaton, Constraint, Quota, Sum } from "../../sudoku/rules/constraints.js";
import { graphOf } from "../../sudoku/rules/graph.js";
import { maskOf } from "../../sudoku/rules/masks.js";
import type { Peers } from "./peers.js";
import { stepsOf } from "./steps.js";
import { type Choice, caseBlocks, runChoice, sumChoice, type Tie, tieOf } from "./tables.js";
import { type TermSum, termsOf } from "./terms.js";

/** What assembly/rules/layout.ts has room for. */
const MAX_VARIABLES = 511;
/** The first word of a constraint. assembly/rules/propagate.ts has the same. */
const Kind = { sum: 0, automaton: 1, count: 2, cases: 3, same: 4 } as const;
/** A shorter automaton is quicker as one constraint than as steps. */
const LONG_AUTOMATON = 10;

const isLess: Allows = (a, b) => a < b;

export class Network {
  readonly size: number;
  /** By variable: the cells, then a choice among sets of values for each of `cages`, then the states of long automata. */
  readonly domains: number[];
  readonly pairs: number[][];
  /** Cages and renbans. */
  readonly cages: { cells: readonly number[]; choice: Choice }[] = [];
  readonly constraints: { variables: readonly number[]; words: number[] }[] = [];
  /** The most values that a cell or a state has. */
  widest: number;
  /** A rule that covers the board has one test for all its pairs. Its ties are for cells that may be equal, and for peers. */
  private readonly ties = new Map<Allows, (Tie | undefined)[]>();

  /** Every `distinct` is in `peers` already, since the other constraints are stronger for knowing which cells differ. */
  constructor(readonly peers: Peers) {
    this.size = peers.size;
    this.widest = this.size;
    this.domains = new Array<number>(this.size ** 2).fill((1 << this.size) - 1);
    this.pairs = this.domains.map(() => []);
  }

  /** Passes over `distinct` and `automaton`. */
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
        if (this.addChoice(cells, runChoice(cells.length, size))) break;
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
      case "same":
        this.constraints.push({ variables: cells, words: [Kind.same, ...cells] });
        break;
      case "cases":
        this.addCases(cells, constraint.masks, size, true);
    }
  }

  addSum(sum: Sum): void {
    const { cells, weights, total } = sum;
    const terms = termsOf(sum, this.peers);
    const isCage = terms.length === 1 && cells.length > 1;
    if (isCage) this.addChoice(cells, sumChoice(cells.length, total / weights[0], this.size));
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
    if (terms.length > 0) this.constraints.push({ variables, words });
    // Sums that fill some units, but miss their total, leave nothing to make up for it.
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
    const valueCount = Math.max(this.size, ...steps.map((step) => step.width));
    this.widest = Math.max(this.widest, valueCount);
    let before = this.addVariable(1);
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

  addCount(cells: readonly number[], quotas: readonly Quota[]): void {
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
    const { size, peers } = this;
    if (a === b) {
      this.domains[a] &= maskOf(size, (value) => allows(value, value));
      return;
    }
    const differ = peers.arePeers(a, b);
    const ties = this.ties.get(allows) ?? [];
    const tie = ties[Number(differ)] ?? tieOf(partnersOf(allows, size, differ));
    ties[Number(differ)] = tie;
    this.ties.set(allows, ties);
    this.tie(a, b, tie);
    peers.addPartner(a, b);
    peers.addPartner(b, a);
  }

  /** The cells, which differ, hold one of the sets. False if the kernel has no room for that. */
  private addChoice(cells: readonly number[], choice: Choice | undefined): boolean {
    if (!choice || this.domains.length === MAX_VARIABLES) return false;
    const variable = this.addVariable(choice.setCount);
    for (const cell of cells) this.tie(cell, variable, choice);
    this.cages.push({ cells, choice });
    return true;
  }

  private tie(first: number, second: number, { forth, back }: Tie): void {
    this.pairs[first].push(second, ...forth);
    this.pairs[second].push(first, ...back);
  }
}

/** For each value of the second cell, those of the first that go with it. */
function partnersOf(allows: Allows, size: number, mustDiffer: boolean): number[] {
  const masks: number[] = [];
  for (let second = 1; second <= size; second++) {
    let mask = 0;
    for (let first = 1; first <= size; first++) if (allows(first, second)) mask |= 1 << (first - 1);
    masks.push(mustDiffer ? mask & ~(1 << (second - 1)) : mask);
  }
  return masks;
}
