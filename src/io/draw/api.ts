import { quote } from "../../errors.js";
import { checkKeys, wholeNumber } from "../../options.js";
import { checkMarks, type PencilMarks, readEntries } from "../../sudoku/player.js";
import { parseBoard } from "../../sudoku/read.js";
import type { Grid, Puzzle } from "../../sudoku/types.js";
import type { DrawnStep } from "./digits.js";
import { pictureOf } from "./picture.js";
import type { Language } from "./rules/table.js";
import { documentOf } from "./sheet.js";

export interface DrawOptions {
  /** Digits to show beside the givens: a solution, or a player's. */
  entries?: Grid | undefined;
  /** Pencil marks: a list of values for each cell, row by row. */
  marks?: PencilMarks | undefined;
  /** From `hint` or `explain`. Its `text` goes below the board. */
  step?: DrawnStep | undefined;
  /** It goes above the board. */
  title?: string | undefined;
  /** That of the legend. The default is `"en"`. */
  language?: Language | undefined;
}

/** A puzzle and its rules as an SVG document. Throws `PuzzleError` if it cannot be read, but lets givens clash. */
export function drawPuzzle(puzzle: Puzzle, options: DrawOptions = {}): string {
  checkKeys(options, ["entries", "marks", "step", "title", "language"]);
  const { entries, marks, step, title, language = "en" } = options;
  if (language !== "en" && language !== "ja")
    throw new RangeError(`language must be "en" or "ja", not ${quote(language)}`);
  const board = parseBoard(puzzle);
  if (marks !== undefined) checkMarks(marks, board.shape.size);
  if (step !== undefined) checkStep(step, board.shape.size);
  for (const [name, words] of Object.entries({ title, "step.text": step?.text })) {
    if (typeof (words ?? "") !== "string") throw new TypeError(`${name} must be text, not ${quote(words)}`);
  }
  const contents = { entries: entries === undefined ? undefined : readEntries(entries, board), marks, step };
  return documentOf([pictureOf(board, contents, { title, caption: step?.text }, language)]);
}

function checkStep(step: DrawnStep, size: number): void {
  const { placed, removed, pattern, units = [], links = [] } = step ?? {};
  if (![placed, removed, pattern, units, links].every(Array.isArray)) {
    throw new TypeError("step must have the lists placed, removed and pattern, as one from hint or explain does");
  }
  const marks = [...placed, ...removed, ...pattern, ...links.flatMap(({ from, to }) => [from, to])];
  for (const mark of marks) wholeNumber("a value in step", mark?.value, 1, size);
  for (const cell of [
    ...marks.map((mark) => mark.cell),
    ...units.flat(),
    ...Object.values(step.facts?.cells ?? {}).flat(),
  ]) {
    for (const index of [cell?.[0], cell?.[1]]) wholeNumber("a row or column in step", index, 0, size - 1);
  }
}
