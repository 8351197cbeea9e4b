import { describe, expect, test } from "vitest";
import { explain, generate, hint, phrases, rate, steps } from "../../dist/index.js";
import { drawPuzzle } from "../../dist/io.js";
import { readBoard } from "../../src/sudoku/read.ts";
import { stateOf } from "../../src/techniques/model/state.ts";
import { Findings } from "../../src/techniques/model/technique.ts";
import { techniqueNamed } from "../../src/techniques/player.ts";
import { rateState } from "../../src/techniques/rate.ts";
import { workspaceOf } from "../../src/techniques/rules/workspace.ts";
import { stepOf } from "../../src/techniques/step.ts";
import { RULE_TYPES } from "../support/variant-puzzles.js";
import { checkSteps } from "./rules-support.js";

const cage = (sum, cells) => ({ type: "cage", sum, cells: cells.split(" ") });
const line = (type, cells, fields) => ({ type, cells: cells.split(" "), ...fields });

/** The easiest steps of a technique on a 9×9 that starts with these givens. `marks` are candidates by cell. */
function stepsOf(name, rules, { givens = "", marks = {}, language = "en" } = {}) {
  const state = stateOf(readBoard({ grid: givens.padEnd(81, "."), rules }));
  for (const [cell, values] of Object.entries(marks)) {
    state.remove((cell[1] - 1) * 9 + (cell[3] - 1), ~[...values].reduce((set, value) => set | (1 << (value - 1)), 0));
  }
  const found = new Findings(0, true);
  found.search(techniqueNamed(name), state);
  return found.deductions.map((deduction) => stepOf(deduction, state, phrases(language)));
}

const ROW = [cage(12, "r1c1 r1c2"), cage(9, "r1c3 r1c4"), cage(17, "r1c5 r1c6 r1c7 r1c8")];

test.each([
  [
    "cage-combination",
    [cage(17, "r1c2 r1c1")],
    {},
    1.2,
    "The 17 cage at r1c1 must be 8 and 9. So remove 1, 2, 3, 4, 5, 6 and 7 from r1c1 and r1c2.",
  ],
  [
    "cage-combination",
    [cage(12, "r1c1 r1c2")],
    { givens: "5" },
    1.1,
    "The 12 cage at r1c1 already has 5, so r1c2 is 7.",
  ],
  [
    "cage-combination",
    [cage(10, "r1c1 r1c2")],
    { marks: { r1c1: "1234678", r1c2: "12346789" } },
    1.4,
    "With the candidates left in the 10 cage at r1c1, r1c2 cannot be 1, as r1c1 cannot be 9. So remove 1 from r1c2.",
  ],
  [
    "cage-pointing",
    [cage(8, "r1c1 r1c2 r1c3")],
    {},
    2.2,
    "The 8 cage at r1c1 must be 1+2+5 or 1+3+4. Its 1 must go in r1c1, r1c2 or r1c3. So remove 1 from r1c4, r1c5, r1c6, r1c7, r1c8, r1c9, r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3.",
  ],
  [
    "innies",
    ROW,
    {},
    1.4,
    "The values in row 1 add up to 45. The cages at r1c1, r1c3 and r1c5 make 12 + 9 + 17 = 38. So r1c9 = 45 − 38 = 7.",
  ],
  [
    "outies",
    [...ROW, cage(10, "r1c9 r2c9")],
    {},
    1.4,
    "The values in row 1 add up to 45. The cages at r1c1, r1c3, r1c5 and r1c9 make 12 + 9 + 17 + 10 = 48. So r2c9 = 48 − 45 = 3.",
  ],
  [
    "innies-and-outies",
    [ROW[0], ROW[1], cage(17, "r1c5 r1c6 r1c7 r1c8 r2c5")],
    {},
    2.5,
    "The values in row 1 add up to 45. The cages at r1c1, r1c3 and r1c5 make 12 + 9 + 17 = 38. That makes r1c9 − r2c5 = 45 − 38 = 7, and with the candidates left, r1c9 and r2c5 can be only (8, 1) or (9, 2). So remove 1, 2, 3, 4, 5, 6 and 7 from r1c9; 3, 4, 5, 6, 7, 8 and 9 from r2c5.",
  ],
  [
    "rule-candidates",
    [line("xv", "r1c1 r1c2", { sum: 10 })],
    { givens: "3" },
    1.1,
    "The X between r1c1 and r1c2 joins values that add up to 10. With 3 in r1c1, r1c2 must be 7.",
  ],
  [
    "rule-candidates",
    [line("arrow", "r1c2 r1c3", { circle: ["r1c1"] })],
    {},
    2,
    "The arrow from r1c1 to r1c3 adds up to the number in its circle. With the candidates left, r1c2 and r1c3 cannot be 9, and r1c1 cannot be 1 or 2. So remove 1 and 2 from r1c1; 9 from r1c2 and r1c3.",
  ],
  [
    "rule-pointing",
    [line("renban", "r1c1 r1c2 r1c3 r1c4 r1c5")],
    {},
    3.2,
    "The renban line from r1c1 to r1c5 holds a run of consecutive values. Every way to fill it from the candidates left has 5 in r1c1, r1c2, r1c3, r1c4 or r1c5. So remove 5 from r1c6, r1c7, r1c8 and r1c9.",
  ],
])("%s of %j", (technique, rules, position, rating, text) => {
  expect(stepsOf(technique, rules, position)).toMatchObject([{ rating, text, facts: { rules: [...rules.keys()] } }]);
});

test("a chain names the rule behind each statement, and only the rules that it needs", () => {
  const rules = [line("thermo", "r9c1 r9c2"), cage(5, "r1c1 r1c2"), line("difference", "r1c1 r2c1", { value: 1 })];
  const marks = { r1c1: "13", r1c2: "24", r2c1: "25" };
  const step = stepsOf("rule-conflict", rules, { marks }).find(({ facts }) => facts.values.assumption[0] === 3);
  expect(step.text).toBe(
    "If r1c1 is 3, then r1c2 is 2 (by the 5 cage at r1c1) and r2c1 is 2 (by the white dot between r1c1 and r2c1). But then r1c2 and r2c1 are both 2, which box 1 forbids. So remove 3 from r1c1.",
  );
  expect(step.facts.rules).toEqual([1, 2]);
});

test("the working is in Japanese too", () => {
  expect(stepsOf("innies", ROW, { language: "ja" })[0].text).toBe(
    "【45の法則（イニー）】1行目の数字の合計は45です。r1c1、r1c3、r1c5のケージの合計は12 + 9 + 17 = 38です。よって、r1c9 = 45 − 38 = 7です。",
  );
});

test("every type of rule that steps can cite has a name and a meaning", () => {
  const onlyUnits = ["diagonal", "windoku", "disjoint-groups"];
  const en = phrases("en");
  const lacking = RULE_TYPES.filter((type) => !en[`rule:${type}`] || !en[`meaning:${type}`]);
  // An `xv` is cited as an X or as a V.
  expect(lacking).toEqual([...onlyUnits, "xv"]);
});

const killers = {};
function killerOf(level) {
  killers[level] ??= generate({ seed: "hints", variant: "killer", level, maxRating: 7.2 });
  const { puzzle: grid, rules, solution, rating } = killers[level];
  return { puzzle: { grid, rules }, solution, rating };
}

describe.each(["easy", "medium", "hard", "diabolical"])("a killer of level %s", (level) => {
  test("is explained to the end in both languages, and its steps are drawn", () => {
    const { puzzle, solution, rating } = killerOf(level);
    const [en, ja] = ["en", "ja"].map((language) => explain(puzzle, { language }));
    for (const result of [en, ja]) checkSteps(puzzle, solution, result);
    expect(en).toMatchObject({ level, rating });
    expect(en.atLeast).toBeUndefined();
    for (const { text } of ja.steps) expect(text).toMatch(/^【(?!.*[a-z]{2}).*。$/);
    const hardest = en.steps.find((step) => step.rating === rating);
    expect(drawPuzzle(puzzle, { step: hardest })).toContain(hardest.text.split(" ").slice(0, 2).join(" "));
  });

  test("gets an easiest open step as a hint", () => {
    const { puzzle } = killerOf(level);
    const { step } = hint(puzzle);
    const open = steps(puzzle, { techniques: ["cage-combination", "innies", "outies"] }).steps;
    expect(open).toContainEqual(step);
    expect(Math.min(...open.map((each) => each.rating))).toBe(step.rating);
  });
});

test("when the work for chains runs out, the rating is a lower bound", () => {
  const { puzzle, rating } = killerOf("diabolical");
  const state = stateOf(readBoard(puzzle));
  workspaceOf(state).kernel.work = 1000;
  expect(rateState(state)).toMatchObject({ rating: 4.6, technique: "rule-conflict", atLeast: true });
  expect(rate(puzzle).rating).toBe(rating);
});
