// Paths through cells that have two candidates, each of which sees the next. A value in one forces the next.
import { bitOf, isPair, lowestValue } from "../model/bits.js";
import { alternatingLinks, unitsAlong } from "../model/links.js";
import type { Candidate, State } from "../model/state.js";
import type { Reason } from "../model/technique.js";

/** A cell, the value that it is forced to hold, and the cell that forces it. */
export interface Forced {
  cell: number;
  value: number;
  by?: Forced;
  /** How many cells the path has, up to and with this one. */
  length: number;
}

/** By cell: its peers that have two candidates, if it has two itself. */
export function bivaluePeers({ marks, geometry }: State): number[][] {
  return Array.from(marks, (own, cell) =>
    isPair(own) ? Array.from(geometry.peers[cell]).filter((peer) => isPair(marks[peer])) : [],
  );
}

/** All that is forced if a cell holds a value, each by its shortest path. `onward` are the cells that may follow each. */
export function forcedBy({ marks }: State, onward: readonly number[][], cell: number, value: number): Forced[] {
  const queue: Forced[] = [{ cell, value, length: 1 }];
  /** By cell: the set of values that it has been forced not to hold. */
  const lost = new Int32Array(marks.length);
  for (const by of queue) {
    const bit = bitOf(by.value);
    for (const next of onward[by.cell]) {
      if ((marks[next] & ~lost[next] & bit) === 0 || passes(by, next)) continue;
      lost[next] |= bit;
      queue.push({ cell: next, value: lowestValue(marks[next] & ~bit), by, length: by.length + 1 });
    }
  }
  return queue;
}

const passes = (end: Forced | undefined, cell: number): boolean =>
  end !== undefined && (end.cell === cell || passes(end.by, cell));

export const pathTo = (end: Forced): Forced[] => (end.by ? [...pathTo(end.by), end] : [end]);

/** What a picture needs of a path. */
export function drawnPath({ marks, geometry }: State, path: readonly Forced[]): Omit<Reason, "facts"> {
  const pattern = path.flatMap(({ cell, value }): Candidate[] => [
    [cell, lowestValue(marks[cell] & ~bitOf(value))],
    [cell, value],
  ]);
  const cells = path.map(({ cell }) => cell);
  return { pattern, units: unitsAlong(geometry, cells), links: alternatingLinks(pattern) };
}
