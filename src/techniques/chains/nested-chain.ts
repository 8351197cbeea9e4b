// Dynamic chains that go on, when singles run out, by pointing and pairs, and then by inner chains.
import { countBits } from "../model/bits.js";
import type { State } from "../model/state.js";
import type { Technique } from "../model/technique.js";
import { type ChainSearch, DYNAMIC_LINKS, proofWords, report, searchChains } from "./kernel.js";
import { type Kind, NESTED_KINDS, proofReason } from "./lemmas.js";
import { DYNAMIC, NESTED_DYNAMIC, NESTED_MULTIPLE, NESTED_PLAIN, PLUS, readProof } from "./proof.js";

/** Its lemmas have `NESTED_DYNAMIC` lemmas. That solves any puzzle of trial-and-error depth 3. */
const DEEPEST = 2 * NESTED_DYNAMIC;

/**
 * How deep a state is searched, by its number of candidates, so that large boards take bounded time and memory.
 * A 9×9 with 17 givens has about 310 candidates, and a hard 16×16 about 750.
 */
function deepestReach({ marks, geometry }: State): number {
  const candidates = marks.reduce((sum, values) => sum + countBits(values), 0);
  if (geometry.size <= 9) return candidates <= 400 ? DEEPEST : NESTED_DYNAMIC;
  return candidates <= 400 ? NESTED_DYNAMIC : candidates <= 1000 ? NESTED_MULTIPLE : DYNAMIC;
}

/** What a state needs at least, when none of these techniques has a step for it. */
export const beyondChains = (state: State): Kind =>
  NESTED_KINDS[Math.min(deepestReach(state) + 1, NESTED_DYNAMIC) - PLUS];

function nested(first: number, last = first): Technique {
  const { name, rating } = NESTED_KINDS[first - PLUS];
  const searchOf = (reach: number): ChainSearch => ({
    rating,
    links: DYNAMIC_LINKS,
    memory: (kernel) => kernel.chainsPlanNested(reach),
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

export const dynamicChainPlus = /* @__PURE__ */ nested(PLUS);
export const nestedForcingChain = /* @__PURE__ */ nested(NESTED_PLAIN);
export const nestedMultipleChain = /* @__PURE__ */ nested(NESTED_MULTIPLE);
export const nestedDynamicChain = /* @__PURE__ */ nested(NESTED_DYNAMIC, DEEPEST);
