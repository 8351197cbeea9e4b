import { explain, generate, type HintResult, hint, type Level, rate } from "gridlane";
import { cellOf, codeOf, type Playable, toPuzzle } from "./puzzle.js";
import { blankSheet, hasMarksEverywhere, readyFor, type Sheet, takeStep } from "./sheet.js";

/** With a `day` as its seed, everyone gets the same puzzle. */
export function* makePuzzle(level: Level, day: string | undefined) {
  yield { code: codeOf(generate({ level, seed: day, symmetry: "rotate-180" }).puzzle) as string, day };
}

export function* ratePuzzle(puzzle: Playable) {
  yield rate(toPuzzle(puzzle));
}

/** The answer, and the sheet on which to show it. Notes are the player's own affair, and never a mistake. */
export function* findHint(puzzle: Playable, sheet: Sheet): Generator<{ answer: HintResult; sheet: Sheet }> {
  const ask = ({ digits, marks, isMarked }: Sheet) =>
    hint(toPuzzle(puzzle), { entries: digits, marks: isMarked ? marks : undefined });
  // A player who marks every cell by hand means the marks as candidates, unless they turn out to leave digits out.
  const byHand = { ...sheet, isMarked: true };
  const meant = !sheet.isMarked && hasMarksEverywhere(sheet) && ask(byHand).status === "step" ? byHand : sheet;
  const answer = ask(meant);
  if (answer.status === "step") yield { answer, sheet: readyFor(puzzle, meant, answer.step) };
  else if (answer.status !== "mistakes") yield { answer, sheet };
  else {
    // A wrong entry covers marks in its peers, which are then not at fault themselves.
    const entries = answer.cells.filter((cell) => sheet.digits[cellOf(cell)]);
    yield { answer: entries.length > 0 ? { ...answer, cells: entries } : answer, sheet };
  }
}

/** Each step from the givens on, with the sheet as it is just before it. */
export function* explainPuzzle(puzzle: Playable) {
  const answer = explain(toPuzzle(puzzle));
  if (!("steps" in answer)) throw new Error("only a puzzle with one solution can be explained");
  let sheet = blankSheet(puzzle);
  const pages = answer.steps.map((step) => {
    const before = readyFor(puzzle, sheet, step);
    sheet = takeStep(puzzle, before, step);
    return { step, sheet: before };
  });
  yield { pages, isPartial: answer.atLeast === true };
}
