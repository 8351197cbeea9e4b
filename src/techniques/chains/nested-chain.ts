// Dynamic chains that go on, when singles run out, by pointing and pairs, and then by inner chains.
import { countBits } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Technique } from "../model/technique.js";
import { ALL_LINKS, type ChainSearch, proofWords, report, searchChains } from "./kernel.js";
import { proofReason } from "./nested/lemmas.js";
import { readProof } from "./nested/proof.js";
import { DYNAMIC, type Kind, NESTED_DYNAMIC, NESTED_MULTIPLE, NESTED_PLAIN, nestedKind, PLUS } from "./nested/reach.js";

/** The reach whose lemmas are `NESTED_DYNAMIC`. It solves any puzzle of trial-and-error depth 3. */
const DEEPEST = 8;

/**
 * How deep a state is searched, by its number of candidates, so that large boards take bounded time and memory.
 * A hard 9×9 has about 230 candidates, and a hard 16×16 about 750.
 */
function deepestReach({ marks, geometry }: State): number {
  const candidates = marks.reduce((sum, values) => sum + countBits(values), 0);
  if (geometry.size <= 9) return candidates <= 320 ? DEEPEST : NESTED_DYNAMIC;
  return candidates <= 400 ? NESTED_DYNAMIC : candidates <= 1000 ? NESTED_MULTIPLE : DYNAMIC;
}

/** What a state needs at least, when none of these techniques has a step for it. */
export const beyondChains = (state: State): Kind => nestedKind(deepestReach(state) + 1);

/** A technique that tries each reach from `first` to `last`, until one has a step. */
export function nestedChain(first: number, last = first): Technique {
  const { name, rating } = nestedKind(first);
  const searchOf = (reach: number): ChainSearch => ({
    rating,
    links: ALL_LINKS,
    run: (kernel, _, floor, limit) => kernel.chainsNested(reach, floor, limit),
  });
  return {
    name,
    rating,
    find(state, found) {
      for (let reach = first; reach <= Math.min(last, deepestReach(state)); reach++) {
        const [graph, conclusions] = searchChains(searchOf(reach), state, found);
        for (const { literal, rating } of conclusions) {
          report(graph, literal, found);
          if (!found.step(rating)) continue;
          found.explain(proofReason(graph, readProof(graph, proofWords(literal, reach)), literal));
        }
        if (conclusions.length > 0) return;
      }
    },
  };
}

export const dynamicChainPlus = /* @__PURE__ */ nestedChain(PLUS);
export const nestedForcingChain = /* @__PURE__ */ nestedChain(NESTED_PLAIN);
export const nestedMultipleChain = /* @__PURE__ */ nestedChain(NESTED_MULTIPLE);
export const nestedDynamicChain = /* @__PURE__ */ nestedChain(NESTED_DYNAMIC, DEEPEST);
