// Four cells in two rows, two columns and two boxes cannot be filled with only x and y, which could then swap places.
// One corner has only those two candidates. In the row and the column of the opposite corner, x fits only in the
// rectangle. If the opposite corner were y, both its neighbours would be x and the first corner y.
//
// The neighbours may have lost y by earlier steps: the swap would still solve the puzzle as it was given.
import { bitOf, isPair, lowestValue, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

export const hiddenRectangle: Technique = {
  name: "hidden-rectangle",
  rating: 4.8,
  assumesUnique: true,
  find(state, found) {
    const { marks, givenMarks, geometry } = state;
    const { size, units, unitsOf } = geometry;
    const places = state.places();
    for (let corner = 0; corner < marks.length; corner++) {
      const pair = marks[corner];
      if (!isPair(pair)) continue;
      const canSwap = (cell: number) => (marks[cell] & pair) !== 0 && ((givenMarks?.[cell] ?? pair) & pair) === pair;
      const sidesIn = (line: number) => units[line].filter((cell) => cell !== corner && canSwap(cell));
      for (const inRow of sidesIn(unitsOf[corner][0])) {
        for (const inColumn of sidesIn(unitsOf[corner][1])) {
          const opposite = inRow + inColumn - corner;
          const isInBox = (cell: number) => geometry.boxOf(cell) === geometry.boxOf(corner);
          if (isInBox(inRow) === isInBox(inColumn) || (marks[opposite] & pair) !== pair) continue;
          const lines = unitsOf[opposite].slice(0, 2);
          for (const x of valuesOf(pair)) {
            if ((marks[inRow] & marks[inColumn] & bitOf(x)) === 0) continue;
            if (!lines.every((line) => isPair(places[line * size + x - 1]))) continue;
            found.remove(state, opposite, pair & ~bitOf(x));
            if (found.step(this.rating)) found.explain(reason(state, corner, [inColumn, inRow], opposite, x));
          }
        }
      }
    }
  },
};

function reason(state: State, corner: number, side: number[], opposite: number, x: number): Reason {
  const pair = state.marks[corner];
  return {
    facts: {
      phrase: "hidden-rectangle",
      cells: { corner: [corner], side, opposite: [opposite] },
      units: { line: state.geometry.unitsOf[opposite].slice(0, 2) },
      values: { x: [x], y: [lowestValue(pair & ~bitOf(x))] },
    },
    pattern: candidatesIn(state, [corner, ...side, opposite], pair),
    links: side.map((cell) => ({ from: [opposite, x], to: [cell, x], strong: true })),
  };
}
