// Killers, jigsaws and practice puzzles.
import { describe, expect, test } from "vitest";
import { explain, generate, generateMany, rate, solve } from "../../dist/index.js";
import { bruteForce } from "../support/variants.js";
import { digest, VARIANT_STREAMS } from "./pinned.js";
import { orbitOf } from "./reference.js";
import { cellsWith, isConnected, isRectangle, referenceJigsaw } from "./variant-reference.js";

const wholeOf = ({ puzzle, symbols, regions, rules }, box) => ({ grid: puzzle, box, symbols, regions, rules });

/** Small boards go to the oracle. */
function expectUnique(made, box) {
  expect(solve(wholeOf(made, box))).toMatchObject({ status: "unique", solution: made.solution });
  if (made.puzzle.length <= 25) expect(bruteForce(wholeOf(made, box), 2)).toEqual([made.solution]);
}

describe("a killer", () => {
  test.each([
    {},
    { size: 4 },
    { box: [3, 2] },
    { symmetry: "rotate-180" },
    { symmetry: "rotate-90" },
    { symmetry: "mirror", size: 6 },
    { symmetry: "diagonal", size: 6 },
    { regions: "AAABBAABBBCCDDECCDEECDDEE" },
    { rules: [{ type: "anti-king" }] },
  ])("with %j has no givens, and connected cages of 2 to 5 cells that cover the board", (options) => {
    const made = generate({ seed: 1, variant: "killer", ...options });
    const size = Math.sqrt(made.puzzle.length);
    expect(made).toMatchObject({ puzzle: ".".repeat(size * size), clues: 0 });
    expectUnique(made, options.box);
    const cellOf = (name) => name.match(/\d+/g).reduce((cell, number) => cell * size + (number - 1), 0);
    const cages = made.rules.slice(options.rules?.length).map(({ cells }) => cells.map(cellOf));
    expect(cages.flat().sort((a, b) => a - b)).toEqual([...made.puzzle].map((_, cell) => cell));
    for (const cage of cages) {
      expect(cage.length >= 2 && cage.length <= 5 && isConnected(cage, size)).toBe(true);
      const tied = new Set(cage.flatMap((cell) => orbitOf(cell, options.symmetry ?? "none", size)));
      const images = cages.filter((other) => other.some((cell) => tied.has(cell)));
      expect(images.every((image) => image.length === cage.length && image.every((cell) => tied.has(cell)))).toBe(true);
    }
  });

  test("has givens if minClues or the level needs them", () => {
    expect(generate({ seed: 1, variant: "killer", minClues: 6, symmetry: "mirror" }).clues).toBeGreaterThanOrEqual(6);
    const made = generate({ seed: 1, variant: "killer", size: 6, maxRating: 1.2, minimal: false });
    expect(made.clues).toBeGreaterThan(0);
    expect(rate(wholeOf(made)).rating).toBeLessThanOrEqual(1.2);
  });
});

describe("a jigsaw", () => {
  test.each([
    {},
    { size: 4 },
    { size: 5 },
    { size: 7 },
    { box: [3, 2], symmetry: "rotate-180" },
    { level: "medium", size: 6 },
    { size: 6, rules: [{ type: "diagonal", direction: "up" }] },
  ])("with %j has connected regions, none of them a rectangle", (options) => {
    const made = generate({ seed: 1, variant: "jigsaw", ...options });
    const size = Math.sqrt(made.puzzle.length);
    expectUnique(made);
    if (options.level) expect(rate(wholeOf(made)).level).toBe(options.level);
    for (const label of new Set(made.regions)) {
      const cells = cellsWith(made.regions, label);
      expect([cells.length, isConnected(cells, size), isRectangle(cells, size)]).toEqual([size, true, false]);
    }
  });

  test.each([[[3, 3]], [[3, 2]]])("from boxes of %j is what the docs define", (box) => {
    expect(generate({ seed: 3, variant: "jigsaw", box })).toMatchObject(referenceJigsaw({ seed: 3, box }));
  });
});

test.each(VARIANT_STREAMS)("%j is what it was", (options, count, pinned) => {
  expect(digest(generateMany(count, options).map((made) => JSON.stringify(wholeOf(made))))).toBe(pinned);
});

describe("a practice puzzle", () => {
  test.each([
    { technique: "naked-single" },
    { technique: "naked-pair" },
    { technique: "skyscraper", symmetry: "rotate-180" },
    { technique: "xy-wing", level: "hard" },
    { technique: "innies", variant: "killer", size: 6 },
  ])("for %j has that step", (options) => {
    const { steps } = explain(wholeOf(generate({ seed: 1, ...options })), { techniques: "player" });
    expect(steps.map(({ technique }) => technique)).toContain(options.technique);
  });
});

test.each([
  [{ variant: "samurai" }, "RangeError", /unknown variant "samurai": expected killer, jigsaw/],
  [{ variant: "jigsaw", regions: "AAABABBBCCCDCDDD" }, "TypeError", /draws its own regions/],
  [{ variant: "killer", size: 25 }, "PuzzleError", /with cages is at most 16×16/],
  [{ variant: "killer", size: 7 }, "PuzzleError", /7 is prime/],
  [{ variant: "jigsaw", size: 7, box: [2, 3] }, "PuzzleError", /do not fit/],
  [
    { variant: "killer", size: 4, level: "hard", maxAttempts: 9 },
    "StoppedError",
    /a 4×4 killer with level hard is too rare/,
  ],
  [{ technique: "x-ray" }, "RangeError", /unknown technique "x-ray"/],
  [{ technique: "innies" }, "RangeError", /innies is not used/],
  [{ technique: "jellyfish", maxAttempts: 20 }, "StoppedError", /a need for jellyfish is too rare/],
])("%j throws", (options, name, message) => {
  const error = expect.objectContaining({ name, message: expect.stringMatching(message) });
  expect(() => generate({ seed: 1, ...options })).toThrow(error);
});
