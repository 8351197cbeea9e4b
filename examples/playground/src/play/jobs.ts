import { explain, generate, type HintResult, hint, rate, techniqueNames } from "gridlane";
import type { Language } from "../words/say.js";
import type { Kind } from "./kinds.js";
import { cellOf, codeOf, fromCode, type Playable, toPuzzle } from "./puzzle.js";
import { blankSheet, hasMarksEverywhere, markAll, readyFor, type Sheet, takeStep } from "./sheet.js";

/** With a `day` as its seed, everyone gets the same puzzle. One for practice starts where its technique is needed. */
export function* makePuzzle(kind: Kind, day: string | undefined) {
  const { puzzle, rules } = generate({ ...kind, seed: day });
  const code = codeOf(puzzle, rules) as string;
  const { technique } = kind;
  yield { code, day, technique, start: technique && startOfPractice(fromCode(code) as Playable, technique) };
}

function startOfPractice(puzzle: Playable, technique: string): Sheet | undefined {
  const page = pagesOf(puzzle, "en").pages.find(({ step }) => step.technique === technique);
  return page && markAll(puzzle, page.sheet);
}

export function* nameTechniques(language: Language) {
  yield techniqueNames(language);
}

export function* ratePuzzle(puzzle: Playable) {
  yield rate(toPuzzle(puzzle));
}

/** The answer, and the sheet on which to show it. Notes are the player's own affair, and never a mistake. */
export function* findHint(
  puzzle: Playable,
  sheet: Sheet,
  language: Language,
): Generator<{ answer: HintResult; sheet: Sheet }> {
  const ask = ({ digits, marks, isMarked }: Sheet) =>
    hint(toPuzzle(puzzle), { entries: digits, marks: isMarked ? marks : undefined, techniques: "player", language });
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
function pagesOf(puzzle: Playable, language: Language) {
  const answer = explain(toPuzzle(puzzle), { techniques: "player", language });
  if (!("steps" in answer)) throw new Error("only a puzzle with one solution can be explained");
  let sheet = blankSheet(puzzle);
  const pages = answer.steps.map((step) => {
    const before = readyFor(puzzle, sheet, step);
    sheet = takeStep(puzzle, before, step);
    return { step, sheet: before };
  });
  return { pages, isPartial: answer.stuck === true };
}

export function* explainPuzzle(puzzle: Playable, language: Language) {
  yield pagesOf(puzzle, language);
}
