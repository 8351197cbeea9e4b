// The option `language`: one of the tables here, or a user's own.
import { quote } from "../../errors.js";
import { en } from "./en/index.js";
import { ja } from "./ja/index.js";
import { type Phrases, placeholdersOf } from "./wording.js";

const TABLES = { en, ja };

/** A user's table may leave phrases out. They are then in English, so a table outlives the release it was made for. */
export type Language = keyof typeof TABLES | Phrases;

export function checkLanguage(language: unknown = "en"): Language {
  if (language === "en" || language === "ja") return language;
  const expected = `language must be "en", "ja" or a table of phrases, not ${quote(language)}`;
  if (typeof language === "string") throw new RangeError(expected);
  if (typeof language !== "object" || language === null || Symbol.iterator in language) throw new TypeError(expected);
  for (const [key, phrase] of Object.entries(language)) checkPhrase(key, phrase);
  return { ...language };
}

function checkPhrase(key: string, phrase: unknown): void {
  // A user's own technique may have a name too.
  if (!Object.hasOwn(en, key) && !key.startsWith("name:")) throw new RangeError(`unknown phrase ${quote(key)}`);
  if (typeof phrase !== "string")
    throw new TypeError(`the phrase ${quote(key)} must be a string, not ${quote(phrase)}`);
  const roles = new Set(placeholdersOf(`${en[key]} ${ja[key]}`).map(({ role }) => role));
  for (const { role, joiner } of placeholdersOf(phrase)) {
    if (!roles.has(role)) {
      const known = Array.from(roles, (one) => `{${one}}`).join(", ") || "none";
      throw new RangeError(`the phrase ${quote(key)} has no {${role}}: it has ${known}`);
    }
    if (joiner !== undefined && !Object.hasOwn(en, joiner)) {
      throw new RangeError(`the phrase ${quote(key)} joins with ${quote(joiner)}, which is no phrase`);
    }
  }
}

/** The whole table of a language that has been checked. */
export const phrasesOf = (language: Language): Phrases =>
  typeof language === "string" ? TABLES[language] : { ...en, ...language };
