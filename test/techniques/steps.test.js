// `steps`, and the option `techniques`.
import { describe, expect, test } from "vitest";
import {
  candidates,
  explain,
  generate,
  generateMany,
  hint,
  rate,
  solve,
  steps,
  techniqueNames,
} from "../../dist/index.js";
import { createPool } from "../../dist/pool.js";
import { readBoard } from "../../src/sudoku/read.ts";
import { useOf } from "../../src/techniques/practice.ts";
import { gridlane } from "../support/cli.js";
import { peersOf } from "../support/oracle.js";
import { NORVIG_MULTIPLE } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { checkOpenSteps, Player } from "./support.js";

const EASY = ".....7.2....8....7....4.6..6.5...8.1.......3....63.....5.92..74..94.....8....321.";
const CHAINED = ".56..14....4...9..12..6...53.86.4.......18.......7......7.....241......6.3...2.1.";
const NAMES = Object.keys(techniqueNames());
const PUZZLES = generateMany(15, { seed: "steps" }).map(({ puzzle }) => puzzle);
const spell = ({ cell: [row, column], value }) => `${row * 9 + column}=${value}`;

describe("steps", () => {
  test("lists each single once", () => {
    for (const puzzle of PUZZLES.slice(0, 10)) {
      const left = candidates(puzzle).map((values, cell) => (puzzle[cell] === "." ? values : []));
      const unitsOf = [
        (cell) => cell % 9,
        (cell) => Math.floor(cell / 9),
        (c) => Math.floor(c / 27) * 3 + Math.floor((c % 9) / 3),
      ];
      const isHidden = (cell, value) =>
        unitsOf.some((unit) =>
          left.every((values, other) => other === cell || unit(other) !== unit(cell) || !values.includes(value)),
        );
      const hidden = left.flatMap((values, cell) =>
        values.filter((value) => isHidden(cell, value)).map((value) => `${cell}=${value}`),
      );
      const listed = steps(puzzle, { techniques: ["hidden-single"] }).steps.map(({ placed }) => spell(placed[0]));
      expect(listed.sort()).toEqual(hidden.sort());
    }
  });

  test.each(["scale", "player"])("with %s it starts with the hint, and goes from easy to hard", (techniques) => {
    const player = new Player(CHAINED);
    const before = explain(CHAINED, { techniques }).steps;
    for (const step of before.slice(
      0,
      before.findIndex(({ rating }) => rating > 2.5),
    ))
      player.take(step);
    const options = { entries: player.entries, marks: player.marks, techniques };
    const open = steps(CHAINED, options).steps;
    for (const step of open) player.check(step);
    expect(open[0]).toEqual(hint(CHAINED, options).step);
    const ranks = open.map(({ technique, rating }) => (techniques === "scale" ? rating : NAMES.indexOf(technique)));
    const patterns = ranks.filter((_, i) => techniques === "scale" || open[i].rating < 6.5);
    expect(new Set(patterns).size).toBeGreaterThan(2);
    expect(patterns).toEqual(patterns.toSorted((a, b) => a - b));
  });

  test("lists nets beside other steps only if they are asked for by name", () => {
    const hasNishio = (techniques) => steps(CHAINED, { techniques }).steps.some((step) => step.technique === "nishio");
    expect([hasNishio("scale"), hasNishio(["hidden-single", "nishio"])]).toEqual([false, true]);
  });

  test("keeps to the patterns on a killer, where assumptions would show hundreds of removals", () => {
    const { puzzle, rules } = generate({ variant: "killer", seed: 1 });
    const open = steps({ grid: puzzle.grid ?? puzzle, rules }).steps.map(({ technique }) => technique);
    expect(open).toContain("cage-combination");
    expect(open.filter((technique) => /conflict|chain/.test(technique))).toEqual([]);
  });

  test("answers as hint does where there is no step", () => {
    const { solution } = solve(EASY);
    const wrong = `${(solution[0] % 9) + 1}${solution.slice(1)}`;
    expect(steps(EASY, { entries: wrong })).toEqual({ status: "mistakes", cells: [[0, 0]] });
    expect(steps(EASY, { entries: solution })).toEqual({ status: "complete" });
    expect(steps(NORVIG_MULTIPLE)).toEqual(solve(NORVIG_MULTIPLE));
    expect(steps(EASY, { techniques: ["bug"] })).toEqual({ status: "steps", steps: [] });
  });

  test("is hint --all, and a method of the pool", async () => {
    const options = { techniques: ["hidden-single", "pointing"], language: "ja" };
    const flags = ["--all", "--techniques", "hidden-single, pointing", "--language", "ja", "--format", "jsonl"];
    expect(JSON.parse(gridlane(["hint", "--puzzle", EASY, ...flags]).stdout)).toMatchObject(steps(EASY, options));
    expect(gridlane(["hint", "--puzzle", EASY, "--all"]).stdout).toMatch(/^1\. In box 4, .*\n2\. /);
    const pool = createPool({ threads: 1 });
    try {
      expect(await pool.steps(EASY, options)).toEqual(steps(EASY, options));
      await expect(pool.steps(EASY, { techniques: [() => undefined] })).rejects.toThrow(/cannot be sent to a worker/);
    } finally {
      await pool.close();
    }
  });
});

describe("no pattern gives a false step on a player's board", () => {
  const random = seeded(5);
  const check = (puzzles, peers) => {
    const open = puzzles.flatMap((puzzle) => checkOpenSteps(puzzle, random, {}, peers));
    return new Set(open.map(({ technique }) => technique));
  };

  test("9×9", () => expect(check(PUZZLES).size).toBeGreaterThan(25));

  const CELLS = [...Array(36).keys()];
  const REGIONS = "AAABBBAACBBBACCCDDECCDDDEEFFFDEEEFFF";
  const apart = (a, b) => [Math.abs(Math.floor(a / 6) - Math.floor(b / 6)), Math.abs((a % 6) - (b % 6))];
  const boxed = (a, b) => peersOf([2, 3])[a].includes(b);
  test.each([
    [{ regions: REGIONS }, (a, b) => REGIONS[a] === REGIONS[b] || apart(a, b).includes(0)],
    [{ rules: [{ type: "diagonal", direction: "down" }] }, (a, b) => boxed(a, b) || (a % 7 === 0 && b % 7 === 0)],
    [{ rules: [{ type: "anti-knight" }] }, (a, b) => boxed(a, b) || apart(a, b).sort().join() === "1,2"],
  ])("%j", (options, sees) => {
    const peers = CELLS.map((a) => CELLS.filter((b) => a !== b && sees(a, b)));
    const made = generateMany(12, { seed: 1, size: 6, ...options });
    const seen = check(
      made.map(({ puzzle }) => ({ grid: puzzle.grid ?? puzzle, ...options })),
      peers,
    );
    expect([...seen]).toEqual(expect.arrayContaining(["turbot-fish", "finned-x-wing", "als-xz"]));
    expect([...seen].filter((name) => /rectangle|loop|bug/.test(name) && name !== "empty-rectangle")).toEqual([]);
  });
});

describe("techniques", () => {
  test('"player" takes a single while there is one, and a pattern before a chain', () => {
    const player = new Player(CHAINED);
    const { steps: taken, ...rating } = explain(CHAINED, { techniques: "player" });
    for (const step of taken) {
      if (player.marks.some(({ length }) => length === 1)) expect(step.technique).toMatch(/single$/);
      player.take(step);
    }
    expect(player.entries).toEqual(player.solution);
    expect(Math.max(...taken.map((step) => step.rating))).toBeLessThan(6.5);
    expect(rating).toEqual(rate(CHAINED));
  });

  test("a list is tried in its order, and may run out", () => {
    expect(hint(EASY, { techniques: ["pointing", "hidden-single"] }).step.technique).toBe("pointing");
    expect(hint(EASY, { techniques: ["bug"] })).toEqual({ status: "stuck" });
    expect(explain(CHAINED, { techniques: ["hidden-single"] })).toMatchObject({ rating: 7.1, stuck: true });
  });

  test.each([
    ["players", /must be "scale", "player" or a list/],
    [[], /empty list/],
    [["x-wing", "xwing"], /unknown technique "xwing": expected hidden-single, naked-single/],
    [[3], /must be a name/],
  ])("%j is refused", (techniques, message) => {
    for (const ask of [hint, steps, explain]) expect(() => ask(EASY, { techniques })).toThrow(message);
  });

  test("a puzzle is one for practice as its explanation says", () => {
    for (const puzzle of PUZZLES.slice(0, 12)) {
      const ranks = explain(puzzle, { techniques: "player" }).steps.map(({ technique }) => NAMES.indexOf(technique));
      for (const name of ["hidden-single", "naked-single", "pointing", "naked-pair", "skyscraper", "xy-wing"]) {
        const rank = NAMES.indexOf(name);
        const isFirst = ranks.find((other) => other >= rank) === rank;
        const use = Math.max(...ranks) === rank ? "hardest" : "first";
        expect(useOf(readBoard(puzzle), name)).toBe(isFirst ? use : undefined);
      }
    }
  });
});

describe("a user's own technique", () => {
  const lastCandidate = (board) =>
    board
      .emptyCells()
      .filter((cell) => board.candidateCount(cell) === 1)
      .map((cell) => ({ placed: [{ cell, value: board.candidates(cell)[0] }] }));
  const { solution } = solve(EASY);
  const first = { cell: [0, 0], value: Number(solution[0]) };
  const other = { cell: [0, 0], value: candidates(EASY)[0].find((value) => value !== first.value) };

  test("takes its place in the list", () => {
    const placements = (technique) =>
      explain(EASY, { techniques: [technique, "player"] }).steps.map((step) => step.placed);
    expect(placements(lastCandidate)).toEqual(placements("naked-single"));
  });

  test("is worded by its own text, or else by its name", () => {
    const peek = () => ({ placed: [first] });
    expect(hint(EASY, { techniques: [peek] }).step.text).toBe(`The technique peek shows that r1c1 is ${first.value}.`);
    const told = () => ({ removed: [other], pattern: [first], text: "I {looked}.", rating: 3 });
    expect(hint(EASY, { techniques: [told] }).step).toMatchObject({
      technique: "told",
      rating: 3,
      pattern: [first],
      text: `I {looked}. So remove ${other.value} from r1c1.`,
    });
  });

  test("cannot keep an explanation going by a step that changes nothing", () => {
    expect(explain(EASY, { techniques: [() => ({ placed: [first], removed: [other] })] }).steps).toHaveLength(1);
  });

  test.each([
    [{ removed: [first] }, /faulty removed \d from r1c1, where the solution has it/],
    [{ placed: [other] }, /faulty placed \d in r1c1, where the solution has/],
    [{ removed: [{ cell: [9, 0], value: 1 }] }, /in the technique faulty: a cell is \[row, column\]/],
    [{ removed: [other], rating: "hard" }, /rating must be above 0/],
    ["r1c1", /it must return/],
  ])("%j is a fault that names it", (step, message) => {
    const faulty = () => step;
    expect(() => hint(EASY, { techniques: [faulty] })).toThrow(message);
  });
});
