// Two strong links in parallel lines, whose bases stand in one line across them. If their tips do too, it is an X-wing.
import { type Shape, twoLinks } from "./two-links.js";

/** Whether the links are in two rows or two columns, and one pair of their ends is in line. */
const inLineAt =
  (end: "from" | "to"): Shape =>
  ({ unitKinds, unitsOf }, first, second) => {
    const { kind } = unitKinds[first.unit];
    if (kind !== unitKinds[second.unit].kind || (kind !== "row" && kind !== "column")) return false;
    // A cell's first unit is its row, and its second is its column.
    const across = kind === "row" ? 1 : 0;
    return unitsOf[first[end]][across] === unitsOf[second[end]][across];
  };

export const basesInLine = /* @__PURE__ */ inLineAt("from");
const tipsInLine = /* @__PURE__ */ inLineAt("to");

export const skyscraper = /* @__PURE__ */ twoLinks(
  "skyscraper",
  4.0,
  (geometry, first, second) => basesInLine(geometry, first, second) && !tipsInLine(geometry, first, second),
);
