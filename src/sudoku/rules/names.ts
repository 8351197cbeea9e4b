// Which type of rule a user meant by a name that is none.
import { RULE_TYPES } from "./table.js";
import type { RuleType } from "./types.js";

/** What setters and other programs call our types, as `stemOf` spells it. */
const OTHER_NAMES: Record<string, RuleType[]> = {
  killer: ["cage"],
  killercage: ["cage"],
  littlekiller: ["sum"],
  kropki: ["difference", "ratio"],
  white: ["difference"],
  consecutive: ["difference"],
  black: ["ratio"],
  thermometer: ["thermo"],
  germanwhisper: ["whisper"],
  dutchwhisper: ["whisper"],
  odd: ["candidates"],
  even: ["candidates"],
  fortress: ["maximum"],
  quadruple: ["quad"],
  extraregion: ["distinct"],
  inequality: ["greater"],
  greaterthan: ["greater"],
  entropy: ["entropic", "global-entropy"],
  hyper: ["windoku"],
  x: ["diagonal", "xv"],
  v: ["xv"],
};

/** Without case, punctuation, a plural, or a last word that only says how the rule is drawn. */
const stemOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z]/g, "")
    .replace(/(line|dot|sudoku)?s?$/, "");

/** Whether one letter added, dropped or changed, or two neighbours swapped, turn one word into the other. */
function isTypoOf(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1);
}

/** The types that a name may stand for. There are none if it is like no name that we know. */
export function typesMeantBy(name: string): RuleType[] {
  const own = (Object.keys(RULE_TYPES) as RuleType[]).map((type): [string, RuleType[]] => [stemOf(type), [type]]);
  const known = [...own, ...Object.entries(OTHER_NAMES)];
  const stem = stemOf(name);
  const alike = known.filter(([other]) => other === stem);
  const near = known.filter(([other]) => other.length > 3 && isTypoOf(stem, other));
  return [...new Set((alike.length > 0 ? alike : near).flatMap(([, types]) => types))];
}
