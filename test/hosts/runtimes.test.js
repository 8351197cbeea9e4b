// Newer Node, Deno, Bun and workerd give the results of the Node that runs these tests.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PUZZLE, SOLUTION } from "../support/tour-answers.js";
import { POOLED, project, RESULTS } from "./project.js";
import { deno, RUNTIMES, runInWorkerd } from "./runtimes.js";

const COMMAND = "node_modules/gridlane/dist/cli.cjs";

test("the results that the others must match are right", () => {
  expect(RESULTS).toMatchObject({ backend: "wasm", solve: { solution: SOLUTION }, count: 288, compared: true });
  const statuses = new Set(RESULTS.solveMany.map(({ status }) => status));
  expect(statuses).toEqual(new Set(["unique", "multiple", "unsolvable", "invalid"]));
  expect(RESULTS.entries.map(({ name }) => name)).toEqual(expect.arrayContaining(["数独", "すうどく", "élémentaire"]));
  const { solveMany, variant, generated, canonical, steps } = RESULTS;
  expect([variant.status, steps[0].level]).toEqual(["multiple", "hard"]);
  expect(POOLED).toEqual({ solveMany, queens: "2680", variant, generated: generated[1], canonical });
});

describe.each(Object.keys(RUNTIMES))("in %s", (name) => {
  const script = RUNTIMES[name];

  test("the library", () => {
    const { stdout, stderr } = script("print.js");
    expect([JSON.parse(stdout), stderr]).toEqual([[RESULTS, POOLED], ""]);
  });

  test("the command, with threads", () => {
    writeFileSync(join(project, "puzzles.txt"), `${PUZZLE}\n`.repeat(5000));
    expect(script(COMMAND, "solve", "puzzles.txt", "--threads", "2").stdout).toBe(`${SOLUTION}\n`.repeat(5000));
    expect(script(COMMAND, "queens", "14", "--count", "--threads", "2").stdout).toBe("365596\n");
  });

  test("bench --plugin", () => {
    writeFileSync(join(project, "mine.js"), 'export { solve } from "gridlane";');
    const flags = ["--plugin", "mine.js", "--strategy", "lanes", "--limit", "2", "--runs", "1", "--format", "json"];
    const { ok, strategies } = JSON.parse(script(COMMAND, "bench", ...flags).stdout);
    expect([ok, strategies.map(({ name }) => name).sort()]).toEqual([true, ["lanes", "mine"]]);
  });
});

test("in Deno, the library needs no permission", () => {
  expect(JSON.parse(deno("--no-prompt", "print.js").stdout)).toEqual([RESULTS, POOLED]);
});

test.each([
  ["with Node's modules", "2026-10-01", ["nodejs_compat"]],
  ["without them", "2024-01-01", []],
])("in workerd %s, init(module) makes all of it work but the pool", (_, date, flags) => {
  const refusal = "UnsupportedError: a pool needs workers, which are unavailable here";
  expect(runInWorkerd("workerd.js", date, flags)).toEqual([RESULTS, refusal]);
});
