// Every type of rule. An entry is all that the model knows of one, and the type `Rule` follows from them.
import { areaRules } from "./entries/areas.js";
import { boardRules } from "./entries/board.js";
import { dotRules } from "./entries/dots.js";
import { lineRules } from "./entries/lines.js";
import { outsideRules } from "./entries/outside.js";

// The entries are made by functions, so that a bundle that reads no sudoku can leave them out.
const allRules = () => ({ ...boardRules(), ...areaRules(), ...lineRules(), ...dotRules(), ...outsideRules() });

export const RULE_TYPES = /* @__PURE__ */ allRules();

const allKeys = () => ["type", ...new Set(Object.values(RULE_TYPES).flatMap(({ fields }) => Object.keys(fields)))];

/** Every field that a rule can have. Any may be a getter, so whatever copies a rule must ask for each. */
export const RULE_KEYS = /* @__PURE__ */ allKeys();
