// Packed puzzles through the kernel.
import { emptyResults, type PackedResults, SLOT, Status, slotText } from "../../sudoku/batch.js";
import type { Settings } from "../engine.js";
import { kernel, type Plan } from "./kernel.js";
import { MALFORMED, STOPPED, solveTexts, stopped } from "./texts.js";

/** A puzzle that uses up the rescue's patience is left to `search`. */
export function solvePacked(packed: Uint8Array, settings: Settings, plan: Plan): PackedResults {
  const { memory, addresses, slotCount } = kernel();
  const results = emptyResults(packed.length / SLOT);
  const { status, guesses, solutions, others } = results;
  for (let start = 0; start < status.length; start += slotCount) {
    const end = Math.min(start + slotCount, status.length);
    memory.write(addresses.puzzles, packed.subarray(start * SLOT, end * SLOT));
    solveTexts(end - start, SLOT, settings, plan);
    memory.read(addresses.outcomes, status.subarray(start, end));
    memory.read(addresses.guesses, guesses.subarray(start, end));
    memory.read(addresses.solutions, solutions.subarray(start * SLOT, end * SLOT));
  }
  // A count of 0, 1 or 2 solutions is also the Status that it means.
  for (let index = 0; index < status.length; index++) {
    const outcome = status[index];
    if (outcome >= STOPPED && guesses[index] === settings.maxGuesses) {
      others.set(index, stopped(outcome, slotText(solutions, index), guesses[index]));
    }
    if (outcome === MALFORMED || outcome >= STOPPED) status[index] = Status.elsewhere;
    else if (settings.first && outcome > 0) status[index] = Status.solved;
  }
  return results;
}
