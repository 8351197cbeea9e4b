// --where, --puzzle, and the formats `source` and `tsv`.
import { expect, test } from "vitest";
import { solve } from "../../dist/index.js";
import { parsePuzzles } from "../../dist/io.js";
import { gridlane } from "../support/cli.js";
import { INKALA } from "../support/puzzles.js";

const { solution: FULL } = solve(INKALA);
const OPEN = `.${INKALA.slice(1)}`;
const LINES = [FULL, `${INKALA.replaceAll(".", "0")}  # Inkala`, OPEN];
const input = LINES.join("\r\n");
const kept = (...flags) => gridlane(["solve", "--format", "source", ...flags], { input });

test.each([
  [["status=unique"], [0, 1]],
  [["status != unique"], [2]],
  [["clues<21"], [2]],
  [[`puzzle=${INKALA.replaceAll(".", "0")}`], [1]],
  [["clues>=21", "guesses>0"], [1]],
])("--where %j keeps those puzzles' own lines", (tests, indices) => {
  const { stdout, stderr } = kept(...tests.flatMap((text) => ["--where", text]));
  expect(stdout).toBe(indices.map((index) => `${LINES[index]}\n`).join(""));
  expect(stderr).toContain(`3 puzzles: 2 unique, 1 multiple; ${indices.length} kept`);
});

test.each([
  ["process.exit(0)", "expected a field"],
  ["rating>8", 'unknown field "rating"'],
  ["count>1", "under these flags no result has count"],
  ["status=uniqe", "status is one of unique"],
  ["clues<few", "< needs a number"],
  ["clues=abc", "clues needs a number"],
  ["status>unique", "status has no order"],
])("--where %s is refused", (text, cause) => {
  expect(kept("--where", text)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("`file` can be tested even where one input leaves it unwritten", () => {
  const { stdout } = gridlane(["solve", "--puzzle", FULL, "--where", "file=--puzzle", "--format", "jsonl"]);
  expect(JSON.parse(stdout)).toEqual({ line: 1, puzzle: FULL, status: "unique", solution: FULL, guesses: 0 });
});

test("a puzzle with no line of its own gets a line that loses nothing, once however many solutions it has", () => {
  const puzzle = { grid: `1${".".repeat(35)}`, box: [3, 2] };
  const text = JSON.stringify([puzzle], null, 2);
  const { stdout } = gridlane(["solve", "--limit", "3", "--format", "source"], { input: text });
  expect(parsePuzzles(stdout)).toEqual([{ puzzle, line: 1 }]);
});

test("--puzzle takes the place of standard input, and is named in a message", () => {
  const run = gridlane(["solve", "--puzzle", INKALA, "--puzzle", `88${INKALA.slice(2)}`], { input: OPEN });
  expect(run).toMatchObject({ status: 2, stdout: `${FULL}\n- invalid\n` });
  expect(run.stderr).toContain("--puzzle:1: 8 appears twice in row 1");
});

test("tsv is csv with tabs, and reads back", () => {
  const [csv, tsv] = ["csv", "tsv"].map((format) => gridlane(["solve", "--format", format], { input }).stdout);
  expect(tsv).toBe(csv.replaceAll(",", "\t"));
  expect(parsePuzzles(tsv).map(({ puzzle }) => puzzle)).toEqual([FULL, INKALA, OPEN]);
});

test("a count that stopped at --limit says so", () => {
  const run = (format) => gridlane(["solve", "--count", "--limit", "5", "--format", format], { input }).stdout;
  expect(JSON.parse(run("json")).map(({ count, atLeast }) => [count, atLeast])).toEqual([
    [1, undefined],
    [1, undefined],
    [5, true],
  ]);
  expect(run("csv").match(/[^,\n]*,[^,\n]*$/gm)).toEqual(["count,atLeast", "1,", "1,", "5,true"]);
  expect(run("grid")).toContain("at least 5 solutions");
});

test.each([
  ["count>=5", true],
  ["count>4", true],
  ["count!=4", true],
  ["count>5", false],
  ["count=5", false],
  ["count!=6", false],
  ["count<=5", false],
  ["count<9", false],
])("a lower bound of 5 passes only a test that it settles: %s", (text, passes) => {
  const { stdout } = gridlane(["solve", "--count", "--limit", "5", "--puzzle", OPEN, "--where", text]);
  expect(stdout).toBe(passes ? "5\n" : "");
});

test("--distinct remembers the forms that --where leaves out", () => {
  const turned = [...INKALA].reverse().join("");
  const run = gridlane(["canonical", "--distinct", "--where", "line>1", "-f", "source"], {
    input: [INKALA, turned, OPEN].join("\n"),
  });
  expect(run.stdout).toBe(`${OPEN}\n`);
});
