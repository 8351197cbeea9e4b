// Big counts: the kernel that counts in bulk, and the cutting of a count into parts.
import { describe, expect, test } from "vitest";
import { countSolutions, PuzzleError, StoppedError, solve } from "../../dist/index.js";
import { createPool } from "../../dist/pool.js";
import { auto, autoCount } from "../../src/engines/auto.ts";
import { countBoard } from "../../src/engines/board.ts";
import { countByTemplates } from "../../src/engines/counting.ts";
import { representativesOf } from "../../src/engines/interchangeable.ts";
import { countIn, countOperation } from "../../src/operations/count.ts";
import { PART_COUNT, partOf } from "../../src/operations/parts.ts";
import { readBoard } from "../../src/sudoku/read.ts";
import { gridlane } from "../support/cli.js";
import { line, oracleSolutions } from "../support/oracle.js";
import { INKALA } from "../support/puzzles.js";
import { fullGrid, randomPuzzle, seeded } from "../support/random.js";

const visited = (board) => countBoard(board, Infinity, Infinity, auto).count;
const TOO_MANY = /more than 9007199254740991 solutions/;
const OPEN = `.${INKALA.slice(1)}`;
/** Less four clues, it has seven million solutions. */
const BIG = INKALA.replace(/\d/g, (clue, cell) => (cell < 20 ? "." : clue));

test("templates give the oracle's count", () => {
  const random = seeded(12);
  const counts = Array.from({ length: 150 }, () => randomPuzzle(random, 29 + random(25))).map((grid) => {
    const { length } = oracleSolutions(grid);
    expect(countByTemplates(readBoard(line(grid)), Infinity).count, line(grid)).toBe(length);
    return Math.min(length, 2);
  });
  expect(new Set(counts).size).toBe(3);
});

test("and the count of visiting each solution, where there are thousands", () => {
  const random = seeded(13);
  for (let round = 0; round < 25; round++) {
    const board = readBoard(line(randomPuzzle(random, 24)));
    expect(countByTemplates(board, Infinity).count).toBe(visited(board));
  }
});

test("it stops at a limit, and gives up rather than search long for nothing", () => {
  expect(countSolutions(".".repeat(81), { limit: 1e6 })).toBe(1e6);
  expect(countByTemplates(readBoard(INKALA), Infinity, 3)).toBeUndefined();
});

test.each([
  ["givens", OPEN],
  ["a full grid", solve(INKALA).solution],
  [
    "pencil marks",
    [...OPEN]
      .map((c, i) => "123456789".replace(/./g, (d) => (c === d || (c === "." && d !== `${i % 40}`) ? d : ".")))
      .join(""),
  ],
  ["a 4×4", ".".repeat(16)],
  ["a 6×6 with three interchangeable values", "12.....3....2....1...3...1....3...2."],
  [
    "rules",
    {
      grid: `123456${".".repeat(30)}`,
      rules: [
        { type: "thermo", cells: ["r2c1", "r3c1", "r4c2"] },
        { type: "sum", cells: ["r5c5", "r6c1"], sum: 4 },
      ],
    },
  ],
])("the parts of %s share out the solutions", (_, puzzle) => {
  const board = readBoard(puzzle);
  const counts = Array.from({ length: PART_COUNT }, (_, part) => partOf(board, part)).flatMap(({ ways, boards }) =>
    Array.from(boards, (piece) => ways * visited(piece)),
  );
  expect(counts.reduce((sum, count) => sum + count)).toBe(visited(board));
  expect(visited(board)).toBeGreaterThan(0);
});

test("a pool shares one count among its threads, with progress, and can be stopped", async () => {
  const pool = createPool({ threads: 2 });
  const seen = [];
  const count = await pool.countSolutions(BIG, { onProgress: (progress) => seen.push(progress) });
  expect([count, seen]).toEqual([
    countSolutions(BIG),
    Array.from({ length: 257 }, (_, done) => ({ done, total: 256 })),
  ]);

  const stop = new AbortController();
  const endless = pool.countSolutions(".".repeat(81), { signal: stop.signal });
  setTimeout(() => stop.abort(new Error("enough")), 300);
  await expect(endless).rejects.toThrow("enough");

  await expect(pool.countSolutions(`11${".".repeat(79)}`)).rejects.toThrow(PuzzleError);
  await expect(pool.countSolutions(BIG, { maxGuesses: 5 })).rejects.toThrow(StoppedError);
  expect(await pool.solve(INKALA)).toEqual(solve(INKALA));
  await pool.close();
});

test("the command gives a big count its place among others, with the same record on any threads", () => {
  const input = [INKALA, BIG, INKALA].join("\n");
  const [one, two] = [1, 2].map(
    (n) => gridlane(["solve", "--count", "-f", "json", `--threads=${n}`], { input }).stdout,
  );
  expect(JSON.parse(one).map(({ count }) => count)).toEqual([1, countSolutions(BIG), 1]);
  expect(two).toBe(one);
});

test("a count that a number cannot hold exactly is stopped", () => {
  const joined = (limit, ...counts) => {
    const { join } = countOperation.split({ status: "trial" }, countOperation.check({ limit }));
    return join(counts.map((count) => ({ count, guesses: 1 })));
  };
  const most = Number.MAX_SAFE_INTEGER;
  expect(joined(undefined, most, ...Array(PART_COUNT - 1).fill(0)).count).toBe(most);
  expect(joined(undefined, most, 2)).toEqual({ status: "stopped", guesses: 2, error: expect.stringMatching(TOO_MANY) });
  expect(() => countIn(joined(undefined, 1, undefined))).toThrow(TOO_MANY);
  expect(joined(most, most - 1, 2)).toMatchObject({ count: most, atLeast: true });
});

describe("interchangeable values", () => {
  const EMPTY_SIX = ".".repeat(36);
  const SIX_BY_SIX = 28_200_960;

  test("the empty 6×6 is counted, in one piece and in parts", () => {
    expect(countSolutions(EMPTY_SIX)).toBe(SIX_BY_SIX);
    expect(gridlane(["solve", "--count", "--puzzle", EMPTY_SIX]).stdout).toBe(`${SIX_BY_SIX}\n`);
  });

  test("a limit is met exactly, and guesses still run out", () => {
    for (const limit of [257, 719, 720, 721, 100_001]) expect(countSolutions(EMPTY_SIX, { limit })).toBe(limit);
    expect([287, 288, 289].map((limit) => countSolutions(".".repeat(16), { limit }))).toEqual([287, 288, 288]);
    expect(() => countSolutions(EMPTY_SIX, { maxGuesses: 2000 })).toThrow("stopped after 2000 guesses");
  });

  test("a count that the renamings take past 2⁵³ is stopped at once, unless it has a limit", () => {
    const [empty, limit] = [".".repeat(256), Number.MAX_SAFE_INTEGER];
    expect(() => countSolutions(empty)).toThrow(TOO_MANY);
    expect(countSolutions(empty, { limit })).toBe(limit);
    expect(gridlane(["solve", "--count", "--puzzle", empty])).toMatchObject({ status: 1, stdout: "- stopped\n" });
  });

  test.each([
    ["no rule", [], 720],
    ["a diagonal", [{ type: "diagonal", direction: "down" }], 720],
    ["a palindrome", [{ type: "palindrome", cells: ["r1c1", "r3c2"] }], 720],
    ["a cage with no sum", [{ type: "cage", cells: ["r2c3", "r3c3", "r3c4"] }], 720],
    ["candidates", [{ type: "candidates", cells: ["r1c1"], values: [1, 2] }], 24],
    ["a ratio that only 1 and 6 meet", [{ type: "ratio", cells: ["r1c1", "r1c2"], value: 6 }], 24],
    ["a cage with a sum", [{ type: "cage", cells: ["r2c3", "r3c3", "r3c4"], sum: 9 }], 1],
    ["a thermo", [{ type: "thermo", cells: ["r1c1", "r1c2", "r2c3"] }], 1],
  ])("under %s, a solution stands for as many as the rule cannot tell apart", (_, rules, ways) => {
    expect(representativesOf(readBoard({ grid: EMPTY_SIX, rules })).ways).toBe(ways);
  });

  test("counts are those of visiting each solution, with givens, pencil marks and rules", () => {
    const random = seeded(14);
    const RULES = [
      undefined,
      [{ type: "diagonal", direction: "up" }],
      [{ type: "palindrome", cells: ["r1c1", "r3c2"] }],
      [{ type: "candidates", cells: ["r2c2", "r5c6"], values: [3, 4, 6] }],
      [{ type: "greater", cells: ["r4c4", "r4c5"] }],
    ];
    let reduced = 0;
    for (let round = 0; round < 60; round++) {
      // Only the two lowest values are given, and the marks set two of the others apart.
      const grid = fullGrid(random, [2, 3]).map((value) => (value <= 2 && random(8) ? value : 0));
      const marks = Uint16Array.from(grid, (value) => (value ? 1 << (value - 1) : random(12) ? 0b111111 : 0b110011));
      const { rules } = readBoard({ grid: EMPTY_SIX, rules: RULES[round % RULES.length] });
      const board = { ...readBoard({ grid, box: [2, 3] }), rules, marks: round % 2 ? marks : undefined };
      const count = visited(board);
      expect(autoCount(board, Infinity, Infinity).count, line(grid)).toBe(count);
      expect(autoCount(board, Infinity, Infinity, true).count, line(grid)).toBe(count);
      if (count > 256 && representativesOf(board).ways > 1) reduced++;
    }
    expect(reduced).toBeGreaterThan(10);
  });

  test("a 9×9 that lacks four digits has the count of the templates alone", () => {
    const board = readBoard(
      solve(INKALA)
        .solution.replace(/[1-4]/g, ".")
        .replace(/5/g, (five, at) => (at < 54 ? "." : five)),
    );
    const { count } = countByTemplates(board, Infinity);
    expect([autoCount(board, Infinity, Infinity).count, count > 256]).toEqual([count, true]);
  });
});
