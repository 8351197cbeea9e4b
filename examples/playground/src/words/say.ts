// The page's words. They are written in English where they are used, and looked up in a table for Japanese.
import { saved } from "../state/saved.js";
import { COUNTERS, JAPANESE } from "./japanese.js";

export type Language = "en" | "ja";

/** Only what has a translation can be said, so the compiler shows that the table is complete. */
export type Phrase = keyof typeof JAPANESE;

export const language = saved<Language>("language", navigator.language.startsWith("ja") ? "ja" : "en", "localStorage");

/** For text that may not be the page's own, such as an error from a worker. What has no translation stays as it is. */
export const translated = (text: string): string =>
  language.value === "ja" && Object.hasOwn(JAPANESE, text) ? JAPANESE[text as Phrase] : text;

/** Each `{name}` in the phrase is replaced by that one of `values`. */
export const say = (phrase: Phrase, values: Record<string, string | number> = {}): string =>
  translated(phrase).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

export const sayEach = <Key extends string>(phrases: Record<Key, Phrase>): Record<Key, string> =>
  Object.fromEntries(Object.entries<Phrase>(phrases).map(([key, phrase]) => [key, say(phrase)])) as Record<Key, string>;

export const whole = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 0 });

export const rough = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function counted(count: number, noun: keyof typeof COUNTERS): string {
  if (language.value === "ja") return COUNTERS[noun].replace("#", whole(count));
  const plural = noun + (/(s|sh)$/.test(noun) ? "es" : "s");
  return `${count === 0 ? "no" : whole(count)} ${count === 1 ? noun : plural}`;
}

const locale = (): string => (language.value === "ja" ? "ja" : "en-GB");

export const listed = (items: string[], type?: "disjunction"): string =>
  new Intl.ListFormat(locale(), { type }).format(items);

export const dayName = (date: Date): string => date.toLocaleDateString(locale(), { day: "numeric", month: "long" });

/** `naked-pair` as `Naked pair`, and `xy-wing` as `XY-wing`. */
export const titled = (name: string): string =>
  name
    .replace(/\b[wxyz]+(?=-)/g, (letters) => letters.toUpperCase())
    .replace(/(?<![WXYZ])-/g, " ")
    .replace(/^./, (first) => first.toUpperCase());

export const placeName = (cell: number, size: number): string =>
  say("Row {row}, column {column}", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
