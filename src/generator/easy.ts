// Ends an attempt at an easy puzzle as soon as it is lost.
//
// An easy puzzle needs two kinds of step: the last empty cell of a unit, and the last place for a value in a box. Fewer
// clues never open such a step, so once a puzzle is past the level, dropping more clues cannot bring it back.
import { usesMinimizer } from "../engines/auto.js";
import { minimizeIfEasy } from "../engines/minimizer.js";
import type { Board } from "../sudoku/board.js";
import { type Geometry, geometryOf } from "../techniques/model/geometry.js";
import { withoutClues } from "./drop.js";
import type { Searches } from "./searches.js";
import type { Orbits } from "./symmetry.js";

/** What `dropClues` leaves of a full grid if that is easy, or else undefined. The board's rules only forbid repeats. */
export function dropCluesIfEasy(full: Board, orbits: Orbits, minClues: number, searches: Searches): Board | undefined {
  const solution = full.cells;
  if (usesMinimizer(full, searches.maxGuesses)) {
    const cells = minimizeIfEasy(solution, orbits, minClues);
    return cells && { ...full, cells };
  }
  const geometry = geometryOf(full);
  const kept = { ...full, cells: solution.slice() };
  const trial = solution.slice();
  let count = solution.length;
  for (const orbit of orbits) {
    if (count - orbit.length < minClues) continue;
    trial.set(kept.cells);
    for (const cell of orbit) trial[cell] = 0;
    // Clues that the easy steps put back are not needed, so they go with no search.
    if (fillsEasily(trial, orbit, solution, geometry)) {
      for (const cell of orbit) kept.cells[cell] = 0;
      count -= orbit.length;
    } else if (withoutClues(kept, orbit, searches)) return undefined;
  }
  return kept;
}

/** Takes easy steps in `cells` until those `wanted` are filled, or none is left. */
function fillsEasily(cells: Uint8Array, wanted: readonly number[], solution: Uint8Array, geometry: Geometry): boolean {
  const fill = (cell: number): boolean => {
    if (cells[cell] || !isEasyStep(cells, cell, solution[cell], geometry)) return false;
    cells[cell] = solution[cell];
    return true;
  };
  while (!wanted.every((cell) => cells[cell] || fill(cell))) {
    let isStuck = true;
    for (let cell = 0; cell < cells.length; cell++) if (fill(cell)) isStuck = false;
    if (isStuck) return false;
  }
  return true;
}

function isEasyStep(cells: Uint8Array, cell: number, value: number, geometry: Geometry): boolean {
  const { units, unitsOf, peers } = geometry;
  for (const unit of unitsOf[cell]) {
    const members = units[unit];
    const isBox = geometry.isBox(unit);
    let hasRival = false;
    for (let i = 0; i < members.length && !hasRival; i++) {
      const other = members[i];
      hasRival = other !== cell && !cells[other] && !(isBox && holds(cells, peers[other], value));
    }
    if (!hasRival) return true;
  }
  return false;
}

function holds(cells: Uint8Array, among: Uint16Array, value: number): boolean {
  for (let i = 0; i < among.length; i++) if (cells[among[i]] === value) return true;
  return false;
}
