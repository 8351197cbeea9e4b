// Checks a strategy's parts, and reads and writes their spelling: `naked-single+hidden-single/busiest/ascending`.
import { quote } from "../../errors.js";
import { wholeNumber } from "../../options.js";
import { dynamicChainPlus } from "../../techniques/chains/nested-chain.js";
import type { Technique } from "../../techniques/model/technique.js";
import { ALL_TECHNIQUES, techniqueNamed } from "../../techniques/player.js";
import { RULE_TECHNIQUES } from "../../techniques/rules/table.js";
import { BRANCHES } from "./branches.js";
import { ORDERS } from "./orders.js";
import type { Composition, PartName, Parts } from "./types.js";

const NO_TECHNIQUES = "none";
export const USUAL_SEED = 1;

/**
 * A search meets boards with no solution or many. That rules out uniqueness, and nested chains, which would take
 * seconds at each node to find nothing. It takes no board for which the techniques of rules are meant.
 */
const suitsSearch = (technique: Technique): boolean =>
  !technique.assumesUnique && technique.rating < dynamicChainPlus.rating && !RULE_TECHNIQUES.includes(technique);

/** The names that a part can be given. */
export function namesFor(part: PartName): string[] {
  if (part !== "techniques") return Object.keys(part === "branch" ? BRANCHES : ORDERS);
  return ALL_TECHNIQUES.filter(suitsSearch).map(({ name }) => name);
}

/** A function goes by its own name. */
export const nameOf = (part: string | { name: string }): string =>
  typeof part === "string" ? part : part.name || "unnamed";

export function checkParts(parts: Parts): Composition {
  const { techniques = ["naked-single", "hidden-single"], branch = "busiest", order = "ascending", seed } = parts;
  if (!Array.isArray(techniques)) throw new TypeError(`techniques must be a list, not ${quote(techniques)}`);
  for (const [index, technique] of techniques.entries()) {
    if (techniqueNamed(technique)?.assumesUnique) {
      throw new RangeError(`${technique} assumes that there is one solution, so a search cannot use it`);
    }
    if (techniqueNamed(technique) && !namesFor("techniques").includes(technique)) {
      throw new RangeError(`${technique} is only for hints and ratings, so a search cannot use it`);
    }
    checkPart("techniques", technique);
    if (techniques.indexOf(technique) < index) throw new RangeError(`${nameOf(technique)} is listed twice`);
  }
  checkPart("branch", branch);
  checkPart("order", order);
  if (seed !== undefined && order !== "random") throw new TypeError("seed is for the order random");
  return { techniques: [...techniques], branch, order, seed: wholeNumber("seed", seed ?? USUAL_SEED, 0, 2 ** 32 - 1) };
}

function checkPart(part: PartName, given: unknown): void {
  const noun = part === "techniques" ? "technique" : part;
  if (typeof given === "function") return;
  if (typeof given !== "string") throw new TypeError(`the ${noun} must be a name or a function, not ${quote(given)}`);
  const names = namesFor(part);
  if (!names.includes(given)) throw new RangeError(`unknown ${noun} ${quote(given)}: expected ${names.join(", ")}`);
}

/** Whether a strategy's name is meant as a spelling of parts, even a faulty one. */
export const isSpelling = (name: string): boolean =>
  /[+/]/.test(name) || name === NO_TECHNIQUES || techniqueNamed(name) !== undefined;

/** The last part, or the last two, may be left out. A seed is written `random:7`. */
export function parseParts(spelling: string): Composition {
  const [techniques, branch, last, ...extra] = spelling.split("/").map((part) => part.trim());
  if (extra.length > 0) throw new RangeError(`${quote(spelling)} has too many parts: expected techniques/branch/order`);
  const seed = last?.match(/^random:(\d+)$/)?.[1];
  return checkParts({
    techniques: techniques === NO_TECHNIQUES ? [] : techniques.split("+").map((name) => name.trim()),
    branch,
    ...(seed ? { order: "random", seed: Number(seed) } : { order: last }),
  } as Parts);
}

export function spellParts({ techniques, branch, order, seed }: Composition): string {
  const seeded = order === "random" && seed !== USUAL_SEED ? `:${seed}` : "";
  return `${techniques.map(nameOf).join("+") || NO_TECHNIQUES}/${nameOf(branch)}/${nameOf(order)}${seeded}`;
}
