// A diagnosis is checked against what `solve` says of the puzzles that it speaks of.

import { describe, expect, test } from "vitest";
import { diagnose, generate, solutions, solve, trueCandidates } from "../../dist/index.js";
import { parsePuzzles } from "../../dist/io.js";
import { gridlane } from "../support/cli.js";
import { codeBlocks } from "../support/docs.js";
import { INKALA } from "../support/puzzles.js";
import { seeded, shuffled } from "../support/random.js";

const hasSolution = (puzzle) => solve(puzzle).solution !== undefined;
const withCell = (grid, cell, text) => grid.slice(0, cell) + text + grid.slice(cell + 1);

/** A 6×6 with some givens of a grid and some cages that fit it. One sum in eight is off by one. */
function draft(seed) {
  const random = seeded(seed);
  const { solution } = generate({ seed, size: 6 });
  const share = 2 + random(4);
  const grid = [...solution].map((digit) => (random(share) ? "." : digit)).join("");
  const starts = shuffled(
    [...solution].map((_, cell) => cell).filter((cell) => cell % 2 === 0),
    random,
  );
  const rules = starts.slice(0, 1 + random(12)).map((cell) => {
    const sum = Number(solution[cell]) + Number(solution[cell + 1]);
    const cells = [cell, cell + 1].map((at) => [Math.floor(at / 6), at % 6]);
    return { type: "cage", cells, sum: random(8) ? sum : sum + (sum < 7 ? 1 : -1) };
  });
  return { grid, rules };
}

const CHECKS = {
  unique({ grid, rules }, { solution, spareRules, spareClues }) {
    const keepsIt = (puzzle) => solve(puzzle).status === "unique";
    expect(solution).toBe(solve({ grid, rules }).solution);
    expect(spareRules).toEqual([...rules.keys()].filter((rule) => keepsIt({ grid, rules: rules.toSpliced(rule, 1) })));
    const spare = [...grid].flatMap((digit, cell) =>
      digit !== "." && keepsIt({ grid: withCell(grid, cell, "."), rules }) ? cell : [],
    );
    expect(spareClues.map(([row, column]) => 6 * row + column)).toEqual(spare);
  },
  multiple(puzzle, { solutions: [first, second], candidates }) {
    expect(first).not.toBe(second);
    for (const grid of [first, second]) {
      expect([...puzzle.grid].every((digit, cell) => digit === "." || digit === grid[cell])).toBe(true);
      expect([...solutions({ ...puzzle, grid })]).toEqual([grid]);
    }
    expect(candidates).toEqual(trueCandidates(puzzle));
  },
  unsolvable({ grid, rules: all }, { rules, cells, suspectRules }) {
    const given = cells.map(([row, column]) => 6 * row + column);
    const only = (someRules, someCells) => ({
      grid: [...grid].map((digit, cell) => (someCells.includes(cell) ? digit : ".")).join(""),
      rules: someRules.map((rule) => all[rule]),
    });
    expect(hasSolution(only(rules, given))).toBe(false);
    for (const at of rules.keys()) expect(hasSolution(only(rules.toSpliced(at, 1), given))).toBe(true);
    for (const at of given.keys()) expect(hasSolution(only(rules, given.toSpliced(at, 1)))).toBe(true);
    expect(suspectRules).toEqual(
      [...all.keys()].filter((rule) => hasSolution({ grid, rules: all.toSpliced(rule, 1) })),
    );
  },
};

test("every claim about a seeded draft is true", () => {
  const statuses = new Set();
  for (let seed = 0; seed < 32; seed++) {
    const puzzle = draft(seed);
    const diagnosis = diagnose(puzzle);
    statuses.add(diagnosis.status);
    CHECKS[diagnosis.status](puzzle, diagnosis);
  }
  expect(statuses.size).toBe(3);
});

test("a miscopied given is in the clash, and its true value is among the repairs", () => {
  const { puzzle } = generate({ seed: 25, minClues: 34 });
  const slips = [...puzzle].flatMap((digit, cell) =>
    digit === "." ? [] : [[cell, withCell(puzzle, cell, `${(digit % 9) + 1}`)]],
  );
  const hopeless = slips.filter(([, grid]) => !hasSolution(grid));
  expect(new Set(hopeless.map(([, grid]) => solve(grid).status))).toEqual(new Set(["invalid", "unsolvable"]));
  for (const [cell, grid] of hopeless) {
    const { cells, repairs } = diagnose(grid);
    const position = [Math.floor(cell / 9), cell % 9];
    expect(cells).toContainEqual(position);
    expect(repairs).toContainEqual({ cell: position, value: Number(puzzle[cell]) });
  }
});

test("a dot that is left out does not come to be forbidden", () => {
  const rules = [{ type: "difference", cells: ["r1c1", "r1c2"], value: 1 }, { type: "all-differences-given" }];
  const grid = withCell(withCell("12".padEnd(81, "."), 79, "5"), 80, "6");
  expect(diagnose({ grid, rules })).toMatchObject({
    rules: [1],
    cells: [
      [8, 7],
      [8, 8],
    ],
  });
});

test("it gives up within maxGuesses, and refuses what is no puzzle", () => {
  expect(diagnose(INKALA, { maxGuesses: 3 })).toEqual({ status: "stopped", guesses: 3 });
  expect(diagnose("123")).toMatchObject({ status: "invalid", code: "wrong-length" });
});

describe("the command", () => {
  const puzzle = {
    grid: "3...............",
    rules: [{ type: "thermo", cells: ["r1c1", "r1c2", "r1c3"] }],
  };
  const run = (format) => gridlane(["diagnose", "-f", format], { input: JSON.stringify(puzzle) });

  test("says it in sentences", () => {
    const stdout =
      "No solution: rule 1 (thermo) at r1c1 and the 3 at r1c1 cannot both hold. It has a solution without rule 1 (thermo) at r1c1.\n";
    expect(run("line")).toMatchObject({ status: 1, stdout });
    expect(run("svg").stdout).toContain("cannot both hold");
  });

  test("says of the drafts in the manual what the manual shows", () => {
    const textsIn = (kind) => codeBlocks("docs/setting.md").flatMap(({ lang, text }) => (lang === kind ? text : []));
    const [first, added] = textsIn("yaml");
    const second = first.replace("sum: 6", "sum: 7");
    const said = [first, second, `${second}\n${added}`].map((input) => gridlane(["diagnose"], { input }).stdout);
    // Which two solutions are compared is the engine's choice.
    const firmPart = (text) => text.replace(/^\$.*\n|differ at .*, and/g, "").trim();
    expect(said.map(firmPart)).toEqual(textsIn("console").map(firmPart));
  });

  test("writes a record that reads back", () => {
    const { stdout } = run("jsonl");
    expect(JSON.parse(stdout)).toMatchObject({ status: "unsolvable", clashingRules: [0], cells: [[0, 0]] });
    expect(parsePuzzles(stdout)[0].puzzle).toEqual(puzzle);
  });
});
