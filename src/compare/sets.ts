// The built-in sets of puzzles. Each depends on its seed alone, and a smaller count gives the start of the same set.

import { generateMany } from "../operations/generate.js";
import { readBoard } from "../sudoku/read.js";
import { HARDEST } from "./hardest.js";
import type { SetName } from "./limits.js";
import { pause } from "./pause.js";
import { lineOf, shuffled, shuffler } from "./puzzles.js";

/** Few enough that an abort is not kept waiting. */
const GENERATED_AT_ONCE = 25;

export async function builtInSet(name: SetName, count: number, seed: number, signal?: AbortSignal): Promise<string[]> {
  if (name === "hardest") {
    const order = shuffler(seed);
    const boards = HARDEST.trim().split("\n").map(readBoard);
    const turns = order(boards.length);
    return Array.from({ length: count }, (_, i) => lineOf(shuffled(boards[turns[i % turns.length]], order)));
  }
  const puzzles: string[] = [];
  for (let index = 0; index < count; index += GENERATED_AT_ONCE) {
    await pause(signal);
    const some = generateMany(Math.min(GENERATED_AT_ONCE, count - index), { seed, index, level: name });
    puzzles.push(...some.map(({ puzzle }) => puzzle));
  }
  return puzzles;
}
