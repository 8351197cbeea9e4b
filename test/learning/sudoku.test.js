import { describe, expect, test } from "vitest";
import { baseline } from "../../src/engines/baseline.ts";
import { LearningSearch } from "../../src/engines/learning/engine.ts";
import { readBoard } from "../../src/sudoku/read.ts";
import { digits, line, oracleSolutions, solves } from "../support/oracle.js";
import { GOLDEN_NUGGET, INKALA, NORVIG_UNSOLVABLE, WATANABE } from "../support/puzzles.js";
import { fullGrid, randomPuzzle, seeded, withGivens } from "../support/random.js";
import { TUNINGS } from "./tunings.js";

function list(board, tuning) {
  const search = new LearningSearch(board, Infinity, tuning);
  const found = [];
  while (search.find(1)) found.push(search.solution.join());
  return found.sort();
}

const sorted = (grids) => grids.map(String).sort();
const hard = [WATANABE, INKALA, GOLDEN_NUGGET].map(digits).map((grid) => [grid, oracleSolutions(grid, 1)]);

describe.each(TUNINGS)("%s", (_, tuning) => {
  test.each([
    { box: [2, 2], givens: 0 },
    { box: [2, 3], givens: 7 },
    { box: [3, 2], givens: 8 },
    { box: [2, 4], givens: 21 },
    { box: [3, 3], givens: 28 },
    { box: [3, 4], givens: 70 },
  ])("lists the oracle's solutions, once each, with boxes of $box", ({ box, givens }) => {
    const random = seeded(givens);
    for (let round = 0; round < 20; round++) {
      const grid = randomPuzzle(random, givens + random(6), box);
      expect(list(readBoard({ grid, box }), tuning)).toEqual(sorted(oracleSolutions(grid, Infinity, box)));
    }
  });

  test("proves hard puzzles unique", () => {
    for (const [grid, solutions] of hard) expect(list(readBoard(grid), tuning)).toEqual(sorted(solutions));
  });

  test("obeys pencil marks, whether or not the cells show their givens", () => {
    const random = seeded(3);
    for (let round = 0; round < 20; round++) {
      const grid = randomPuzzle(random, 30);
      const marks = Uint16Array.from(grid, (value) => (value ? 1 << (value - 1) : 0x1ff));
      for (let i = 0; i < 4; i++) marks[random(81)] &= ~(1 << random(9));
      const allowed = oracleSolutions(grid).filter((cells) => cells.every((value, i) => marks[i] & (1 << (value - 1))));
      const board = readBoard(grid.map((value) => value * random(2)));
      expect(list({ ...board, marks }, tuning)).toEqual(sorted(allowed));
    }
  });
});

test("marks that clash have no solution", () => {
  const marks = new Uint16Array(81).fill(0x1ff).fill(1, 0, 2);
  expect(list({ ...readBoard(Array(81).fill(0)), marks })).toEqual([]);
});

test("a full board is its own solution, with no guess", () => {
  const grid = fullGrid(seeded(4), [4, 4]);
  const search = new LearningSearch(readBoard(grid), 0);
  expect([search.find(1), [...search.solution], search.find(1), search.stopped]).toEqual([1, grid, 0, false]);
});

test("refutes Norvig's unsolvable grid in few guesses", () => {
  const search = new LearningSearch(readBoard(NORVIG_UNSOLVABLE), 2000);
  expect([search.find(1), search.stopped]).toEqual([0, false]);
});

/** Like the oracle's `solves`, whose table of peers is too slow to build for a large board. */
function fills(solution, grid, [rows, columns]) {
  const size = rows * columns;
  const places = solution.flatMap((value, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = [Math.floor(row / rows), Math.floor(column / columns)];
    return [`${value} r${row}`, `${value} c${column}`, `${value} b${box}`];
  });
  const fits = (value, cell) => value >= 1 && value <= size && (grid[cell] || value) === value;
  return new Set(places).size === 3 * size * size && solution.every(fits);
}

test("fills an empty and a sparse board of every size in a few guesses a cell", () => {
  const random = seeded(5);
  let sizes = 0;
  for (let size = 4; size <= 64; size++) {
    let rows = Math.floor(Math.sqrt(size));
    while (size % rows) rows--;
    if (rows === 1) continue;
    sizes++;
    const box = [rows, size / rows];
    const sparse = fullGrid(random, box).map((value) => (random(20) ? 0 : value));
    for (const grid of [sparse.map(() => 0), sparse]) {
      const search = new LearningSearch(readBoard({ grid, box }), 10 * size * size);
      expect(search.find(2), `${size}×${size}`).toBe(2);
      expect(fills([...search.solution], grid, box)).toBe(true);
    }
  }
  expect(sizes).toBe(45);
});

test("settles sparse grids of random givens in few guesses", () => {
  const random = seeded(6);
  const verdicts = Array.from({ length: 500 }, () => {
    const grid = withGivens(Array(81).fill(0), 10 + random(16), random);
    const search = new LearningSearch(readBoard(grid), 5000);
    const isSolved = search.find(1) === 1 && solves([...search.solution], grid);
    // The baseline shares no code with this engine, and is quick enough on all of these grids.
    const isSolvable = baseline.search(readBoard(grid), Infinity).find(1) === 1;
    expect([isSolved, search.stopped], line(grid)).toEqual([isSolvable, false]);
    return isSolved;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
