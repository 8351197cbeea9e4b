// The cages and regions as docs/generating-variants.md states them. It shares no code with src/.
import { dealt, numbersFor } from "./reference.js";

const upTo = (length) => Array.from({ length }, (_, i) => i);
const placeOf = (cell, size) => [Math.floor(cell / size), cell % size];
const boxOf = (cell, [height, width]) => {
  const [row, column] = placeOf(cell, height * width);
  return row - (row % height) + Math.floor(column / width);
};

const edgesOf = (size) =>
  upTo(size * size).flatMap((cell) => [
    ...(cell % size < size - 1 ? [[cell, cell + 1]] : []),
    ...(cell < size * (size - 1) ? [[cell, cell + size]] : []),
  ]);

/** The cells that `linked` joins to the first, directly or not. */
function reach(cells, linked) {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) for (const other of cells) if (linked(cell, other)) reached.add(other);
  return [...reached];
}

export function isConnected(cells, size) {
  const touch = (a, b) => Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size > 0);
  return reach(cells, touch).length === cells.length;
}

export function isRectangle(cells, size) {
  const spans = [0, 1].map((axis) => cells.map((cell) => placeOf(cell, size)[axis]));
  return spans.reduce((area, span) => area * (Math.max(...span) - Math.min(...span) + 1), 1) === cells.length;
}

export const cellsWith = (labels, label) => upTo(labels.length).filter((cell) => labels[cell] === label);

function cagesOn(grid, box, halfTurn, { below, shuffle }) {
  const size = box[0] * box[1];
  const groupsOf = (cell, labels) => [...placeOf(cell, size), boxOf(cell, box), labels[cell]];
  const canSwap = (a, b, labels) => {
    const cells = [a, ...upTo(grid.length).filter((cell) => cell !== a && [grid[a], grid[b]].includes(grid[cell]))];
    const share = (one, other) => groupsOf(one, labels).some((group, i) => group === groupsOf(other, labels)[i]);
    const swapped = reach(cells, share);
    return swapped.every((cell) => swapped.some((other) => other !== cell && labels[other] === labels[cell]));
  };
  const merged = (labels, [a, b]) => labels.map((label) => (label === labels[b] ? labels[a] : label));
  let labels = upTo(grid.length);
  const join = (edge, limit) => {
    if (edge.every((cell) => cellsWith(labels, labels[cell]).length > 1) || labels[edge[0]] === labels[edge[1]]) return;
    const edges = halfTurn ? [edge, edge.map((cell) => grid.length - 1 - cell)] : [edge];
    const after = edges.reduce(merged, labels);
    const isSound = (cage) =>
      cage.length <= limit &&
      cage.every((a) => cage.every((b) => a >= b || (grid[a] !== grid[b] && !canSwap(a, b, after))));
    if (edges.every(([cell]) => isSound(cellsWith(after, after[cell])))) labels = after;
  };
  const edges = shuffle(edgesOf(size));
  for (const edge of edges) join(edge, [2, 3, 4, 5][below(4)]);
  for (const edge of edges) join(edge, 5);
  return [...new Set(labels)].map((label) => cellsWith(labels, label));
}

/** For a board up to 9×9, with no level. `isUnique` judges a list of rules. */
export function referenceKiller({ seed, box, symmetry }, isUnique) {
  const numbers = numbersFor(seed, 0);
  const size = box[0] * box[1];
  for (;;) {
    const grid = dealt(box, numbers);
    const rules = cagesOn(grid, box, symmetry === "rotate-180", numbers).map((cage) => ({
      type: "cage",
      cells: cage.map(
        (cell) =>
          `r${placeOf(cell, size)
            .map((i) => i + 1)
            .join("c")}`,
      ),
      sum: cage.reduce((sum, cell) => sum + grid[cell], 0),
    }));
    if (rules.every(({ cells }) => cells.length > 1) && isUnique(rules)) return { solution: grid.join(""), rules };
  }
}

export function referenceJigsaw({ seed, box }) {
  const numbers = numbersFor(seed, 0);
  const size = box[0] * box[1];
  const edges = edgesOf(size);
  for (;;) {
    const grid = dealt(box, numbers);
    let labels = upTo(grid.length).map((cell) => boxOf(cell, box));
    for (let tries = 0; tries < 15 * grid.length; tries++) {
      const edge = edges[numbers.below(edges.length)];
      const [cell, other] = numbers.below(2) ? edge.toReversed() : edge;
      const partner = cellsWith(labels, labels[other]).find((member) => grid[member] === grid[cell]);
      const after = labels.with(cell, labels[other]).with(partner, labels[cell]);
      const regions = [cell, other].map((member) => cellsWith(after, labels[member]));
      if (regions.every((cells) => isConnected(cells, size) && !isRectangle(cells, size))) labels = after;
    }
    const order = [...new Set(labels)];
    if (order.some((label) => isRectangle(cellsWith(labels, label), size))) continue;
    return { solution: grid.join(""), regions: labels.map((label) => "ABCDEFGHI"[order.indexOf(label)]).join("") };
  }
}
