// Strong links, and what follows from a chain of links: the parts that the named patterns share.
import { bitOf, isPair, pick } from "./bits.js";
import type { Geometry } from "./geometry.js";
import type { Candidate, State } from "./state.js";
import type { Findings, Reason } from "./technique.js";

/** The only two places for a value in a unit, so that one of them holds it. Players also say "conjugate pair". */
export interface StrongLink {
  unit: number;
  from: number;
  to: number;
}

/** Each link comes both ways round. One that lies in two units has the first: a line rather than a box. */
export function strongLinks(state: State, value: number): StrongLink[] {
  const { size, units } = state.geometry;
  const places = state.places();
  const links: StrongLink[] = [];
  for (let unit = 0; unit < units.length; unit++) {
    if (!isPair(places[unit * size + value - 1])) continue;
    const [from, to] = pick(units[unit], places[unit * size + value - 1]);
    if (links.some((link) => link.from === from && link.to === to)) continue;
    links.push({ unit, from, to }, { unit, from: to, to: from });
  }
  return links;
}

/** The cells of a unit that have the value as a candidate. */
export function cellsFor(state: State, unit: number, value: number): number[] {
  const { size, units } = state.geometry;
  return pick(units[unit], state.places()[unit * size + value - 1]);
}

/** One of `cells` holds the value, so reports its removal from every cell that sees them all. */
export function removeSeeing(state: State, found: Findings, cells: readonly number[], value: number): void {
  const { marks, geometry } = state;
  for (const peer of geometry.peers[cells[0]]) {
    if (marks[peer] & bitOf(value) && cells.every((cell) => geometry.sees(cell, peer))) {
      found.remove(state, peer, bitOf(value));
    }
  }
}

/** The links along a chain of candidates: strong and weak by turns, from a strong one. */
export const alternatingLinks = (chain: readonly Candidate[]): NonNullable<Reason["links"]> =>
  chain.slice(1).map((to, i) => ({ from: chain[i], to, strong: i % 2 === 0 }));

/** For each cell of a path, a unit that it shares with the next. Cells that are peers by a rule may share none. */
export const unitsAlong = (geometry: Geometry, path: readonly number[]): number[] =>
  path.slice(1).flatMap((cell, i) => geometry.sharedUnits([path[i], cell]).slice(0, 1));
