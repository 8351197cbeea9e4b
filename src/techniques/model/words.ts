// The pieces from which a technique writes its reason.
import { positionName } from "../../errors.js";
import { positionOf } from "../../sudoku/shape.js";
import { valuesOf } from "./bits.js";
import type { State } from "./state.js";

type Joiner = "and" | "or";

/** `a`, `a and b`, `a, b and c`. */
export function list(items: readonly string[], joiner: Joiner = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** Names for the parts of a state's board, with values in the puzzle's own symbols. */
export function wordsFor({ geometry, notation }: State) {
  const cell = (index: number) => positionName(positionOf(index, geometry.size));
  const value = (number: number) => notation.symbols[number - 1];
  const unit = (index: number) => geometry.unitNames[index];
  return {
    cell,
    value,
    unit,
    cells: (cells: readonly number[], joiner?: Joiner) => list(cells.map(cell), joiner),
    values: (set: number, joiner?: Joiner) => list(valuesOf(set).map(value), joiner),
  };
}
