// Two pincers have the same two candidates, x and z, and each sees one end of a strong link on x. One end is x, so one
// pincer is z.
import { bitOf, isPair, lowestValue, valuesOf } from "../model/bits.js";
import { alternatingLinks, removeSeeing, type StrongLink, strongLinks, unitsAlong } from "../model/links.js";
import type { Candidate, State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

export const wWing: Technique = {
  name: "w-wing",
  rating: 4.4,
  find(state, found) {
    const { marks, geometry } = state;
    const linksOn: StrongLink[][] = [];
    for (let first = 0; first < marks.length; first++) {
      if (!isPair(marks[first])) continue;
      for (let second = first + 1; second < marks.length; second++) {
        // Two peers would be a naked pair.
        if (marks[second] !== marks[first] || geometry.sees(first, second)) continue;
        for (const x of valuesOf(marks[first])) {
          linksOn[x] ??= strongLinks(state, x);
          const link = linksOn[x].find(({ from, to }) => geometry.sees(first, from) && geometry.sees(second, to));
          if (!link) continue;
          const z = lowestValue(marks[first] & ~bitOf(x));
          removeSeeing(state, found, [first, second], z);
          if (found.step(this.rating)) found.explain(reason(state, first, second, link, x, z));
        }
      }
    }
  },
};

function reason(state: State, first: number, second: number, link: StrongLink, x: number, z: number): Reason {
  const path = [first, link.from, link.to, second];
  const pattern: Candidate[] = [[first, z], ...path.map((cell): Candidate => [cell, x]), [second, z]];
  return {
    facts: {
      phrase: "w-wing",
      cells: { pincer: [first, second], bridge: [link.from, link.to] },
      units: { link: [link.unit] },
      values: { x: [x], z: [z] },
    },
    pattern,
    units: [...unitsAlong(state.geometry, path.slice(0, 2)), ...unitsAlong(state.geometry, path.slice(2))],
    links: alternatingLinks(pattern),
  };
}
