// Innies and outies. Take some cages from an area whose sum is known, and what is left over has a known sum too: the
// cells of the area that the cages miss (innies), less the cells of the cages that stick out of it (outies).
//
//     ┌─────────┬──────┬─────────────┬──────┐
//     │ 12      │ 9    │ 17          │ A    │      A row makes 45, and these three cages 38.
//     └─────────┴──────┴──────┐      ├──────┘      So A − B = 7.
//                             │ B    │
//                             └──────┘
import type { Sum } from "../../sudoku/rules/types.js";
import type { Geometry } from "../model/geometry.js";
import type { State } from "../model/state.js";
import { type Area, areasOf } from "./areas.js";
import { type Premise, premisesOf, type RulePremise } from "./premise.js";

/** More empty cells seldom rule anything out. */
export const LONGEST_LEFTOVER = 9;

/** A rule that gives the plain sum of some cells: a cage, or a little killer's diagonal. */
export type Clue = RulePremise & { condition: Sum };

/** A sum of empty cells on one board, with its working. */
export interface Leftover {
  readonly area: Area;
  readonly clues: readonly Clue[];
  readonly innies: readonly number[];
  readonly outies: readonly number[];
  /** The sums of the filled innies and of the filled outies. */
  readonly filledIn: number;
  readonly filledOut: number;
  /** The innies less the outies. */
  readonly premise: Premise & { condition: Sum };
}

/** An area, the clues that reach into it and do not overlap, and its cells that are in none of those. */
interface Cover {
  readonly area: Area;
  readonly clues: readonly Clue[];
  readonly bare: readonly number[];
}

const covers = /* @__PURE__ */ new WeakMap<Geometry, Cover[]>();

function coversOf(geometry: Geometry): Cover[] {
  let known = covers.get(geometry);
  if (!known) {
    const clues = premisesOf(geometry).ofRules.filter(
      (premise): premise is Clue => "total" in premise.condition && premise.condition.weights.every((w) => w === 1),
    );
    const overlap =
      new Set(clues.flatMap(({ cells }) => cells)).size < clues.reduce((n, { cells }) => n + cells.length, 0);
    known = clues.length > 0 ? areasOf(geometry).map((area) => coverOf(area, clues, overlap)) : [];
    covers.set(geometry, known);
  }
  return known;
}

/** Of clues that overlap, it takes those that lie most in the area. */
function coverOf(area: Area, all: readonly Clue[], overlap: boolean): Cover {
  const { has } = area;
  const share = ({ cells }: Clue) => cells.reduce((inside, cell) => inside + has[cell], 0) / cells.length;
  const touching = all.filter(share);
  if (overlap) touching.sort((a, b) => share(b) - share(a) || b.cells.length - a.cells.length);
  const taken: boolean[] = [];
  const clues = touching.filter(({ cells }) => {
    if (overlap && cells.some((cell) => taken[cell])) return false;
    for (const cell of cells) taken[cell] = true;
    return true;
  });
  return { area, clues, bare: area.cells.filter((cell) => !taken[cell]) };
}

/** Whether to take a clue that has so many empty cells in the area and outside it. */
type Choice = (inside: number, outside: number) => boolean;
const FOR_INNIES: Choice = (_, outside) => outside === 0;
const FOR_OUTIES: Choice = (inside, outside) => inside > 0 || outside === 0;
const FOR_FEWEST: Choice = (inside, outside) => outside < inside || outside === 0;

/** By the number of units in an area, from 1, the most empty cells that may be left over. The last is for any more. */
export type Reach = readonly number[];

/** Finds the leftovers of a state as it is solved. An equal sum keeps its premise, so that its fillings stay known. */
class Finder {
  private readonly premises = new Map<string, Leftover["premise"]>();
  /** What was found for each reach, which holds until a cell is filled. */
  private readonly found = new Map<string, Leftover[]>();
  private readonly filled: Uint8Array;
  /** For each clue of the area at hand, its empty cells inside and outside. */
  private readonly insides: number[] = [];
  private readonly outsides: number[] = [];
  /** By cell: the last leftover whose clues have it. */
  private readonly taken: Int32Array;
  private made = 0;

  constructor(private readonly state: State) {
    this.taken = new Int32Array(state.cells.length);
    this.filled = new Uint8Array(state.cells.length);
  }

  find(reach: Reach): readonly Leftover[] {
    const { cells, geometry } = this.state;
    if (cells.some((value, cell) => value !== this.filled[cell])) this.found.clear();
    this.filled.set(cells);
    let leftovers = this.found.get(`${reach}`);
    if (!leftovers) {
      const byPremise = new Map<Premise, Leftover>();
      for (const cover of coversOf(geometry)) {
        const most = reach[Math.min(cover.area.units.length, reach.length) - 1];
        if (most === 0) break;
        for (const each of this.leftoversOf(cover, most))
          if (!byPremise.has(each.premise)) byPremise.set(each.premise, each);
      }
      leftovers = [...byPremise.values()];
      this.found.set(`${reach}`, leftovers);
    }
    return leftovers;
  }

  private leftoversOf({ area, clues, bare }: Cover, most: number): Leftover[] {
    const { cells: values } = this.state;
    const { has } = area;
    let fewest = 0;
    for (let i = 0; i < bare.length; i++) if (!values[bare[i]]) fewest++;
    let innies = fewest;
    let outies = fewest;
    const { insides, outsides } = this;
    for (let i = 0; i < clues.length && fewest <= most; i++) {
      const { cells } = clues[i];
      let inside = 0;
      let outside = 0;
      for (let place = 0; place < cells.length; place++) {
        if (values[cells[place]]) continue;
        inside += has[cells[place]];
        outside += 1 - has[cells[place]];
      }
      insides[i] = inside;
      outsides[i] = outside;
      if (outside > 0) innies += inside;
      if (inside > 0) outies += outside;
      fewest += Math.min(inside, outside);
    }
    const leftovers: Leftover[] = [];
    if (fewest === 0 || fewest > most) return leftovers;
    const add = (takes: Choice) => {
      // With no empty cell in a clue, the sum says only what the units do.
      if (!clues.some((_, i) => insides[i] > 0 && takes(insides[i], outsides[i]))) return;
      leftovers.push(
        this.leftoverOf(
          area,
          clues.filter((_, i) => takes(insides[i], outsides[i])),
        ),
      );
    };
    if (innies <= most) add(FOR_INNIES);
    if (outies <= most) add(FOR_OUTIES);
    if (fewest < Math.min(innies, outies)) add(FOR_FEWEST);
    return leftovers;
  }

  private leftoverOf(area: Area, clues: Clue[]): Leftover {
    const { cells: values, geometry } = this.state;
    const { taken } = this;
    const stamp = ++this.made;
    const innies: number[] = [];
    const outies: number[] = [];
    let filledIn = 0;
    let filledOut = 0;
    let total = totalOf(area, geometry);
    for (const { cells, condition } of clues) {
      total -= condition.total;
      for (const cell of cells) {
        if (area.has[cell]) taken[cell] = stamp;
        else if (values[cell]) filledOut += values[cell];
        else outies.push(cell);
      }
    }
    for (const cell of area.cells) {
      if (taken[cell] === stamp) continue;
      if (values[cell]) filledIn += values[cell];
      else innies.push(cell);
    }
    outies.sort((a, b) => a - b);
    total += filledOut - filledIn;
    return { area, clues, innies, outies, filledIn, filledOut, premise: this.premiseOf(innies, outies, total) };
  }

  private premiseOf(innies: number[], outies: number[], total: number): Leftover["premise"] {
    const key = String.fromCharCode(total, innies.length, ...innies, ...outies);
    let premise = this.premises.get(key);
    if (!premise) {
      const cells = [...innies, ...outies];
      premise = { cells, condition: { cells, weights: cells.map((_, i) => (i < innies.length ? 1 : -1)), total } };
      this.premises.set(key, premise);
    }
    return premise;
  }
}

export const totalOf = ({ units }: Area, { size }: Geometry): number => (units.length * size * (size + 1)) / 2;

const finders = /* @__PURE__ */ new WeakMap<State, Finder>();

/** Each sum once, from the area of fewest units that gives it. */
export function leftoversOf(state: State, reach: Reach = [LONGEST_LEFTOVER]): readonly Leftover[] {
  let finder = finders.get(state);
  if (!finder) {
    finder = new Finder(state);
    finders.set(state, finder);
  }
  return finder.find(reach);
}
