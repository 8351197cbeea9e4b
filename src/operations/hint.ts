import { type Position, PuzzleError, positionName } from "../errors.js";
import { checkKeys } from "../options.js";
import { invalid } from "../sudoku/batch.js";
import { checkMarks, type PencilMarks, readEntries } from "../sudoku/player.js";
import { positionOf } from "../sudoku/shape.js";
import { isList } from "../sudoku/tokens.js";
import type { Grid, Play, Puzzle } from "../sudoku/types.js";
import { hintAt } from "../techniques/explain.js";
import { bitOf } from "../techniques/model/bits.js";
import { list } from "../techniques/model/words.js";
import { en } from "../techniques/phrases/en/index.js";
import { type Step, stepLines, stepOf } from "../techniques/step.js";
import type { Operation } from "./operation.js";
import {
  eachPuzzle,
  ifUnique,
  type NotUnique,
  type RateOptions,
  type RateSettings,
  rateSettings,
} from "./unique-state.js";

const KEYS = ["entries", "marks", "maxGuesses"];

export interface HintOptions extends RateOptions {
  /** The values that the player has filled in, written as the puzzle is. It may hold the givens too. */
  entries?: Grid | undefined;
  /** For each cell, in one list or in rows, the values that the player has left in it. None is a cell not yet marked. */
  marks?: readonly CellMarks[] | readonly (readonly CellMarks[])[] | undefined;
}

type CellMarks = ArrayLike<number> | ReadonlySet<number> | null | undefined;

export type HintResult =
  | { status: "step"; step: Step }
  | { status: "mistakes"; cells: Position[] }
  | { status: "complete" }
  | { status: "stuck" }
  | NotUnique;

interface Settings extends RateSettings {
  entries: Grid | undefined;
  marks: PencilMarks | undefined;
}

/** The player's mistakes or, if there are none, the easiest next step. */
export function hint(puzzle: Puzzle, options: HintOptions = {}): HintResult {
  checkKeys(options, KEYS);
  return hintOne(puzzle, settingsOf(options));
}

function settingsOf({ entries, marks, maxGuesses }: HintOptions): Settings {
  const lists = { entries: asArrays(entries, 2), marks: joinRows(asArrays(marks, 3)) };
  return { ...rateSettings({ maxGuesses }), ...lists } as Settings;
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

function hintOne(puzzle: Puzzle, { entries, marks, maxGuesses }: Settings): HintResult {
  return ifUnique(puzzle, maxGuesses, (start, board, solutionText): HintResult => {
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
    if (state.open === 0) return { status: "complete" };
    const step = hintAt(start, state);
    return step ? { status: "step", step: stepOf(step, state) } : { status: "stuck" };
  });
}

/** The entries and marks that a record came with count unless the options have their own. Bad ones spoil it alone. */
function hintWithOwn(puzzle: Puzzle, own: Play, settings: Settings): HintResult {
  const { entries = own.entries, marks = own.marks } = settings;
  try {
    return hintOne(puzzle, settingsOf({ ...settings, entries, marks }));
  } catch (error) {
    if (error instanceof TypeError && !settings.marks) return invalid(new PuzzleError("pencil-marks", error.message));
    throw error;
  }
}

function sentence(answer: HintResult): string | undefined {
  if (answer.status === "step") return stepLines(answer.step).join("\n");
  if (answer.status === "mistakes") return `Something is wrong in ${list(answer.cells.map(positionName))}.`;
  if (answer.status === "complete") return "The puzzle is complete.";
  return answer.status === "stuck" ? en.stuck : undefined;
}

export const hintOperation: Operation<Settings, HintResult> = {
  name: "hint",
  keys: KEYS,
  check: settingsOf,
  perTask: () => 256,
  run: (batch, settings) =>
    eachPuzzle(batch, (puzzle, index) => {
      const own = batch.play?.get(index);
      return own ? hintWithOwn(puzzle, own, settings) : hintOne(puzzle, settings);
    }),
  statuses: { step: 0, mistakes: 0, complete: 0, stuck: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: {
    fields: { step: "data", cells: "data" },
    line: sentence,
    describe(answer, puzzle) {
      const text = sentence(answer);
      if (text === undefined) return {};
      const wrong = answer.status === "mistakes" ? answer.cells : undefined;
      const scene =
        answer.status === "step" ? { step: answer.step, caption: answer.step.text } : { wrong, caption: text };
      return { puzzle, lines: [text], scenes: [scene] };
    },
  },
};
