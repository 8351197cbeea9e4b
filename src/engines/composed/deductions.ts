// Runs the named techniques on a working board.
import { DIGITS } from "../../sudoku/notation.js";
import { bitOf } from "../../techniques/model/bits.js";
import { State } from "../../techniques/model/state.js";
import { Findings, type Technique } from "../../techniques/model/technique.js";
import { techniqueNamed } from "../../techniques/player.js";
import { CONTRADICTION, type WorkingBoard } from "./working-board.js";

/** Applies one technique. Returns the steps that it took, or `CONTRADICTION`. */
export type Deduce = (board: WorkingBoard) => number;

/** The steps of one technique. With a floor of 0 it gives only its easiest, and need not search for longer chains. */
const findings = /* @__PURE__ */ new Findings(0);

/** The `State` that was last made from a working board. It is reused, and filled again only if that board has changed. */
let copy: { state: State; board?: WorkingBoard; version?: number } | undefined;

/** Singles run at every node, so they work on the board itself. The other techniques work on a copy. */
export const SINGLES: Partial<Record<string, Deduce>> = {
  "naked-single": (board) => board.fillNakedSingles(),
  "hidden-single": (board) => board.fillHiddenSingles(),
};

export function deduceBy(name: string): Deduce {
  const technique = techniqueNamed(name) as Technique;
  return (board) => {
    const state = copyOf(board);
    findings.clear();
    if (!findings.search(technique, state)) return 0;
    findings.apply(state);
    return state.broken ? CONTRADICTION : copyBack(state, board);
  };
}

function copyOf(board: WorkingBoard): State {
  // A notation is only for the sentences, which are not wanted.
  if (copy?.state.geometry !== board.geometry) copy = { state: new State(board.geometry, DIGITS) };
  const { state } = copy;
  if (copy.board === board && copy.version === board.version) return state;
  for (let cell = 0; cell < state.cells.length; cell++) {
    state.cells[cell] = board.valueAt(cell);
    state.marks[cell] = board.candidatesAt(cell);
  }
  state.open = board.empty;
  state.broken = false;
  state.version++;
  copy.board = board;
  copy.version = board.version;
  return state;
}

function copyBack(state: State, board: WorkingBoard): number {
  const { version } = board;
  for (let cell = 0; cell < state.cells.length; cell++) {
    if (state.cells[cell] === 0) board.remove(cell, ~state.marks[cell]);
    else if (board.valueAt(cell) === 0) board.place(cell, bitOf(state.cells[cell]));
  }
  return Number(board.version !== version);
}
