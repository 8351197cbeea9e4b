// What `generate` does when one grid uses up the default guesses. That takes a minute, so these lower the default.
import { expect, test } from "vitest";
import { requestOf } from "../../src/generator/request.ts";
import { puzzleAt } from "../../src/generator/stream.ts";

const OPTIONS = { seed: 1, size: 10, rules: [{ type: "non-consecutive" }] };
const FEW_GUESSES = 30_000;

const withFewGuesses = (options) => puzzleAt(0, { ...requestOf({ ...OPTIONS, ...options }), maxGuesses: FEW_GUESSES });

test("the puzzle is made again, with 35% of its cells as clues", () => {
  const made = withFewGuesses({});
  expect(made.clues).toBe(35);
  expect(made).toEqual(withFewGuesses({ minClues: 35 }));
});

test.each([{ minClues: 0 }, { minimal: true }, { maxGuesses: FEW_GUESSES }])("but with %o it stops", (options) => {
  expect(() => withFewGuesses(options)).toThrow("one grid took more than 30000 guesses");
});
