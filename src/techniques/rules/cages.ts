// A killer cage holds one of its combinations: the sets of different values that make its sum.
import { bitOf, countBits, valuesOf } from "../model/bits.js";
import type { IndexedFacts } from "../model/facts.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Findings, Reason, Technique } from "../model/technique.js";
import { citing } from "./cite.js";
import { type Pointer, pointersOf, reportPointer, reportUnfit } from "./fillings.js";
import { byCount } from "./one-rule.js";
import { premisesOf, type RulePremise } from "./premise.js";
import { MOST_LISTED, waysOf } from "./ways.js";
import { openCellsOf, workspaceOf } from "./workspace.js";

const LAST_CELL = 1.1;
const ONE_COMBINATION = 1.2;
/** By the number of empty cells, from 1. The last is for any more. */
const IN_NO_COMBINATION = [1.1, 1.3, 1.4, 1.6, 1.8];
const IN_NO_ARRANGEMENT = [1.1, 1.4, 1.8, 2.4, 2.8];
const POINTING_FROM_ONE = 1.4;
const POINTING = [2.2, 2.2, 2.2, 2.4, 2.8];

/** A cage on a board. */
class Cage {
  readonly open: number[];
  /** The set of the values in its filled cells, and what the others must make. */
  readonly held: number = 0;
  readonly rest: number;
  /** The combinations for the empty cells, from the values that any of them still has. */
  readonly combinations: readonly number[];

  constructor(
    readonly state: State,
    readonly premise: RulePremise,
  ) {
    this.open = openCellsOf(premise, state);
    this.rest = premise.cageTotal ?? 0;
    let offered = 0;
    for (const cell of premise.cells) {
      offered |= state.marks[cell];
      this.rest -= state.cells[cell];
      if (state.cells[cell]) this.held |= bitOf(state.cells[cell]);
    }
    this.combinations = combinationsOf(this.open.length, this.rest, offered);
  }

  /** Those of its combinations that can be put in the cells. */
  arrangeable(): number[] {
    const workspace = workspaceOf(this.state);
    const { candidates } = workspace.fillingsOf(this.premise);
    const within = (set: number) => candidates.map((values) => values & (set | this.held));
    return this.combinations.filter((set) => workspace.kernel.canFill(this.premise, within(set)));
  }

  /** A sentence that lists these combinations, and says so if it is the candidates that rule out the others. */
  listing(combinations: readonly number[]): IndexedFacts {
    const { open, rest, held, state } = this;
    const isBySum = combinationsOf(open.length, rest, state.geometry.all & ~held).length === combinations.length;
    const sets = combinations.map((set) => ({ phrase: "combination", values: { set: valuesOf(set | held) } }));
    const phrase = `${sets.length === 1 ? "cage-is" : "cage-is-one-of"}${isBySum ? "" : "-now"}`;
    return sets.length === 1 ? { phrase, values: sets[0].values } : { phrase, parts: { sets } };
  }

  reason(facts: IndexedFacts, cells = this.open, values = ~0): Reason {
    return { ...citing(this.state.geometry, this.premise, facts), pattern: candidatesIn(this.state, cells, values) };
  }
}

/** The sets of `count` of the values that add up to `total`, those with the lowest values first. */
function combinationsOf(count: number, total: number, values: number, chosen = 0, sets: number[] = []): number[] {
  if (count === 0 && total === 0) sets.push(chosen);
  for (let rest = values; count > 0 && countBits(rest) >= count; rest &= rest - 1) {
    const value = 32 - Math.clz32(rest & -rest);
    if (value * count > total) break;
    combinationsOf(count - 1, total - value, rest & (rest - 1), chosen | (rest & -rest), sets);
  }
  return sets;
}

function unfilledCages(state: State): RulePremise[] {
  const { ofRules } = premisesOf(state.geometry);
  return ofRules.filter(({ cageTotal, cells }) => cageTotal !== undefined && cells.some((cell) => !state.cells[cell]));
}

export const cageCombination: Technique = {
  name: "cage-combination",
  rating: LAST_CELL,
  find(state, found) {
    for (const premise of unfilledCages(state)) {
      if (!workspaceOf(state).fillingsOf(premise).removes) continue;
      const cage = new Cage(state, premise);
      if (cage.open.length === 1) fillLastCell(cage, found);
      else if (!keepCombinations(cage, found)) keepArrangements(cage, found);
    }
  },
};

function fillLastCell(cage: Cage, found: Findings): void {
  const { open, rest, held } = cage;
  found.place(open[0], rest);
  if (!found.step(LAST_CELL)) return;
  const phrase = held ? "cage-last-cell" : "cage-of-one";
  found.explain(cage.reason({ phrase, cells: { open }, values: { held: valuesOf(held), value: [rest] } }));
}

/** Removes the values that are in no combination, and returns whether there are any. */
function keepCombinations(cage: Cage, found: Findings): boolean {
  const { state, open, combinations } = cage;
  const unused = open.reduce((set, cell) => set | state.marks[cell], 0) & ~combinations.reduce((a, b) => a | b, 0);
  if (unused === 0) return false;
  for (const cell of open) found.remove(state, cell, unused);
  if (found.step(combinations.length === 1 ? ONE_COMBINATION : byCount(IN_NO_COMBINATION, open.length))) {
    const lacking = { phrase: "cage-lacks", values: { unused: valuesOf(unused) } };
    const facts = combinations.length <= MOST_LISTED ? cage.listing(combinations) : lacking;
    found.explain(cage.reason({ ...facts, cells: { open } }, open, ~unused));
  }
  return true;
}

/** Removes the candidates with which no combination can be put in the cells. */
function keepArrangements(cage: Cage, found: Findings): void {
  const { state, premise, open } = cage;
  reportUnfit(state, found, premise, open);
  if (!found.step(byCount(IN_NO_ARRANGEMENT, open.length))) return;
  const ways = waysOf(state, premise);
  const combinations = open.length > 2 && ways.phrase === "limits" ? cage.arrangeable() : [];
  const isListed = combinations.length > 0 && combinations.length <= MOST_LISTED;
  const parts = { ways: [ways], ...(isListed && { listing: [cage.listing(combinations)] }) };
  found.explain(cage.reason({ phrase: isListed ? "cage-arranged-from" : "cage-arranged", cells: { open }, parts }));
}

export const cagePointing: Technique = {
  name: "cage-pointing",
  rating: POINTING_FROM_ONE,
  find(state, found) {
    for (const premise of unfilledCages(state)) {
      const open = openCellsOf(premise, state);
      const hasOne = countBits(open.reduce((set, cell) => set | state.marks[cell], 0)) === open.length;
      const rating = hasOne ? POINTING_FROM_ONE : byCount(POINTING, open.length);
      if (open.length < 2 || rating > found.bar) continue;
      // Values that have the same places make one step, as both of a 17 in two cells do.
      for (const pointers of byPlaces(pointersOf(state, premise, open))) {
        for (const pointer of pointers) reportPointer(state, found, pointer);
        if (found.step(rating)) found.explain(pointingReason(new Cage(state, premise), pointers));
      }
    }
  },
};

function byPlaces(pointers: readonly Pointer[]): Pointer[][] {
  const groups = new Map<string, Pointer[]>();
  for (const each of pointers) groups.set(`${each.places}`, [...(groups.get(`${each.places}`) ?? []), each]);
  return [...groups.values()];
}

function pointingReason(cage: Cage, pointers: readonly Pointer[]): Reason {
  const [{ places }] = pointers;
  const values = pointers.map(({ value }) => value);
  const combinations = cage.arrangeable();
  const isListed = combinations.length <= MOST_LISTED;
  const facts = {
    phrase: isListed ? "cage-pointing-from" : "cage-pointing",
    cells: { places },
    values: { values },
    ...(isListed && { parts: { listing: [cage.listing(combinations)] } }),
  };
  const set = values.reduce((bits, value) => bits | bitOf(value), 0);
  return cage.reason(facts, places, set);
}
