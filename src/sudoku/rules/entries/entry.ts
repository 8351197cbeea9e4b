// All that the model knows of one type of rule: its fields, and the constraints that it comes down to.
import { type Condition, distinct } from "../constraints.js";
import type { Context, Field } from "../fields.js";

/** The same, but a field that can be undefined can also be left out. */
type Loose<Fields> = { [Key in keyof Fields as undefined extends Fields[Key] ? never : Key]: Fields[Key] } & {
  [Key in keyof Fields as undefined extends Fields[Key] ? Key : never]?: Fields[Key];
};

export interface Entry<Fields> {
  readonly fields: Record<string, Field<unknown>>;
  constraints(fields: Fields, context: Context): Condition[];
}

export function entry<Fields>(
  fields: { [Key in keyof Fields]: Field<Fields[Key]> },
  constraints: (fields: Loose<Fields>, context: Context) => Condition[],
): Entry<Loose<Fields>> {
  return { fields, constraints };
}

/** Cells that all differ, under the name that hints give them: `the cage at r1c1`. */
export const group = (noun: string, cells: readonly number[], context: Context): Condition =>
  distinct(`the ${noun} at ${context.cellName(cells[0])}`, cells);

/** 0 for a low value, 1 for a middle one and 2 for a high one. */
export function bandOf(value: number, size: number): number {
  const width = Math.round(size / 3);
  return Number(value > width) + Number(value > size - width);
}
