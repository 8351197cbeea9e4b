// Killers of every level, and killers and jigsaws of every size.
import { expect, test } from "vitest";
import { explain, generate, solve } from "../../dist/index.js";
import { drawPuzzle } from "../../dist/io.js";

const wholeOf = ({ puzzle, symbols, regions, rules }) => ({ grid: puzzle, symbols, regions, rules });

test.each(["easy", "medium", "hard", "diabolical"])(
  "a killer of level %s is explained to the end, and drawn",
  (level) => {
    const made = generate({ seed: 2, variant: "killer", level });
    expect(made).toMatchObject({ level, clues: 0 });
    for (const language of ["en", "ja"]) {
      const { rating, steps } = explain(wholeOf(made), { language });
      expect(rating).toBe(made.rating);
      const placed = steps
        .flatMap((step) => step.placed)
        .map(({ cell: [row, column], value }) => [row * 9 + column, value]);
      expect(new Map(placed)).toEqual(new Map([...made.solution].map((digit, cell) => [cell, Number(digit)])));
      expect(steps.every(({ text }) => /\p{Script=Hiragana}/u.test(text) === (language === "ja"))).toBe(true);
      const picture = drawPuzzle(wholeOf(made), { step: steps[0], language });
      for (const { sum } of made.rules) expect(picture).toContain(`>${sum}<`);
    }
  },
);

test.each([
  ...[4, 6, 8, 9, 10, 12, 14, 15, 16].map((size) => ["killer", size]),
  ...[4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16].map((size) => ["jigsaw", size]),
])("a %s of size %i has one solution", (variant, size) => {
  const made = generate({ seed: 1, variant, size });
  expect(solve(wholeOf(made))).toMatchObject({ status: "unique", solution: made.solution });
});
