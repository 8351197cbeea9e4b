// Long JSON and YAML, which are parsed in slices.
import { describe, expect, test } from "vitest";
import { parsePuzzles, readPuzzles } from "../../dist/io.js";
import { A, B, C, flowRows, lines, matrix, read, rubyRows, zeros } from "./support.js";

const COUNT = 300;
const PUZZLES = Array.from({ length: COUNT }, (_, i) => [A, B, C][i % 3]);
const indented = (indent, texts) => texts.flat().map((text) => indent + text);
const item = (texts) => texts.flat().map((text, i) => (i ? "  " : "- ") + text);
const jsonRows = (puzzle) => JSON.stringify(matrix(puzzle), null, 1).split("\n");

/** Each is the lines before the puzzles, those of one puzzle, and those after. */
const LAYOUTS = {
  "flow rows": [[], (puzzle) => item(flowRows(puzzle))],
  "Ruby's blocks": [["---"], (puzzle) => item(rubyRows(puzzle))],
  "a list under a key": [["name: set", "puzzles:"], (puzzle) => item(flowRows(puzzle)), ["author: me"]],
  "a list deep under keys": [["a:", "  b:", "  - c:"], (puzzle) => indented("      ", item(rubyRows(puzzle)))],
  "a map of names": [[], (puzzle, i) => [`p${i}:`, ...flowRows(puzzle)]],
  documents: [[], (puzzle) => ["---", "grid:", ...flowRows(puzzle)]],
  "brackets over several lines": [
    [],
    (puzzle) => ["- grid: [", ...matrix(puzzle).map((row) => `    [${row}],`), "  ]"],
  ],
  "text that looks like entries": [
    [],
    (puzzle) => item([`grid: ${zeros(puzzle)}`, "comment: |", indented("  ", Array(20).fill("- not: an item"))]),
  ],
  "JSON rows": [["["], (puzzle) => [...jsonRows(puzzle), ","], ["]"]],
  "JSON under a key": [['{"puzzles": ['], (puzzle) => [...jsonRows(puzzle), ", /* and", "then */ // next"], ["]}"]],
};

describe.each(Object.entries(LAYOUTS))("%s", (name, [head, spell, foot = []]) => {
  const each = PUZZLES.map(spell);
  const filename = name.startsWith("JSON") ? "a.json" : "a.yaml";

  test("every puzzle is read, with its line", () => {
    const entries = parsePuzzles(lines(head, each, foot), { filename });
    expect(entries.map(({ puzzle }) => puzzle)).toEqual(PUZZLES);
    expect(entries.map(({ line }) => line - entries[0].line)).toEqual(PUZZLES.map((_, i) => i * each[0].length));
    expect(entries[0].line).toBeLessThanOrEqual(head.length + 3);
  });

  test("a break far down names its line", () => {
    const before = [...head, ...each.slice(0, 250).flat()];
    const last = parsePuzzles(lines(before, "@", each.slice(250), foot), { filename }).at(-1);
    expect(last).toMatchObject({ error: expect.stringMatching(/^broken/), line: before.length + 1 });
  });
});

test("records in a long list under a key keep their names, lines and rules", () => {
  const rules = [{ type: "anti-king" }];
  const records = Array.from({ length: 900 }, (_, id) => ({ id, grid: matrix(A), ...(id === 200 && { rules }) }));
  expect(
    parsePuzzles(
      lines(
        "puzzles:",
        records.map((record) => `- ${JSON.stringify(record)}`),
      ),
    ),
  ).toEqual(records.map(({ id }) => ({ puzzle: id === 200 ? { grid: A, rules } : A, line: id + 2, name: String(id) })));
});

test("a rule after a long list applies to all of it", () => {
  const list = PUZZLES.map((puzzle) => item(flowRows(puzzle)));
  expect(parsePuzzles(lines("puzzles:", list, "diagonal: true")).map(({ code }) => code)).toEqual(
    Array(COUNT).fill("variant"),
  );
});

test("JSON on one line that is past the limit for a line is read", () => {
  const text = JSON.stringify({ comment: "é, ".repeat(400_000), puzzles: PUZZLES.map(matrix) });
  expect(read(text)).toEqual(PUZZLES);
});

test.each([
  ["JSON", "[\n", `${JSON.stringify(matrix(A))},\n`],
  ["YAML", "", lines(item(flowRows(A)))],
])("the puzzles of an endless %s list come as they are read", async (_, head, more) => {
  function* source() {
    for (yield head; ; ) yield more;
  }
  let count = 0;
  for await (const { puzzle } of readPuzzles(source())) if (puzzle !== A || ++count === 1000) break;
  expect(count).toBe(1000);
});

test("timers run while a long document is parsed", async () => {
  let hasRun = false;
  function* source() {
    setTimeout(() => {
      hasRun = true;
    });
    for (yield "puzzles:\n"; !hasRun; ) yield lines(PUZZLES.map((puzzle) => item(flowRows(puzzle))));
  }
  expect((await readPuzzles(source()).next()).value.puzzle).toBe(A);
});

test("digits keep their leading zeros, even in JSON with no quotes", () => {
  expect(read(`{"puzzle": ${zeros(A)}}`)).toEqual([A]);
});

test("YAML as editors leave it: tabs in brackets, and a DOS end mark", () => {
  expect(read(`${lines(flowRows(A)).replaceAll(", ", ",\t")}\x1a`, { format: "yaml" })).toEqual([A]);
});

test("an empty item has its own line", () => {
  expect(parsePuzzles(lines(`- ${A}`, "# none", "-", "- # lost", `- ${B}`)).map(({ line }) => line)).toEqual([
    1, 3, 4, 5,
  ]);
});

test("ordered maps and pairs are maps of names", () => {
  for (const tag of ["--- !!omap", "!!pairs"]) {
    expect(parsePuzzles(lines(tag, `- mon: ${A}`, `- mon: ${B}`))).toEqual([
      { puzzle: A, line: 2, name: "mon" },
      { puzzle: B, line: 3, name: "mon" },
    ]);
  }
});
