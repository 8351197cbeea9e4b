import { expect, test } from "vitest";
import { baseline, compose, forcedFirst, partNames, scalar } from "../../dist/strategies.js";
import { dataLines } from "../support/data.js";
import { digits, solves } from "../support/oracle.js";

test.each([
  ["hardest-1106", "unique"],
  ["top1465", "unique"],
  ["17-clue", "unique"],
  ["multiple-solutions", "multiple"],
])("baseline, scalar and their parts solve %s alike", (name, expected) => {
  const puzzles = dataLines(`sets/${name}.txt`).flatMap((text) => text.match(/^[.\d]{81}/) ?? []);
  const results = baseline.solveMany(puzzles);
  const isRight = ({ status, solution }, i) => status === expected && solves(digits(solution), digits(puzzles[i]));
  expect(results.filter(isRight)).toHaveLength(puzzles.length);
  expect(puzzles.length).toBeGreaterThan(300);
  expect(scalar.solveMany(puzzles)).toEqual(results);
  expect(compose().solveMany(puzzles)).toMatchObject(results);
});

test("the backtrackers tell no, one and many solutions apart", () => {
  const rows = dataLines("sets/solution-counts.txt").map((text) => text.split(":"));
  const expected = rows.map(([, count]) => ["unsolvable", "unique", "multiple"][Math.min(count, 2)]);
  for (const strategy of [forcedFirst, baseline, scalar]) {
    expect(strategy.solveMany(rows.map(([puzzle]) => puzzle)).map(({ status }) => status)).toEqual(expected);
  }
});

test.each(partNames().techniques)("a search with %s fires it, and loses no solution", (technique) => {
  const linesOf = (name, count) =>
    dataLines(`sets/${name}.txt`)
      .flatMap((text) => text.match(/^[.\d]{81}/) ?? [])
      .slice(0, count);
  // These take milliseconds at each node.
  const share = /^(finned|sue|als)/.test(technique) ? 0.2 : 1;
  const puzzles = [...linesOf("top1465", 40 * share), ...linesOf("solution-counts", 60 * share)];
  const results = compose({ techniques: [...new Set(["naked-single", technique, "hidden-single"])] }).solveMany(
    puzzles,
  );
  expect(results.map(({ status }) => status)).toEqual(baseline.solveMany(puzzles).map(({ status }) => status));
  expect(results.every(({ solution }, i) => !solution || solves(digits(solution), digits(puzzles[i])))).toBe(true);
  expect(results.some(({ effort }) => effort.fired[technique] > 0)).toBe(true);
});
