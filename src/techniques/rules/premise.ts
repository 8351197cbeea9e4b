// Premises: what steps rest on. Each is a unit, a constraint of a rule, or a sum that follows from those.
import type { Constraint } from "../../sudoku/rules/types.js";
import type { Geometry } from "../model/geometry.js";
import { allDifferent, type Condition, conditionsOf } from "./conditions.js";

export interface Premise {
  readonly cells: readonly number[];
  /** Peers among the cells differ too. */
  readonly condition: Condition;
  /** Set if its cells hold every value once: an index into the geometry's units. */
  readonly unit?: number;
}

/** A constraint of one rule. */
export interface RulePremise extends Premise {
  /** The place of the rule in `rules`. */
  readonly rule: number;
  readonly kind: Constraint["kind"];
  /** Set if its cells all differ and have a given sum. */
  readonly cageTotal: number | undefined;
}

interface Premises {
  readonly ofUnits: readonly Premise[];
  /** Those of fewest cells first, so that a chain cites the simplest reason. */
  readonly ofRules: readonly RulePremise[];
}

const known = /* @__PURE__ */ new WeakMap<Geometry, Premises>();

export function premisesOf(geometry: Geometry): Premises {
  let premises = known.get(geometry);
  if (!premises) {
    const ofUnits = geometry.units.map((cells, unit) => ({
      cells: [...cells],
      condition: allDifferent([...cells]),
      unit,
    }));
    const ofRules = geometry.rules.flatMap((_, rule) => premisesOfRule(geometry, rule));
    premises = { ofUnits, ofRules: ofRules.sort((a, b) => a.cells.length - b.cells.length) };
    known.set(geometry, premises);
  }
  return premises;
}

function premisesOfRule({ rules, size }: Geometry, rule: number): RulePremise[] {
  const { constraints } = rules[rule];
  // Peers and units already say that values differ. Only a group that is nothing else has subsets left to find.
  const isOnlyGroup = constraints.length === 1 && constraints[0].cells.length < size;
  return constraints
    .filter(({ kind, cells }) => cells.length > 0 && (kind !== "distinct" || isOnlyGroup))
    .flatMap((constraint) => {
      const cageTotal = constraint.kind === "sum" && constraint.isDistinct ? constraint.total : undefined;
      const { kind } = constraint;
      return conditionsOf(constraint, size).map((condition) => ({
        cells: condition.cells,
        condition,
        rule,
        kind,
        cageTotal,
      }));
    });
}
