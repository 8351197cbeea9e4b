// Makes a technique from a user's function. What it returns is checked against the solution, so that a fault in the
// function never reaches a player as a hint.
import { positionName, quote } from "../errors.js";
import { positionOf } from "../sudoku/shape.js";
import { bitOf } from "./model/bits.js";
import type { Candidate, State } from "./model/state.js";
import type { Findings, Technique } from "./model/technique.js";
import { type BoardView, blaming, type Choice, readChoices, readEffects, UnsoundError, viewOf } from "./model/view.js";

/** A step of a user's own technique. */
export interface OwnStep {
  placed?: readonly Choice[] | undefined;
  removed?: readonly Choice[] | undefined;
  /** The candidates that the reasoning rests on. */
  pattern?: readonly Choice[] | undefined;
  /** Why the step holds. The sentence that lists `removed` is added to it. */
  text?: string | undefined;
  /** By default, that of the technique before it in the list. */
  rating?: number | undefined;
}

/** Gives a step, a list of steps or nothing. The function's name is that of the technique. */
export type OwnTechnique = (board: BoardView) => OwnStep | readonly OwnStep[] | undefined;

export function ownTechnique(find: OwnTechnique, usualRating: number, solution: Uint8Array): Technique {
  const name = find.name || "unnamed";
  const label = `the technique ${name}`;
  return {
    name,
    rating: usualRating,
    find(state, found) {
      const { size } = state.geometry;
      const read = (step: OwnStep) => readStep(step, size, usualRating);
      for (const step of blaming(label, () => [find(viewOf(state)) || []].flat().map(read))) {
        const at = (cell: number) => positionName(positionOf(cell, size));
        const lost = step.removed.find(([cell, value]) => solution[cell] === value && state.marks[cell] !== 0);
        if (lost) throw new UnsoundError(`${label} removed ${lost[1]} from ${at(lost[0])}, where the solution has it`);
        const wrong = step.placed.find(([cell, value]) => solution[cell] !== value);
        if (wrong) {
          const [cell, value] = wrong;
          throw new UnsoundError(`${label} placed ${value} in ${at(cell)}, where the solution has ${solution[cell]}`);
        }
        report(state, found, step);
      }
    },
  };
}

function readStep(step: OwnStep, size: number, usualRating: number) {
  const effects = readEffects(step, size);
  const { text, rating = usualRating, pattern } = step;
  if (text !== undefined && typeof text !== "string") throw new TypeError(`text must be a string, not ${quote(text)}`);
  if (!(Number.isFinite(rating) && rating > 0)) throw new RangeError(`rating must be above 0, not ${quote(rating)}`);
  return { ...effects, pattern: readChoices(pattern, size), text, rating };
}

function report(state: State, found: Findings, step: ReturnType<typeof readStep>): void {
  const { text, rating, pattern } = step;
  const placed = step.placed.filter(([cell]) => state.marks[cell] !== 0);
  for (const [cell, value] of placed) found.place(cell, value);
  for (const [cell, value] of step.removed) found.remove(state, cell, bitOf(value));
  if (!found.step(rating)) return;
  const holds = ([cell, value]: Candidate) => ({
    phrase: "cell-holds",
    cells: { cell: [cell] },
    values: { value: [value] },
  });
  const cells = { pattern: [...new Set(pattern.map(([cell]) => cell))] };
  const facts =
    placed.length > 0
      ? { phrase: "own-placement", cells, parts: { placed: placed.map(holds) } }
      : { phrase: "own-removal", cells };
  found.explain({ facts, pattern, ...(text !== undefined && { text }) });
}
