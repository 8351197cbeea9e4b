// What one rule allows. Cages with a sum have the same steps under their own names, in cages.ts.
import { bitOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";
import { citing } from "./cite.js";
import { type Pointer, pointersOf, reportPointer, reportUnfit } from "./fillings.js";
import { premisesOf, type RulePremise } from "./premise.js";
import { MOST_LISTED, waysOf } from "./ways.js";
import { openCellsOf, workspaceOf } from "./workspace.js";

/** By the number of empty cells, from 1. The last is for any more. */
const CANDIDATES_RATINGS = [1.1, 1.4, 2.0, 2.4, 2.8];
const POINTING_RATINGS = [2.2, 2.2, 2.4, 2.8, 3.2];
/** However long a thermometer is, each cell is checked against the one before. */
const ON_THERMO = 1.4;

export const byCount = (ratings: readonly number[], count: number): number =>
  ratings[Math.min(count, ratings.length) - 1];

const others = (state: State) => premisesOf(state.geometry).ofRules.filter(({ cageTotal }) => cageTotal === undefined);

export const ruleCandidates: Technique = {
  name: "rule-candidates",
  rating: 1.1,
  find(state, found) {
    for (const premise of others(state)) {
      const open = openCellsOf(premise, state);
      if (open.length === 0) continue;
      const rating = Math.min(
        byCount(CANDIDATES_RATINGS, open.length),
        premise.kind === "thermo" ? ON_THERMO : Infinity,
      );
      if (rating > found.bar || !workspaceOf(state).fillingsOf(premise).removes) continue;
      reportUnfit(state, found, premise, open);
      if (found.step(rating)) found.explain(candidatesReason(state, premise, open));
    }
  },
};

function candidatesReason(state: State, premise: RulePremise, open: number[]): Reason {
  const filled = [...new Set(premise.cells)]
    .filter((cell) => state.cells[cell])
    .map((cell) => ({ phrase: "value-in", cells: { cell: [cell] }, values: { value: [state.cells[cell]] } }));
  const isLast = open.length === 1 && filled.length <= MOST_LISTED;
  const phrase = !isLast ? "rule-candidates" : filled.length > 0 ? "rule-last-cell" : "rule-of-one-cell";
  const facts = { phrase, cells: { open }, parts: { ways: [waysOf(state, premise)], ...(isLast && { filled }) } };
  return { ...citing(state.geometry, premise, facts), pattern: candidatesIn(state, open) };
}

export const rulePointing: Technique = {
  name: "rule-pointing",
  rating: 2.2,
  find(state, found) {
    for (const premise of others(state)) {
      const open = openCellsOf(premise, state);
      if (open.length < 2) continue;
      const rating = byCount(POINTING_RATINGS, open.length);
      if (rating > found.bar) continue;
      for (const pointer of pointersOf(state, premise, open)) {
        reportPointer(state, found, pointer);
        if (found.step(rating)) found.explain(pointingReason(state, premise, pointer));
      }
    }
  },
};

function pointingReason(state: State, premise: RulePremise, { value, places }: Pointer): Reason {
  const facts = { phrase: "rule-pointing", cells: { places }, values: { value: [value] } };
  return { ...citing(state.geometry, premise, facts), pattern: candidatesIn(state, places, bitOf(value)) };
}
