// A jigsaw's regions, drawn on its solution. They start as boxes, and neighbouring regions then trade cells of the same
// value. So the grid stays a solution, and no layout has to be searched for one.
import { usualBox } from "../sudoku/shape.js";
import { edgesOf } from "./edges.js";
import type { Random } from "./random.js";

const LABELS = "ABCDEFGHIJKLMNOP";
const TRIES_PER_CELL = 15;

/**
 * Bands of rows, each cut into regions column by column. Those are the boxes, unless the size is prime: then the bands
 * are as even as can be, and some cuts fall inside a column.
 */
export function firstRegions(size: number, box = usualBox(size)): string {
  const bands = Math.floor(size / (box?.[0] ?? Math.floor(Math.sqrt(size))));
  let regions = "";
  for (let band = 0, top = 0; band < bands; band++) {
    const height = Math.floor(((band + 1) * size) / bands) - top;
    for (let cell = 0; cell < height * size; cell++) {
      const place = (cell % size) * height + Math.floor(cell / size);
      regions += LABELS[top + Math.floor(place / size)];
    }
    top += height;
  }
  return regions;
}

/** A letter for each cell. Undefined if a region is left a rectangle. */
export function drawRegions(grid: Uint8Array, first: string, random: Random): string | undefined {
  const size = Math.sqrt(grid.length);
  const regionOf = Array.from(first, (label) => LABELS.indexOf(label));
  /** By region and value, the cell. */
  const regions = Array.from({ length: size }, () => new Array<number>(size));
  const put = (cell: number, region: number) => {
    regionOf[cell] = region;
    regions[region][grid[cell] - 1] = cell;
  };
  for (let cell = 0; cell < grid.length; cell++) put(cell, regionOf[cell]);

  const edges = edgesOf(size);
  const suits = (region: number) => isConnected(regions[region], size) && !isRectangle(regions[region], size);
  const tryToMove = (cell: number, to: number) => {
    const from = regionOf[cell];
    const partner = regions[to][grid[cell] - 1];
    put(cell, to);
    put(partner, from);
    if (suits(from) && suits(to)) return;
    put(cell, from);
    put(partner, to);
  };
  for (let tries = TRIES_PER_CELL * grid.length; tries > 0; tries--) {
    const edge = edges[random.below(edges.length)];
    const side = random.below(2);
    if (regionOf[edge[0]] !== regionOf[edge[1]]) tryToMove(edge[side], regionOf[edge[1 - side]]);
  }
  if (regions.some((cells) => isRectangle(cells, size))) return undefined;
  const order = [...new Set(regionOf)];
  return regionOf.map((region) => LABELS[order.indexOf(region)]).join("");
}

/** By row, a bit for each column: a region's cells, and those of them that have been reached from its first. */
const inRegion = /* @__PURE__ */ new Int32Array(LABELS.length + 2);
const reached = /* @__PURE__ */ new Int32Array(LABELS.length + 2);

function isConnected(cells: readonly number[], size: number): boolean {
  // Row 0 and the last stay empty, so that every row has two neighbours.
  for (let row = 0; row <= size + 1; row++) inRegion[row] = reached[row] = 0;
  for (const cell of cells) inRegion[1 + ((cell / size) | 0)] |= 1 << (cell % size);
  reached[1 + ((cells[0] / size) | 0)] = 1 << (cells[0] % size);
  for (let grew = true; grew; ) {
    grew = false;
    for (let row = 1; row <= size; row++) {
      const own = reached[row];
      reached[row] = inRegion[row] & (own | (own << 1) | (own >> 1) | reached[row - 1] | reached[row + 1]);
      grew ||= reached[row] !== own;
    }
  }
  return reached.every((columns, row) => row > size || columns === inRegion[row]);
}

function isRectangle(cells: readonly number[], size: number): boolean {
  const rows = new Set(cells.map((cell) => Math.floor(cell / size)));
  const columns = new Set(cells.map((cell) => cell % size));
  return rows.size * columns.size === cells.length;
}
