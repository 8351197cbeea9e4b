// What the skyscraper, the two-string kite and the turbot fish share. They differ only in where their links lie.
//
//     tip ═══ base ─── base ═══ tip        ═══ a strong link on the value     ─── peers
//
// At most one base holds the value, so at least one tip does.
import type { Geometry } from "../model/geometry.js";
import { alternatingLinks, removeSeeing, type StrongLink, strongLinks, unitsAlong } from "../model/links.js";
import type { Candidate } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

/** Each link runs from its base to its tip. */
export type Shape = (geometry: Geometry, first: StrongLink, second: StrongLink) => boolean;

export function twoLinks(name: string, rating: number, hasShape: Shape): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const { geometry } = state;
      for (let value = 1; value <= geometry.size; value++) {
        const links = strongLinks(state, value);
        for (const first of links) {
          for (const second of links) {
            if (first.unit >= second.unit || !geometry.sees(first.from, second.from)) continue;
            if (first.to === second.to || first.to === second.from || first.from === second.to) continue;
            if (!hasShape(geometry, first, second)) continue;
            removeSeeing(state, found, [first.to, second.to], value);
            if (found.step(rating)) found.explain(reason(geometry, first, second, value));
          }
        }
      }
    },
  };
}

function reason(geometry: Geometry, first: StrongLink, second: StrongLink, value: number): Reason {
  const base = [first.from, second.from];
  const pattern = [first.to, ...base, second.to].map((cell): Candidate => [cell, value]);
  return {
    facts: {
      phrase: "two-links",
      cells: { base, tip: [first.to, second.to] },
      units: { link: [first.unit, second.unit] },
      values: { value: [value] },
    },
    pattern,
    units: unitsAlong(geometry, base),
    links: alternatingLinks(pattern),
  };
}
