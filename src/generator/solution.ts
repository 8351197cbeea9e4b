// A random solution grid for any board.
import { fillByTemplates } from "../engines/filler.js";
import { PuzzleError } from "../errors.js";
import type { Board } from "../sudoku/board.js";
import { dealGrid } from "./deal.js";
import type { Random } from "./random.js";
import { type Searches, valuesOf, withClue } from "./searches.js";

export const isPlain = ({ shape, rules }: Board): boolean => !shape.regions && !rules;

export function drawSolution(empty: Board, random: Random, searches: Searches): Uint8Array {
  if (isPlain(empty)) return dealGrid(empty.shape, random);
  const orders = Array.from(empty.cells, () => random.shuffle(valuesOf(empty)));
  const { grid, guesses } = fillByTemplates(empty, orders, searches.maxGuesses - searches.guesses);
  searches.guesses += guesses;
  return grid ?? fillInOrder(empty, orders, searches);
}

/** Each cell in turn takes the first value of its order that leaves a solution. */
function fillInOrder(empty: Board, orders: number[][], searches: Searches): Uint8Array {
  let [solution] = searches.solutions(empty, 1);
  if (!solution) throw new PuzzleError("not-unique", "no grid obeys these regions and rules, so no puzzle can");
  let board = empty;
  for (let cell = 0; cell < solution.length; cell++) {
    const values = orders[cell];
    // The solution in hand vouches for one value, so only those before it are in doubt.
    for (let better: Uint8Array | undefined = solution; better; ) {
      solution = better;
      better = searches.solutionWith(board, cell, values.slice(0, values.indexOf(solution[cell])));
    }
    board = withClue(board, cell, solution[cell]);
  }
  return solution;
}
