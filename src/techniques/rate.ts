// A rating is that of the hardest step, when the easiest is always taken.
//
// To choose among equally easy steps would make the rating depend on how the puzzle is shuffled. So a round takes all
// of them at once, and with them any of their group that are no harder than a step already taken.
import type { Board } from "../sudoku/board.js";
import { beyondChains, dynamicChainPlus } from "./chains/nested-chain.js";
import { type Level, levelOf } from "./levels.js";
import { type State, stateOf } from "./model/state.js";
import { Findings, holdsOn, type Technique } from "./model/technique.js";
import { beyondRules } from "./rules/table.js";
import { FULL_FORMS, GROUPS, scaleFor } from "./table.js";

export interface Rating {
  rating: number;
  level: Level;
  /** The technique of the hardest step. */
  technique: string;
  /** The rating up to and with the first placement. */
  pearl: number;
  /** The rating of the first step. */
  diamond: number;
  /** Set if the rating is only a lower bound. */
  atLeast?: true;
}

/** What a full grid needs. */
export const NO_TECHNIQUE = "none";

/** A `stopAt` that only ratings above this one reach. Ratings go in tenths, so any small margin will do. */
export const justAbove = (rating: number): number => rating + 1e-9;

type Bound = { readonly name: string; readonly rating: number };

/**
 * Fills `found` from the first group that has a step, on a state that has one solution. If there is none rated under
 * `stopAt` and before the technique `end`, returns the easiest technique that was not tried.
 */
export function findSteps(state: State, found: Findings, stopAt = Infinity, end?: Technique): Bound | undefined {
  const groups = scaleFor(state);
  for (const group of groups) {
    const easiest = group[0];
    if (!holdsOn(easiest, state)) continue;
    // The lookup is slow beside a search for singles, so it is made only where it can matter.
    if (found.floor > easiest.rating && found.floor >= (FULL_FORMS.get(easiest)?.rating ?? Infinity)) continue;
    if (easiest.rating >= stopAt || easiest === end) return easiest;
    for (const technique of group) found.search(technique, state);
    if (found.rating > 0) return undefined;
  }
  return groups === GROUPS ? beyondChains(state) : beyondRules(state);
}

/** Solves `state` round by round. `found` sees every step, and `onRound` is called before they are taken. */
export function rateState(
  state: State,
  stopAt = Infinity,
  found = new Findings(),
  onRound?: () => void,
  end?: Technique,
): Rating {
  let [rating, technique] = [0, NO_TECHNIQUE];
  let pearl: number | undefined;
  let diamond: number | undefined;
  const { open } = state;
  while (state.open > 0 && rating < stopAt) {
    found.floor = rating;
    const untried = findSteps(state, found, stopAt, end);
    if (untried) {
      if (untried.rating > rating) [rating, technique] = [untried.rating, untried.name];
      break;
    }
    if (found.rating > rating) [rating, technique] = [found.rating, found.technique];
    onRound?.();
    found.apply(state);
    diamond ??= rating;
    if (state.open < open) pearl ??= rating;
  }
  const result = { rating, level: levelOf(rating), technique, pearl: pearl ?? rating, diamond: diamond ?? rating };
  return state.open > 0 ? { ...result, atLeast: true } : result;
}

/**
 * Rates a board that is known to have one solution. As soon as the rating is known to reach `stopAt`, returns that
 * lower bound with `atLeast`. Throws `PuzzleError` for a board that the techniques do not take.
 */
export const rateBoard = (board: Board, stopAt = Infinity): Rating => rateState(stateOf(board), stopAt);

/** The same, but it also stops where dynamic chains do. The chains after those take seconds on a large board. */
export const rateBoardQuickly = (board: Board, stopAt = Infinity): Rating =>
  rateState(stateOf(board), stopAt, undefined, undefined, dynamicChainPlus);
