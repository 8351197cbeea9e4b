// From the rules that a user passed to checked ones.
import { PuzzleError, quote } from "../../errors.js";
import { checkVariantSize, type Shape } from "../shape.js";
import type { Condition, Constraint } from "./constraints.js";
import type { Entry } from "./entries/entry.js";
import { Context, isCellsKey } from "./fields.js";
import { canHold } from "./holds.js";
import { typesMeantBy } from "./names.js";
import { RULE_TYPES } from "./table.js";
import type { CheckedRule, NumberedRule, Rule, RuleType } from "./types.js";

/** Room for several rules on every cell and every edge of a 16×16. */
const MAX_RULES = 2048;
/** The constraints, and the cells of each. Every rule that covers a whole 16×16, once each, takes under half. */
const MAX_LINKS = 32768;
/** So many cases, or states of an automaton, cost about as much to set up as one link. */
const STATES_A_LINK = 32;
/** An automaton's states over all its cells. The kernel numbers them in 16 bits. */
const MAX_STATES = 65000;

/** Undefined when there are none. Throws `PuzzleError` for a rule that is malformed, or that no values can meet. */
export function readRules(rules: unknown, shape: Shape): CheckedRule[] | undefined {
  if (rules === undefined) return undefined;
  if (!Array.isArray(rules)) throw new PuzzleError("bad-rule", `rules must be a list, not ${quote(rules)}`);
  if (rules.length === 0) return undefined;
  if (rules.length > MAX_RULES) {
    throw new PuzzleError("bad-rule", `${rules.length} rules are past the limit of ${MAX_RULES}`);
  }
  checkVariantSize(shape.size, "rules");
  const context = new Context(shape);
  const empty = new Uint8Array(shape.size ** 2);
  const types = Array.from(rules, typeOf);
  // A rule such as `all-xv-given` needs to know every mark, so it is read last.
  const waits = types.map((type) => Number(type.startsWith("all-")));
  const checked = new Array<CheckedRule>(rules.length);
  let links = 0;
  for (const index of [...rules.keys()].sort((a, b) => waits[a] - waits[b])) {
    checked[index] = readRule(rules[index], types[index], index, context);
    const { fields, constraints } = checked[index];
    for (const constraint of constraints) {
      const states = statesOf(constraint);
      if (states > MAX_STATES) context.fail(`it has ${states} states, past the limit of ${MAX_STATES}`);
      links += 1 + constraint.cells.length + Math.floor(states / STATES_A_LINK);
    }
    if (links > MAX_LINKS) context.fail(`the rules are past the limit of ${MAX_LINKS} links to cells`);
    // A rule that names no cells can be met.
    const hopeless = "cells" in fields && constraints.find((constraint) => !canHold(constraint, empty, shape.size));
    if (hopeless) context.fail(whyHopeless(hopeless, fields, shape.size), hopeless.cells);
  }
  return checked;
}

function typeOf(rule: unknown, index: number): RuleType {
  const isObject = typeof rule === "object" && rule !== null && !Array.isArray(rule);
  const type: unknown = isObject ? (rule as Rule).type : undefined;
  if (typeof type === "string") {
    if (Object.hasOwn(RULE_TYPES, type)) return type as RuleType;
    const meant = typesMeantBy(type).map(quote).join(" or ");
    throw new PuzzleError(
      "variant",
      `rule ${index + 1}: unknown type ${quote(type)}${meant && `: did you mean ${meant}?`}`,
    );
  }
  let found = `not ${quote(type ?? rule)}`;
  if (type === undefined && (isObject || rule === undefined)) found = "but this one has no type";
  const cause = `a rule is an object with a type, such as {"type": "anti-king"}, ${found}`;
  throw new PuzzleError("bad-rule", `rule ${index + 1}: ${cause}`);
}

function readRule(source: Record<string, unknown>, type: RuleType, index: number, context: Context): CheckedRule {
  const name = `rule ${index + 1} (${type})`;
  context.name = name;
  const entry: Entry<object> = RULE_TYPES[type];
  // A misspelt field must not pass for one left out.
  for (const key of Object.keys(source)) {
    if (key === "type" || Object.hasOwn(entry.fields, key) || source[key] === undefined) continue;
    context.fail(`unknown field ${quote(key)}: it has ${Object.keys(entry.fields).join(", ") || "only a type"}`);
  }
  const fields: Record<string, unknown> = { type };
  const rule: Record<string, unknown> = { type };
  for (const key in entry.fields) {
    const read = entry.fields[key](source[key], key, context);
    if (read === undefined) continue;
    fields[key] = read;
    rule[key] = isCellsKey(key) ? (read as number[]).map((cell) => context.cellName(cell)) : read;
  }
  const constraints = entry.constraints(fields, context) as (Condition & { rule: number })[];
  for (const constraint of constraints) constraint.rule = index;
  return { rule: rule as Rule, fields: fields as NumberedRule, name, constraints };
}

function statesOf(constraint: Constraint): number {
  if (constraint.kind === "cases") return constraint.masks.length / constraint.cells.length;
  return constraint.kind === "automaton" ? constraint.width * constraint.cells.length : 0;
}

function whyHopeless(constraint: Constraint, fields: NumberedRule, size: number): string {
  if (!("sum" in fields)) return `no values from 1 to ${size} can meet it`;
  const { cells } = constraint;
  if (constraint.kind !== "sum" || constraint.weights.some((weight) => weight !== 1)) {
    return `no values from 1 to ${size} make a sum of ${fields.sum}`;
  }
  return `${cells.length} cell${cells.length === 1 ? "" : "s"} cannot make a sum of ${fields.sum}`;
}
