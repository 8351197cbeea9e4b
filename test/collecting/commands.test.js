import { expect, test } from "vitest";
import { neighbours, solve } from "../../dist/index.js";
import { parsePuzzles } from "../../dist/io.js";
import { gridlane } from "../support/cli.js";

const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const FULL = solve(INKALA).solution;

test.each(["line", "csv"])("neighbours as %s read back as puzzles", (format) => {
  // A full grid has no neighbour but itself.
  const { stdout, stderr, status } = gridlane(["neighbours", "-f", format], { input: `${FULL}\n${INKALA}\n` });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^2 puzzles: 2 valid/)]);
  const read = parsePuzzles(stdout).map(({ puzzle }) => solve(puzzle).solution);
  expect(read).toEqual(neighbours(INKALA).map((puzzle) => solve(puzzle).solution));
  if (format === "line") expect(stdout).toBe(`${neighbours(INKALA).join("\n")}\n`);
});

test("a request that would take days is refused before any puzzle is read", () => {
  const { stderr, status } = gridlane(["neighbours", "--remove", "5", "--add", "4"], { input: INKALA });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/removing 5 clues and adding 4 is past the limit/)]);
});

test("depth writes the puzzle and its depth, and a bound passes only a test that it settles", () => {
  const depth = (...flags) => gridlane(["depth", ...flags], { input: `${FULL}\n${INKALA}\n` }).stdout;
  expect(depth()).toBe(`${FULL} 0\n${INKALA} 2\n`);
  expect(depth("--max-depth", "1", "--where", "depth>=2")).toBe(`${INKALA} 2 at-least\n`);
  expect(depth("--max-depth", "1", "--where", "depth=2")).toBe("");
});
