// The steps that a list of techniques finds in a state: the next one, all that are open, or all the way to the end.
import { bitOf } from "./model/bits.js";
import type { State } from "./model/state.js";
import { applyEffects, type Deduction, Findings, type Groups, holdsOn, type Technique } from "./model/technique.js";
import { ruleChain, ruleConflict } from "./rules/chains.js";

/** From this rating on, techniques are general chains, which can prove again most of what any pattern shows. */
const CHAINS = 6.5;
/** Nets try assumptions, and so can prove nearly anything, at great length. */
const isNet = (technique: Technique): boolean =>
  technique.rating >= 7.5 || technique === ruleConflict || technique === ruleChain;
/** Past this rating, to find more than the easiest steps would take minutes. */
const LAST_LISTED = 8.9;

export const easiestFirst = (a: Deduction, b: Deduction): number =>
  a.rating - b.rating || a.pattern.length - b.pattern.length;

/** The easiest step of the first group that has any. Of equal ones, that with least to check. */
export function nextStep(state: State, groups: Groups): Deduction | undefined {
  const found = new Findings(0, true);
  for (const group of groups) {
    for (const technique of group) if (holdsOn(technique, state)) found.search(technique, state);
    if (found.rating > 0) return found.deductions.sort(easiestFirst)[0];
  }
  return undefined;
}

/** Takes the next step, and yields it, until the state is solved or the techniques find none. */
export function* takeSteps(state: State, groups: Groups): Generator<Deduction, void> {
  while (state.open > 0) {
    const step = nextStep(state, groups);
    if (!step) return;
    applyEffects(state, step.effects);
    yield step;
  }
}

/**
 * Every step, in the order of the groups. A technique's steps that have the same effects count as one. With `isBrief`,
 * a chain is listed only if it adds to the steps before it, and nets only if there is no other step.
 */
export function openSteps(state: State, groups: Groups, isBrief: boolean): Deduction[] {
  const steps: Deduction[] = [];
  const keys = new Set<string>();
  /** The candidates that no listed step has placed or removed. */
  const untouched = state.marks.slice();
  for (const group of groups) {
    const { rating } = group[0];
    if (isBrief && isNet(group[0]) && steps.length > 0) continue;
    const found = new Findings(LAST_LISTED, true);
    for (const technique of group) if (holdsOn(technique, state)) found.search(technique, state);
    for (const step of found.deductions.sort(easiestFirst)) {
      const effects = pairsOf(step.effects);
      const key = `${step.technique} ${effects.map(String).sort().join(" ")}`;
      const adds = effects.some(([cell, values]) => untouched[cell] & values);
      if (keys.has(key) || (isBrief && rating >= CHAINS && !adds)) continue;
      keys.add(key);
      for (const [cell, values] of effects) untouched[cell] &= ~values;
      steps.push(step);
    }
  }
  return steps;
}

/** Each cell that some effects touch, with the set of values that they place or remove there. */
function pairsOf(effects: readonly number[]): [cell: number, values: number][] {
  return Array.from({ length: effects.length / 2 }, (_, i) => {
    const [cell, argument] = effects.slice(2 * i, 2 * i + 2);
    return cell < 0 ? [~cell, bitOf(argument)] : [cell, argument];
  });
}
