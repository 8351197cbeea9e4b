// Rules on the whole board.
import { type Condition, count, distinct, range, valuesUpTo } from "../constraints.js";
import { type Context, oneOf } from "../fields.js";
import { bandOf, entry } from "./entry.js";

type Step = readonly [down: number, right: number];

export const boardRules = () => ({
  diagonal: entry({ direction: oneOf("down", "up") }, ({ direction }, { size }) => {
    const cells = range(size).map((i) => (direction === "down" ? i : size - 1 - i) * size + i);
    return [distinct(`the ${direction} diagonal`, cells)];
  }),
  "anti-knight": entry({}, (_, { size }) =>
    pairsApart(size, [1, -2], [1, 2], [2, -1], [2, 1]).map((cells) => distinct("a knight's move", cells)),
  ),
  "anti-king": entry({}, (_, { size }) =>
    pairsApart(size, [1, -1], [1, 1]).map((cells) => distinct("a king's move", cells)),
  ),
  windoku: entry({}, (_, context) => windows(context)),
  "disjoint-groups": entry({}, (_, { size, shape }) => {
    const cellsAt = (place: number) => shape.units.slice(2 * size).map((box) => box[place]);
    return range(size).map((place) => distinct(`disjoint group ${place + 1}`, cellsAt(place)));
  }),
  "global-entropy": entry({}, (_, { size }) => {
    const valuesIn = (band: number) => valuesUpTo(size).filter((value) => bandOf(value, size) === band);
    const quotas = range(3).map((band) => ({ values: valuesIn(band), least: 1, most: 2 }));
    return pairsApart(size, [1, 1]).map(([first, last]) => count([first, first + 1, last - 1, last], quotas));
  }),
});

/** Every two cells that are one of the steps apart. */
export function pairsApart(size: number, ...steps: Step[]): number[][] {
  const pairs: number[][] = [];
  for (let cell = 0; cell < size * size; cell++) {
    for (const [down, right] of steps) {
      const column = (cell % size) + right;
      const other = cell + down * size + right;
      if (column >= 0 && column < size && other < size * size) pairs.push([cell, other]);
    }
  }
  return pairs;
}

function windows(context: Context): Condition[] {
  const { size, box } = context.shape;
  const [height, width] = box;
  if (height === 1) context.fail(`windows are the size of a box, and a ${size}×${size} has none`);
  const starts = (side: number) => range(Math.floor((size - 1) / (side + 1))).map((i) => 1 + i * (side + 1));
  const corners = starts(height).flatMap((row) => starts(width).map((column) => row * size + column));
  const cellsFrom = (corner: number) => range(size).map((i) => corner + Math.floor(i / width) * size + (i % width));
  return corners.map((corner, i) => distinct(`window ${i + 1}`, cellsFrom(corner)));
}
