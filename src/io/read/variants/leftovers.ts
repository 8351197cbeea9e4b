// The fields of a record that were not read. Each is passed over, refused as a rule, or left to the check of what is unread.
import { quote } from "../../../errors.js";
import { childrenOf, isScalar, type Mapping, type Node } from "../../syntax/node.js";
import type { Fault } from "../common/found.js";
import { plain, roleOf } from "../common/keys.js";
import { areLabels, cellTextsIn } from "./labels.js";

const OFF = /^(0?|n|false|no|off|none|null|nil|n\/?a|\[\]|\{\}|なし)$/i;
/** What every sudoku has. */
const USUAL =
  /^((classic|standard|normal|regular|ordinary|usual|plain|vanilla|default|basic|\d+x\d+)?(sudoku)?(rules)?(apply)?|rows?|col(umn)?s?|box(es)?|blocks?)$/;
/** No region map is shorter than that of a 4×4. */
const SHORTEST_MAP = 16;

export const isUsualRule = (text: string): boolean => USUAL.test(plain(text)) && text.length < 100;

/** Whether a value says anything: it is not empty, false, or a map of such values. */
export function isOn(node: Node): boolean {
  if (isScalar(node)) return node.isBare || node.text.length > 5 || !OFF.test(node.text);
  return "items" in node ? node.items.length > 0 : node.fields.some(([, value]) => isOn(value));
}

/** The fault of a record in which these fields switch on a rule. `cellCount` is that of its puzzle, if it has just one. */
export function refusalOf(fields: Mapping["fields"], cellCount?: number): Fault | undefined {
  const names: string[] = [];
  for (const [key, value] of fields) names.push(...rulesIn(key, value, cellCount).slice(0, 5));
  if (names.length === 0) return undefined;
  const advice = 'write it under "rules" as a typed rule, or under "regions" as a label for each cell, or remove it';
  return {
    code: "variant",
    error: `a variant rule is in a form that is not read (${names.slice(0, 5).join(", ")}): ${advice}`,
  };
}

function rulesIn(key: string, value: Node, cellCount: number | undefined): string[] {
  const role = roleOf(key);
  if (role === "rules") return rulesUnder(value).map((name) => `${quote(name)} under ${quote(key)}`);
  // Without boxes a puzzle has more solutions and not fewer, so the check of what is unread would not do.
  if (role === "boxes" && isScalar(value) && value.text && !isOn(value)) return [`${quote(key)}: ${value.text}`];
  if (role === "rule" || role === "regions") {
    const isTooShort =
      isScalar(value) && value.text.length < (role === "regions" && plain(key) !== "regions" ? SHORTEST_MAP : 1);
    return isOn(value) && !isTooShort ? [quote(key)] : [];
  }
  if (role !== "other" && role !== "container" && role !== "mask" && role !== "boxes") return [];
  if ("fields" in value)
    return value.fields.flatMap((field) => rulesIn(...field, cellCount).map((name) => `${name} in ${quote(key)}`));
  if (!cellCount || (isScalar(value) && value.text.length < cellCount)) return [];
  const labels = cellTextsIn(value);
  return labels.length === cellCount && areLabels(labels) ? [`${quote(key)}, with a label for each cell`] : [];
}

/** Under `rules` or `constraints`, whatever is on is a rule, but for the usual ones and the givens. */
function rulesUnder(node: Node): string[] {
  if (isScalar(node)) return isOn(node) && !isUsualRule(node.text) ? [node.text] : [];
  if ("items" in node) return childrenOf(node).flatMap(rulesUnder);
  const named = node.fields.find(([key, value]) => /^(type|name)$/.test(plain(key)) && isScalar(value));
  if (named && rulesUnder(named[1]).length) return rulesUnder(named[1]);
  const isRule = ([key, value]: [string, Node]) =>
    isUsualRule(key) ? isScalar(value) && value.text !== "" && !isOn(value) : roleOf(key) !== "puzzle" && isOn(value);
  return node.fields.filter((field) => field !== named && isRule(field)).map(([key]) => key);
}
