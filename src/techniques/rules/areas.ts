// The areas whose sum is known, since they are made of whole units that do not overlap.
import type { Geometry } from "../model/geometry.js";

/** A larger union of boxes seldom leaves few cells over, and nobody looks for one. */
const MOST_BOXES = 4;

export interface Area {
  readonly units: readonly number[];
  readonly cells: readonly number[];
  /** By cell: 1 if it is in the area. */
  readonly has: Uint8Array;
}

/** Those of the last layout of units. A generator rates many sets of cages on one. */
let last: { key: string; areas: Area[] } | undefined;

/** Each unit, each run of rows or columns, and each few boxes or regions that touch. Those of fewest units come first. */
export function areasOf(geometry: Geometry): Area[] {
  const { size, units } = geometry;
  // A cage that is a unit adds nothing to its own sum.
  const own = [...units.keys()].filter((unit) => geometry.unitKinds[unit].kind !== "cage");
  const key = own.map((unit) => `${unit}:${units[unit]}`).join();
  if (last?.key === key) return last.areas;
  const runs = [0, size].flatMap((first) => runsOf(first, size));
  const byCells = new Map<string, Area>();
  for (const set of [...own.map((unit) => [unit]), ...runs, ...touchingBoxes(geometry)]) {
    const cells = set.flatMap((unit) => [...units[unit]]).sort((a, b) => a - b);
    const has = new Uint8Array(size * size);
    for (const cell of cells) has[cell] = 1;
    if (!byCells.has(`${cells}`)) byCells.set(`${cells}`, { units: set, cells, has });
  }
  last = { key, areas: [...byCells.values()].sort((a, b) => a.units.length - b.units.length) };
  return last.areas;
}

/** Every run of two or more of the `size` units from `first`. */
function runsOf(first: number, size: number): number[][] {
  const runs: number[][] = [];
  for (let length = 2; length <= size; length++) {
    for (let start = 0; start + length <= size; start++) runs.push(Array.from({ length }, (_, i) => first + start + i));
  }
  return runs;
}

function touchingBoxes({ size, unitsOf }: Geometry): number[][] {
  const boxOf = (cell: number) => unitsOf[cell][2] - 2 * size;
  const neighbours = new Array<number>(size).fill(0);
  for (let cell = 0; cell < size * size; cell++) {
    for (const other of [(cell + 1) % size ? cell + 1 : cell, cell + size < size * size ? cell + size : cell]) {
      neighbours[boxOf(cell)] |= 1 << boxOf(other);
      neighbours[boxOf(other)] |= 1 << boxOf(cell);
    }
  }
  const boxes = [...neighbours.keys()];
  const members = (set: number) => boxes.filter((box) => (set >> box) & 1);
  // A Set visits what is added to it meanwhile.
  const sets = new Set(boxes.map((box) => 1 << box));
  for (const set of sets) {
    if (members(set).length === MOST_BOXES) continue;
    for (const box of boxes) if (neighbours[box] & set) sets.add(set | (1 << box));
  }
  return [...sets].map((set) => members(set).map((box) => 2 * size + box));
}
