// A strong link in a row and one in a column, whose bases are in one box.
import { type Shape, twoLinks } from "./two-links.js";

export const isKite: Shape = (geometry, first, second) =>
  geometry.unitKinds[first.unit].kind === "row" &&
  geometry.unitKinds[second.unit].kind === "column" &&
  geometry.boxOf(first.from) === geometry.boxOf(second.from);

export const twoStringKite = /* @__PURE__ */ twoLinks("two-string-kite", 4.1, isKite);
