// Steps one at a time, as a person takes them.
//
// Taking one easiest step at a time nearly always meets the rating. But a rating takes equal steps together, and so now
// and then passes through other states: a step taken alone may spoil a unique rectangle or lengthen a chain. Then steps
// are borrowed from the rating's rounds. They still hold, as they follow from the givens.
import { xCycle } from "./chains/alternating-chain.js";
import { bitOf } from "./model/bits.js";
import type { State } from "./model/state.js";
import { applyEffects, type Deduction, Findings } from "./model/technique.js";
import { findSteps, type Rating, rateState } from "./rate.js";

/** Of the easiest steps, the one with least to check. Undefined if the techniques find none. */
export function easiestStep(state: State): Deduction | undefined {
  const found = new Findings(0, true);
  findSteps(state, found);
  return found.deductions.sort((a, b) => a.pattern.length - b.pattern.length)[0];
}

/**
 * The next step for a player who has brought a unique puzzle from `start` to `state`. It is above the rating only if both
 * are those of chains: to search again for every earlier chain would double the time of a hint, for a few tenths.
 */
export function hintAt(start: State, state: State): Deduction | undefined {
  const easiest = easiestStep(state);
  const [path, found] = [start.clone(), new Findings()];
  // The last round that the player has come up to. Only its steps are ever put into words.
  const reached = { state: start.clone(), floor: 0 };
  const stopAt = easiest ? Math.min(easiest.rating, xCycle.rating) : Infinity;
  const { rating } = rateState(path, stopAt, found, () => {
    if (!isAsFar(state, path)) return;
    reached.state.copy(path);
    reached.floor = found.floor;
  });
  if (rating >= stopAt) return easiest;
  const round = new Findings(reached.floor, true);
  findSteps(reached.state, round);
  return firstLeft(round.deductions.sort(easiestFirst), state);
}

/** Whether `state` has every value that `other` has, and no candidate that it lacks. */
const isAsFar = (state: State, other: State): boolean =>
  state.marks.every((values, cell) => (values & ~other.marks[cell]) === 0);

const easiestFirst = (a: Deduction, b: Deduction): number => a.rating - b.rating;

/** The rating of a state that has one solution, and steps whose hardest has that rating. */
export function explainState(start: State): Rating & { steps: Deduction[] } {
  const rated = rateState(start.clone());
  let rounds: Deduction[] | undefined;
  const borrowed = () => (rounds ??= stepsInRounds(start));

  const play = (opening: readonly Deduction[]): Deduction[] => {
    const state = start.clone();
    const steps: Deduction[] = [];
    while (state.open > 0) {
      const next = firstLeft(opening, state) ?? easiestStep(state);
      const step = next && next.rating <= rated.rating ? next : firstLeft(borrowed(), state);
      if (!step) break;
      applyEffects(state, step.effects);
      steps.push(step);
    }
    return steps;
  };

  const isHardest = (step: Deduction) => step.rating === rated.rating;
  const steps = play([]);
  if (rated.atLeast || steps.length === 0 || steps.some(isHardest)) return { ...rated, steps };
  // The easiest steps got round the hardest, so the rounds lead the way up to it.
  return { ...rated, steps: play(borrowed().slice(0, borrowed().findIndex(isHardest) + 1)) };
}

function stepsInRounds(start: State): Deduction[] {
  const found = new Findings(0, true);
  const steps: Deduction[] = [];
  rateState(start.clone(), Infinity, found, () => steps.push(...found.deductions.sort(easiestFirst)));
  return steps;
}

/** The first of these steps that would still change the state, without the candidates that are gone. */
function firstLeft(steps: readonly Deduction[], state: State): Deduction | undefined {
  const step = steps.find((one) => effectsLeft(one, state).length > 0);
  if (!step) return undefined;
  const pattern = step.pattern.filter(([cell, value]) => state.marks[cell] & bitOf(value));
  return { ...step, effects: effectsLeft(step, state), pattern };
}

/** The effects of a step that earlier steps have not had. */
function effectsLeft({ effects }: Deduction, { cells, marks }: State): number[] {
  const left = [];
  for (let i = 0; i < effects.length; i += 2) {
    const [cell, argument] = [effects[i], effects[i + 1]];
    if (cell < 0 && !cells[~cell]) left.push(cell, argument);
    if (cell >= 0 && marks[cell] & argument) left.push(cell, marks[cell] & argument);
  }
  return left;
}
