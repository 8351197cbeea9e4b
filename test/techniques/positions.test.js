// Each technique alone, on an empty board in which only its pattern has been drawn.
import { expect, test } from "vitest";
import { explain } from "../../dist/index.js";
import { EMPTY_BOARD } from "../../src/sudoku/board.ts";
import { stateOf } from "../../src/techniques/model/state.ts";
import { Findings } from "../../src/techniques/model/technique.ts";
import { ja } from "../../src/techniques/phrases/ja/index.ts";
import { ALL_TECHNIQUES, techniqueNamed } from "../../src/techniques/player.ts";
import { RULE_TECHNIQUES } from "../../src/techniques/rules/table.ts";
import { stepOf } from "../../src/techniques/step.ts";
import { checkExplanation } from "./support.js";

const setOf = (digits) => [...digits].reduce((set, digit) => set | (1 << (digit - 1)), 0);
/** `r12c45` is four cells. */
const cellsIn = (text) =>
  [...text.matchAll(/r(\d+)c(\d+)/g)].flatMap(([, rows, columns]) =>
    [...rows].flatMap((row) => [...columns].map((column) => (row - 1) * 9 + (column - 1))),
  );

/** Facts are `r1c1=12`, which are a cell's candidates, and `row 1: 5 in r1c15`, which are a value's places. */
function position(facts) {
  const state = stateOf(EMPTY_BOARD);
  const { units, unitNames } = state.geometry;
  for (const fact of facts.split(", ")) {
    const [, unit, values] = /^(.+): (\d+) in/.exec(fact) ?? [];
    const cells = cellsIn(fact);
    if (!unit) for (const cell of cells) state.remove(cell, ~setOf(fact.split("=")[1]));
    else
      for (const cell of units[unitNames.indexOf(unit)]) if (!cells.includes(cell)) state.remove(cell, setOf(values));
  }
  return state;
}

/** Effects are `r1c1=5` and `r1c45-12`. */
const effectsIn = (text) =>
  text.split(", ").flatMap((effect) => {
    const [, sign, values] = /([=-])(\d+)$/.exec(effect);
    return cellsIn(effect).flatMap((cell) => [...values].map((value) => `${cell}${sign}${value}`));
  });

function easiestSteps(name, state, phrases) {
  const found = new Findings(0, true);
  found.search(techniqueNamed(name), state);
  return found.deductions.map((deduction) => stepOf(deduction, state, phrases));
}

const FINNED_X_WING = "row 1: 5 in r1c15, row 5: 5 in r5c156";
const FLOOR = "r12c1=12";

// biome-ignore format: a case a line
const CASES = [
  ["hidden-single", 1.2, "box 4: 7 in r5c2", "r5c2=7"],
  ["hidden-single", 1.5, "column 2: 7 in r5c2", "r5c2=7"],
  ["direct-pointing", 1.7, "box 1: 5 in r1c12, box 2: 5 in r1c4 r2c5", "r2c5=5"],
  ["direct-claiming", 1.9, "row 1: 5 in r1c12, row 2: 5 in r2c37", "r2c7=5"],
  ["direct-hidden-pair", 2.0, "row 1: 12 in r1c15, row 1: 3 in r1c19", "r1c9=3"],
  ["naked-single", 2.3, "r1c1=4", "r1c1=4"],
  ["direct-hidden-triple", 2.5, "row 1: 123 in r1c147, row 1: 4 in r1c149", "r1c9=4"],
  ["pointing", 2.6, "box 1: 5 in r1c12", "r1c456789-5"],
  ["claiming", 2.8, "row 1: 5 in r1c12", "r23c123-5"],
  ["naked-pair", 3.0, "r1c19=12", "r1c2345678-12"],
  ["x-wing", 3.2, "row 1: 5 in r1c15, row 5: 5 in r5c15", "r2346789c15-5"],
  ["hidden-pair", 3.4, "row 1: 12 in r1c15", "r1c15-3456789"],
  ["naked-triple", 3.6, "r1c1=12, r4c1=23, r7c1=13", "r235689c1-123"],
  ["swordfish", 3.8, "column 1: 5 in r14c1, column 4: 5 in r47c4, column 7: 5 in r147c7", "r147c235689-5"],
  ["hidden-triple", 4.0, "box 1: 123 in r1c1 r2c2 r3c3", "r1c1 r2c2 r3c3-456789"],
  ["xy-wing", 4.2, "r1c1=12, r1c5=13, r5c1=23", "r5c5-3"],
  ["xyz-wing", 4.4, "r1c1=123, r1c5=13, r2c2=23", "r1c23-3"],
  ["unique-rectangle", 4.5, `${FLOOR}, r1c4=12, r2c4=123`, "r2c4-12"],
  ["unique-rectangle", 4.5, `${FLOOR}, r12c4=123`, "r3456789c4 r123c56-3"],
  ["unique-rectangle", 4.6, `${FLOOR}, r1c4=123, r2c4=124, r9c4=34`, "r345678c4-34"],
  ["unique-rectangle", 4.6, `${FLOOR}, column 4: 12 in r129c4`, "r9c4-3456789"],
  ["unique-rectangle", 4.5, `${FLOOR}, column 4: 1 in r12c4`, "r12c4-2"],
  ["unique-loop", 4.6, "r1c14 r2c47 r3c7=12, r3c1=123", "r3c1-12"],
  ["naked-quad", 5.0, "r1c1479=1234", "r1c23568-1234"],
  ["jellyfish", 5.2, "row 1: 5 in r1c13, row 3: 5 in r3c35, row 5: 5 in r5c57, row 7: 5 in r7c17", "r24689c1357-5"],
  ["hidden-quad", 5.4, "row 1: 1234 in r1c1479", "r1c1479-56789"],
  ["aligned-pair-exclusion", 6.2, "r1c2=123, r1c5=12, r2c2=13", "r1c13-1"],
  ["x-cycle", 6.5, "row 1: 5 in r1c14, row 4: 5 in r4c47, row 7: 5 in r7c17", "r235689c147-5"],
  ["y-cycle", 6.6, "r1c1=12, r1c5=23, r5c5=34, r5c1=14", "r1c2346789-2, r2346789c5-3, r5c2346789-4, r2346789c1-1"],
  ["x-chain", 6.6, "row 1: 5 in r1c15, row 5: 5 in r5c16", "r23c6 r46c5-5"],
  ["cycle", 7.0, "r1c1=12, column 5: 2 in r15c5, row 5: 1 in r5c15", "r1c2346789-2, r2346789c1-1"],
  ["forcing-chain", 7.2, "r1c1=12, r1c5=23, r5c5=34, r5c9=14", "r1c9 r5c1-1"],
  ["aligned-triple-exclusion", 7.5, "r1c1=13, r1c2=23, r1c5=124, r2c2=34", "r1c3 r2c456-4"],
  ["nishio", 7.6, FINNED_X_WING, "r46c5-5"],
  ["unit-forcing-chain", 8.1, FINNED_X_WING, "r46c5-5"],
  ["cell-forcing-chain", 8.3, "r1c1=123, r1c5=14, r1c6=24, r2c2=34", "r1c23 r2c456-4"],
  ["dynamic-chain", 8.6, FINNED_X_WING, "r46c5-5"],
  ["skyscraper", 4.0, "row 1: 5 in r1c15, row 5: 5 in r5c16", "r23c6 r46c5-5"],
  ["two-string-kite", 4.1, "row 1: 5 in r1c27, column 1: 5 in r37c1", "r7c7-5"],
  ["turbot-fish", 4.2, "box 1: 5 in r1c2 r3c1, column 7: 5 in r17c7", "r7c1-5"],
  ["empty-rectangle", 4.3, "box 1: 5 in r1c23 r23c1, column 7: 5 in r17c7", "r7c1-5"],
  ["finned-x-wing", 4.3, FINNED_X_WING, "r46c5-5"],
  ["finned-x-wing", 4.3, "row 1: 5 in r1c15, row 5: 5 in r5c146", "r46c5-5"],
  ["finned-swordfish", 5.3, "row 1: 5 in r1c14, row 4: 5 in r4c47, row 7: 5 in r7c1789", "r89c7-5"],
  ["finned-jellyfish", 5.7, "row 1: 5 in r1c13, row 3: 5 in r3c35, row 5: 5 in r5c57, row 7: 5 in r7c1789", "r89c7-5"],
  ["simple-colouring", 5.0, "row 1: 5 in r1c15, column 1: 5 in r15c1, row 5: 5 in r5c16", "r23c6 r46c5-5"],
  ["simple-colouring", 5.0, "row 1: 5 in r1c15, column 5: 5 in r15c5, row 5: 5 in r5c25, column 2: 5 in r25c2", "r1c1 r5c5 r2c2 r2c46 r46c1-5"],
  ["w-wing", 4.4, "r1c1 r5c5=12, column 9: 1 in r15c9", "r1c5 r5c1-2"],
  ["remote-pairs", 4.0, "r1c15 r5c59=12", "r1c9 r5c1-12"],
  ["xy-chain", 6.0, "r1c1=12, r1c5=23, r5c5=34, r5c9=14", "r1c9 r5c1-1"],
  ["hidden-rectangle", 4.8, "r1c1=12, row 2: 1 in r2c14, column 4: 1 in r12c4", "r2c4-2"],
  ["hidden-rectangle", 4.8, "r1c1=12, r1c4=134, row 2: 1 in r2c14, column 4: 1 in r12c4", "r2c4-2"],
  ["sue-de-coq", 5.8, "r1c12=1234, r1c5=12, r2c2=34", "r1c346789-12, r1c3 r2c13 r3c123-34"],
  ["als-xz", 6.3, "r1c1=12, r5c1=134, r5c8=34, r5c5=23", "r1c5-2"],
  ["als-xy-wing", 6.4, "r1c1=12, r1c5=13, r5c1=245, r5c8=45, r5c6=34", "r123c6 r456c5-3"],
];

test.each(CASES)("%s at %s: %s", (name, rating, facts, effects) => {
  const steps = easiestSteps(name, position(facts));
  const spell = (sign) => (mark) => `${mark.cell[0] * 9 + mark.cell[1]}${sign}${mark.value}`;
  const had = steps.flatMap(({ placed, removed }) => [...placed.map(spell("=")), ...removed.map(spell("-"))]);
  expect(new Set(had)).toEqual(new Set(effectsIn(effects)));
  expect(new Set(steps.map((step) => step.rating))).toEqual(new Set([rating]));
  for (const { text } of steps) expect(text).toMatch(/^[A-Z][^.{}]+\.( [A-Z][^.{}]+\.)*$/);
  for (const { text } of easiestSteps(name, position(facts), ja)) expect(text).toMatch(/^【(?!.*[a-z]{2}).*。$/);
});

test("every technique of a plain board has a case, but those that need a whole board", () => {
  const untested = ALL_TECHNIQUES.filter((technique) => !RULE_TECHNIQUES.includes(technique))
    .map(({ name }) => name)
    .filter((name) => !CASES.some(([tested]) => tested === name));
  expect(untested).toEqual([
    "bug",
    "dynamic-chain-plus",
    "nested-forcing-chain",
    "nested-multiple-chain",
    "nested-dynamic-chain",
  ]);
});

test.each([
  [1, 5.6, "1....9..5...5.7..3.2..1.4..7...3......39.2.5........6.6.............8..15.......7", /, r.c. must be \d\./],
  [2, 5.7, ".........3.54..1..4....97.3.4...3.....8...3.76.....8.4.9..7..1...2..4....8..21..9", /or r.c. must be \d\./],
  [3, 5.8, "..4...7.........93.5..1.........43.22...73.......92.5.96.7..5..8...26..........48", /uses up/],
  [4, 5.7, "4..1.2..3...8.56...3.4..192..6....5.3...4.9.1.1.......6...5.........63....27.....", /fits nowhere else/],
])("bug, type %i", (_, rating, puzzle, words) => {
  const result = explain(puzzle);
  checkExplanation(puzzle, result);
  expect(result.steps).toContainEqual(
    expect.objectContaining({ technique: "bug", rating, text: expect.stringMatching(words) }),
  );
});

test("a rectangle in four boxes is no pattern, as its values cannot swap", () => {
  expect(easiestSteps("unique-rectangle", position("r1c14 r4c1=12, r4c4=123"))).not.toContainEqual(
    expect.objectContaining({ removed: expect.arrayContaining([{ cell: [3, 3], value: 1 }]) }),
  );
});

test("a rectangle is no pattern if the puzzle's own pencil marks forbid the swap", () => {
  const marks = Uint16Array.from(position("r1c1=12, r1c4=134, row 2: 1 in r2c14, column 4: 1 in r12c4").marks);
  expect(easiestSteps("hidden-rectangle", stateOf({ ...EMPTY_BOARD, marks }))).toEqual([]);
});

test("aligned exclusion names only the cells that could be left with no candidate", () => {
  const steps = easiestSteps(
    "aligned-pair-exclusion",
    position("r1c1=14, r1c2=23, r1c5=12, r2c2=13, r1c9=89, r1c8=89"),
  );
  expect(steps.map(({ text }) => text)).toContain(
    "If r1c1 is 1, every way to fill r1c2 repeats a value or leaves no candidate for r1c5 or r2c2. So remove 1 from r1c1.",
  );
});

test("a step has its words, and what a page needs to draw it", () => {
  const [single] = easiestSteps("hidden-single", position("box 4: 7 in r5c2"));
  expect(single.text).toBe("In box 4, 7 fits only in r5c2.");
  expect(single.units.map((cells) => cells.map(([row, column]) => row * 9 + column))).toEqual([cellsIn("r456c123")]);

  const [chain] = easiestSteps("x-chain", position("row 1: 5 in r1c15, row 5: 5 in r5c16"));
  expect(chain.text).toBe(
    "If r1c5 is not 5, then r1c1 is 5, r5c1 is not 5 and r5c6 is 5, which shows that either r1c5 is 5 or r5c6 is 5. " +
      "So remove 5 from r2c6, r3c6, r4c5 and r6c5.",
  );
  const path = cellsIn("r1c5 r1c1 r5c1 r5c6").map((cell) => ({ cell: [Math.floor(cell / 9), cell % 9], value: 5 }));
  expect(chain.pattern).toEqual(path);
  expect(chain.links).toEqual([true, false, true].map((strong, i) => ({ from: path[i], to: path[i + 1], strong })));
});

test("a named pattern gives the roles of its cells, and names itself in either language", () => {
  const state = position("row 1: 5 in r1c15, row 5: 5 in r5c16");
  const [step] = easiestSteps("skyscraper", state);
  const cells = (text) => cellsIn(text).map((cell) => [Math.floor(cell / 9), cell % 9]);
  expect(step.facts).toEqual({
    phrase: "two-links",
    cells: { base: cells("r15c1"), tip: cells("r1c5 r5c6") },
    units: { link: [1, 5].map((number) => ({ kind: "row", number })) },
    values: { value: [5] },
  });
  expect(step.units).toEqual(["r1c123456789", "r5c123456789", "r123456789c1"].map(cells));
  expect(step.text).toBe(
    "Skyscraper: in row 1, 5 fits only in r1c1 and r1c5, and in row 5 only in r5c1 and r5c6. " +
      "As r1c1 and r5c1 cannot both be 5, r1c5 or r5c6 must be. So remove 5 from r2c6, r3c6, r4c5 and r6c5.",
  );
  expect(easiestSteps("skyscraper", state, ja)[0].text).toBe(
    "【スカイスクレイパー】5が入るマスは、1行目ではr1c1とr1c5だけ、5行目ではr5c1とr5c6だけです。" +
      "r1c1とr5c1の両方に5は入らないので、r1c5とr5c6の少なくとも一方が5です。" +
      "したがって、r2c6、r3c6、r4c5、r6c5の候補から5を除外できます。",
  );
});

test("two strong links have one name", () => {
  const names = ["skyscraper", "two-string-kite", "turbot-fish"];
  for (const [name, , facts] of CASES.filter(([tested]) => names.includes(tested))) {
    expect(names.filter((other) => easiestSteps(other, position(facts)).length > 0)).toEqual([name]);
  }
  const xWing = position("row 1: 5 in r1c15, row 5: 5 in r5c15");
  expect(names.flatMap((name) => easiestSteps(name, xWing))).toEqual([]);
});
