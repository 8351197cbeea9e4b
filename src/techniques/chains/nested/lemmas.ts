// The reason for a nested chain. Its own facts give only the assumption and the outcome. The way between them is its
// lemmas: the singles, patterns and inner chains that follow from the assumption, as steps, in order.
import { bitOf } from "../../model/bits.js";
import type { IndexedFacts } from "../../model/facts.js";
import type { Deduction, Reason } from "../../model/technique.js";
import { xWing } from "../../patterns/fish.js";
import { hiddenPair } from "../../patterns/hidden-subset.js";
import { claiming, pointing } from "../../patterns/locked-candidates.js";
import { nakedSingle } from "../../patterns/naked-single.js";
import { nakedPair } from "../../patterns/naked-subset.js";
import { forcingChain } from "../alternating-chain.js";
import { branchFacts, cellOf, chainReason, groupFacts, startsOf, statement } from "../branch.js";
import { casesReason, cellForcingChain, dynamicChain, unitForcingChain } from "../forcing-net.js";
import type { Graph } from "../graph.js";
import { ratingOf } from "../kernel.js";
import type { NestedInference, Proof } from "./proof.js";
import { DYNAMIC, type Kind, MULTIPLE, nestedKind, PLAIN, PLUS } from "./reach.js";

const HIDDEN_IN_BOX = { name: "hidden-single", rating: 1.2 };
const HIDDEN_IN_LINE = { name: "hidden-single", rating: 1.5 };

function kindOf(graph: Graph, { reach, group }: Proof): Kind {
  if (reach === PLAIN) return forcingChain;
  if (reach === MULTIPLE) return graph.unitOf(group) === undefined ? cellForcingChain : unitForcingChain;
  return reach === DYNAMIC ? dynamicChain : nestedKind(reach);
}

/** `gone` has the candidates that the assumptions outside this proof have made false. */
export function proofReason(graph: Graph, proof: Proof, conclusion: number, gone = new Set<number>()): Reason {
  const { isRefutation, group, reach } = proof;
  const { candidateKeys } = graph;
  const keyOf = ({ inferences }: Proof["branches"][number]) => candidateKeys[inferences[0].literal >> 1];
  const cases = proof.branches.toSorted((a, b) => keyOf(a) - keyOf(b));
  const branches = cases.map(({ inferences }) => inferences);
  const cells = { start: startsOf(graph, branches) };

  if (isRefutation) {
    const [branch] = branches;
    const emptied = [groupFacts(graph, group, "chain-emptied")];
    if (reach < PLUS) {
      const parts = { branches: [branchFacts(graph, branch)], emptied };
      return chainReason(graph, branches, { phrase: "chain-refutation", cells, parts }, conclusion);
    }
    const parts = { assumption: [statement(graph, branch[0].literal)], emptied };
    const reason = chainReason(graph, branches, { phrase: "nested-refutation", cells, parts }, conclusion);
    return { ...reason, lemmas: lemmasOf(graph, branch, gone) };
  }
  if (reach < PLUS) return casesReason(graph, group, branches, conclusion);

  const outcome = [statement(graph, conclusion)];
  const { name, rating } = kindOf(graph, proof);
  const lemmas = cases.map(({ length, inferences }): Deduction => {
    const inner = lemmasOf(graph, inferences, gone);
    const facts = {
      phrase: inner.length > 0 ? "nested-case" : "nested-short-case",
      cells: { start: startsOf(graph, [inferences]) },
      parts: { assumption: [statement(graph, inferences[0].literal)], outcome },
    };
    const reason = { ...chainReason(graph, [inferences], facts, conclusion), facts };
    return { technique: name, rating: ratingOf(length, rating), effects: [], ...reason, lemmas: inner };
  });
  const parts = { opening: [groupFacts(graph, group, "chain-try")], outcome };
  return { ...chainReason(graph, branches, { phrase: "nested-cases", cells, parts }, conclusion), lemmas };
}

/** A step for each inference but the assumption and the clashes, which go with a placement unsaid. */
function lemmasOf(graph: Graph, branch: readonly NestedInference[], goneOutside: Set<number>): Deduction[] {
  const gone = new Set(goneOutside);
  const lemmas: Deduction[] = [];
  branch.forEach(({ literal, group, pattern, lemma }, i) => {
    const [cell, value] = graph.candidate(literal >> 1);
    const effects = literal & 1 ? [cell, bitOf(value)] : [~cell, value];
    if (group !== undefined) lemmas.push(single(graph, literal, group, effects));
    else if (lemma) {
      const { name, rating } = kindOf(graph, lemma);
      const reason = proofReason(graph, lemma, literal, gone);
      lemmas.push({ technique: name, rating: ratingOf(lemma.length, rating), effects, ...reason });
    } else if (pattern) {
      if (`${pattern}` === `${branch[i - 1].pattern}`) lemmas[lemmas.length - 1].effects.push(...effects);
      else lemmas.push(patternLemma(graph, pattern, gone, effects));
    }
    if (literal & 1) gone.add(literal >> 1);
  });
  return lemmas;
}

function single(graph: Graph, literal: number, group: number, effects: number[]): Deduction {
  const unit = graph.unitOf(group);
  const candidate = graph.candidate(literal >> 1);
  const { name, rating } =
    unit === undefined ? nakedSingle : graph.state.geometry.isBox(unit) ? HIDDEN_IN_BOX : HIDDEN_IN_LINE;
  const facts = { ...statement(graph, literal), ...groupFacts(graph, group, "lemma-single") };
  return { technique: name, rating, effects, facts, pattern: [candidate] };
}

function patternLemma(graph: Graph, groups: number[], gone: Set<number>, effects: number[]): Deduction {
  const members = groups.flatMap((group) => graph.members.of(group)).filter((member) => !gone.has(member));
  const pattern = members.map((member) => graph.candidate(member));
  const distinct = (items: number[]) => [...new Set(items)].sort((a, b) => a - b);
  const units = distinct(groups.flatMap((group) => graph.unitOf(group) ?? []));
  const values = distinct(pattern.map(([, value]) => value));
  const cells = distinct(members.map((member) => cellOf(graph, member * 2)));

  const locked = graph.state.geometry.isBox(units[0]) ? pointing : claiming;
  const paired = units.length === 0 ? nakedPair : values.length === 1 ? xWing : hiddenPair;
  const { name, rating } = groups.length === 1 ? locked : paired;
  const facts: IndexedFacts = {
    phrase: groups.length === 1 ? "lemma-locked" : `lemma-${name}`,
    cells: { cells },
    units: { units },
    values: { values },
  };
  return { technique: name, rating, effects, facts, pattern };
}
