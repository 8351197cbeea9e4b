// Proofs with several branches: an assumption that contradicts itself, or a consequence that every case shares.
// In a dynamic chain, candidates that a branch has made false count as gone, which makes new links. Nishio is that on
// one value.
import type { Reason, Technique } from "../model/technique.js";
import { type Branch, branchFacts, branchOf, chainReason, groupFacts, inReadingOrder, startsOf } from "./branch.js";
import type { Graph } from "./graph.js";
import {
  ALL_LINKS,
  type ChainSearch,
  type Conclusion,
  DYNAMIC_IN_UNITS,
  PLAIN_LINKS,
  report,
  searchChains,
} from "./kernel.js";

// A conclusion's `first`, as in assembly/chains/forcing.ts. Any other is a consequence of every member of a group.
export const CONTRADICTION = 0;
const EITHER_WAY = 1;

function net(name: string, search: ChainSearch): Technique {
  return {
    name,
    rating: search.rating,
    find(state, found) {
      const [graph, conclusions] = searchChains(search, state, found);
      for (const conclusion of conclusions) {
        report(graph, conclusion.literal, found);
        if (found.step(conclusion.rating)) found.explain(reason(graph, conclusion, search.links));
      }
    },
  };
}

function reason(graph: Graph, { literal, first: kind, second: subject }: Conclusion, links: number): Reason {
  const both = [subject * 2, subject * 2 + 1];
  if (kind === CONTRADICTION) {
    const branch = branchOf(graph, literal ^ 1, both, links);
    const [cell, value] = graph.candidate(subject);
    const facts = {
      phrase: "chain-contradiction",
      cells: { start: startsOf(graph, [branch]), contradiction: [cell] },
      values: { value: [value] },
      parts: { branches: [branchFacts(graph, branch)] },
    };
    return chainReason(graph, [branch], facts, literal);
  }
  const sources = kind === EITHER_WAY ? both : graph.members.of(subject).map((member) => member * 2);
  const branches = sources.map((source) => branchOf(graph, source, [literal], links));
  return casesReason(graph, kind === EITHER_WAY ? undefined : subject, branches, literal);
}

/** A branch for each member of a group or, with no group, for one candidate being true and being false. */
export function casesReason(graph: Graph, group: number | undefined, cases: Branch[], conclusion: number): Reason {
  const branches = inReadingOrder(graph, cases);
  const facts = {
    phrase: group === undefined ? "chain-either-way" : "chain-cases",
    cells: { start: startsOf(graph, branches) },
    parts: {
      ...(group !== undefined && { opening: [groupFacts(graph, group, "chain-try")] }),
      branches: branches.map((branch) => branchFacts(graph, branch)),
    },
  };
  return chainReason(graph, branches, facts, conclusion);
}

export const nishio = /* @__PURE__ */ net("nishio", {
  rating: 7.5,
  links: DYNAMIC_IN_UNITS,
  run: (kernel, _, floor, limit) => kernel.chainsNishio(floor, limit),
});

export const cellForcingChain = /* @__PURE__ */ net("cell-forcing-chain", {
  rating: 8.0,
  links: PLAIN_LINKS,
  keepsRows: true,
  run: (kernel, graph, floor, limit) => kernel.chainsMultiple(0, graph.cellCount, floor, limit),
});

export const unitForcingChain = /* @__PURE__ */ net("unit-forcing-chain", {
  rating: 8.0,
  links: PLAIN_LINKS,
  keepsRows: true,
  run: (kernel, graph, floor, limit) => kernel.chainsMultiple(graph.cellCount, graph.groupKeys.length, floor, limit),
});

export const dynamicChain = /* @__PURE__ */ net("dynamic-chain", {
  rating: 8.5,
  links: ALL_LINKS,
  keepsRows: true,
  run: (kernel, _, floor, limit) => kernel.chainsDynamic(floor, limit),
});
