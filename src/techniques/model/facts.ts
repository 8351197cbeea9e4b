// What a step rests on, as plain data. A table of phrases turns it into words, and a picture colours it.
import type { Position } from "../../errors.js";

/** Cells that hold each value once. */
export interface Unit {
  kind: "row" | "column" | "box" | "region" | "diagonal" | "window" | "disjoint-group" | "cage" | "group";
  /** From 1, among the units of its kind. The diagonal that runs down is 1, and the other is 2. */
  number: number;
  /** A region's character, or the first cell of a cage or group, as `r1c1`. */
  label?: string;
  /** The place in `rules`, from 0, of the rule that makes it a unit. */
  rule?: number;
}

/** Lists by the role that their items play, such as `pivot` and `pincer`. A phrase names a role in braces. */
export type Roles<Item> = Record<string, Item[]>;

export interface Facts {
  /** The key, in a table of phrases, of the words for these facts. */
  phrase: string;
  /** A cell may have two roles. The later one is the more particular, and is the one to draw. */
  cells: Roles<Position>;
  units: Roles<Unit>;
  /** From 1. */
  values: Roles<number>;
  /** Numbers that are not values, such as sums. */
  numbers?: Roles<number>;
  /** The places in `rules`, from 0, of the rules that the step rests on. */
  rules?: number[];
  /** Clauses, such as the statements of a chain. A clause's phrase may also name the roles of the facts around it. */
  parts?: Roles<Facts>;
}

/** `Facts` as a technique reports them: cells and units are indexes, and what is not needed is left out. */
export interface IndexedFacts {
  phrase: string;
  cells?: Roles<number>;
  units?: Roles<number>;
  values?: Roles<number>;
  numbers?: Roles<number>;
  rules?: number[];
  parts?: Roles<IndexedFacts>;
}
