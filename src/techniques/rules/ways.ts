// The clause that says what a premise leaves its empty cells, in whichever form a player can check most easily.
import { bitOf, countBits, valuesOf } from "../model/bits.js";
import type { IndexedFacts } from "../model/facts.js";
import type { State } from "../model/state.js";
import { keptIn } from "./fillings.js";
import type { Premise } from "./premise.js";
import { openCellsOf, workspaceOf } from "./workspace.js";

/** A longer list of fillings or combinations is harder to read than to work out. */
export const MOST_LISTED = 4;

export function waysOf(state: State, premise: Premise): IndexedFacts {
  const open = openCellsOf(premise, state);
  const ways = open.length > 1 && listFillings(state, premise, open);
  if (!ways) return { phrase: "limits", parts: { limits: limitsOf(state, premise, open) } };
  const parts = { ways: ways.map((way) => ({ phrase: "way", values: { way } })) };
  return { phrase: ways.length > 1 ? "ways" : "one-way", cells: { open }, parts };
}

/** What each cell keeps or, if that is less to say, what it loses. Cells with the same clause share it. */
function limitsOf(state: State, premise: Premise, open: readonly number[]): IndexedFacts[] {
  const { kept } = workspaceOf(state).fillingsOf(premise);
  const limits = new Map<string, IndexedFacts & { cells: { limited: number[] } }>();
  for (const cell of open) {
    const left = keptIn(premise, kept, cell);
    const lost = state.marks[cell] & ~left;
    if (lost === 0) continue;
    const partner = open.length === 2 ? open[Number(open[0] === cell)] : undefined;
    const wanted = partner === undefined ? 0 : partnersFor(state, premise, cell, lost, partner);
    const saysLeft = countBits(left) <= countBits(lost) && !wanted;
    const phrase = wanted ? "lacks-partner" : !saysLeft ? "limit-not" : countBits(left) > 1 ? "limit" : "limit-to-one";
    const values = { values: valuesOf(saysLeft ? left : lost), ...(wanted > 0 && { wanted: valuesOf(wanted) }) };
    const key = `${phrase} ${values.values} ${wanted && cell}`;
    const cells = { limited: [], ...(partner !== undefined && wanted > 0 && { partner: [partner] }) };
    if (!limits.has(key)) limits.set(key, { phrase, cells, values });
    limits.get(key)?.cells.limited.push(cell);
  }
  return [...limits.values()];
}

/** The values that the other empty cell would need, for this one to hold any of those that it loses. */
function partnersFor(state: State, premise: Premise, cell: number, lost: number, partner: number): number {
  const workspace = workspaceOf(state);
  const candidates = workspace.fillingsOf(premise).candidates.map((values, place) => {
    const own = premise.cells[place];
    return own === cell ? lost : own === partner ? state.geometry.all : values;
  });
  const kept = workspace.kernel.filter(premise, candidates);
  return kept ? keptIn(premise, kept, partner) : 0;
}

/** The values of the open cells in each filling, or undefined if there are many. */
function listFillings(state: State, premise: Premise, open: readonly number[]): number[][] | undefined {
  const workspace = workspaceOf(state);
  const ways: number[][] = [];
  const extend = (way: number[], candidates: Uint16Array): void => {
    const kept = ways.length <= MOST_LISTED && workspace.kernel.filter(premise, candidates);
    if (!kept) return;
    const cell = open[way.length];
    if (cell === undefined) ways.push(way);
    else {
      for (const value of valuesOf(keptIn(premise, kept, cell))) {
        const chosen = kept.map((values, place) => (premise.cells[place] === cell ? bitOf(value) : values));
        extend([...way, value], chosen);
      }
    }
  };
  // A filling of a long line would take a search of its own for each cell.
  if (open.length > state.geometry.size) return undefined;
  extend([], workspace.fillingsOf(premise).candidates);
  return ways.length > 0 && ways.length <= MOST_LISTED ? ways : undefined;
}
