// The steps of `"scale"`, one at a time, as a person takes them.
//
// `rate` works in rounds, each of which takes all the equally easy steps together. Taking one step at a time nearly
// always needs the same rating, but not always: a step taken alone may spoil a unique rectangle or lengthen a chain.
// Steps are then borrowed from the rating's rounds. They still hold, as they follow from the givens.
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
 * The next step for a player who has brought a unique puzzle from `start` to `state`. A puzzle that needs no chain never
 * gets a step above its rating. One that does may get a longer chain: to rule that out would double the time of a hint.
 */
export function hintAt(start: State, state: State): Deduction | undefined {
  const easiest = easiestStep(state);
  const [path, found] = [start.clone(), new Findings()];
  // The start of the last round that the player has reached. Reasons are costly, so only that round's are built.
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
  return firstLeft(round.deductions.sort(byRating), state);
}

/** Whether `state` has every value that `other` has, and no candidate that it lacks. */
const isAsFar = (state: State, other: State): boolean =>
  state.marks.every((values, cell) => (values & ~other.marks[cell]) === 0);

const byRating = (a: Deduction, b: Deduction): number => a.rating - b.rating;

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
  // These steps avoided the rating's hardest one. So follow the rounds as far as that step, and go on from there.
  return { ...rated, steps: play(borrowed().slice(0, borrowed().findIndex(isHardest) + 1)) };
}

function stepsInRounds(start: State): Deduction[] {
  const found = new Findings(0, true);
  const steps: Deduction[] = [];
  rateState(start.clone(), Infinity, found, () => steps.push(...found.deductions.sort(byRating)));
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
