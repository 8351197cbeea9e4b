// What a release does, seen from outside. A refactoring leaves every snapshot here as it is.
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { gridlane } from "../support/cli.js";
import { digits, line } from "../support/oracle.js";
import { GOLDEN_NUGGET, INKALA, WATANABE } from "../support/puzzles.js";
import { disguised, randomPuzzle, seeded } from "../support/random.js";

const random = seeded(11);
const times = (count, make) => Array.from({ length: count }, (_, i) => line(make(i)));
const HARD = [WATANABE, INKALA, GOLDEN_NUGGET];
const PUZZLES = [
  ...times(240, (i) => randomPuzzle(random, 26 + (i % 20))),
  ...times(30, (i) => disguised(digits(HARD[i % HARD.length]), random)),
  ...times(30, (i) => randomPuzzle(random, 8 + (i % 10), [2, 3])),
];

// The other strategies are tuned from release to release, and their guesses may change.
test.each(["naive", "forcedFirst", "baseline"])(
  "%s makes the same guesses, and finds the same solutions",
  async (name) => {
    const { [name]: strategy } = await import("gridlane/strategies");
    const results = strategy.solveMany(PUZZLES, { maxGuesses: 20_000 });
    const solutions = createHash("sha256").update(results.map(({ status, solution }) => status + solution).join());
    const guesses = results.map((result) => result.guesses).join(" ");
    await expect(`${guesses}\n${solutions.digest("hex")}\n`).toMatchFileSnapshot(`fixtures/guesses/${name}.txt`);
  },
);

describe("the command writes the same bytes", () => {
  const open = `..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9.........`;
  const records = [
    { name: "=Inkala, 2012", puzzle: INKALA },
    { puzzle: open },
    { puzzle: `${INKALA.slice(0, 80)}2` },
    { puzzle: `88${INKALA.slice(2)}` },
    { puzzle: INKALA.slice(1) },
    { puzzle: INKALA.replace(/\d/g, (digit) => "abcdefghi"[digit - 1]), symbols: "abcdefghi" },
  ];
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const run = (args) => {
    const { status, stdout, stderr } = gridlane(args, { input });
    return `$ ${args.join(" ")}\n${stdout}${stderr.replace(/ \([\d.]+ s\)/, "")}exit ${status}\n`;
  };

  test.each(["line", "grid", "json", "jsonl", "yaml", "csv"])("as %s", async (format) => {
    const modes = [[], ["--first"], ["--count"], ["--all", "--limit", "3"], ["--max-guesses", "5"]];
    const text = modes.map((mode) => run(["solve", "--strategy", "baseline", "--format", format, ...mode])).join("");
    await expect(text).toMatchFileSnapshot(`fixtures/solve.${format}.txt`);
  });

  test("for queens", async () => {
    const formats = ["line", "board", "matrix", "json", "jsonl", "yaml"];
    const text = formats.map((format) => run(["queens", "5", "--format", format])).join("");
    await expect(text).toMatchFileSnapshot("fixtures/queens.txt");
  });
});

// A name in these files is a promise: add to them, and take nothing out.
test.each(["index", "io", "pool", "strategies"])("dist/%s.js exports the same names", async (entry) => {
  const names = Object.keys(await import(`../../dist/${entry}.js`)).sort();
  await expect(`${names.join("\n")}\n`).toMatchFileSnapshot(`fixtures/exports/${entry}.txt`);
});
