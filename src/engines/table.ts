// The sudoku engine behind each strategy's name.
import { quote } from "../errors.js";
import { auto, autoCount, lanes } from "./auto.js";
import { baseline } from "./baseline.js";
import { countBoard } from "./board.js";
import { composedEngine } from "./composed/engine.js";
import { isSpelling, parseParts } from "./composed/parts.js";
import { type Engine, firstOf } from "./engine.js";
import { type Counter, upToRenaming } from "./interchangeable.js";
import { learning } from "./learning/engine.js";
import { forcedFirst, naive } from "./plain.js";
import { scalar } from "./scalar.js";

export const ENGINES = { naive, "forced-first": forcedFirst, baseline, scalar, lanes, learning, auto } satisfies Record<
  string,
  Engine
>;

export type StrategyName = keyof typeof ENGINES;

/** From the plainest to the default. */
export const STRATEGY_NAMES = /* @__PURE__ */ Object.keys(ENGINES) as readonly StrategyName[];

export function isStrategyName(name: unknown): name is StrategyName {
  return STRATEGY_NAMES.includes(name as StrategyName);
}

/**
 * Takes a name or a spelling of parts, and throws `RangeError` for anything else. A board that the strategy does not
 * take goes to `auto`, so a mixed file loses nothing.
 */
export function engineNamed(name: string): Engine {
  if (isStrategyName(name)) return firstOf(ENGINES[name], auto);
  if (typeof name === "string" && isSpelling(name)) return firstOf(composedEngine(parseParts(name)), auto);
  const expected = `${STRATEGY_NAMES.join(", ")}, or parts such as naked-single+hidden-single/busiest/ascending`;
  throw new RangeError(`unknown strategy ${quote(name)}: expected ${expected}`);
}

/** How a strategy counts. All but `auto` visit each solution, up to the names of interchangeable values. */
export function counterNamed(name: string): Counter {
  const engine = engineNamed(name);
  if (name === "auto") return autoCount;
  return upToRenaming((board, limit, maxGuesses) => countBoard(board, limit, maxGuesses, engine));
}
