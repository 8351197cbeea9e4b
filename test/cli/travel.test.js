// Whatever a command writes, in any format but pictures, the next command reads as the same puzzle.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { candidates, generate, generateMany, minimize, solve } from "../../dist/index.js";
import { parsePuzzles } from "../../dist/io.js";
import { OPERATIONS } from "../../src/operations/table.ts";
import { gridlane } from "../support/cli.js";
import { seeded, shuffled } from "../support/random.js";

const random = seeded(21);
const JIGSAW = "AAABCABBCCDBCDDD";
const BOARDS = [
  {},
  { size: 4 },
  { size: 6, box: [3, 2] },
  { size: 6, rules: [{ type: "diagonal", direction: "up" }] },
  { size: 4, regions: JIGSAW },
  { size: 12, minClues: 110 },
];

function madeOn({ size, minClues, ...parts }) {
  const spare = Math.floor((size ?? 9) ** 2 / 2);
  return { grid: generate({ size, ...parts, minClues: minClues ?? spare, seed: random(1e6) }).puzzle, ...parts };
}

const inLetters = ({ grid }) => ({
  grid: grid.replace(/\d/g, (digit) => "WORDPLAYS"[digit - 1]),
  symbols: "WORDPLAYS",
});
const spellMarks = (values) => [..."123456789"].map((digit) => (values.includes(+digit) ? digit : ".")).join("");
const inMarks = (puzzle) => ({ grid: candidates(puzzle).map(spellMarks).join("") });
const PUZZLES = shuffled([...BOARDS, ...BOARDS].map(madeOn).concat(inLetters(madeOn({})), inMarks(madeOn({}))), random);
const input = JSON.stringify(PUZZLES, null, 1);

/** All that a puzzle is, however it is written. */
const meaningOf = (puzzle) => ({
  grid: puzzle.grid ?? puzzle,
  rules: puzzle.rules,
  regions: puzzle.regions,
  solution: solve(puzzle).solution,
  candidates: candidates(puzzle),
});

function readBack(args, options) {
  const { stdout, stderr, status } = gridlane([...args, "-q"], options);
  expect([status, stderr]).toEqual([0, ""]);
  return parsePuzzles(stdout).map((entry) => (entry.error ? entry : meaningOf(entry.puzzle)));
}

const RECORDS = ["json", "jsonl", "yaml", "csv", "tsv", "source"];
const each = (command, formats) => formats.map((format) => [command, format]);

// The line of `solve` is its solution, and that of `hint` a sentence.
test.each([
  ...each("solve", RECORDS),
  ...each("rate", ["line", "grid", "csv"]),
  ...each("explain", ["line", "grid", "yaml"]),
  ...each("diagnose", ["grid", "jsonl", "csv"]),
  ...each("hint", ["grid", "jsonl", "tsv"]),
])("%s --format %s", (command, format) => {
  expect(readBack([command, "-f", format], { input })).toEqual(PUZZLES.map(meaningOf));
});

test("a link keeps a puzzle's solution and candidates", () => {
  const essence = ({ solution, candidates }) => ({ solution, candidates });
  expect(readBack(["solve", "-f", "link"], { input }).map(essence)).toEqual(PUZZLES.map(meaningOf).map(essence));
});

test("a rule that a link can only draw is named", () => {
  const puzzle = { name: "Odd one", rules: [{ type: "parity", cells: ["r1c1", "r1c2"] }] };
  const { status, stderr } = gridlane(["solve", "-q", "-f", "link"], { input: JSON.stringify(puzzle) });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Odd one: .*drawing.*rule 1 \(parity\)/)]);
});

test("no field that an operation writes counts as unread", () => {
  const fields = OPERATIONS.flatMap(({ view }) => Object.keys(view.fields));
  const record = { ...Object.fromEntries(fields.map((field) => [field, 7])), puzzle: madeOn({}).grid };
  expect(fields).toContain("clashingRules");
  expect(parsePuzzles(JSON.stringify(record))[0].puzzle).toBe(record.puzzle);
});

test("solve --format grid draws solutions that read back on their own boards", () => {
  const solutions = readBack(["solve", "-f", "grid"], { input }).map(({ solution }) => solution);
  expect(solutions).toEqual(PUZZLES.map((puzzle) => solve(puzzle).solution));
});

test.each(["line", "grid", ...RECORDS])("minimize --format %s", (format) => {
  const minimized = PUZZLES.map((puzzle) => meaningOf({ ...puzzle, grid: minimize(puzzle) }));
  expect(readBack(["minimize", "-f", format], { input })).toEqual(minimized);
});

test.each(["line", "grid", "csv", "source"])("generate --format %s", (format) => {
  const made = generateMany(3, { seed: 1, box: [3, 2] }).map(({ puzzle }) => meaningOf({ grid: puzzle, box: [3, 2] }));
  expect(readBack(["generate", "3", "--seed", "1", "--box", "3x2", "-f", format])).toEqual(made);
});

test("a box that a flag gave is written with the puzzle", () => {
  const puzzle = madeOn(BOARDS[2]);
  expect(readBack(["solve", "--box", "3x2", "-f", "source"], { input: puzzle.grid })).toEqual([meaningOf(puzzle)]);
});

const cwd = mkdtempSync(join(tmpdir(), "gridlane-"));
afterAll(() => rmSync(cwd, { recursive: true }));

test("the source of a table has its header, and takes no rows of another", () => {
  const { grid, rules } = madeOn(BOARDS[3]);
  const table = `puzzle,rules\n${grid},"${JSON.stringify(rules).replaceAll('"', '""')}"\n`;
  writeFileSync(join(cwd, "a.csv"), table);
  writeFileSync(join(cwd, "b.csv"), `id,puzzle\n7,${madeOn({}).grid}\n`);
  expect(gridlane(["solve", "a.csv", "a.csv", "-f", "source"], { cwd }).stdout).toBe(
    `${table}${table.split("\n")[1]}\n`,
  );
  const mixed = gridlane(["solve", "a.csv", "b.csv", "-f", "source"], { cwd });
  expect([mixed.status, mixed.stderr]).toEqual([2, expect.stringContaining("b.csv: --format source cannot add")]);
});

test("hint takes a record's own entries and marks, and bad marks spoil only their record", () => {
  const { grid } = madeOn({});
  const { solution } = solve(grid);
  const cell = grid.indexOf(".");
  const wrong = [(Number(solution[cell]) % 9) + 1];
  const records = [
    { puzzle: grid, entries: solution },
    { puzzle: grid, marks: Array.from(grid, (_, at) => (at === cell ? wrong : [])) },
    { puzzle: grid, marks: Array.from(grid, () => [12]) },
    { puzzle: grid },
  ];
  const { stdout } = gridlane(["hint", "-f", "json"], { input: JSON.stringify(records) });
  expect(JSON.parse(stdout).map(({ status }) => status)).toEqual(["complete", "mistakes", "invalid", "step"]);
});
