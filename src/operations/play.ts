// What `hint` and `steps` share: a player's entries and marks, and the state that they have brought a puzzle to.

import { type Position, PuzzleError } from "../errors.js";
import { type Batch, invalid } from "../sudoku/batch.js";
import { checkMarks, type PencilMarks, readEntries } from "../sudoku/player.js";
import { positionOf } from "../sudoku/shape.js";
import { isList } from "../sudoku/tokens.js";
import type { Grid, Puzzle } from "../sudoku/types.js";
import { bitOf } from "../techniques/model/bits.js";
import type { State } from "../techniques/model/state.js";
import { type Phrases, Wording } from "../techniques/phrases/wording.js";
import type { Step } from "../techniques/step.js";
import type { Answer, Invalid } from "./operation.js";
import { STEP_KEYS, type StepOptions, type StepSettings, stepSettings } from "./step-options.js";
import { eachPuzzle, ifUnique, type NotUnique } from "./unique-state.js";
import type { Description } from "./view.js";

export const PLAY_KEYS = /* @__PURE__ */ ["entries", "marks"].concat(STEP_KEYS);

export interface HintOptions extends StepOptions {
  /** The values that the player has filled in, written as the puzzle is. It may hold the givens too. */
  entries?: Grid | undefined;
  /** For each cell, in one list or in rows, the values that the player has left in it. None is a cell not yet marked. */
  marks?: readonly CellMarks[] | readonly (readonly CellMarks[])[] | undefined;
}

type CellMarks = ArrayLike<number> | ReadonlySet<number> | null | undefined;

export interface PlaySettings extends StepSettings {
  entries: Grid | undefined;
  marks: PencilMarks | undefined;
}

/** Why a board has no next step to look for. */
export type NotInPlay = { status: "mistakes"; cells: Position[] } | { status: "complete" } | NotUnique;

export function playSettings(options: HintOptions): PlaySettings {
  const { entries, marks } = options;
  const lists = { entries: asArrays(entries, 2), marks: joinRows(asArrays(marks, 3)) };
  return { ...stepSettings(options), ...lists } as PlaySettings;
}

/** Sets and typed arrays would not reach a Redis worker as lists. */
function asArrays(value: unknown, depth: number): unknown {
  if (depth === 0 || !(isList(value) || value instanceof Set)) return value;
  return Array.from(value, (item) => asArrays(item, depth - 1));
}

/** A square of marks becomes one list. Anything else is left for `checkMarks` to judge. */
function joinRows(marks: unknown): unknown {
  const isRow = (row: unknown, _: number, { length }: unknown[]) =>
    Array.isArray(row) && row.length === length && !row.some(Number.isInteger);
  return Array.isArray(marks) && marks.every(isRow) ? marks.flat() : marks;
}

/** What `answer` makes of a unique puzzle that the player has brought from `start` to `state` with no mistake. */
export function ifInPlay<A>(
  puzzle: Puzzle,
  { entries, marks, maxGuesses }: PlaySettings,
  answer: (state: State, start: State, solution: Uint8Array) => A,
): A | NotInPlay {
  return ifUnique(puzzle, maxGuesses, (start, board, solutionText): A | NotInPlay => {
    const { size } = board.shape;
    if (marks !== undefined) checkMarks(marks, size);
    const filled = entries === undefined ? board.cells : readEntries(entries, board);
    const solution = readEntries(solutionText, board);
    /** The set of values that the player allows. Marks in a given cell mean nothing. */
    const allowed = (cell: number): number =>
      (!board.cells[cell] && marks?.[cell]?.reduce((set, value) => set | bitOf(value), 0)) || ~0;

    const mistakes = [...solution.keys()].filter((cell) =>
      filled[cell] ? filled[cell] !== solution[cell] : (allowed(cell) & bitOf(solution[cell])) === 0,
    );
    if (mistakes.length > 0) return { status: "mistakes", cells: mistakes.map((cell) => positionOf(cell, size)) };
    const state = start.clone();
    filled.forEach((value, cell) => {
      if (value) state.place(cell, value);
      else state.remove(cell, ~allowed(cell));
    });
    return state.open === 0 ? { status: "complete" } : answer(state, start, solution);
  });
}

/** The `run` of an operation on a player's board. A puzzle's own entries and marks count unless the options have some. */
export function eachPlay<A>(
  batch: Batch,
  settings: PlaySettings,
  answer: (puzzle: Puzzle, settings: PlaySettings) => A,
): Iterable<A | Invalid> {
  return eachPuzzle(batch, (puzzle, index) => {
    const own = batch.play?.get(index);
    if (!own) return answer(puzzle, settings);
    const { entries = own.entries, marks = own.marks } = settings;
    try {
      return answer(puzzle, { ...settings, entries, marks });
    } catch (error) {
      // Bad marks in the options are wrong usage, but those of a record spoil only that record.
      if (error instanceof TypeError && marks !== settings.marks)
        return invalid(new PuzzleError("pencil-marks", error.message));
      throw error;
    }
  });
}

/** `text` is the answer in words. Each of `steps` is drawn on the player's board as it is now. */
export function describePlay(
  answer: Answer | NotInPlay,
  puzzle: Puzzle,
  text: string | undefined,
  steps: Step[],
): Description {
  if (text === undefined) return {};
  const words = { caption: text, wrong: "cells" in answer ? answer.cells : undefined };
  const scenes = steps.length > 0 ? steps.map((step) => ({ step, caption: step.text })) : [words];
  return { puzzle, lines: text.split("\n"), scenes };
}

/** Undefined for a puzzle that is not unique. */
export function notInPlayLine(answer: NotInPlay, phrases: Phrases): string | undefined {
  const say = new Wording(phrases);
  if (answer.status === "mistakes")
    return say.phrase("mistakes", { cells: answer.cells.map((cell) => say.cell(cell)) });
  return answer.status === "complete" ? phrases.complete : undefined;
}
