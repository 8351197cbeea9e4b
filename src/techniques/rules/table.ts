// The scale for a board whose rules ask more than that values differ. docs/variant-hints.md explains the ratings.
import type { State } from "../model/state.js";
import type { Groups, Technique } from "../model/technique.js";
import { jellyfish, swordfish, xWing } from "../patterns/fish.js";
import { hiddenSingle } from "../patterns/hidden-single.js";
import { hiddenPair, hiddenQuad, hiddenTriple } from "../patterns/hidden-subset.js";
import { claiming, pointing } from "../patterns/locked-candidates.js";
import { nakedSingle } from "../patterns/naked-single.js";
import { nakedPair, nakedQuad, nakedTriple } from "../patterns/naked-subset.js";
import { xyWing, xyzWing } from "../patterns/wing.js";
import { cageCombination, cagePointing } from "./cages.js";
import { nestedRuleChain, ruleChain, ruleChainPlus, ruleConflict } from "./chains.js";
import { innies, inniesAndOuties, outies } from "./innies.js";
import { ruleCandidates, rulePointing } from "./one-rule.js";
import { workspaceOf } from "./workspace.js";

/** A variant is played with pencil marks from the start, which make a cell's last candidate easy to see. */
const markedSingle: Technique = /* @__PURE__ */ Object.assign({}, nakedSingle, { rating: 1.3 });

/** By their easiest steps. Their ratings overlap, so they are searched together. */
const PATTERNS: readonly Technique[] = [
  hiddenSingle,
  cageCombination,
  ruleCandidates,
  markedSingle,
  cagePointing,
  innies,
  outies,
  rulePointing,
  inniesAndOuties,
  pointing,
  claiming,
  nakedPair,
  xWing,
  hiddenPair,
  nakedTriple,
  swordfish,
  hiddenTriple,
  xyWing,
  xyzWing,
];

/** The patterns, for their steps up to a rating. While there are such steps, nobody pays for a search for harder ones. */
function patternsUpTo(most: number): Technique[] {
  return PATTERNS.filter(({ rating }) => rating <= most).map((technique) => ({
    ...technique,
    find(state, found) {
      const { bar } = found;
      found.bar = Math.min(bar, most);
      technique.find(state, found);
      if (found.rating === 0) found.bar = bar;
    },
  }));
}

const PATTERN_GROUPS: Groups = /* @__PURE__ */ (() => [
  patternsUpTo(1.3),
  patternsUpTo(1.5),
  patternsUpTo(2.4),
  PATTERNS,
])();

/** The next step is the easiest of the first group that has any. */
export const RULE_GROUPS: Groups = /* @__PURE__ */ PATTERN_GROUPS.concat([
  [ruleConflict],
  [nakedQuad],
  [jellyfish],
  [hiddenQuad],
  [ruleChain],
  [ruleChainPlus],
  [nestedRuleChain],
]);

/** The techniques that only such a board has. */
export const RULE_TECHNIQUES: readonly Technique[] = [
  cageCombination,
  ruleCandidates,
  cagePointing,
  innies,
  outies,
  rulePointing,
  inniesAndOuties,
  ruleConflict,
  ruleChain,
  ruleChainPlus,
  nestedRuleChain,
];

/** The same groups, with any other patterns that players know before the chains. */
export function withPatterns(patterns: readonly Technique[]): Groups {
  const names = new Set(PATTERNS.map(({ name }) => name));
  const others = patterns.filter(({ name, assumesUnique }) => !names.has(name) && !assumesUnique);
  const chains = [ruleConflict, ruleChain, ruleChainPlus, nestedRuleChain];
  return [...PATTERN_GROUPS, ...[...others, ...chains].map((technique) => [technique])];
}

/** What a state needs at least, when none of the groups has a step for it. */
export const beyondRules = (state: State): Technique => workspaceOf(state).stoppedIn ?? nestedRuleChain;
