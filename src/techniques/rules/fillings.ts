// The two things that any premise can say: a candidate that no filling of its cells has must go, and a value that every
// filling has leaves the cells that see all its places. The techniques add the ratings, and the words for the premise.
import { bitOf, isSingle, lowestValue, valuesOf } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Findings } from "../model/technique.js";
import type { Premise } from "./premise.js";
import { workspaceOf } from "./workspace.js";

/** Reports the candidates that are in no filling. If there is only one filling, it is placed. */
export function reportUnfit(state: State, found: Findings, premise: Premise, open: readonly number[]): void {
  const { kept } = workspaceOf(state).fillingsOf(premise);
  const isOnly = open.every((cell) => isSingle(keptIn(premise, kept, cell)));
  for (const cell of open) {
    const values = keptIn(premise, kept, cell);
    if (isOnly) found.place(cell, lowestValue(values));
    else found.remove(state, cell, ~values);
  }
}

/** A line may pass through a cell twice. */
export const keptIn = ({ cells }: Premise, kept: Uint16Array, cell: number): number =>
  cells.reduce((values, each, place) => (each === cell ? values & kept[place] : values), ~0);

/** A value that every filling has, the cells where it may be, and the other cells that see all of those and have it. */
export interface Pointer {
  value: number;
  places: number[];
  targets: number[];
}

export function pointersOf(state: State, premise: Premise, open: readonly number[]): Pointer[] {
  const { marks, geometry } = state;
  const workspace = workspaceOf(state);
  const fillings = workspace.fillingsOf(premise);
  if (fillings.required === undefined) {
    const held = premise.cells.reduce((set, cell) => set | (state.cells[cell] && bitOf(state.cells[cell])), 0);
    const offered = open.reduce((set, cell) => set | marks[cell], 0);
    fillings.required = workspace.kernel.required(premise, fillings.candidates, offered & ~held);
  }
  const pointers: Pointer[] = [];
  for (const value of valuesOf(fillings.required)) {
    const places = open.filter((cell) => marks[cell] & bitOf(value));
    const targets: number[] = [];
    for (const cell of geometry.peers[places[0]] ?? []) {
      if (marks[cell] & bitOf(value) && places.every((place) => geometry.sees(cell, place))) targets.push(cell);
    }
    if (targets.length > 0) pointers.push({ value, places, targets });
  }
  return pointers;
}

export function reportPointer(state: State, found: Findings, { value, targets }: Pointer): void {
  for (const cell of targets) found.remove(state, cell, bitOf(value));
}
