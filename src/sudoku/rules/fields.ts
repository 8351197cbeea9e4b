// The kinds of field that rules have. Each checks what a user wrote, and returns a clean copy.
import { type Position, PuzzleError, positionName, quote } from "../../errors.js";
import { positionOf, type Shape } from "../shape.js";

/** As many as a 16×16 has. */
const MAX_CELLS = 256;

/** The fields that list cells. */
export type CellsKey = "cells" | "circle";
export const isCellsKey = (key: string): key is CellsKey => key === "cells" || key === "circle";

/** The rule that is being read, and its puzzle. */
export class Context {
  /** For messages: `rule 3 (cage)`. */
  name = "";
  readonly size: number;
  /** The pairs of cells that carry a dot, or an X or V. Rules that depend on them are read last. */
  readonly dots = new Set<number>();
  readonly xvs = new Set<number>();

  constructor(readonly shape: Shape) {
    this.size = shape.size;
  }

  fail(cause: string, cells: readonly number[] = []): never {
    const positions = cells.map((cell) => positionOf(cell, this.size));
    throw new PuzzleError("bad-rule", `${this.name}: ${cause}`, positions);
  }

  /** Fails for a field that is missing, or is not what it must be. */
  refuse(key: string, wanted: string, written: unknown): never {
    if (written === undefined) this.fail(`${key} is missing: it must be ${wanted}`);
    return this.fail(`${key} must be ${wanted}, not ${quote(written)}`);
  }

  cellName(cell: number): string {
    return positionName(positionOf(cell, this.size));
  }
}

export type Field<Value> = (written: unknown, key: string, context: Context) => Value;

export const optional =
  <Value>(field: Field<Value>): Field<Value | undefined> =>
  (written, key, context) =>
    written === undefined ? undefined : field(written, key, context);

export const oneOf =
  <const Choice>(...choices: Choice[]): Field<Choice> =>
  (written, key, context) =>
    choices.find((choice) => choice === written) ?? context.refuse(key, choices.map(quote).join(" or "), written);

export const flag = (): Field<boolean | undefined> => optional(oneOf(true, false));

export const number =
  (least = 0): Field<number> =>
  (written, key, context) =>
    Number.isSafeInteger(written) && (written as number) >= least
      ? (written as number)
      : context.refuse(key, `a whole number from ${least} up`, written);

/** One that a cell can hold. */
export const value: Field<number> = (written, key, context) =>
  Number.isInteger(written) && (written as number) >= 1 && (written as number) <= context.size
    ? (written as number)
    : context.refuse(key, `from 1 to ${context.size}`, written);

export const listOf =
  <Item>(item: Field<Item>, least = 1, most = MAX_CELLS): Field<Item[]> =>
  (written, key, context) => {
    if (!Array.isArray(written)) return context.refuse(key, "a list", written);
    if (written.length < least || written.length > most) {
      context.fail(`${key} must list ${least === most ? least : `${least} to ${most}`}, not ${written.length}`);
    }
    const items: Item[] = [];
    for (const each of written) {
      if (each === undefined) context.fail(`item ${items.length + 1} of ${key} is empty`);
      items.push(item(each, key, context));
    }
    return items;
  };

const cell: Field<number> = (written, _, context) => {
  const { size } = context;
  const named = typeof written === "string" && /^r(\d{1,9})c(\d{1,9})$/i.exec(written);
  const position = (named ? [Number(named[1]) - 1, Number(named[2]) - 1] : written) as Position;
  const [row, column] = Array.isArray(position) && position.length === 2 ? position : [Number.NaN, Number.NaN];
  if (!Number.isInteger(row) || !Number.isInteger(column)) {
    context.fail(`a cell is "r1c1" or [row, column], not ${quote(written)}`);
  }
  if (Math.min(row, column) >= 0 && Math.max(row, column) < size) return row * size + column;
  return context.fail(`${named ? written : `[${row}, ${column}]`} is off the ${size}×${size} board`);
};

export const cells = (least = 1, most = MAX_CELLS): Field<number[]> => listOf(cell, least, most);

/** Cells that must all hold different values. */
export const distinctCells: Field<number[]> = (written, key, context) => {
  const { size } = context;
  const listed = cells()(written, key, context);
  const twice = listed.find((each, i) => listed.indexOf(each) < i);
  if (twice !== undefined) {
    context.fail(`${context.cellName(twice)} is listed twice, but values may not repeat`, [twice]);
  }
  if (listed.length > size) context.fail(`${listed.length} cells cannot all differ, with ${size} values`, listed);
  return listed;
};

/** A whole row or column, from either end. */
export const wholeLine: Field<number[]> = (written, key, context) => {
  const { size } = context;
  const line = cells(size, size)(written, key, context);
  const step = line[1] - line[0];
  const isRow = Math.abs(step) === 1 && Math.min(...line) % size === 0;
  if ((isRow || Math.abs(step) === size) && line.every((each, i) => each === line[0] + i * step)) return line;
  return context.fail("cells must be a whole row or column, in order", line);
};
