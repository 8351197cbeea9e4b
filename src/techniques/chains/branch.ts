// One branch of a chain's proof: the literals that lead from an assumption to what it was wanted for, and their facts.
import type { IndexedFacts } from "../model/facts.js";
import type { Reason } from "../model/technique.js";
import type { Graph } from "./graph.js";
import { consequencesOf } from "./kernel.js";

/** A literal, and why it follows. */
export interface Inference {
  literal: number;
  /** The literals that it is linked from. The assumption has none, nor has what a pattern or a lemma removes. */
  parents: number[];
  /** For a true candidate, the group whose last member it is. */
  group?: number;
}

/** The assumption first, and each literal after those that it rests on. */
export type Branch = readonly Inference[];

/** A branch of the graph that was searched last. */
export function branchOf(graph: Graph, source: number, targets: readonly number[], allowedLinks: number): Branch {
  const { depths, causes } = consequencesOf(graph, source, allowedLinks);
  const inferenceOf = (literal: number): Inference => {
    if (literal === source) return { literal, parents: [] };
    if (literal & 1) return { literal, parents: [causes[literal] * 2] };
    return { literal, parents: othersFalse(graph, causes[literal], literal), group: causes[literal] };
  };
  // A Set visits what is added to it meanwhile.
  const needed = new Set(targets);
  for (const literal of needed) for (const parent of inferenceOf(literal).parents) needed.add(parent);
  return [...needed].sort((a, b) => depths[a] - depths[b]).map(inferenceOf);
}

/** The literals that leave a true one the last member of a group. */
export const othersFalse = (graph: Graph, group: number, literal: number): number[] =>
  graph.members.of(group).flatMap((member) => (member === literal >> 1 ? [] : member * 2 + 1));

export const cellOf = (graph: Graph, literal: number): number => graph.candidate(literal >> 1)[0];

/** "r1c1 is 3", or "r1c1 is not 3". */
export function statement(graph: Graph, literal: number): IndexedFacts {
  const [cell, value] = graph.candidate(literal >> 1);
  return { phrase: literal & 1 ? "chain-is-not" : "chain-is", cells: { cell: [cell] }, values: { value: [value] } };
}

/** Facts about a group. Their phrase is `stem` and "-cell", with a `cell`, or "-unit", with a `unit` and a `value`. */
export function groupFacts(graph: Graph, group: number, stem: string): IndexedFacts {
  const unit = graph.unitOf(group);
  const [cell, value] = graph.candidate(graph.members.of(group)[0]);
  if (unit === undefined) return { phrase: `${stem}-cell`, cells: { cell: [cell] } };
  return { phrase: `${stem}-unit`, units: { unit: [unit] }, values: { value: [value] } };
}

/** "r1c1 is 3, then r1c5 is not 3 and r1c5 is 4", to follow an "if". */
export function branchFacts(graph: Graph, branch: Branch): IndexedFacts {
  const [assumption, ...consequences] = branch.map(({ literal, parents, group }, i) => {
    const facts = statement(graph, literal);
    // The group is named only where the statement before does not make it plain.
    if (group === undefined || (parents.length === 1 && parents[0] === branch[i - 1].literal)) return facts;
    const unit = graph.unitOf(group);
    if (unit === undefined) return { ...facts, phrase: "chain-last-candidate" };
    return { ...facts, phrase: "chain-last-place", units: { unit: [unit] } };
  });
  if (consequences.length === 0) return { phrase: "chain-short-branch", parts: { assumption: [assumption] } };
  return { phrase: "chain-branch", parts: { assumption: [assumption], consequences } };
}

/** `facts` are the argument. If the conclusion is a placement, a sentence is added to say so. */
export function chainReason(
  graph: Graph,
  branches: readonly Branch[],
  facts: IndexedFacts,
  conclusion: number,
): Reason {
  const candidateOf = (literal: number) => graph.candidate(literal >> 1);
  const inferences = branches.flat();
  const candidates = new Set(inferences.map(({ literal }) => literal >> 1));
  const parts = { argument: [facts], placed: [statement(graph, conclusion)] };
  return {
    facts: conclusion & 1 ? facts : { phrase: "chain-placing", cells: facts.cells ?? {}, parts },
    pattern: [...candidates].map((candidate) => graph.candidate(candidate)),
    units: inferences.flatMap(({ group }) => (group === undefined ? [] : (graph.unitOf(group) ?? []))),
    links: inferences.flatMap(({ literal, parents }) =>
      parents.map((from) => ({ from: candidateOf(from), to: candidateOf(literal), strong: (from & 1) === 1 })),
    ),
  };
}

/** The cells in which branches begin, each once. */
export const startsOf = (graph: Graph, branches: readonly Branch[]): number[] => [
  ...new Set(branches.map(([{ literal }]) => cellOf(graph, literal))),
];

export const inReadingOrder = ({ candidateKeys }: Graph, branches: readonly Branch[]): Branch[] =>
  branches.toSorted(([a], [b]) => candidateKeys[a.literal >> 1] - candidateKeys[b.literal >> 1]);
