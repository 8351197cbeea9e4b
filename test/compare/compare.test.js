import { describe, expect, onTestFinished, test } from "vitest";
import { canonical, countQueens, generateMany, PuzzleError, solve, trialDepth } from "../../dist/index.js";
import * as strategies from "../../dist/strategies.js";
import { digits, oracleSolutions } from "../support/oracle.js";
import { EMPTY, INKALA, NORVIG_UNSOLVABLE, WATANABE } from "../support/puzzles.js";
import clock from "./fast-clock.cjs";

const { baseline, compare } = strategies;
const NAMES = ["naive", "forced-first", "baseline", "scalar", "lanes", "learning", "auto"];
const SOLUTION = solve(INKALA).solution;
const ONE = SOLUTION.replaceAll("7", ".");
const NONE = `12345678.${".".repeat(71)}9`;
/** No time limit is meant to be reached with these. */
const QUICK = { runs: 1, timeLimitMs: 600_000 };

const standingOf = async (strategy, options) =>
  (await compare({ ...QUICK, strategies: [{ name: "mine", ...strategy }], ...options })).strategies[0];

function useRealClock() {
  const { speed } = clock;
  clock.speed = 1;
  onTestFinished(() => {
    clock.speed = speed;
  });
}

/** The puzzles that a comparison hands to a strategy. */
async function puzzlesGiven(options) {
  const seen = new Set();
  await standingOf({ solve: (puzzle) => seen.add(puzzle) && solve(puzzle) }, options);
  return [...seen];
}

test("every named strategy is exported, and solves as `solve` does", () => {
  const named = Object.values(strategies).filter((value) => typeof value !== "function");
  expect(named.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
  for (const strategy of named) {
    expect(strategy.solve(digits(INKALA), { first: true })).toMatchObject({ status: "solved", solution: SOLUTION });
    expect(strategy.solveMany([ONE, "1"]).map(({ status }) => status)).toEqual(["unique", "invalid"]);
    expect(() => strategy.solve(ONE, { frist: true })).toThrow(TypeError);
  }
});

test("a comparison reports every strategy's figures, and the same guesses as the strategy itself", async () => {
  const puzzles = [ONE, EMPTY, NONE, SOLUTION.slice(0, 40).padEnd(81, ".")];
  const result = await compare({ ...QUICK, puzzles, runs: 3 });
  expect(result).toMatchObject({ ok: true, puzzles: 4, queens: null, runs: 3, seed: 1, backend: "wasm" });
  expect(result.runtime).toBe(`Node ${process.versions.node}`);
  expect(result.strategies.map(({ name }) => name)).toEqual(NAMES);
  const reference = result.strategies[2];
  for (const { name, runsMs, single, ...standing } of result.strategies) {
    const own = Object.values(strategies).find((strategy) => strategy.name === name);
    const middle = (values) => values.toSorted((a, b) => a - b)[1];
    expect(runsMs).toHaveLength(3);
    expect(standing).toEqual({
      status: "finished",
      reason: null,
      progress: 1,
      answered: 4,
      ms: middle(runsMs),
      puzzlesPerSecond: 4000 / middle(runsMs),
      ratio: middle(runsMs.map((ms, turn) => reference.runsMs[turn] / ms)),
      spread: (Math.max(...runsMs) - Math.min(...runsMs)) / middle(runsMs),
      ratioInterval: [expect.any(Number), expect.any(Number)],
      versus: name === "baseline" ? null : expect.objectContaining({ puzzles: 4 }),
      advice: null,
      leastMs: null,
      effort: null,
      guesses: own.solveMany(puzzles).reduce((sum, { guesses }) => sum + guesses, 0),
      provesUniqueness: true,
    });
    expect(single.timed).toBe(4);
    expect(single.worstMs).toBeGreaterThanOrEqual(single.medianMs);
    expect(puzzles).toContain(single.worstPuzzle);
  }
});

test("strategies warm up, then take turns in alternating order, with the baseline unlisted", async () => {
  const steps = [];
  const onProgress = (step) => steps.push(step);
  const result = await compare({ ...QUICK, puzzles: [ONE], strategies: ["scalar"], runs: 2, onProgress });
  const [there, back] = [
    ["scalar", "baseline"],
    ["baseline", "scalar"],
  ];
  expect(steps).toEqual(
    [...there, ...there, ...back, ...there].map((strategy, done) => ({ done, total: 8, strategy })),
  );
  expect(result.strategies).toMatchObject([{ name: "scalar", ratio: expect.any(Number) }]);
});

describe("puzzles", () => {
  test("the built-in set depends on the seed alone, and its puzzles have one solution", async () => {
    const set = await puzzlesGiven({ limit: 12, seed: 5 });
    expect(set).toHaveLength(12);
    expect(await puzzlesGiven({ limit: 4, seed: 5 })).toEqual(set.slice(0, 4));
    expect(await puzzlesGiven({ limit: 4, seed: 6 })).not.toContain(set[0]);
    expect(baseline.solveMany(set).every(({ status }) => status === "unique")).toBe(true);
  });

  test("the set hardest has 400 different puzzles that are really hard", async () => {
    const set = await puzzlesGiven({});
    expect(new Set(set.map((puzzle) => canonical(puzzle))).size).toBe(400);
    expect(new Set(set.map((puzzle) => trialDepth(puzzle, { maxDepth: 1 }).depth))).toEqual(new Set([2]));
  });

  test("a generated set is the generator's, and as long as is asked", async () => {
    const wanted = generateMany(30, { seed: 1, level: "medium" }).map(({ puzzle }) => puzzle);
    expect(await puzzlesGiven({ set: "medium", limit: 30 })).toEqual(wanted);
    expect(await puzzlesGiven({ set: "hardest", limit: 402 })).toHaveLength(402);
  });

  test("any form is given as one line, and a shuffle keeps the number of solutions", async () => {
    const marks = [...ONE].map((given) =>
      "123456789".replace(/./g, (d) => (given === d || (given === "." && d > "5") ? d : ".")),
    );
    const small = { grid: "ABCDCDAB........", symbols: "ABCD" };
    const puzzles = [digits(INKALA), marks.join(""), small];
    expect(await puzzlesGiven({ puzzles })).toEqual([INKALA, marks.join(""), "12343412........"]);
    const shuffled = (await puzzlesGiven({ puzzles, shuffle: true })).sort((a, b) => a.length - b.length);
    expect(shuffled).not.toContain(INKALA);
    expect(oracleSolutions(digits(shuffled[0]), Infinity, [2, 2])).toHaveLength(4);
    expect(shuffled.slice(1).map((puzzle) => solve(puzzle).status)).toEqual(["unique", "unique"]);
  });

  test("on other sizes the 9×9 strategies are skipped", async () => {
    const { ok, strategies } = await compare({
      ...QUICK,
      puzzles: [".".repeat(144)],
      strategies: ["lanes", "learning"],
    });
    expect(ok).toBe(true);
    expect(strategies).toMatchObject([
      { status: "skipped", reason: "it takes only 9×9", ms: null },
      { status: "finished", ratio: null },
    ]);
  });
});

describe("a user's strategy", () => {
  test.each([
    ["solve, with strings and null", { solve: (puzzle) => solve(puzzle).solution ?? null }, false],
    ["an async solve", { solve: async (puzzle, options) => solve(puzzle, options) }, true],
    ["solveMany alone", { solveMany: (puzzles) => baseline.solveMany(puzzles) }, true],
  ])("may have %s", async (_, strategy, provesUniqueness) => {
    const standing = await standingOf(strategy, { puzzles: [INKALA, NONE, EMPTY] });
    expect(standing).toMatchObject({ status: "finished", provesUniqueness, single: { timed: 3 } });
  });

  test.each([
    [INKALA, INKALA, "wrong", /its solution leaves r1c2 empty/],
    [INKALA, solve(WATANABE).solution, "wrong", /at r1c1, against the givens/],
    [EMPTY, `88${SOLUTION.slice(2)}`, "wrong", /8 appears twice in row 1/],
    [EMPTY, "1234341221434321", "wrong", /has 16 cells/],
    [`.23456789${"123456789".repeat(80)}`.replace("8", "."), SOLUTION, "wrong", /8 at r1c1, against the givens/],
    [INKALA, null, "wrong", /said unsolvable rather than unique/],
    [EMPTY, { status: "unique", solution: SOLUTION }, "wrong", /said unique rather than multiple/],
    [INKALA, { status: "multiple", solution: SOLUTION }, "wrong", /said multiple rather than unique/],
    [INKALA, { status: "unique" }, "wrong", /gave no solution/],
    [INKALA, { status: "stopped" }, "wrong", /gave the status "stopped"/],
    [INKALA, undefined, "failed", /answered undefined: expected a string/],
    [INKALA, digits(SOLUTION), "failed", /answered a list/],
    [INKALA, { solution: SOLUTION, guesses: -1 }, "failed", /guesses must be a whole number/],
  ])("fails the run with bad answer %#, and gets no figure", async (puzzle, answer, status, reason) => {
    const result = await compare({
      ...QUICK,
      puzzles: [puzzle],
      strategies: [{ name: "bad", solve: () => answer }, "baseline"],
    });
    expect(result.ok).toBe(false);
    expect(result.strategies).toMatchObject([
      { status, reason: expect.stringMatching(reason), ms: null, ratio: null, single: null },
      { status: "finished" },
    ]);
  });

  test("is checked in the timed runs too", async () => {
    let calls = 0;
    const standing = await standingOf({ solve: () => (calls++ === 0 ? SOLUTION : INKALA) }, { puzzles: [INKALA] });
    expect(standing).toMatchObject({ status: "wrong", runsMs: [] });
  });

  test("fails if it throws or drops an answer", async () => {
    const broken = { solve: () => Promise.reject(new Error("no luck")) };
    expect(await standingOf(broken, { limit: 1 })).toMatchObject({ status: "failed", reason: "no luck" });
    expect((await standingOf({ solveMany: () => [] }, { limit: 1 })).reason).toMatch(/gave 0 answers for a list of 1/);
  });

  test("is cut off while it waits, and rated on the puzzles that it answered", async () => {
    useRealClock();
    const stalling = { solve: (puzzle) => (puzzle === EMPTY ? new Promise(() => {}) : SOLUTION) };
    const standing = await standingOf(stalling, { puzzles: [ONE, INKALA, EMPTY, ONE], timeLimitMs: 1000, runs: 2 });
    expect(standing).toMatchObject({ status: "cut-off", reason: "after 2 of 4", progress: 0.5, spread: null });
    expect(standing.ratio).toBeGreaterThan(0);
    expect(standing).toMatchObject({
      leastMs: 1000,
      versus: { puzzles: 4, speed: { value: null }, verdict: "slower" },
    });
  });
});

test("a named strategy is cut off inside a puzzle that it would never finish", async () => {
  useRealClock();
  // The last row has no place for a 9, which filling cells in order learns last.
  const endless = `${".".repeat(54)}${"9".padEnd(9, ".")}${"...9".padEnd(9, ".")}${"123".padStart(9, ".")}`;
  const options = { puzzles: [ONE, endless, NORVIG_UNSOLVABLE], strategies: ["naive"], runs: 1, timeLimitMs: 1000 };
  expect(await compare(options)).toMatchObject({
    ok: true,
    strategies: [{ status: "cut-off", answered: 1, guesses: 0 }],
  });
});

describe("queens", () => {
  const { naive, scalar, lanes } = strategies;

  test("every counter agrees, and the twins place the same queens", () => {
    for (let n = 1; n <= 10; n++) {
      for (const counter of [naive, baseline, scalar, lanes]) expect(counter.countQueens(n).count).toBe(countQueens(n));
      expect(scalar.countQueens(n)).toEqual(baseline.countQueens(n));
    }
    // The tree of eight queens has 2,057 nodes with its root. The baseline searches half, and places no last queen.
    expect(naive.countQueens(8)).toEqual({ count: 92n, guesses: 2056 });
    expect(baseline.countQueens(8)).toEqual({ count: 92n, guesses: (2056 - 92) / 2 });
    expect(() => naive.countQueens(0)).toThrow(RangeError);
  });

  test("a count in pieces is the whole board's", async () => {
    const { mirrorHalves, tally } = await import("../../src/queens/baseline.ts");
    const guesses = mirrorHalves(14).reduce((sum, board) => sum + tally(board).placed, 0);
    expect(scalar.countQueens(14)).toEqual({ count: 365_596n, guesses });
  });

  test("counters are compared, and a wrong count fails", async () => {
    const { strategies } = await compare({ ...QUICK, queens: 8 });
    expect(strategies.map(({ name, status }) => [name, status])).toEqual(
      ["naive", "baseline", "scalar", "lanes"].map((name) => [name, "finished"]),
    );
    expect(await standingOf({ countQueens: () => 92 }, { queens: 8 })).toMatchObject({ status: "finished" });
    expect(await standingOf({ solve }, { queens: 8 })).toMatchObject({ status: "skipped" });
    const wrong = await standingOf({ countQueens: () => ({ count: 91n }) }, { queens: 8 });
    expect(wrong).toMatchObject({ status: "wrong", reason: "it counted 91 solutions, and there are 92" });
  });

  test("every counter can be cut off, and says how far it got", async () => {
    for (const standing of (await compare({ queens: 20, timeLimitMs: 100 })).strategies) {
      expect(standing).toMatchObject({ status: "cut-off", reason: expect.stringMatching(/% of the way/), ms: null });
      expect(standing.progress).toBeLessThan(0.5);
    }
  });
});

test("an option set to undefined is left out", async () => {
  const keys = "vary against puzzles set queens first shuffle seed timeLimitMs rows signal onProgress".split(" ");
  const unset = Object.fromEntries(keys.map((key) => [key, undefined]));
  const result = await compare({ ...unset, strategies: ["baseline"], limit: 1, runs: 1 });
  expect(result).toMatchObject({ ok: true, set: "hardest", against: "baseline" });
  expect(result).not.toHaveProperty("rows");
});

test("an abort stops the comparison", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 1 && stop.abort(new Error("enough"));
  await expect(compare({ limit: 1, strategies: ["baseline"], signal: stop.signal, onProgress })).rejects.toThrow(
    "enough",
  );
});

test.each([
  [81, TypeError, /options must be an object/],
  [{ run: 1 }, TypeError, /unknown option "run"/],
  [{ runs: 0 }, RangeError, /runs must be a whole number from 1/],
  [{ limit: 0 }, RangeError, /limit must be a whole number from 1/],
  [{ queens: 21 }, RangeError, /queens must be a whole number from 1 to 20/],
  [{ queens: 8, first: true }, TypeError, /first is for sudoku/],
  [{ strategies: "naive" }, TypeError, /strategies must be a list/],
  [{ strategies: [] }, RangeError, /no strategy/],
  [{ strategies: ["best"] }, RangeError, /unknown strategy "best"/],
  [{ strategies: ["baseline", baseline] }, RangeError, /two strategies are named "baseline"/],
  [{ strategies: [{ name: "idle" }] }, TypeError, /needs a function solve/],
  [{ strategies: [{ solve }] }, TypeError, /needs a name/],
  [{ set: "tough" }, RangeError, /unknown set "tough": expected easy, /],
  [{ set: "easy", puzzles: [ONE] }, TypeError, /cannot be used together/],
  [{ vary: "cell" }, RangeError, /vary must be techniques, branch, order/],
  [{ vary: "order", strategies: ["lanes"] }, RangeError, /"lanes" has no parts to vary/],
  [{ against: "naive", strategies: ["lanes"] }, RangeError, /against must be baseline or one of the strategies/],
  [{ puzzles: [{ rules: [{ type: "anti-knight" }] }] }, PuzzleError, /^puzzle 1: .* without regions or rules/],
  [{ puzzles: [{ regions: "AAABCABBCCDBCDDD" }] }, PuzzleError, /without regions or rules/],
  [{ puzzles: [] }, RangeError, /no puzzle/],
  [{ puzzles: INKALA }, TypeError, /expected a list of puzzles/],
  [{ puzzles: [INKALA, "123"] }, PuzzleError, /^puzzle 2: found 3 cells/],
  [{ puzzles: [{ grid: ".".repeat(36), box: [3, 2] }] }, PuzzleError, /usual boxes, here 2×3/],
])("refuses %j", async (options, kind, message) => {
  const error = await compare(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toMatch(message);
});
