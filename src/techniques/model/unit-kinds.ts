// What each unit of a board is, so that any language can name it.
import { positionName } from "../../errors.js";
import type { Board } from "../../sudoku/board.js";
import type { Rule } from "../../sudoku/rules/types.js";
import { positionOf } from "../../sudoku/shape.js";
import type { Unit } from "./facts.js";

/** In the order of `unitsOf`. */
export function describeUnits({ shape, rules = [] }: Pick<Board, "shape" | "rules">): Unit[] {
  const { size, regions } = shape;
  const units = shape.units.map((cells, unit): Unit => {
    const number = (unit % size) + 1;
    if (unit < 2 * size) return { kind: unit < size ? "row" : "column", number };
    return regions ? { kind: "region", number, label: regions[cells[0]] } : { kind: "box", number };
  });
  for (const [index, { rule, constraints }] of rules.entries()) {
    for (const { cells } of constraints.filter(({ kind, cells }) => kind === "distinct" && cells.length === size)) {
      const kind = KINDS[rule.type] ?? "group";
      const earlier = units.filter((unit) => unit.kind === kind).length;
      const number = rule.type === "diagonal" ? (rule.direction === "down" ? 1 : 2) : earlier + 1;
      const label = kind === "cage" || kind === "group" ? { label: positionName(positionOf(cells[0], size)) } : {};
      units.push({ kind, number, ...label, rule: index });
    }
  }
  return units;
}

const KINDS: Partial<Record<Rule["type"], Unit["kind"]>> = {
  diagonal: "diagonal",
  windoku: "window",
  "disjoint-groups": "disjoint-group",
  cage: "cage",
};
