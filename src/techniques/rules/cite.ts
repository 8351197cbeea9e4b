// How a step names a rule: as a player sees it, such as "the 17 cage at r1c1", and with what it asks.
import type { IndexedFacts, Roles } from "../model/facts.js";
import type { Geometry } from "../model/geometry.js";
import type { Reason } from "../model/technique.js";
import { rules as phrases } from "../phrases/en/rules.js";
import { placeholdersOf } from "../phrases/wording.js";
import type { RulePremise } from "./premise.js";

const NUMBER_FIELDS = ["sum", "gap", "value", "count"];

type Fields = { type: string; cells?: number[]; circle?: number[]; values?: number[] } & Record<string, unknown>;

/** A rule, and those of its cells that a step uses. */
type Cited = Pick<RulePremise, "rule" | "cells">;

const fieldsOf = ({ rules }: Geometry, rule: number) => rules[rule].fields as Fields;

/** The cell by which a rule is known: a cage's top left, an arrow's circle, or the start of a line. */
export function anchorOf(geometry: Geometry, rule: number): number {
  const { type, cells = [], circle = cells } = fieldsOf(geometry, rule);
  return type === "cage" ? Math.min(...cells) : circle[0];
}

/** Some types are called by another name when a field has its usual value, or lacks one. */
function variantOf({ type, sum, value, values = [] }: Fields, size: number): string {
  if (type === "cage" && sum === undefined) return "distinct";
  if (type === "xv") return sum === 5 ? "v" : "x";
  if (type === "difference" && value === 1) return "white-dot";
  if (type === "ratio" && value === 2) return "black-dot";
  const isAll = (rest: number) => new Set(values).size === (size + rest) >> 1 && values.every((v) => v % 2 === rest);
  if (type === "candidates" && (isAll(0) || isAll(1))) return isAll(0) ? "even" : "odd";
  return type;
}

/** `aspect` is `rule` for its name, and `meaning` for what it asks. A type with no phrases is cited by its number. */
function describe(aspect: "rule" | "meaning", geometry: Geometry, { rule, cells: own }: Cited): IndexedFacts {
  const fields = fieldsOf(geometry, rule);
  const { cells = own, values = [] } = fields;
  const key = `${aspect}:${variantOf(fields, geometry.size)}`;
  const phrase = (key in phrases ? key : `${aspect}:other`) as keyof typeof phrases;
  const roles = placeholdersOf(phrases[phrase]).map(({ role }) => role);
  const named = (all: Roles<number>) =>
    Object.fromEntries(Object.entries(all).filter(([role]) => roles.includes(role)));
  const numbers: Roles<number> = { number: [rule + 1] };
  for (const key of NUMBER_FIELDS) if (typeof fields[key] === "number") numbers[key] = [fields[key]];
  return {
    phrase,
    cells: named({ at: [anchorOf(geometry, rule)], end: cells.slice(-1), all: [...cells], own: [...own] }),
    units: named({ line: geometry.sharedUnits(cells).slice(0, 1) }),
    values: named({ listed: [...values], lowest: [1], highest: [geometry.size] }),
    numbers: named(numbers),
    rules: [rule],
  };
}

export const nameOf = (geometry: Geometry, premise: Cited): IndexedFacts => describe("rule", geometry, premise);

/** The reason of a step that rests on one rule. Its phrase may name the roles `rule` and `meaning`. */
export function citing(
  geometry: Geometry,
  premise: RulePremise,
  facts: IndexedFacts,
): Pick<Required<Reason>, "facts" | "areas"> {
  const parts = {
    rule: [nameOf(geometry, premise)],
    meaning: [describe("meaning", geometry, premise)],
    ...facts.parts,
  };
  return { facts: { ...facts, rules: [premise.rule], parts }, areas: [premise.cells] };
}
