// Gathers puzzles into batches, and cuts batches into pieces of like effort.
import { quote } from "../errors.js";
import { BATCH_PUZZLES, type Batch, lengthOf, packBatch, SLOT } from "../sudoku/batch.js";
import { PUZZLE_KEYS } from "../sudoku/read.js";
import { RULE_KEYS } from "../sudoku/rules/table.js";
import { isList, MARKS_LENGTH } from "../sudoku/tokens.js";
import type { Puzzle } from "../sudoku/types.js";
import type { Range } from "./operation.js";

/** The weight of a puzzle that may take seconds: pencil marks, rules, or a board past 9×9. A plain line weighs 1. */
export const HEAVY = 128;
/** A task for each of this many puzzles costs next to nothing. */
const FEW = 64;

/** A record, its rules, a rule, its cells, a cell. */
export const PUZZLE_DEPTH = 5;

/** Text is iterable too, but is one puzzle rather than a list of them. */
export function checkList(puzzles: Iterable<Puzzle>): void {
  if (typeof puzzles !== "object" || typeof puzzles?.[Symbol.iterator] !== "function") {
    throw new TypeError(`expected a list of puzzles, not ${quote(puzzles)}`);
  }
}

/** Batches of `size` puzzles. If the source throws, the puzzles before that still come first. */
export function* batchesOf(puzzles: Iterable<Puzzle>, size = BATCH_PUZZLES): Generator<Batch, void> {
  checkList(puzzles);
  const waiting: Puzzle[] = [];
  try {
    for (const puzzle of puzzles) if (waiting.push(snapshot(puzzle)) === size) yield packBatch(waiting.splice(0));
  } finally {
    if (waiting.length > 0) yield packBatch(waiting);
  }
}

/** A copy, since a generator may yield one array again and again, changing it in between. */
export function snapshot<T>(value: T, depth = PUZZLE_DEPTH): T {
  if (depth === 0 || typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => snapshot(item, depth - 1)) as T;
  if (ArrayBuffer.isView(value)) return "length" in value ? (Array.from(value as unknown as Uint8Array) as T) : value;
  // The getters of a class are not among an object's own keys.
  const inherited = [...PUZZLE_KEYS, ...RULE_KEYS].filter((key) => key in value && !Object.hasOwn(value, key));
  return Object.fromEntries(
    [...Object.keys(value), ...inherited].map((key) => [key, snapshot(Reflect.get(value, key), depth - 1)]),
  ) as T;
}

/** A rough guess at the effort. It decides only how work is shared out, never a result. */
export function weightOf(puzzle: unknown): number {
  if (typeof puzzle === "string" && puzzle.length <= SLOT) return 1;
  const { grid = puzzle, regions, rules } = Object(puzzle);
  if (regions || rules) return HEAVY;
  const cells = cellsIn(grid);
  if (cells <= SLOT) return 4;
  return cells <= 16 * 16 || cells === MARKS_LENGTH ? HEAVY : BATCH_PUZZLES;
}

function cellsIn(grid: unknown): number {
  if (typeof grid === "string") return grid.replace(/[\s|+,;-]/g, "").length;
  if (!isList(grid)) return 0;
  return isList(grid[0]) || (typeof grid[0] === "string" && grid[0].length > 2) ? grid.length ** 2 : grid.length;
}

export const sizeOf = (input: Batch | Range): number => ("packed" in input ? lengthOf(input) : input.count);

/**
 * Pieces that each weigh about `load`, in order, from the puzzle at `from` on. They share the batch's buffer.
 * Where heavy puzzles are few, each begins a piece, so that no answer before it waits for it.
 */
export function* cut<Input extends Batch | Range>(input: Input, load: number, from = 0): Generator<Input, void> {
  const count = sizeOf(input);
  const others: Batch["others"] | undefined = "others" in input ? input.others : undefined;
  for (let start = from, end = from; start < count; start = end) {
    if (!others?.size) end = Math.min(count, start + load);
    for (let total = end - start; others && end < count && total < load; end++) {
      const weight = others.has(end) ? weightOf(others.get(end)) : 1;
      if (weight >= HEAVY && end > start && others.size <= FEW) break;
      total += weight;
    }
    yield slice(input, start, end);
  }
}

export function slice<Input extends Batch | Range>(input: Input, start: number, end: number): Input;
export function slice(input: Batch | Range, start: number, end: number): Batch | Range {
  if (!("packed" in input)) return { start: input.start + start, count: end - start };
  const part = <Value>(all: Map<number, Value>): Map<number, Value> => {
    const some = new Map<number, Value>();
    for (let index = start; index < end && all.size > 0; index++) {
      if (all.has(index)) some.set(index - start, all.get(index) as Value);
    }
    return some;
  };
  const { packed, others, unread, play } = input;
  if (end - start === lengthOf(input)) return { packed, others, unread, play };
  return {
    packed: packed.subarray(start * SLOT, end * SLOT),
    others: part(others),
    unread: unread && part(unread),
    play: play && part(play),
  };
}
