// Killers of every level, and killers and jigsaws of every size, from the docs and on every path.
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { explain, generate, generateMany, hint, solve } from "../../dist/index.js";
import { drawPuzzle } from "../../dist/io.js";
import { createPool } from "../../dist/pool.js";
import { referenceKiller } from "../generator/variant-reference.js";
import { gridlane } from "../support/cli.js";
import { codeBlocks } from "../support/docs.js";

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

test.each([{ box: [3, 3] }, { box: [2, 3], symmetry: "rotate-180" }])(
  "a killer with %j is what the docs define",
  (options) => {
    const isUnique = (rules) => solve({ box: options.box, rules, grid: made.puzzle }).status === "unique";
    const made = generate({ seed: 3, variant: "killer", ...options });
    expect(made).toMatchObject(referenceKiller({ seed: 3, ...options }, isUnique));
  },
);

test.each(["killer", "jigsaw"])("a pool and the command make the same %s", async (variant) => {
  const options = { seed: 1, variant, size: 6 };
  const made = generateMany(3, options);
  const pool = createPool({ threads: 1 });
  expect(await pool.generateMany(3, options)).toStrictEqual(made);
  await pool.close();
  const { stdout } = gridlane(["generate", "3", "--seed", "1", "--size", "6", "--variant", variant]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => solve(JSON.parse(line)).solution),
  ).toEqual(made.map(({ solution }) => solution));
});

test("the hint button of the docs draws the killer, and takes a new step at each press", () => {
  const { text } = codeBlocks("docs/generating-variants.md").find(({ lang }) => lang === "ts");
  const script = transformSync(text.replace(/^import .*$/gm, ""), { loader: "ts" }).code;
  const elements = { div: {}, button: {} };
  const document = { body: { appendChild: (element) => element }, createElement: (tag) => elements[tag] };
  const fixed = (options) => generate({ ...options, seed: 1 });
  new Function("document", "generate", "hint", "drawPuzzle", script)(document, fixed, hint, drawPuzzle);
  const pictures = new Set([elements.div.innerHTML]);
  for (let press = 0; press < 5; press++) {
    elements.button.onclick();
    pictures.add(elements.div.innerHTML);
  }
  expect([...pictures].map((picture) => picture.slice(0, 4))).toEqual(Array(6).fill("<svg"));
});

test("a large non-consecutive puzzle is the minimal one that 0.2.0 gave", () => {
  const { puzzle } = generate({ size: 14, seed: 2, rules: [{ type: "non-consecutive" }] });
  expect(puzzle).toBe(
    ".A.......E.....D......9.6.....A.75.....2..B.6C.1..........E..A.....62.7..6..C..B...........3....1." +
      ".7.1....4.5...9C.....4.............1..D9.......D.E....5..48....2B..7.D.....7....14..D...8.3..5CE..",
  );
});
