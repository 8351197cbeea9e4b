import { describe, expect, test } from "vitest";
import { candidates, explain, generateMany, hint, PuzzleError, rate, solve, toRows } from "../../dist/index.js";
import { createPool } from "../../dist/pool.js";
import { levelOf } from "../../src/techniques/levels.ts";
import { gridlane } from "../support/cli.js";
import { digits, peersOf } from "../support/oracle.js";
import { EMPTY, GOLDEN_NUGGET, NORVIG_MULTIPLE, NORVIG_UNSOLVABLE } from "../support/puzzles.js";
import { checkExplanation, Player } from "./support.js";

const EASY = ".....7.2....8....7....4.6..6.5...8.1.......3....63.....5.92..74..94.....8....321.";
const CHAINED = ".56..14....4...9..12..6...53.86.4.......18.......7......7.....241......6.3...2.1.";
const { solution } = solve(EASY);
const put = (grid, cell, symbol) => grid.slice(0, cell) + symbol + grid.slice(cell + 1);

describe("rate and explain", () => {
  test("give a rating, a level and the hardest technique", () => {
    expect(rate(EASY)).toMatchObject({ status: "unique", rating: 1.2, level: "easy", technique: "hidden-single" });
    expect(rate(CHAINED)).toMatchObject({
      status: "unique",
      rating: 7.1,
      level: "diabolical",
      technique: "forcing-chain",
    });
    expect(rate(put(solution, 0, ".")).rating).toBe(1);
    expect(explain(solution)).toEqual({
      status: "unique",
      rating: 0,
      level: "easy",
      technique: "none",
      pearl: 0,
      diamond: 0,
      steps: [],
    });
  });

  test("levels end at 1.5, 2.5 and 5", () => {
    expect([1.4, 1.5, 2.4, 2.5, 4.9, 5].map(levelOf).join()).toBe("easy,medium,medium,hard,hard,diabolical");
  });

  test.each([rate, explain, hint])("%o gives the result of solve for a puzzle that is not unique", (ask) => {
    for (const puzzle of [NORVIG_MULTIPLE, NORVIG_UNSOLVABLE, "123", `11${EMPTY.slice(2)}`, null]) {
      expect(ask(puzzle)).toEqual(solve(puzzle));
    }
    expect(ask(GOLDEN_NUGGET, { maxGuesses: 1 }).status).toBe("stopped");
    expect(() => ask(EASY, { entrys: EASY })).toThrow(/unknown option "entrys"/);
  });

  test("a board that is too large for the techniques is refused", () => {
    expect(rate(Array(36 * 36).fill(0))).toMatchObject({ status: "invalid", code: "unsupported-size" });
  });

  test("words use the puzzle's own symbols", () => {
    const grid = put(solution, 0, ".").replace(/\d/g, (digit) => "ABCDEFGHI"[digit - 1]);
    const [{ text, placed }] = explain({ grid, symbols: "ABCDEFGHI" }).steps;
    expect(text).toBe(`The last empty cell of row 1 is r1c1, so it is ${"ABCDEFGHI"[solution[0] - 1]}.`);
    expect(placed).toEqual([{ cell: [0, 0], value: Number(solution[0]) }]);
  });
});

describe("regions and rules against repeats", () => {
  const CELLS = [...Array(36).keys()];
  const REGIONS = "AAABBBAACBBBACCCDDECCDDDEEFFFDEEEFFF";
  const apart = (a, b) => [Math.abs(Math.floor(a / 6) - Math.floor(b / 6)), Math.abs((a % 6) - (b % 6))];
  const boxed = (a, b) => peersOf([2, 3])[a].includes(b);

  test.each([
    ["regions", { regions: REGIONS }, (a, b) => REGIONS[a] === REGIONS[b] || apart(a, b).includes(0)],
    [
      "diagonal",
      { size: 6, rules: [{ type: "diagonal", direction: "down" }] },
      (a, b) => boxed(a, b) || (a % 7 === 0 && b % 7 === 0),
    ],
    [
      "anti-knight",
      { size: 6, rules: [{ type: "anti-knight" }] },
      (a, b) => boxed(a, b) || apart(a, b).sort().join() === "1,2",
    ],
  ])("%s", (_, options, sees) => {
    const peers = CELLS.map((a) => CELLS.filter((b) => a !== b && sees(a, b)));
    for (const made of generateMany(40, { seed: 1, ...options })) {
      const puzzle = { grid: made.puzzle.grid ?? made.puzzle, regions: options.regions, rules: options.rules };
      const result = explain(puzzle);
      checkExplanation(puzzle, result, peers);
      expect(result.steps.filter(({ technique }) => /unique|bug/.test(technique))).toEqual([]);
    }
  });
});

describe("hint", () => {
  const firstEmpty = EASY.indexOf(".");
  const wrong = (cell) => (solution[cell] % 9) + 1;

  test("starts as explain does, and never repeats a step that the player has made", () => {
    expect(hint(CHAINED).step).toEqual(explain(CHAINED).steps[0]);
    const player = new Player(CHAINED);
    const ask = () => hint(CHAINED, { entries: player.entries, marks: player.marks });
    while (ask().status === "step") player.take(ask().step);
    expect(ask()).toEqual({ status: "complete" });
    expect(player.entries).toEqual(player.solution);
  });

  test("names wrong entries, a changed given, and marks that lack the solution", () => {
    const entries = put(put(EMPTY, firstEmpty, wrong(firstEmpty)), 5, wrong(5));
    const marks = Array.from({ length: 81 }, (_, cell) => (cell === 80 || cell === 7 ? [wrong(cell)] : []));
    const cells = [0, 5, 80].map((cell) => [Math.floor(cell / 9), cell % 9]);
    expect(hint(EASY, { entries, marks })).toEqual({ status: "mistakes", cells });
  });

  test("takes entries with or without the givens, in any form", () => {
    const own = solution.replace(/./g, (digit, cell) => (EASY[cell] === "." ? digit : "."));
    for (const entries of [solution, own, toRows(own), Uint8Array.from(digits(own))]) {
      expect(hint(EASY, { entries })).toEqual({ status: "complete" });
    }
    expect(hint(EASY, { entries: undefined, marks: Array(81).fill(null) })).toEqual(hint(EASY));
  });

  test("takes marks in one list or in rows, and a cell's in any list or a set", () => {
    const flat = Array.from({ length: 81 }, (_, cell) => (cell === 50 ? [wrong(cell)] : null));
    const rowsOf = (cells) => Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
    for (const cells of [flat, flat.map((values) => new Set(values)), flat.map((values) => new Uint8Array(values))]) {
      for (const marks of [cells, rowsOf(cells)]) {
        expect(hint(EASY, { marks })).toEqual({ status: "mistakes", cells: [[5, 5]] });
      }
    }
    expect(() => hint(EASY, { marks: toRows(solution) })).toThrow("marks must be 81 lists");
    expect(() => hint(EASY, { marks: rowsOf(flat.slice(1)) })).toThrow("marks must be 81 lists");
  });

  test("says what is wrong with entries or marks that it cannot read", () => {
    expect(hint(EASY, { entries: ".".repeat(16) })).toMatchObject({
      status: "invalid",
      error: expect.stringMatching(/^entries: /),
    });
    expect(() => hint(EASY, { marks: [[1]] })).toThrow("marks must be 81 lists");
    expect(() => hint(EASY, { marks: Array(81).fill([10]) })).toThrow("marks of r1c1");
  });
});

test("candidates are what a cell's peers and rules leave", () => {
  const grid = digits(EASY);
  const left = (cell) =>
    digits("123456789").filter((value) => peersOf([3, 3])[cell].every((peer) => grid[peer] !== value));
  expect(candidates(EASY)).toEqual(grid.map((given, cell) => (given ? [given] : left(cell))));
  const rules = [{ type: "ratio", cells: ["r1c1", "r1c2"], value: 2 }];
  expect(candidates({ grid: put(EMPTY, 0, 4), rules })[1]).toEqual([2, 8]);
  expect(() => candidates("123")).toThrow(PuzzleError);
});

test("the pool gives the same answers", async () => {
  const pool = createPool({ threads: 2 });
  const puzzles = [EASY, CHAINED, NORVIG_MULTIPLE, "123"];
  const options = { entries: put(EMPTY, 0, solution[0]) };
  try {
    expect(await pool.rateMany(puzzles)).toEqual(puzzles.map((puzzle) => rate(puzzle)));
    expect(await pool.explain(CHAINED)).toEqual(explain(CHAINED));
    expect(await pool.hint(EASY, options)).toEqual(hint(EASY, options));
  } finally {
    await pool.close();
  }
});

describe("the commands", () => {
  const run = (...args) => gridlane([...args, "--quiet"], { input: `${EASY}\n${CHAINED} mine\n${GOLDEN_NUGGET}\n` });

  test("rate prints each puzzle and its rating, and sorts a file", () => {
    expect(run("rate", "--max-rating", "8.9").stdout).toBe(
      `${EASY} 1.2\n${CHAINED} 7.1\n${GOLDEN_NUGGET} 9.0 at-least\n`,
    );
    const kept = run(
      "rate",
      "--max-rating",
      "8.9",
      "--where",
      "rating>=7",
      "--where",
      "atLeast=false",
      "--format",
      "source",
      "--threads",
      "2",
    );
    expect(kept.stdout).toBe(`${CHAINED} mine\n`);
    expect(run("rate", "--where", "level=tough").stderr).toMatch("easy, medium, hard, diabolical");
    expect(run("rate", "--puzzle", NORVIG_UNSOLVABLE)).toMatchObject({ status: 1, stdout: "- unsolvable\n" });
  });

  test("explain numbers its steps", () => {
    const steps = explain(EASY).steps.map(
      ({ text, rating }, i) => `${i + 1}. ${text} (hidden-single, ${rating.toFixed(1)})\n`,
    );
    expect(run("explain", "--puzzle", EASY).stdout).toBe(`${EASY} 1.2\n${steps.join("")}`);
  });

  test("hint takes a player's entries and marks", () => {
    const ask = (...args) => run("hint", "--puzzle", EASY, ...args).stdout;
    expect(JSON.parse(ask("--format", "jsonl"))).toMatchObject(hint(EASY));
    expect(ask("--entries", solution)).toBe("The puzzle is complete.\n");
    const marks = JSON.stringify([[(solution[0] % 9) + 1], ...Array(80).fill([])]);
    expect(ask("--marks", marks)).toBe("Something is wrong in r1c1.\n");
  });
});
