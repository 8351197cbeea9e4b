// Any two strong links whose bases are peers, and that have no name of their own. Most have a link in a box.
import { basesInLine } from "./skyscraper.js";
import { twoLinks } from "./two-links.js";
import { isKite } from "./two-string-kite.js";

export const turbotFish = /* @__PURE__ */ twoLinks(
  "turbot-fish",
  4.2,
  (geometry, first, second) => !basesInLine(geometry, first, second) && !isKite(geometry, first, second),
);
