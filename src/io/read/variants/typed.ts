// A record's `regions` and `rules`, where they are in the form that `solve` takes.
import { MAX_VARIANT_SIZE } from "../../../sudoku/shape.js";
import { unquoted } from "../../syntax/json.js";
import { type Node, toData } from "../../syntax/node.js";
import { cellTextsIn } from "./labels.js";
import { isUsualRule } from "./leftovers.js";

/** Undefined unless it is a list of rules with types. The model checks the rest. */
export function rulesIn(field: Node): unknown[] | undefined {
  const node = unquoted(field);
  if (!("items" in node)) return undefined;
  const rules = node.items.map((item) => toData(item));
  const types = rules.map((rule) => Object(rule).type);
  if (types.length > 0 && !types.some(Boolean)) return undefined;
  return rules.filter((_, i) => !(typeof types[i] === "string" && isUsualRule(types[i])));
}

/** Undefined unless it is a label for each cell. */
export function regionsIn(field: Node): unknown {
  const node = unquoted(field);
  const labels = "fields" in node ? [] : cellTextsIn(node);
  // Lists of each region's cells have more different values than a board has regions, or two for each cell.
  const kinds = new Set(labels).size;
  const isMap = kinds > 1 && kinds <= MAX_VARIANT_SIZE + 1 && Math.abs(Math.sqrt(labels.length) - kinds) < 2;
  if (!isMap || labels.length <= 14) return undefined;
  return typeof labels === "string"
    ? labels
    : labels.map((label) => (/^\d+(\.0)?$/.test(label) ? Number(label) : label));
}
