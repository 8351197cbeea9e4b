// A saved game may hold every digit on the board, and beside it a flag for each cell that tells the givens.

import { isScalar, type Node } from "../../syntax/node.js";
import { isEmpty } from "../common/cells.js";
import type { Cells } from "../common/found.js";
import { cellTextsIn } from "../variants/labels.js";

/** The flags, if this holds nothing else. */
export function flagsIn(node: Node): boolean[] | undefined {
  const mayBe = isScalar(node)
    ? /^[01]{16}/.test(node.text)
    : "items" in node && !node.items.some((item) => "fields" in item);
  const flags = mayBe ? [...cellTextsIn(node)] : [];
  const areFlags = flags.length >= 16 && flags.every((flag) => /^([01](\.0)?|true|false)$/i.test(flag));
  return areFlags ? flags.map((flag) => /^[1t]/i.test(flag)) : undefined;
}

/** The cells without the player's digits. Undefined unless the flags are surely those of the givens. */
export function givensBy(key: string, flags: readonly boolean[], cells: Cells): Cells | undefined {
  if (flags.length !== cells.length) return undefined;
  const meanings = /editable/i.test(key) ? [false] : /^mask$/i.test(key) ? [true, false] : [true];
  // No given is empty.
  const [given, other] = meanings.filter((flag) => flags.every((own, i) => own !== flag || !isEmpty(cells[i])));
  if (given === undefined || other !== undefined || !flags.includes(given)) return undefined;
  const kept = [...cells].map((cell, i) => (flags[i] === given ? cell : "."));
  return typeof cells === "string" ? kept.join("") : kept;
}
