// The steps that innies and outies give, with their sum worked out. leftovers.ts finds the sums.
import { bitOf } from "../model/bits.js";
import type { IndexedFacts } from "../model/facts.js";
import type { Geometry } from "../model/geometry.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { anchorOf } from "./cite.js";
import { pointersOf, reportPointer, reportUnfit } from "./fillings.js";
import { type Leftover, leftoversOf, totalOf } from "./leftovers.js";
import { byCount } from "./one-rule.js";
import { waysOf } from "./ways.js";
import { inTenths, workspaceOf } from "./workspace.js";

/** By the number of empty cells left over, from 1. */
const BY_CELLS = [1.4, 2.0, 2.7, 3.1, 3.5];
/** What is added for an area of so many units, from 1. The last is for any more. */
const BY_UNITS = [0, 0.2, 0.3, 0.4];
/** What is added for having both innies and outies, and for a value that every filling has. */
const FOR_BOTH = 0.5;
const FOR_POINTING = 0.1;

const kindOf = ({ innies, outies }: Leftover): string =>
  outies.length === 0 ? "innies" : innies.length === 0 ? "outies" : "innies-and-outies";

function ratingOf({ area, innies, outies, premise }: Leftover): number {
  const both = innies.length > 0 && outies.length > 0 ? FOR_BOTH : 0;
  return inTenths(byCount(BY_CELLS, premise.cells.length) + byCount(BY_UNITS, area.units.length) + both);
}

function technique(name: string, rating: number): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const reach = BY_UNITS.map((added) => BY_CELLS.filter((own) => inTenths(own + added) <= found.bar).length);
      for (const leftover of leftoversOf(state, reach)) {
        const own = ratingOf(leftover);
        if (own > found.bar || kindOf(leftover) !== name) continue;
        const { premise } = leftover;
        const { cells } = premise;
        if (workspaceOf(state).fillingsOf(premise).removes) {
          reportUnfit(state, found, premise, cells);
          if (found.step(own)) found.explain(unfitReason(state, leftover));
        }
        const pointing = inTenths(own + FOR_POINTING);
        if (cells.length === 1 || pointing > found.bar) continue;
        for (const pointer of pointersOf(state, premise, cells)) {
          reportPointer(state, found, pointer);
          if (!found.step(pointing)) continue;
          const { value, places } = pointer;
          const facts = { phrase: "leftover-pointing", cells: { places }, values: { value: [value] } };
          found.explain({ facts: worked(state, leftover, facts), pattern: candidatesIn(state, places, bitOf(value)) });
        }
      }
    },
  };
}

export const innies = /* @__PURE__ */ technique("innies", 1.4);
export const outies = /* @__PURE__ */ technique("outies", 1.4);
export const inniesAndOuties = /* @__PURE__ */ technique("innies-and-outies", 2.5);

function unfitReason(state: State, leftover: Leftover): Reason {
  const { premise } = leftover;
  const facts =
    premise.cells.length === 1
      ? { phrase: "leftover-cell" }
      : { phrase: "leftover-candidates", parts: { ways: [waysOf(state, premise)] } };
  return { facts: worked(state, leftover, facts), pattern: candidatesIn(state, premise.cells) };
}

/** Adds the roles `working`, which is sentences, and `equation`, which is what they come to. */
function worked({ geometry }: State, leftover: Leftover, facts: IndexedFacts): IndexedFacts {
  const { innies, outies, clues } = leftover;
  const cells = {
    ...(innies.length > 0 && { innies: [...innies] }),
    ...(outies.length > 0 && { outies: [...outies] }),
  };
  const parts = { working: workingOf(geometry, leftover), equation: [equationOf(geometry, leftover)], ...facts.parts };
  return {
    ...facts,
    cells: { ...cells, ...facts.cells },
    parts,
    rules: clues.map(({ rule }) => rule).sort((a, b) => a - b),
  };
}

function workingOf(geometry: Geometry, { area, clues, filledIn, filledOut }: Leftover): IndexedFacts[] {
  const anchored = clues.map((clue) => ({ ...clue, at: anchorOf(geometry, clue.rule) })).sort((a, b) => a.at - b.at);
  const sums = anchored.map(({ condition }) => condition.total);
  const noun = clues.every(({ cageTotal }) => cageTotal !== undefined) ? "cage" : "clue";
  const working: IndexedFacts[] = [
    { phrase: "working-area", units: { area: [...area.units] }, numbers: { total: [totalOf(area, geometry)] } },
    {
      phrase: `working-${noun}${clues.length > 1 ? "s" : ""}`,
      cells: { at: anchored.map(({ at }) => at) },
      numbers: { sums, total: [sums.reduce((a, b) => a + b)] },
    },
  ];
  if (filledIn) working.push({ phrase: "working-filled-in", numbers: { total: [filledIn] } });
  if (filledOut) working.push({ phrase: "working-filled-out", numbers: { total: [filledOut] } });
  return working;
}

/** "r1c8 + r1c9 = 45 − 38 = 7", turned so that it is not negative. */
export function equationOf(geometry: Geometry, leftover: Leftover, phrase = "equation"): IndexedFacts {
  const { area, clues, innies, outies, filledIn, filledOut, premise } = leftover;
  const { total } = premise.condition;
  const inward = { cells: [...innies], numbers: [totalOf(area, geometry), filledOut].filter(Boolean) };
  const cluesTotal = clues.reduce((sum, { condition }) => sum + condition.total, 0);
  const outward = { cells: [...outies], numbers: [cluesTotal, filledIn].filter(Boolean) };
  const [added, taken] = total < 0 ? [outward, inward] : [inward, outward];
  const left = {
    phrase: taken.cells.length > 0 ? "cells-less" : "cells-added",
    cells: { added: added.cells, taken: taken.cells },
  };
  return {
    phrase,
    units: { area: [...area.units] },
    numbers: { plus: added.numbers, minus: taken.numbers, total: [Math.abs(total)] },
    parts: { left: [left] },
  };
}
