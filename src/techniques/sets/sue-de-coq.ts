// Some cells where a box crosses a line, the core, have at least two more candidates than cells. Further cells in the
// line take up some of those values, and further cells in the box take up others, until there are as many cells as
// values. No value can come twice among them, so each comes once, and the rest of the line or box loses it.
import { countBits, lowestIndex, pick, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Technique } from "../model/technique.js";
import { SmallestSteps } from "./smallest-steps.js";
import { type Subset, subsetsOf } from "./subsets.js";

const RATING = 5.8;

export const sueDeCoq: Technique = {
  name: "sue-de-coq",
  rating: RATING,
  find(state, found) {
    const { size, units, crossings } = state.geometry;
    const smallest = new SmallestSteps(state);
    for (let box = 2 * size; box < 3 * size; box++) {
      for (let place = 0; place < size; place++) {
        for (const { to: line, inFrom } of crossings[box * size + place]) {
          if (lowestIndex(inFrom) !== place) continue;
          for (const core of subsetsOf(state, pick(units[box], inFrom), size)) {
            if (core.cells.length > 1 && surplusOf(core) > 1) findAround(state, smallest, core, line, box);
          }
        }
      }
    }
    smallest.report(found, RATING);
  },
};

const surplusOf = ({ cells, values }: Subset): number => countBits(values) - cells.length;

function findAround(state: State, smallest: SmallestSteps, core: Subset, line: number, box: number): void {
  const restOf = (unit: number) => state.geometry.units[unit].filter((cell) => !core.cells.includes(cell));
  /** How far a wing brings the number of values down towards the number of cells. */
  const gainOf = ({ cells, values }: Subset) => cells.length - countBits(values & ~core.values);
  // The two wings share no value of the core, which bounds how many candidates each may have to spare.
  const wingsIn = (unit: number) =>
    subsetsOf(state, restOf(unit), core.cells.length).filter((wing) => gainOf(wing) > 0);
  const inLines = wingsIn(line);
  if (inLines.length === 0) return;
  for (const inBox of wingsIn(box)) {
    const missing = surplusOf(core) - gainOf(inBox);
    for (const inLine of inLines) {
      if (inLine.values & inBox.values & core.values || gainOf(inLine) !== missing) continue;
      if (inLine.cells.some((cell) => inBox.cells.includes(cell))) continue;
      const lineValues = inLine.values | (core.values & ~inBox.values);
      const boxValues = inBox.values | (core.values & ~inLine.values);
      const cells = [...core.cells, ...inLine.cells, ...inBox.cells];
      for (const cell of restOf(line)) if (!inLine.cells.includes(cell)) smallest.remove(cell, lineValues);
      for (const cell of restOf(box)) if (!inBox.cells.includes(cell)) smallest.remove(cell, boxValues);
      smallest.step(cells.length, () => ({
        facts: {
          phrase: "sue-de-coq",
          cells: { core: core.cells, "line-wing": inLine.cells, "box-wing": inBox.cells },
          units: { line: [line], box: [box] },
          values: { "line-values": valuesOf(lineValues), "box-values": valuesOf(boxValues) },
          numbers: { count: [cells.length] },
        },
        pattern: candidatesIn(state, cells),
      }));
    }
  }
}
