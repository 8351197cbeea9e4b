// Two strong links in parallel lines, whose bases stand in one line across them.
import { type Shape, twoLinks } from "./two-links.js";

export const isSkyscraper: Shape = ({ unitKinds, unitsOf }, first, second) => {
  const { kind } = unitKinds[first.unit];
  if (kind !== unitKinds[second.unit].kind || (kind !== "row" && kind !== "column")) return false;
  // A cell's first unit is its row, and its second is its column.
  const across = kind === "row" ? 1 : 0;
  return unitsOf[first.from][across] === unitsOf[second.from][across];
};

export const skyscraper = /* @__PURE__ */ twoLinks("skyscraper", 4.0, isSkyscraper);
