// What the techniques for rules keep while one state is solved: the kernel, and what each premise was last seen to allow.
import { bitOf } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Technique } from "../model/technique.js";
import { Kernel } from "./kernel.js";
import type { Premise } from "./premise.js";

/** The work that chains may do for one state, from its start to its end: a few seconds. */
const WORK = 200_000_000;

/** A premise on a board. Each list has an item for each of its cells. */
export interface Fillings {
  readonly candidates: Uint16Array;
  /** The candidates that are in some filling. */
  readonly kept: Uint16Array;
  /** Whether any is not. */
  readonly removes: boolean;
  /** The values that every filling has, once that has been asked. */
  required?: number;
}

export class Workspace {
  readonly kernel: Kernel;
  /** The technique in whose search the work ran out. */
  stoppedIn: Technique | undefined;
  private readonly sets: Uint16Array;
  private version = -1;
  private forProofs = WORK / 4;
  private readonly seen = new Map<Premise, Fillings>();

  constructor(readonly state: State) {
    this.kernel = new Kernel(state.geometry, WORK);
    this.sets = new Uint16Array(state.cells.length);
  }

  /** Reading proofs takes work too. An explanation gets a little more, once, so that it can go as far as the rating. */
  allowForProofs(): void {
    this.kernel.work += this.forProofs;
    this.forProofs = 0;
  }

  /** For each cell, its candidates or its value, as a set. */
  get board(): Uint16Array {
    const { cells, marks, version } = this.state;
    if (this.version !== version) {
      for (let cell = 0; cell < cells.length; cell++) this.sets[cell] = cells[cell] ? bitOf(cells[cell]) : marks[cell];
      this.version = version;
    }
    return this.sets;
  }

  fillingsOf(premise: Premise): Fillings {
    const { board } = this;
    const { cells } = premise;
    const last = this.seen.get(premise);
    if (last && cells.every((cell, place) => last.candidates[place] === board[cell])) return last;
    const candidates = candidatesOf(premise, board);
    const kept = this.kernel.filter(premise, candidates) ?? new Uint16Array(cells.length);
    const fillings = { candidates, kept, removes: kept.some((values, place) => values !== candidates[place]) };
    this.seen.set(premise, fillings);
    return fillings;
  }
}

export function candidatesOf({ cells }: Premise, board: Uint16Array): Uint16Array {
  const candidates = new Uint16Array(cells.length);
  for (let place = 0; place < cells.length; place++) candidates[place] = board[cells[place]];
  return candidates;
}

const workspaces = /* @__PURE__ */ new WeakMap<State, Workspace>();

export function workspaceOf(state: State): Workspace {
  let workspace = workspaces.get(state);
  if (!workspace) {
    workspace = new Workspace(state);
    workspaces.set(state, workspace);
  }
  return workspace;
}

/** Those of the premise's cells that are empty, each once. */
export const openCellsOf = ({ cells }: Premise, state: State): number[] =>
  cells.filter((cell, place) => !state.cells[cell] && cells.indexOf(cell) === place);

/** Ratings go in tenths, and sums of tenths are not exact. */
export const inTenths = (rating: number): number => Math.round(rating * 10) / 10;
