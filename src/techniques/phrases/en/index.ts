// English: every family of phrases in one table.
import type { Phrases } from "../wording.js";
import { chains } from "./chains.js";
import { common } from "./common.js";
import { named } from "./named.js";
import { patterns } from "./patterns.js";
import { rules } from "./rules.js";
import { uniqueness } from "./uniqueness.js";

export const en: Phrases = /* @__PURE__ */ Object.assign({}, common, patterns, named, uniqueness, chains, rules);
