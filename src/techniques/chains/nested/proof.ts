// Reads a nested chain's proof from the words that assembly/chains/nested/proof.ts writes.
import { type Inference, othersFalse } from "../branch.js";
import { CONTRADICTION } from "../forcing-net.js";
import type { Graph } from "../graph.js";

// The causes of a literal, as in assembly/chains/nested/branch.ts. Any later one is a lemma.
const ASSUMED = 0;
const CLASH = 1;
const LAST = 2;
const LOCKED = 3;
const PAIR = 4;

export interface NestedInference extends Inference {
  /** The groups of the pattern that removes it: one for pointing or claiming, and two for a pair or an X-wing. */
  pattern?: number[];
  lemma?: Proof;
}

export interface Proof {
  /** If so, its one branch empties `group`. If not, it has a branch for each member of `group`. */
  isRefutation: boolean;
  group: number;
  reach: number;
  length: number;
  branches: { length: number; inferences: NestedInference[] }[];
}

export function readProof(graph: Graph, words: Int32Array): Proof {
  let at = 0;
  const next = () => words[at++];
  const several = <Item>(read: () => Item): Item[] => Array.from({ length: next() }, read);

  function inference(): NestedInference {
    const [literal, cause, subject, second] = [next(), next(), next(), next()];
    if (cause === ASSUMED) return { literal, parents: [] };
    if (cause === CLASH) return { literal, parents: [subject * 2] };
    if (cause === LAST) return { literal, parents: othersFalse(graph, subject, literal), group: subject };
    if (cause === LOCKED) return { literal, parents: [], pattern: [subject] };
    if (cause === PAIR) return { literal, parents: [], pattern: [subject, second] };
    return { literal, parents: [], lemma: proof() };
  }

  function branch(): Proof["branches"][number] {
    const [length, inferences] = [next(), several(inference)];
    // In a lemma, some members of a group were gone before the branch began, so no link comes from them.
    const own = new Set(inferences.map(({ literal }) => literal));
    for (const one of inferences) one.parents = one.parents.filter((parent) => own.has(parent));
    return { length, inferences };
  }

  function proof(): Proof {
    const [kind, group, reach, length] = [next(), next(), next(), next()];
    return { isRefutation: kind === CONTRADICTION, group, reach, length, branches: several(branch) };
  }

  return proof();
}
