// The public types of a strategy's parts.
import type { Position } from "../../errors.js";
import type { BoardView, Choice } from "../../techniques/model/view.js";

type Cell = Readonly<Position>;
type Unit = readonly Cell[];

export type { BoardView, Choice };

/** Says what follows from the board: values that must be placed, and candidates that can be removed. */
export type TechniqueFunction = (
  board: BoardView,
) => { placed?: readonly Choice[] | undefined; removed?: readonly Choice[] | undefined } | undefined;

/** Says where to guess: at an empty cell, or among the places of a value that one of `board.units` lacks. */
export type BranchFunction = (board: BoardView) => Cell | { unit: Unit; value: number };

/** Says which of two or more choices to try first. */
export type OrderFunction = (board: BoardView, choices: readonly Choice[]) => Choice;

export type PartName = "techniques" | "branch" | "order";
export type BranchName = "first" | "fewest" | "busiest" | "fewest-places";
export type OrderName = "ascending" | "descending" | "random";

/** A part that is left out is that of `baseline`. */
export interface Parts {
  /** Tried in this order, from the first again whenever one makes progress. */
  techniques?: readonly (string | TechniqueFunction)[] | undefined;
  branch?: BranchName | BranchFunction | undefined;
  order?: OrderName | OrderFunction | undefined;
  /** For the order `random`. 1 by default. */
  seed?: number | undefined;
}

/** `Parts`, checked and complete. */
export type Composition = { readonly [Key in keyof Parts]-?: NonNullable<Parts[Key]> };

/** What a search did, besides guessing. */
export interface Effort {
  /** The boards that it worked on: the puzzle, each guess, and each return to what a guess left untried. */
  nodes: number;
  /** The nodes that ended in a contradiction. */
  backtracks: number;
  /** The most guesses that were open at once. */
  maxDepth: number;
  /** By technique: the cells that a single filled, and the times that any other made progress. */
  fired: Record<string, number>;
}
