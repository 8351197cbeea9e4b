// A chain of strong and weak links by turns shows that one of its two ends is true, so whatever clashes with both is
// false. If the far end leads back to the near one, the chain is a cycle. X links are a value's two places in a unit, and
// Y links are a cell's two candidates.
import type { Reason, Technique } from "../model/technique.js";
import { branchFacts, branchOf, cellOf, chainReason, statement } from "./branch.js";
import type { Graph } from "./graph.js";
import { type ChainSearch, type Conclusion, IN_CELLS, IN_UNITS, PLAIN_LINKS, report, searchChains } from "./kernel.js";

function alternating(name: string, rating: number, links: number, isCycle: boolean): Technique {
  const search: ChainSearch = {
    rating,
    links,
    run: (kernel, _, floor, limit) => (isCycle ? kernel.chainsCycles : kernel.chainsAlternating)(links, floor, limit),
  };
  return {
    name,
    rating,
    find(state, found) {
      const [graph, conclusions] = searchChains(search, state, found);
      for (const sharing of byChain(conclusions)) {
        for (const { literal } of sharing) report(graph, literal, found);
        if (found.step(sharing[0].rating)) found.explain(reason(graph, sharing[0], links, isCycle));
      }
    },
  };
}

/** Gathers the removals that one chain makes. */
function byChain(conclusions: readonly Conclusion[]): Iterable<Conclusion[]> {
  const chains = new Map<number, Conclusion[]>();
  for (const conclusion of conclusions) {
    const { literal, first, second } = conclusion;
    const key = literal & 1 ? Math.min(first, second) * 2 ** 15 + Math.max(first, second) : ~literal;
    chains.set(key, [...(chains.get(key) ?? []), conclusion]);
  }
  return chains.values();
}

function reason(graph: Graph, { literal, first, second }: Conclusion, links: number, isCycle: boolean): Reason {
  const [start, end] = [first * 2 + 1, second * 2];
  const out = branchOf(graph, start, [end], links);
  const branches = isCycle ? [out, branchOf(graph, end, [start], links)] : [out];
  const facts = {
    phrase: first === second ? "chain-to-itself" : isCycle ? "chain-cycle" : "chain-with-ends",
    cells: { ends: [...new Set([cellOf(graph, start), cellOf(graph, end)])] },
    parts: {
      branches: branches.map((branch) => branchFacts(graph, branch)),
      either: [statement(graph, first * 2), statement(graph, end)],
    },
  };
  return chainReason(graph, branches, facts, literal);
}

export const xCycle = /* @__PURE__ */ alternating("x-cycle", 6.5, IN_UNITS, true);
export const yCycle = /* @__PURE__ */ alternating("y-cycle", 6.5, IN_CELLS, true);
export const xChain = /* @__PURE__ */ alternating("x-chain", 6.6, IN_UNITS, false);
export const cycle = /* @__PURE__ */ alternating("cycle", 7.0, PLAIN_LINKS, true);
export const forcingChain = /* @__PURE__ */ alternating("forcing-chain", 7.0, PLAIN_LINKS, false);
