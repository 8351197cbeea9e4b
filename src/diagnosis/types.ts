import type { Position } from "../errors.js";
import type { Result } from "../sudoku/types.js";
import type { Mark } from "../techniques/step.js";

/** Rules are numbered by their places in the puzzle's `rules`, from 0. */
export type Diagnosis =
  | {
      status: "unique";
      solution: string;
      /** Each of these rules and givens could go, though perhaps not together. */
      spareRules: number[];
      spareClues: Position[];
    }
  | {
      status: "multiple";
      solutions: [string, string];
      /** For each cell, row by row, the values that it takes in some solution. */
      candidates: number[][];
    }
  | {
      status: "unsolvable";
      /** These rules and the givens in these cells clash, and no longer do if any one is left out. */
      rules: number[];
      cells: Position[];
      /** Without any one of these rules, the whole puzzle has a solution. */
      suspectRules: number[];
      /** With any one of these in place of its cell's given, the puzzle has exactly one solution. */
      repairs: Mark[];
    }
  | Extract<Result, { status: "stopped" | "invalid" }>;
