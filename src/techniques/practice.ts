// Whether a puzzle is one on which to practise a technique.
import type { Board } from "../sudoku/board.js";
import { checkName } from "./choice.js";
import { stateOf } from "./model/state.js";
import { applyEffects, Findings, holdsOn } from "./model/technique.js";
import { nextStep } from "./open-steps.js";
import { hiddenSingle } from "./patterns/hidden-single.js";
import { nakedSingle } from "./patterns/naked-single.js";
import { playerFor } from "./player.js";

/** Throws unless the name is that of a technique that `"player"` uses on such a board. */
export function checkPractice(name: unknown, empty: Board): string {
  const technique = checkName(name);
  const state = stateOf(empty);
  if (
    holdsOn(technique, state) &&
    playerFor(state)
      .flat()
      .some((used) => used.name === name)
  )
    return technique.name;
  throw new RangeError(`${technique.name} is not used on a board with these regions and rules`);
}

/**
 * How the `"player"` explanation of a unique puzzle uses a technique. `"hardest"`: it needs nothing that players learn
 * later. `"first"`: it does, but only after the technique. Undefined: it needs a later one first, or ends without it.
 */
export function useOf(board: Board, name: string): "hardest" | "first" | undefined {
  const state = stateOf(board);
  const all = playerFor(state);
  const groups = all.slice(0, all.findLastIndex((group) => group.some((technique) => technique.name === name)) + 1);
  // Singles end in the same state in any order, so they are taken many at a time and with no reasons.
  const singles = [hiddenSingle, nakedSingle].filter(
    (single, index) => groups[index]?.length === 1 && groups[index][0] === single,
  );
  const found = new Findings();
  let isUsed = false;
  while (state.open > 0) {
    const single = singles.find((technique) => found.search(technique, state));
    const step = single ? undefined : nextStep(state, groups.slice(singles.length));
    if (single) found.apply(state);
    else if (step) applyEffects(state, step.effects);
    else return isUsed ? "first" : undefined;
    isUsed ||= (single?.name ?? step?.technique) === name;
  }
  return isUsed ? "hardest" : undefined;
}
