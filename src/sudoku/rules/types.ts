// Rules as users write them, and as they are once checked. Both follow from the entries of the table.
import type { Position } from "../../errors.js";
import type { Constraint } from "./constraints.js";
import type { CellsKey } from "./fields.js";
import type { RULE_TYPES } from "./table.js";

export type { Allows, Automaton, Constraint, Quota, Sum } from "./constraints.js";

/** `"r1c1"` is the top left, as is `[0, 0]`. */
export type Cell = string | Readonly<Position>;

export type RuleType = keyof typeof RULE_TYPES;

/** The fields of a type of rule, with cells numbered row by row. */
export type FieldsOf<Type extends RuleType> = Parameters<(typeof RULE_TYPES)[Type]["constraints"]>[0];

type Frozen<Value> = Value extends readonly (infer Item)[] ? readonly Frozen<Item>[] : Value;
type Written<Fields> = { [Key in keyof Fields]: Key extends CellsKey ? readonly Cell[] : Frozen<Fields[Key]> };

/** A condition beyond rows, columns and boxes. Values may repeat within it unless its type says otherwise. */
export type Rule = { [Type in RuleType]: Written<{ type: Type } & FieldsOf<Type>> }[RuleType];

/** A rule with its cells numbered row by row. */
export type NumberedRule = { [Type in RuleType]: { type: Type } & FieldsOf<Type> }[RuleType];

export interface CheckedRule {
  /** A copy of what the user wrote, with cells as `"r1c1"`. */
  readonly rule: Rule;
  readonly fields: NumberedRule;
  /** For messages: `rule 3 (cage)`. */
  readonly name: string;
  readonly constraints: readonly Constraint[];
}
