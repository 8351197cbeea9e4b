// Strings through the kernel. On easy puzzles text costs as much as solving, so the kernel does the reading and checking.
import { SLOT } from "../../sudoku/batch.js";
import { readBoard } from "../../sudoku/read.js";
import { MARKS_LENGTH } from "../../sudoku/tokens.js";
import type { Puzzle, Result } from "../../sudoku/types.js";
import { solveBoard } from "../board.js";
import type { Engine, Settings } from "../engine.js";
import { kernel, type Plan } from "./kernel.js";
import { MALFORMED, STOPPED, solveTexts, stopped } from "./texts.js";

/** Text crosses this many puzzles at a time. Longer strings would leave the cache, and V8 gives each its own pages. */
const PIECE = 128;
const WIDTHS = [SLOT, MARKS_LENGTH];

type Results = (Result | undefined)[];

/** See `Engine.solveLines`. `engine` is this one, for a puzzle that uses up the rescue's patience. */
export function solveLines(puzzles: readonly Puzzle[], settings: Settings, engine: Engine, plan: Plan): Results {
  const { slotCount, puzzleBytes } = kernel();
  const results: Results = new Array(puzzles.length);
  let left = puzzles.length;
  for (const width of WIDTHS) {
    const capacity = Math.min(slotCount, Math.floor(puzzleBytes / width));
    for (let index = 0; index < puzzles.length && left > 0; ) {
      const indices: number[] = [];
      for (; index < puzzles.length && indices.length < capacity; index++) {
        const puzzle = puzzles[index];
        if (typeof puzzle === "string" && puzzle.length === width) indices.push(index);
      }
      if (indices.length === 0) break;
      left -= indices.length;
      writeLines(puzzles as string[], indices, width);
      solveTexts(indices.length, width, settings, plan);
      for (const stalled of readResults(results, indices, settings)) {
        results[stalled] = solveBoard(readBoard(puzzles[stalled]), settings, engine);
      }
    }
  }
  return results;
}

function writeLines(lines: readonly string[], indices: readonly number[], width: number): void {
  const { memory, addresses } = kernel();
  for (let from = 0; from < indices.length; from += PIECE) {
    const to = Math.min(from + PIECE, indices.length);
    let text = "";
    for (let slot = from; slot < to; slot++) text += lines[indices[slot]];
    memory.writeText(addresses.puzzles + from * width, text);
  }
}

/** Puts each slot's result at its index. Returns the indices of those that ran out of patience. */
function readResults(results: Results, indices: readonly number[], { first, maxGuesses }: Settings): number[] {
  const { memory, addresses } = kernel();
  const stalled: number[] = [];
  const ofOne = first ? "solved" : "unique";
  for (let from = 0; from < indices.length; from += PIECE) {
    const to = Math.min(from + PIECE, indices.length);
    const text = memory.readText(addresses.solutions + from * SLOT, (to - from) * SLOT);
    for (let slot = from, start = 0; slot < to; slot++, start += SLOT) {
      const index = indices[slot];
      const solution = text.slice(start, start + SLOT);
      const outcome = memory.byteAt(addresses.outcomes + slot);
      const guesses = memory.wordAt(addresses.guesses + slot * 4);
      if (outcome === MALFORMED) continue;
      if (outcome === 0) results[index] = { status: "unsolvable", guesses };
      else if (outcome < STOPPED) results[index] = { status: outcome === 1 ? ofOne : "multiple", solution, guesses };
      else if (guesses === maxGuesses) results[index] = stopped(outcome, solution, guesses);
      else stalled.push(index);
    }
  }
  return stalled;
}
