// Every technique, in the order in which players learn them: singles, then patterns, then chains. Nothing here has a
// part in any rating, so a new technique may go anywhere.
import { remotePairs } from "./bivalue/remote-pairs.js";
import { wWing } from "./bivalue/w-wing.js";
import { xyChain } from "./bivalue/xy-chain.js";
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
import { RULE_TECHNIQUES, withPatterns } from "./rules/table.js";
import { alsXyWing } from "./sets/als-xy-wing.js";
import { alsXz } from "./sets/als-xz.js";
import { sueDeCoq } from "./sets/sue-de-coq.js";
import { emptyRectangle } from "./single-value/empty-rectangle.js";
import { finnedJellyfish, finnedSwordfish, finnedXWing } from "./single-value/finned-fish.js";
import { simpleColouring } from "./single-value/simple-colouring.js";
import { skyscraper } from "./single-value/skyscraper.js";
import { turbotFish } from "./single-value/turbot-fish.js";
import { twoStringKite } from "./single-value/two-string-kite.js";
import { GROUPS } from "./table.js";
import { bug } from "./uniqueness/bug.js";
import { hiddenRectangle } from "./uniqueness/hidden-rectangle.js";
import { uniqueLoop, uniqueRectangle } from "./uniqueness/unique-loop.js";

/** A special case comes before the technique that covers it, or it would never be shown: remote pairs, for one. */
const PATTERNS: readonly Technique[] = [
  hiddenSingle,
  nakedSingle,
  directPointing,
  directClaiming,
  pointing,
  claiming,
  nakedPair,
  directHiddenPair,
  hiddenPair,
  nakedTriple,
  directHiddenTriple,
  hiddenTriple,
  xWing,
  nakedQuad,
  hiddenQuad,
  swordfish,
  remotePairs,
  skyscraper,
  twoStringKite,
  turbotFish,
  xyWing,
  emptyRectangle,
  xyzWing,
  wWing,
  uniqueRectangle,
  bug,
  hiddenRectangle,
  uniqueLoop,
  simpleColouring,
  finnedXWing,
  jellyfish,
  finnedSwordfish,
  finnedJellyfish,
  sueDeCoq,
  xyChain,
  alignedPair,
  alsXz,
  alsXyWing,
  alignedTriple,
];

/** The patterns, and then the chains of the scale in their own order. */
const PLAYER: Groups = /* @__PURE__ */ (() => [
  ...PATTERNS.map((technique) => [technique]),
  ...GROUPS.filter(([technique]) => !PATTERNS.includes(technique)),
])();

const WITH_RULES = /* @__PURE__ */ withPatterns(PATTERNS);

/** The list that `"player"` stands for on a board. */
export const playerFor = ({ geometry }: State): Groups => (geometry.hasRulesBeyondGroups ? WITH_RULES : PLAYER);

/** Every technique that has a name. */
export const ALL_TECHNIQUES: readonly Technique[] = /* @__PURE__ */ PLAYER.flat().concat(RULE_TECHNIQUES);

export const techniqueNamed = (name: unknown): Technique | undefined =>
  ALL_TECHNIQUES.find((technique) => technique.name === name);
