// The exports of assembly/lanes.
import { type Wasm, wasm } from "../../wasm.js";
import type { Engine } from "../engine.js";

interface Global {
  readonly value: number;
}

interface Exports {
  PUZZLES: Global;
  SOLUTIONS: Global;
  OUTCOMES: Global;
  GUESSES: Global;
  STACK: Global;
  PENALTIES: Global;
  SLOT_COUNT: Global;
  PUZZLE_BYTES: Global;
  startTexts(count: number, width: number, wanted: number, budget: number): void;
  startWide(): void;
  advanceWide(): number;
  finishTexts(): void;
  startSearch(): void;
  resumeSearch(top: number, guesses: number): void;
  listSolutions(wanted: number, budget: number, patience: number): number;
  searchTop: Global;
  searchGuesses: Global;
}

/** The instance, and its constants: an exported global is slow to read. */
export interface Kernel {
  memory: Wasm<Exports>;
  exports: Exports;
  addresses: Record<"puzzles" | "solutions" | "outcomes" | "guesses" | "stack" | "killers", number>;
  /** The most puzzles, or solutions, that one call takes or leaves. */
  slotCount: number;
  /** The most text that one call takes. */
  puzzleBytes: number;
}

/** Who takes over when a search goes `patience` guesses without a solution. */
export interface Rescue {
  engine: Engine;
  patience: number;
  /** The guesses that it gets for a frame, before the lanes try again. */
  trial: number;
}

/** Which search runs when. ../auto.ts has the figures. */
export interface Plan {
  /** A batch of this many puzzles or more starts in the wide search. */
  wideFrom: number;
  rescue?: Rescue;
}

let loaded: Kernel | undefined;

export function kernel(): Kernel {
  if (loaded) return loaded;
  const memory = wasm<Exports>("the lanes strategy");
  const { exports } = memory;
  loaded = {
    memory,
    exports,
    addresses: {
      puzzles: exports.PUZZLES.value,
      solutions: exports.SOLUTIONS.value,
      outcomes: exports.OUTCOMES.value,
      guesses: exports.GUESSES.value,
      stack: exports.STACK.value,
      killers: exports.PENALTIES.value,
    },
    slotCount: exports.SLOT_COUNT.value,
    puzzleBytes: exports.PUZZLE_BYTES.value,
  };
  return loaded;
}
