// The kernel's forms, against the plain search and under shuffling. test/conformance has the slower comparisons.
import { expect, test } from "vitest";
import { canonical, generateMany } from "../../dist/index.js";
import { FormSet } from "../../src/engines/canonical/form-set.ts";
import { plainForm } from "../../src/engines/canonical/plain.ts";
import { digits, line } from "../support/oracle.js";
import { INKALA } from "../support/puzzles.js";
import { disguised, seeded } from "../support/random.js";
import { CASES, keeping, SYMMETRIC, transposed } from "./forms.js";

test.each(["a puzzle", "a grid with one hole", "one value", "two clues", "no clues"])(
  "%s gets the same form without WebAssembly",
  (name) => {
    expect(canonical(CASES[name])).toBe(plainForm(CASES[name]));
  },
);

test("shuffling never changes a form, and a form is its own", () => {
  const random = seeded(1);
  const grids = generateMany(82, { seed: "shuffled", minClues: 81 }).map(({ solution }) => solution);
  const thinned = [...grids, ...grids.map(() => SYMMETRIC)].map((grid, i) => keeping(grid, () => random(81) < i % 82));
  for (const puzzle of [...Object.values(CASES), ...grids, ...thinned]) {
    const form = canonical(puzzle);
    const shuffles = [digits(puzzle), transposed(digits(puzzle))].map((grid) => line(disguised(grid, random)));
    expect([...shuffles, form].map(canonical), puzzle).toEqual([form, form, form]);
  }
});

test("any way of writing a 9×9 gives the form in digits", () => {
  const lettered = { grid: INKALA.replace(/\d/g, (digit) => "abcdefghi"[digit - 1]), symbols: "abcdefghi" };
  for (const puzzle of [INKALA.replaceAll(".", "0"), digits(INKALA), lettered])
    expect(canonical(puzzle)).toBe(canonical(INKALA));
});

test.each([
  ["1234341221434321", "unsupported-size", /a 4×4 has no canonical form/],
  ["123456789".repeat(81), "pencil-marks", /pencil marks/],
  [{ grid: INKALA, rules: [{ type: "cage", cells: ["r1c2", "r1c3"] }] }, "variant", /rules/],
  [{ regions: "AAABABBBCCCDCDDD" }, "variant", /regions/],
  ["1...1".padEnd(81, "."), "clashing-givens", /row 1/],
  ["1".padEnd(36, ".").concat("1").padEnd(81, "."), "clashing-givens", /column 1/],
  [
    "1"
      .padEnd(80, ".")
      .concat("1")
      .replace(/^1(.{69})./, ".$11"),
    "clashing-givens",
    /box 9/,
  ],
])("names what it does not take: %#", (puzzle, code, message) => {
  expect(() => canonical(puzzle)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

test("a set of forms tells new from old, however it grows", () => {
  const forms = Array.from({ length: 20_000 }, (_, i) =>
    String(i)
      .replaceAll("0", ".")
      .padStart(10 + (i % 72), ".")
      .padEnd(81, "9"),
  );
  const [set, plain] = [new FormSet(), new Set()];
  const wrong = [...forms, ...forms].filter((form) => set.add(form) !== plain.size < plain.add(form).size);
  expect(wrong).toEqual([]);
});
