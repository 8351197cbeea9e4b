/** Two cells that share a side. */
export type Edge = readonly [cell: number, neighbour: number];

/** Each cell in reading order, with the cell to its right and then the one below. */
export function edgesOf(size: number): Edge[] {
  const edges: Edge[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    if ((cell + 1) % size > 0) edges.push([cell, cell + 1]);
    if (cell + size < size * size) edges.push([cell, cell + size]);
  }
  return edges;
}
