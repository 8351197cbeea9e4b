// The `rules` kernel behind the contract of an engine.
import { expect, test } from "vitest";
import { countSolutions, StoppedError, solutions, solve } from "../../dist/index.js";
import { auto } from "../../src/engines/auto.ts";
import { rules as engine } from "../../src/engines/rules/engine.ts";
import { marksOf } from "../../src/sudoku/board.ts";
import { readBoard } from "../../src/sudoku/read.ts";
import { fullGrid, seeded } from "../support/random.js";
import { lineOf, obeys } from "../support/variants.js";

const SYMBOLS = "123456789ABCDEFG";
const total = (values) => values.reduce((a, b) => a + b, 0);
const upTo = (length) => Array.from({ length }, (_, i) => i);
/** Each solution takes hundreds of conflicts, so that clauses are learned and forgotten between them. */
const SLOW = { grid: "1".padEnd(81, "."), rules: [{ type: "non-consecutive" }] };
const QUICK = { rules: [{ type: "cage", cells: ["r1c1", "r2c1"], sum: 3 }], box: [2, 3] };

test("searches that take turns, among others that are dropped, go as they do alone", () => {
  const puzzles = [SLOW, QUICK];
  const alone = puzzles.map((puzzle) => [...solutions(puzzle, { limit: 4 })]);
  const searches = puzzles.map((puzzle) => solutions(puzzle));
  const together = puzzles.map(() => []);
  for (let turn = 0; turn < 4; turn++) {
    for (const [i, search] of searches.entries()) together[i].push(search.next().value);
    solve({ rules: [{ type: "anti-knight" }] });
  }
  expect(together).toEqual(alone);
  expect(new Set(alone[0].filter((solution) => obeys(solution, SLOW))).size).toBe(4);
});

test("maxGuesses stops it at just that many", () => {
  const result = solve(SLOW);
  expect(solve(SLOW, { maxGuesses: result.guesses })).toEqual(result);
  expect(solve(SLOW, { maxGuesses: result.guesses - 1 })).toMatchObject({
    status: "stopped",
    guesses: result.guesses - 1,
  });
  expect(() => countSolutions(QUICK, { maxGuesses: 50 })).toThrow(StoppedError);
  expect(solve({ rules: [{ type: "windoku" }] }, { maxGuesses: 0 })).toEqual({ status: "stopped", guesses: 0 });
});

test("it counts a classic puzzle as the classic kernel does", () => {
  const grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85......9.......";
  const count = countSolutions(grid);
  expect(count).toBeGreaterThan(2000);
  expect(engine.search(readBoard(grid), Infinity).find(Infinity)).toBe(count);
});

test("cages that fill the board, but miss its total, are refuted without a guess", () => {
  const snake = upTo(81).map((i) => [Math.floor(i / 9), Math.floor(i / 9) % 2 ? 8 - (i % 9) : i % 9]);
  const cages = upTo(20).map((i) => ({ type: "cage", cells: snake.slice(4 * i, i < 19 ? 4 * i + 4 : 81), sum: 20 }));
  expect(solve({ rules: cages })).toEqual({ status: "unsolvable", guesses: 0 });
});

test("little killers that fill some boxes are merged, and so take few guesses", () => {
  const diagonal = (offset) =>
    upTo(9 - Math.abs(offset)).map((i) => [i + Math.max(offset, 0), i + Math.max(-offset, 0)]);
  const killers = [-2, -1, 1, 2].map((offset) => ({ type: "sum", cells: diagonal(offset), sum: 47 }));
  // With the long diagonal they make 233. Three boxes take 135 of that, and the twelve other cells cannot make 98.
  expect(solve({ rules: [{ type: "diagonal", direction: "down" }, ...killers] })).toEqual({
    status: "unsolvable",
    guesses: 0,
  });
});

test("a windoku's cells outside its windows form five more units", () => {
  expect(solve({ grid: "1".padEnd(40, ".").padEnd(41, "1").padEnd(81, "."), rules: [{ type: "windoku" }] })).toEqual({
    status: "unsolvable",
    guesses: 0,
  });
});

test("an empty board is counted and listed with all its relabellings", () => {
  const idle = [{ type: "distinct", cells: ["r1c1", "r1c2"] }];
  expect(countSolutions({ box: [2, 3], rules: idle })).toBe(28_200_960);
  expect(countSolutions({ rules: idle }, { limit: 1e6 + 1 })).toBe(1e6 + 1);
  expect(new Set(solutions({ box: [2, 2], rules: idle })).size).toBe(288);
});

test.each([[undefined], [[{ type: "anti-king" }]]])("marks hold on a 16×16, with rules %j", (rules) => {
  const board = readBoard({ grid: ".".repeat(256), rules });
  const marks = marksOf(board);
  marks[255] = 1 << 15;
  const search = auto.search({ ...board, marks }, Infinity);
  expect([search.find(1), search.solution[255]]).toEqual([1, 16]);
  marks[254] = 0;
  expect(auto.search({ ...board, marks }, Infinity).find(1)).toBe(0);
});

/** Rules that a full 16×16 meets, by what each asks of the kernel. */
function largeRules(full) {
  const place = (cell) => [cell >> 4, cell & 15];
  const held = (cells) => cells.map((cell) => full[cell]);
  const on = (type, cells, fields) => ({ type, cells: cells.map(place), ...fields });
  const rows = upTo(16).map((row) => upTo(16).map((i) => 16 * row + i));
  const cage = (cells) => on("cage", cells, { sum: total(held(cells)) });
  const ends = (cells) => [1, 16].map((value) => held(cells).indexOf(value)).sort((a, b) => a - b);
  const seen = (values) => values.filter((value, i) => value > Math.max(...values.slice(0, i))).length;
  const renbans = rows.map((cells) =>
    on(
      "renban",
      cells.filter((cell) => full[cell] > 12),
    ),
  );
  return {
    "cages with too many sets for a table": rows.map((cells) => cage(cells.slice(3, 9))),
    "more cages and renbans than there are variables": [
      ...rows.flatMap((cells) => upTo(16).map((i) => cage([cells[i], cells[(i + 1) % 16]]))),
      ...renbans,
    ],
    "more units than there are tallies": upTo(160).map((i) => on("distinct", rows[i % 16])),
    "one sum of nearly every cell": [on("sum", upTo(250), { sum: total(held(upTo(250))) })],
    "lunchboxes, and pills with values of two digits": [
      ...rows.slice(0, 3).map((cells) => {
        const values = held(cells.slice(0, 7));
        const [from, to] = [Math.min(...values), Math.max(...values)].map((end) => values.indexOf(end)).sort();
        return on("lunchbox", cells.slice(0, 7), { sum: total(values.slice(from + 1, to)) });
      }),
      // 1 and 12 read as 112, which is seven 16s.
      on(
        "arrow",
        upTo(256)
          .filter((cell) => full[cell] === 16)
          .slice(0, 7),
        {
          circle: [1, 12].map((value) => place(full.indexOf(value))),
        },
      ),
    ],
    "more long automata than there are variables": rows.flatMap((cells) => {
      const hidden = held(cells).find((value, i, values) => value < Math.max(...values.slice(0, i)));
      return [on("hidden-skyscraper", cells, { value: hidden }), on("sum-line", cells, { sum: 136 })];
    }),
    "runs of 128 cells with the same values": [on("same-values", upTo(256), { count: 2 })],
    "clues on whole lines": rows
      .slice(0, 3)
      .flatMap((cells) => [
        on("sandwich", cells, { sum: total(held(cells).slice(ends(cells)[0] + 1, ends(cells)[1])) }),
        on("x-sum", cells, { sum: total(held(cells).slice(0, full[cells[0]])) }),
        on("skyscraper", cells, { count: seen(held(cells)) }),
      ]),
  };
}

const FULL = fullGrid(seeded(1), [4, 4]);

test.each(Object.entries(largeRules(FULL)))("a 16×16 with %s", (_, rules) => {
  const puzzle = { grid: lineOf(FULL.map((value, cell) => (cell % 7 ? 0 : value))), rules };
  const { solution } = solve({ ...puzzle, symbols: SYMBOLS }, { first: true });
  expect(obeys(solution, puzzle)).toBe(true);
});
