// The SIMD kernel for 9×9, as an engine. docs/kernels/lanes.md explains it.

import { isClassic } from "../../sudoku/board.js";
import type { Engine } from "../engine.js";
import type { Plan } from "./kernel.js";
import { solveLines } from "./lines.js";
import { solvePacked } from "./packed.js";
import { LanesSearch } from "./search.js";

export function lanesWith(plan: Plan): Engine {
  const engine: Engine = {
    takes: isClassic,
    search: (board, maxGuesses) => new LanesSearch(board, maxGuesses, plan.rescue),
    solvePacked: (packed, settings) => solvePacked(packed, settings, plan),
    solveLines: (puzzles, settings) => solveLines(puzzles, settings, engine, plan),
  };
  return engine;
}
