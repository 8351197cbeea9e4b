// Chains that pass through rules: a candidate is assumed, and followed through singles, rules, innies and outies until
// something fails. A chain's depth is the waves that this takes (assembly/reasoning/wave.ts), and the least comes first.
import { bitOf, countBits, valuesOf } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Technique } from "../model/technique.js";
import { chainReason } from "./chain-reason.js";
import { type Means, type Refuted, RULES_ONLY, WITH_LAST_PLACES, WITH_PATTERNS } from "./kernel.js";
import { LONGEST_LEFTOVER, leftoversOf } from "./leftovers.js";
import { type Premise, premisesOf } from "./premise.js";
import { Proof } from "./proof.js";
import { Trail } from "./trail.js";
import { workspaceOf } from "./workspace.js";

/** A depth must fit a byte. */
const DEEPEST = 255;
/** Each wave costs several times the one before, so the depths up to this one are tried on their own first. */
const SHALLOW = 2;
/** The most cells of innies and outies that a chain without patterns passes through. With them, one more. */
const SHORT_LEFTOVER = 4;

/** A board with no rules may be larger than the kernel takes, and has chains of its own. */
const canSearch = (state: State): boolean => state.geometry.rules.length > 0 && !workspaceOf(state).stoppedIn;

function meansOf(state: State, strength: number): Means {
  const { ofUnits, ofRules } = premisesOf(state.geometry);
  const leftovers = leftoversOf(state, [strength === WITH_PATTERNS ? LONGEST_LEFTOVER : SHORT_LEFTOVER])
    .map(({ premise }) => premise)
    .filter((premise) => premise.cells.length <= SHORT_LEFTOVER + 1 || isTight(state, premise))
    .sort((a, b) => a.cells.length - b.cells.length);
  return { premises: [...ofUnits, ...ofRules, ...leftovers], strength };
}

/** A long sum is dear to follow, and says little unless it rules out some value, on this board or on an empty one. */
function isTight(state: State, premise: Premise): boolean {
  const workspace = workspaceOf(state);
  const { all } = state.geometry;
  const { removes, candidates } = workspace.fillingsOf(premise);
  const anything = candidates.map(() => all);
  return removes || (workspace.kernel.filter(premise, anything)?.some((values) => values !== all) ?? true);
}

/** `ratings` are by depth, from 1. With patterns, the last is for any depth. Without, no chain is deeper. */
function chain(name: string, ratings: readonly number[], strength: number): Technique {
  const deepestRated = (rating: number): number => {
    const depth = ratings.filter((each) => each <= rating).length;
    return strength === WITH_PATTERNS && depth === ratings.length ? DEEPEST : depth;
  };
  return {
    name,
    rating: ratings[0],
    find(state, found) {
      if (!canSearch(state)) return;
      const workspace = workspaceOf(state);
      if (found.wantsReasons) workspace.allowForProofs();
      const { kernel, board } = workspace;
      const means = meansOf(state, strength);
      const ratingOf = (depth: number) => ratings[Math.min(depth, ratings.length) - 1];
      const [floor, limit] = [deepestRated(found.floor), deepestRated(found.bar)];
      let refuted: Refuted[] = [];
      for (let depth = Math.max(floor, 1); depth < Math.min(limit, SHALLOW + 1) && refuted.length === 0; depth++) {
        refuted = kernel.search(board, means, floor, depth);
      }
      if (refuted.length === 0) refuted = kernel.search(board, means, floor, limit);
      if (kernel.work < 0) workspace.stoppedIn = this;
      if (found.wantsReasons && found.floor === 0) refuted = mostUseful(state, refuted);
      for (const { cell, value, depth } of refuted) {
        found.remove(state, cell, bitOf(value));
        if (!found.step(ratingOf(depth))) continue;
        const proof = new Proof(state.geometry, new Trail(kernel, means, board).assume(cell, bitOf(value)));
        found.explain(chainReason(state, proof, { technique: name, rating: ratingOf(depth) }));
      }
    },
  };
}

/** Of equally short chains, those that bring a cell nearest to its value. The others mostly lead nowhere. */
function mostUseful({ marks }: State, refuted: readonly Refuted[]): Refuted[] {
  const left = Array.from(marks, countBits);
  for (const { cell } of refuted) left[cell]--;
  const cost = (cell: number) => left[cell] + countBits(marks[cell]);
  const least = Math.min(...refuted.map(({ cell }) => cost(cell)));
  return refuted.filter(({ cell }) => cost(cell) === least);
}

// Each rating is about the median that Sudoku Explainer gives the plain puzzles that need such a chain.
export const ruleConflict = /* @__PURE__ */ chain("rule-conflict", [4.6], RULES_ONLY);
export const ruleChain = /* @__PURE__ */ chain("rule-chain", [6.6, 7.2, 8.4, 8.8], WITH_LAST_PLACES);
export const ruleChainPlus = /* @__PURE__ */ chain(
  "rule-chain-plus",
  [8.9, 8.9, 9.0, 9.1, 9.2, 9.3, 9.4, 9.5],
  WITH_PATTERNS,
);

/**
 * A chain that goes on, where it would end, with what chains of its own remove. To find the shortest would take a search
 * for each candidate, so it takes the first that fails, and tries first those from which most follows.
 */
export const nestedRuleChain: Technique = {
  name: "nested-rule-chain",
  rating: 10,
  find(state, found) {
    if (!canSearch(state)) return;
    const workspace = workspaceOf(state);
    if (found.wantsReasons) workspace.allowForProofs();
    const { kernel, board } = workspace;
    const means = meansOf(state, WITH_PATTERNS);
    const trials = [...state.marks.keys()].flatMap((cell) =>
      valuesOf(state.marks[cell]).map((value) => {
        const trail = new Trail(kernel, means, board).assume(cell, bitOf(value));
        return { cell, value, trail, left: trail.boardAfter().reduce((count, values) => count + countBits(values), 0) };
      }),
    );
    for (const { cell, value, trail } of trials.sort((a, b) => a.left - b.left)) {
      if (kernel.work < 0) {
        workspace.stoppedIn = this;
        return;
      }
      if (!failsWithLemmas(trail)) continue;
      found.remove(state, cell, bitOf(value));
      const lemma = { technique: ruleChainPlus.name, rating: ruleChainPlus.rating };
      if (found.step(this.rating)) found.explain(chainReason(state, new Proof(state.geometry, trail), lemma));
      return;
    }
  },
};

function failsWithLemmas(trail: Trail): boolean {
  for (let floor = 1; !trail.hasFailed; ) {
    const known = trail.entries.length;
    const lemmas = trail.kernel.search(trail.boardAfter(), trail.means, floor, DEEPEST);
    if (lemmas.length === 0) return false;
    for (const { cell, value, depth } of lemmas.sort((a, b) => a.depth - b.depth)) {
      floor = Math.max(floor, depth);
      if (!trail.hasFailed && trail.boardAfter()[cell] & bitOf(value)) trail.assume(cell, ~bitOf(value), known);
    }
  }
  return true;
}
