// A killer's cages, drawn on its solution. Every cell starts as a cage of its own, and neighbours then join.
import { positionName } from "../errors.js";
import { positionOf, type Shape } from "../sudoku/shape.js";
import type { Rule } from "../sudoku/types.js";
import { type Edge, edgesOf } from "./edges.js";
import type { Random } from "./random.js";
import { imageOf, type Symmetry } from "./symmetry.js";

type Cage = readonly number[];

const LARGEST = 5;

export interface CageStyle {
  /** Each join is held to a size that is drawn from these. */
  sizes: readonly number[];
  /** How far a cage's sum may be from the average for its size. A sum near that has many combinations, and says little. */
  spread: number;
}

/** Cages that cover the grid and have the symmetry. Undefined if a cell is left alone, as that would be a given. */
export function drawCages(
  grid: Uint8Array,
  shape: Shape,
  symmetry: Symmetry,
  { sizes, spread }: CageStyle,
  random: Random,
): Rule[] | undefined {
  const layout = new Layout(grid, shape, symmetry);
  const edges = random.shuffle(edgesOf(shape.size));
  for (const edge of edges) layout.tryToJoin(edge, sizes[random.below(sizes.length)], spread);
  // The style gives way for the cells that are still alone.
  for (const edge of edges) layout.tryToJoin(edge, LARGEST, Infinity);
  const cages = [...new Set(layout.cageOf)];
  if (cages.some((cage) => cage.length === 1)) return undefined;
  return cages.map((cage) => ({
    type: "cage",
    cells: [...cage].sort((a, b) => a - b).map((cell) => positionName(positionOf(cell, shape.size))),
    sum: sumOf(cage, grid),
  }));
}

const sumOf = (cage: Cage, grid: Uint8Array): number => cage.reduce((sum, cell) => sum + grid[cell], 0);

class Layout {
  cageOf: Cage[];
  /** By cell, its row, column and box, each as the cells of that unit by their values. */
  private readonly unitsOf: number[][][];

  constructor(
    private readonly grid: Uint8Array,
    private readonly shape: Shape,
    private readonly symmetry: Symmetry,
  ) {
    this.cageOf = Array.from(grid, (_, cell) => [cell]);
    this.unitsOf = this.cageOf.map(() => []);
    for (const unit of shape.units) {
      const byValue = new Array<number>(shape.size + 1);
      for (let i = 0; i < unit.length; i++) {
        byValue[grid[unit[i]]] = unit[i];
        this.unitsOf[unit[i]].push(byValue);
      }
    }
  }

  /** If a cell of the edge is alone, joins the cages across it and across its images, unless one would be faulty. */
  tryToJoin([cell, neighbour]: Edge, limit: number, spread: number): void {
    const before = this.cageOf;
    if (before[cell].length > 1 && before[neighbour].length > 1) return;
    this.cageOf = before.slice();
    const joined: number[] = [];
    let [one, other] = [cell, neighbour];
    while (this.cageOf[one] !== this.cageOf[other]) {
      const cage = [...this.cageOf[one], ...this.cageOf[other]];
      for (const member of cage) this.cageOf[member] = cage;
      joined.push(one);
      [one, other] = [imageOf(one, this.symmetry, this.shape.size), imageOf(other, this.symmetry, this.shape.size)];
    }
    if (joined.some((member) => this.isFaulty(this.cageOf[member], limit, spread))) this.cageOf = before;
  }

  private isFaulty(cage: Cage, limit: number, spread: number): boolean {
    const { grid } = this;
    const average = (cage.length * (this.shape.size + 1)) / 2;
    if (cage.length > limit || Math.abs(sumOf(cage, grid) - average) > spread) return true;
    const clash = (one: number, other: number) => grid[one] === grid[other] || this.couldSwap(one, other);
    return cage.some((one) => cage.some((other) => one < other && clash(one, other)));
  }

  /**
   * Whether two cells of a cage could swap their values, along with other cells of those values, and change no sum.
   * That is the usual cause of a second solution, and is far cheaper to find than by a search.
   */
  private couldSwap(one: number, other: number): boolean {
    const { grid } = this;
    const swapped = [one, other];
    for (const cell of swapped) {
      const value = grid[one] + grid[other] - grid[cell];
      const inCage = this.cageOf[cell].find((member) => grid[member] === value);
      if (inCage === undefined) return false;
      if (!swapped.includes(inCage)) swapped.push(inCage);
      for (const unit of this.unitsOf[cell]) if (!swapped.includes(unit[value])) swapped.push(unit[value]);
    }
    return true;
  }
}
