// Reading regions and rules.
import { describe, expect, test } from "vitest";
import { countSolutions, PuzzleError, solutions, solve, solveMany, toRows } from "../../dist/index.js";
import { toLine } from "../../src/io/puzzle-line.ts";
import { isClassic } from "../../src/sudoku/board.ts";
import { candidatesOf, groupsOf, peersOf, rulesBeyondGroups, unitsOf } from "../../src/sudoku/groups.ts";
import { readBoard } from "../../src/sudoku/read.ts";
import { seeded } from "../support/random.js";
import { RULE_TYPES, variantPuzzle } from "../support/variant-puzzles.js";
import { bruteForce, valuesOf } from "../support/variants.js";

const row = (number, length = 9) => Array.from({ length }, (_, i) => `r${number}c${i + 1}`);
const padded = (start) => start.padEnd(81, ".");
const REGIONS = "aaabb" + "aabbb" + "ccccc" + "dddee" + "ddeee";

describe("a bad rule is refused with its place and the cause", () => {
  test.each([
    [{ type: "cage", cells: ["r1c10"] }, "r1c10 is off the 9×9 board"],
    [{ type: "cage", cells: [[0, -1]] }, "[0, -1] is off the 9×9 board"],
    [{ type: "cage", cells: ["A1"] }, 'a cell is "r1c1" or [row, column], not "A1"'],
    [{ type: "cage", cells: "r1c1" }, 'cells must be a list, not "r1c1"'],
    [{ type: "cage", cells: row(1, 2), sum: 18 }, "2 cells cannot make a sum of 18"],
    [{ type: "cage", cells: row(1, 2), sum: "7" }, 'sum must be a whole number from 0 up, not "7"'],
    [{ type: "cage", cells: row(1, 2), total: 7 }, 'unknown field "total": it has cells, sum'],
    [{ type: "cage", cells: ["r1c1", [0, 0]] }, "r1c1 is listed twice, but values may not repeat"],
    [{ type: "thermo", cells: [...row(1), "r2c9"] }, "10 cells cannot all differ, with 9 values"],
    [{ type: "sum", cells: row(1, 3), sum: 2 }, "3 cells cannot make a sum of 2"],
    [{ type: "sum", cells: ["r1c1", "r1c1"], sum: 7 }, "no values from 1 to 9 make a sum of 7"],
    [{ type: "sandwich", cells: row(1), sum: 34 }, "no values from 1 to 9 make a sum of 34"],
    [
      { type: "sandwich", cells: [...row(1).slice(1), "r2c1"], sum: 5 },
      "cells must be a whole row or column, in order",
    ],
    [{ type: "skyscraper", cells: row(1), count: 10 }, "no values from 1 to 9 can meet it"],
    [{ type: "whisper", cells: row(1), gap: 9 }, "no values from 1 to 9 can meet it"],
    [{ type: "greater", cells: row(1, 3) }, "cells must list 2, not 3"],
    [{ type: "xv", cells: row(1, 2), sum: 15 }, "sum must be 5 or 10, not 15"],
    [{ type: "diagonal" }, 'direction is missing: it must be "down" or "up"'],
    [{ type: "thermo" }, "cells is missing: it must be a list"],
    [{ type: "thermo", cells: ["r1c1", undefined] }, "item 2 of cells is empty"],
    [{ type: "whisper", cells: row(1, 2) }, "gap is missing: it must be a whole number from 0 up"],
    [{ type: "numbered-room", cells: row(1), value: 10 }, "value must be from 1 to 9, not 10"],
    [{ type: "hidden-skyscraper", cells: row(1), value: 9 }, "no values from 1 to 9 can meet it"],
    [{ type: "nabner", cells: row(1, 6) }, "no values from 1 to 9 can meet it"],
    [{ type: "same-values", cells: row(1), count: 2 }, "9 cells cannot be cut into 2 equal runs"],
    [
      { type: "sum-line", cells: row(1), sum: 1e15, loop: true },
      "no values from 1 to 9 make a sum of 1000000000000000",
    ],
    [
      { type: "sum-line", cells: [...row(1), ...row(2)], sum: 90, loop: true },
      "it has 145800 states, past the limit of 65000",
    ],
    [{ type: "sum-line", cells: row(1), sum: 9, loop: "yes" }, 'loop must be true or false, not "yes"'],
    [{ type: "pairs", cells: row(1), pairs: [[1, 10]] }, "pairs must be from 1 to 9, not 10"],
    [{ type: "quad", cells: row(1, 2), values: [1, 2, 3] }, "2 cells cannot hold 3 values"],
    [{ type: "candidates", cells: ["r1c1"], values: [0] }, "values must be from 1 to 9, not 0"],
  ])("%j", (rule, cause) => {
    expect(solve({ rules: [{ type: "anti-king" }, rule] })).toMatchObject({
      status: "invalid",
      code: "bad-rule",
      error: `rule 2 (${rule.type}): ${cause}`,
    });
  });

  test.each([
    [{ rules: [{ type: "fog" }] }, "variant", 'rule 1: unknown type "fog"'],
    [{ rules: [{ cells: [] }] }, "bad-rule", "but this one has no type"],
    [{ rules: [{ type: "constructor" }] }, "variant", "unknown type"],
    [{ rules: ["anti-king"] }, "bad-rule", "rule 1: a rule is an object with a type"],
    [{ rules: [null] }, "bad-rule", "rule 1: a rule is an object with a type"],
    [{ rules: "anti-king" }, "bad-rule", "rules must be a list"],
    [{ rules: Array(3000).fill({ type: "windoku" }) }, "bad-rule", "3000 rules are past the limit of 2048"],
    [{ rules: Array(2000).fill({ type: "anti-knight" }) }, "bad-rule", "past the limit"],
    [{ regions: REGIONS, rules: [{ type: "windoku" }] }, "bad-rule", "a 5×5 has none"],
    [{ grid: ".".repeat(625), rules: [{ type: "anti-king" }] }, "unsupported-size", "at most 16×16"],
    [{ regions: REGIONS.replace("a", "b") }, "bad-regions", 'region "b" has 6 of the cells, where each must have 5'],
    [{ grid: padded(""), regions: REGIONS }, "bad-regions", "25 labels, for 81 cells"],
    [{ regions: 7 }, "bad-regions", "must be a label for each cell"],
    [{ grid: "1.....1".padEnd(25, "."), regions: REGIONS }, "clashing-givens", "1 appears twice in region a"],
    [{ box: [3, 3] }, "not-a-grid", ""],
  ])("case %#", (puzzle, code, words) => {
    expect(solve(puzzle)).toMatchObject({ status: "invalid", code, error: expect.stringContaining(words) });
    expect(() => countSolutions(puzzle)).toThrow(PuzzleError);
  });

  test.each([
    ["killer", '"cage"'],
    ["kropki", '"difference" or "ratio"'],
    ["little-killer", '"sum"'],
    ["THERMO", '"thermo"'],
    ["German Whispers", '"whisper"'],
    ["zipper_line", '"zipper"'],
    ["antiKnight", '"anti-knight"'],
    ["renabn", '"renban"'],
    ["sandwhich", '"sandwich"'],
  ])("the type %s suggests %s", (type, meant) => {
    expect(solve({ rules: [{ type }] }).error).toBe(`rule 1: unknown type "${type}": did you mean ${meant}?`);
  });

  test("givens that break it are named, and the other puzzles are not lost", () => {
    const broken = { grid: padded("5.6"), rules: [{ type: "thermo", cells: row(1, 3) }] };
    const [first, second] = solveMany([broken, { ...broken, grid: padded("5.7") }]);
    const error = "rule 1 (thermo): the givens break it: 5 at r1c1 and 6 at r1c3";
    expect(first).toEqual({
      status: "invalid",
      code: "bad-rule",
      error,
      cells: [
        [0, 0],
        [0, 2],
      ],
    });
    expect(second.solution).toMatch(/^567/);
  });
});

test.each([
  [{ rules: [] }, 9],
  [{ rules: [], box: [2, 3] }, 6],
  [{ rules: [], symbols: "wxyz" }, 4],
  [{ regions: REGIONS }, 5],
])("without a grid, %j is an empty board of %i", (puzzle, size) => {
  expect(toRows(puzzle)).toEqual(Array(size).fill(Array(size).fill(0)));
});

test("regions may be text, rows or numbers", () => {
  const rows = REGIONS.match(/.{5}/g);
  const numbers = rows.map((text) => [...text].map((label) => label.charCodeAt(0)));
  const expected = bruteForce({ grid: "12345".padEnd(25, "."), regions: REGIONS }).length * 120;
  expect(expected).toBeGreaterThan(0);
  for (const regions of [REGIONS, rows.join("\r\n"), rows, numbers, numbers.flat()]) {
    expect(countSolutions({ regions })).toBe(expected);
  }
});

test("only a board with no regions and no rules is classic", () => {
  const regions = Array.from({ length: 81 }, (_, cell) => cell % 9);
  const boards = [{ rules: [] }, { rules: [{ type: "windoku" }] }, { regions }].map(readBoard);
  expect(boards.map(isClassic)).toEqual([true, false, false]);
});

test("getters are read alike by every function, and an undefined key is one left out", () => {
  const plain = { grid: "12..............", rules: [{ type: "cage", cells: ["r4c4"], sum: 3 }] };
  class Saved {
    box = undefined;
    title = undefined;
    get grid() {
      return plain.grid;
    }
    get rules() {
      return [{ type: "cage", cells: [[3, 3]], sum: 3, note: undefined }];
    }
  }
  const all = (puzzle) => [
    solve(puzzle),
    solveMany([puzzle]),
    countSolutions(puzzle),
    [...solutions(puzzle)],
    toRows(puzzle),
  ];
  expect(all(new Saved())).toEqual(all(plain));
});

test("a puzzle's line keeps its regions and rules, with cells by name", () => {
  const puzzle = {
    regions: REGIONS.match(/.{5}/g),
    rules: [{ type: "arrow", circle: [[0, 0]], cells: ["R1C2", "r1c3"] }],
  };
  expect(toLine(puzzle, readBoard(puzzle))).toEqual({
    grid: ".".repeat(25),
    regions: REGIONS,
    rules: [{ type: "arrow", circle: ["r1c1"], cells: ["r1c2", "r1c3"] }],
  });
});

test("groups, units and peers take in the rules that forbid repeats", () => {
  const board = readBoard({
    rules: [
      { type: "diagonal", direction: "up" },
      { type: "cage", cells: ["r1c1", "r4c5"] },
      { type: "cage", cells: row(9, 2), sum: 3 },
    ],
  });
  const names = (groups) => groups.slice(26).map(({ name }) => name);
  expect(names(unitsOf(board))).toEqual(["box 9", "the up diagonal"]);
  expect(names(groupsOf(board))).toEqual(["box 9", "the up diagonal", "the cage at r1c1", "the cage at r9c1"]);
  expect([0, 1, 8].map((cell) => peersOf(board)[cell].length)).toEqual([21, 20, 26]);
  expect(rulesBeyondGroups(board).map(({ name }) => name)).toEqual(["rule 3 (cage)"]);
});

describe("candidates", () => {
  test.each([
    [{ type: "cage", cells: row(1, 2), sum: 4 }, "", ["13", "13"]],
    [{ type: "thermo", cells: row(1, 3) }, "..4", ["12", "23", "4"]],
    [{ type: "renban", cells: row(1, 3) }, "5", ["5", "3467", "3467"]],
    [{ type: "whisper", cells: row(1, 2), gap: 5 }, "", ["12346789", "12346789"]],
    [{ type: "lunchbox", cells: row(1, 3), sum: 8 }, "", ["12345679", "8", "12345679"]],
    [{ type: "counting-circles", cells: row(1, 3) }, "2", ["2", "1"]],
    [{ type: "same-values", cells: [...row(1, 2), "r4c4", "r5c5"], count: 2 }, `${"1".padEnd(30, ".")}7`, ["1", "7"]],
    [{ type: "x-sum", cells: row(1), sum: 3 }, "", ["2", "1"]],
  ])("%j leaves what it can meet", (rule, start, expected) => {
    const left = candidatesOf(readBoard({ grid: padded(start), rules: [rule] }));
    expect(left.slice(0, expected.length).map((values) => values.join(""))).toEqual(expected);
  });

  test("never lack a solution's value", () => {
    const random = seeded(7);
    let checked = 0;
    for (const type of RULE_TYPES) {
      const puzzle = variantPuzzle(random, { size: 4, types: [type], givens: 2 });
      const all = bruteForce(puzzle);
      const left = all.length ? candidatesOf(readBoard(puzzle)) : [];
      for (const solution of all)
        expect(valuesOf(solution).every((value, cell) => left[cell].includes(value))).toBe(true);
      checked += all.length;
    }
    expect(checked).toBeGreaterThan(100);
  });
});
