// A value's places in a box lie in one row and one column: the two arms. A strong link has its near end in one arm's
// line, outside the box. Either the far end holds the value, or the near end does and leaves the box only the other arm.
import { bitOf } from "../model/bits.js";
import { cellsFor, type StrongLink, strongLinks } from "../model/links.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

export const emptyRectangle: Technique = {
  name: "empty-rectangle",
  rating: 4.3,
  find(state, found) {
    const { geometry } = state;
    const { size, units, unitsOf } = geometry;
    for (let value = 1; value <= size; value++) {
      const links = strongLinks(state, value);
      for (let box = 2 * size; box < 3 * size && links.length > 0; box++) {
        const cells = cellsFor(state, box, value);
        for (const link of links) {
          if (geometry.boxOf(link.from) === box || geometry.boxOf(link.to) === box) continue;
          // 0 is a cell's row, and 1 its column.
          for (let way = 0; way < 2; way++) {
            const nearLine = unitsOf[link.from][way];
            const arm = cells.filter((cell) => unitsOf[cell][way] !== nearLine);
            if (arm.length === 0 || arm.length === cells.length) continue;
            const farLine = unitsOf[arm[0]][1 - way];
            const isInFarLine = (cell: number) => unitsOf[cell][1 - way] === farLine;
            if (!arm.every(isInFarLine) || cells.every(isInFarLine)) continue;
            for (const cell of units[farLine]) {
              if (geometry.boxOf(cell) !== box && geometry.sees(cell, link.to)) found.remove(state, cell, bitOf(value));
            }
            if (found.step(this.rating)) found.explain(reason(state, value, box, [nearLine, farLine], link));
          }
        }
      }
    }
  },
};

function reason(state: State, value: number, box: number, arm: number[], { unit, from, to }: StrongLink): Reason {
  const cross = cellsFor(state, box, value);
  return {
    facts: {
      phrase: "empty-rectangle",
      cells: { cross, end: [from, to] },
      units: { box: [box], arm, link: [unit] },
      values: { value: [value] },
    },
    pattern: candidatesIn(state, [to, from, ...cross], bitOf(value)),
    links: [{ from: [to, value], to: [from, value], strong: true }],
  };
}
