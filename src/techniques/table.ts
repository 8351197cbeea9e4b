// The techniques of the rating scale. A change here changes ratings, and with them the puzzles of a seed.

import { cycle, forcingChain, xChain, xCycle, yCycle } from "./chains/alternating-chain.js";
import { cellForcingChain, dynamicChain, nishio, unitForcingChain } from "./chains/forcing-net.js";
import {
  dynamicChainPlus,
  nestedDynamicChain,
  nestedForcingChain,
  nestedMultipleChain,
} from "./chains/nested-chain.js";
import type { State } from "./model/state.js";
import type { Groups, Technique } from "./model/technique.js";
import { alignedPair, alignedTriple } from "./patterns/aligned-exclusion.js";
import { jellyfish, swordfish, xWing } from "./patterns/fish.js";
import { hiddenSingle } from "./patterns/hidden-single.js";
import {
  directHiddenPair,
  directHiddenTriple,
  hiddenPair,
  hiddenQuad,
  hiddenTriple,
} from "./patterns/hidden-subset.js";
import { claiming, directClaiming, directPointing, pointing } from "./patterns/locked-candidates.js";
import { nakedSingle } from "./patterns/naked-single.js";
import { nakedPair, nakedQuad, nakedTriple } from "./patterns/naked-subset.js";
import { xyWing, xyzWing } from "./patterns/wing.js";
import { ruleChain, ruleConflict } from "./rules/chains.js";
import { RULE_GROUPS, RULE_TECHNIQUES } from "./rules/table.js";
import { bug } from "./uniqueness/bug.js";
import { uniqueLoop, uniqueRectangle } from "./uniqueness/unique-loop.js";

export const GROUPS: Groups = [
  [hiddenSingle],
  [directPointing],
  [directClaiming],
  [directHiddenPair],
  [nakedSingle],
  [directHiddenTriple],
  [pointing],
  [claiming],
  [nakedPair],
  [xWing],
  [hiddenPair],
  [nakedTriple],
  [swordfish],
  [hiddenTriple],
  [xyWing],
  [xyzWing],
  [uniqueRectangle, uniqueLoop],
  [nakedQuad],
  [jellyfish],
  [hiddenQuad],
  [bug],
  [alignedPair],
  [xCycle, yCycle, xChain, forcingChain, cycle],
  [alignedTriple],
  [nishio],
  [cellForcingChain, unitForcingChain],
  [dynamicChain],
  [dynamicChainPlus],
  [nestedForcingChain],
  [nestedMultipleChain],
  [nestedDynamicChain],
];

/** The list that `rate` and `"scale"` use on a board. */
export const scaleFor = ({ geometry }: State): Groups => (geometry.hasRulesBeyondGroups ? RULE_GROUPS : GROUPS);

/**
 * A direct form's steps are those of its full form and a hidden single, and a conflict with a rule is a short chain.
 * Past the rating of the full form, the other need not be tried.
 */
export const FULL_FORMS = /* @__PURE__ */ new Map([
  [directPointing, pointing],
  [directClaiming, claiming],
  [directHiddenPair, hiddenPair],
  [directHiddenTriple, hiddenTriple],
  [ruleConflict, ruleChain],
]);

export const TECHNIQUES: readonly Technique[] = /* @__PURE__ */ GROUPS.flat().concat(RULE_TECHNIQUES);
