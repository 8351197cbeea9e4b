// What a record says about its puzzle.

import { childrenOf, isScalar, type Mapping, type Node, textsIn } from "../../syntax/node.js";
import { narrow } from "../common/cells.js";
import type { Place } from "../common/found.js";
import { plain, roleOf } from "../common/keys.js";
import { regionsIn, rulesIn } from "../variants/typed.js";

export type Parts = Pick<Place, "name" | "box" | "symbols" | "regions" | "rules">;

export function textOf({ fields }: Mapping, wanted: RegExp): string | undefined {
  const value = fields.find(([key, value]) => wanted.test(key) && isScalar(value) && value.text)?.[1];
  return value && textsIn(value)[0];
}

/** The parts that a record gives its puzzle, and its other fields. */
export function partsOf({ fields }: Mapping): [parts: Parts, rest: Mapping["fields"]] {
  const parts: Parts = {};
  const rest: Mapping["fields"] = [];
  let id: string | undefined;
  for (const field of fields) {
    const [key, value] = field;
    const role = roleOf(key);
    const isBlank = isScalar(value) && value.text === "";
    if (role === "name" && isScalar(value)) {
      if (/name|title|label|名|タイトル/i.test(key)) parts.name ||= value.text;
      else id ||= value.text;
    } else if (role === "box") parts.box ??= isBlank ? undefined : boxIn(value);
    else if (role === "symbols") parts.symbols ??= textsIn(value).join("").slice(0, 1000) || undefined;
    else if (role !== "rules" && role !== "regions") rest.push(field);
    else if (!isBlank) {
      const read = plain(key) === role && !parts[role] && (role === "rules" ? rulesIn : regionsIn)(value);
      if (read) Object.assign(parts, { [role]: read });
      else rest.push(field, ...givensUnder(value));
    }
  }
  parts.name ||= id || undefined;
  return [parts, rest];
}

/** `[2, 3]` or `2x3`. Anything else is passed on as text, for `solve` to refuse. */
function boxIn(node: Node): unknown {
  const text = narrow(("fields" in node ? node.fields.map(([key]) => key) : textsIn(node)).join("x"));
  const sides = /^\[?(\d+) *[x×,] *(\d+)\]?$/i.exec(text);
  return sides ? [Number(sides[1]), Number(sides[2])] : text;
}

/** Some programs list the givens among the constraints. */
const givensUnder = (node: Node): Mapping["fields"] =>
  "fields" in node ? node.fields.filter(([key]) => roleOf(key) === "puzzle") : childrenOf(node).flatMap(givensUnder);
