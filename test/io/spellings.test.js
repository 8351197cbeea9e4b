// Inputs that look like something else: each is read rightly, or refused with its real cause.
import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import { parsePuzzles } from "../../src/io/index.ts";
import { digits } from "../support/oracle.js";
import { fullGrid, seeded } from "../support/random.js";
import { A, B, C, cut, drawn, lines, matrix, read, rows, SOLVED_A, sheet, zeros } from "./support.js";

const SPACED = { cell: " " };
const BOXED = { cell: " ", bar: " | ", border: "+-------+-------+-------+", frame: true };
const PLAYED_A = `4${A.slice(1)}`;
const refusal = (cause) => [expect.stringMatching(cause)];
const json = (value) => JSON.stringify(value, null, 1);

describe("a solution or a saved game is no second puzzle", () => {
  test.each([
    lines(A, SOLVED_A, B),
    lines(zeros(A), `out: ${SOLVED_A}`, B),
    lines("Input:", drawn(A, BOXED), "Output:", drawn(SOLVED_A, BOXED), B),
    lines(A, "", sheet(SOLVED_A), "", B),
    lines(rows(A), "Your game", rows(PLAYED_A), "Solved", rows(SOLVED_A), B),
    lines(A, "Progress:", PLAYED_A, B),
  ])("%#", (text) => expect(read(lines(C, C, text))).toEqual([C, C, A, B]));

  test("but a list may hold a puzzle twice, with a clue more, or full", () => {
    for (const list of [
      [A, A],
      [A, PLAYED_A],
      [B, SOLVED_A, SOLVED_A],
    ])
      expect(read(lines(list))).toEqual(list);
    expect(read(lines("No. 1", rows(A), "No. 2", rows(PLAYED_A)))).toEqual([A, PLAYED_A]);
  });

  const isGiven = [...A].map((cell) => cell !== ".");
  test.each([
    { fixed: cut(isGiven.map(Number), 9) },
    { givens: isGiven },
    {
      editable: cut(
        isGiven.map((flag) => !flag),
        9,
      ),
    },
    { mask: isGiven.map(Number).join("") },
    { mask: isGiven.map((flag) => Number(!flag)) },
  ])("flags tell the givens (%#)", (flags) => expect(read(json({ grid: matrix(PLAYED_A), ...flags }))).toEqual([A]));

  test("a record's game so far is passed over only if its key says what it is", () => {
    for (const key of ["state", "current", "progress", "savedGame", "entries"])
      expect(read(json({ puzzle: A, [key]: PLAYED_A }))).toEqual([A]);
    expect(read(json({ hard: A, easy: PLAYED_A }))).toEqual([A, PLAYED_A]);
  });

  test("flags that could mean either are refused", () => {
    expect(read(json({ grid: SOLVED_A, mask: isGiven }))).toEqual(refusal(/"mask"/));
  });
});

describe.each(["+", ":", "#", " ", "-1"])("%j for an empty cell", (empty) => {
  const styles = [SPACED, BOXED, ...(empty === "-1" ? [{ cell: "," }] : [{}])];
  test.each(styles)("in rows (%#)", (style) => {
    expect(read(lines(drawn(B, { ...style, empty })))).toEqual([B]);
    expect(read(lines("One", drawn(C, { ...style, empty }), "Two", drawn(B, { ...style, empty })))).toEqual([C, B]);
  });

  test("on one line, and in JSON", () => {
    const cell = empty === "-1" ? " " : "";
    expect(read(lines(drawn(A, { empty, cell }).join(cell), B))).toEqual([A, B]);
    expect(read(json(drawn(B, { empty, cell })))).toEqual([B]);
  });
});

describe.each(["NA", "N/A", "NaN", "nan", "None", "NULL", "nil"])("%s for a missing value", (empty) => {
  const oneInARow = `.${SOLVED_A.slice(1, 80)}.`;
  const emptyRow = `${B.slice(0, 72)}.........`;

  test.each([",", "\t", " "])("between %j", (cell) => {
    for (const puzzle of [B, oneInARow, emptyRow]) {
      expect(read(lines(drawn(puzzle, { empty, cell })))).toEqual([puzzle]);
      expect(read(lines(drawn(puzzle, { empty, cell }).join(cell)))).toEqual([puzzle]);
    }
  });

  test("stays as it is in a name", () => {
    const title = `${empty} of 1, 2, 3 or 4`;
    const names = (text) => parsePuzzles(text).map(({ name }) => name);
    expect(names(lines(title, rows(B)))).toEqual([title]);
    expect(names(`${empty} ${B}`)).toEqual([empty]);
  });
});

test("-1 is empty in lists, and spaces that do not line up are named", () => {
  expect(read(json(matrix(B).map((row) => row.map((cell) => cell || -1))))).toEqual([B]);
  expect(read(lines(drawn(B, { ...SPACED, empty: " " }).map((row) => row.trim())))).toEqual(
    refusal(/spaces for empty/),
  );
});

test("the API names a dash or a space as the cause", () => {
  const sixteen = `${A.slice(0, 63).replace(/[89]/g, ".")}`.padEnd(81, ".");
  for (const puzzle of [A, sixteen]) {
    expect(solve(puzzle.replaceAll(".", "-")).error).toMatch(/"-".*not an empty cell/);
    expect(solve(puzzle.replaceAll(".", " ")).error).toMatch(/a space.*not an empty cell/);
    expect(solve(rows(puzzle.replaceAll(".", "-"))).error).toMatch(/"-".*not an empty cell/);
  }
});

test.each([
  ["a heading in brackets", lines("[12, hard]", drawn(A, SPACED))],
  ["a heading that is JSON", lines("[12, 3]", "", rows(A))],
  ["a heading like YAML", lines("title: Evening", "tags: [hard, paper]", "", drawn(A, BOXED))],
  ["a heading over a line", lines("tags: {level: 3}", `mine ${A}`)],
  [
    "NumPy's code",
    `grid = np.array([${matrix(A)
      .map((row) => `[${row}]`)
      .join(",\n  ")}], dtype=int)`,
  ],
  [
    "NumPy's output",
    `[${matrix(A)
      .map((row) => `[${row.join(" ")}]`)
      .join("\n ")}]`,
  ],
  [
    "Java's code",
    `int[][] grid = new int[][] {${matrix(A)
      .map((row) => `{${row}}`)
      .join(",\n")}};`,
  ],
  ["Kotlin's code", lines(matrix(A).map((row) => `intArrayOf(${row.join(", ")}),`))],
  ["commas after all rows but the last", sheet(A).join(",\n")],
  [
    "prose",
    lines(
      "1. Introduction",
      "it takes some",
      "concentration.",
      "",
      "Instructions",
      "",
      rows(A),
      "Happy solving",
      "Best wishes",
    ),
  ],
  ["a number in prose", lines("There are about 5.5e27 of them, or 6.7e70 in all.", A)],
  [
    "dotted lines",
    lines(`Name ${".".repeat(36)}`, ".".repeat(64), `Date: ${".".repeat(80)}`, "", rows(A), `Signed ${".".repeat(30)}`),
  ],
  ["a dotted line below", lines(rows(A), ".".repeat(16))],
  [
    "lists with no outer brackets",
    matrix(A)
      .map((row) => `[${row}]`)
      .join(", "),
  ],
  ["a sentence's full stop", `I am stuck on ${zeros(A)}.`],
  ...[..."-_+~=#."].map((mark) => [`${mark} between rows`, rows(zeros(A)).join(mark)]),
  ...["[hard]", "(24 clues)", "very hard", "<- here"].flatMap((remark) => [
    [`${remark} after the last row`, `${drawn(A, SPACED).join("\n")} ${remark}`],
    [`${remark} after a compact row`, `${rows(A).join("\n")} ${remark}`],
    [`${remark} after the frame`, `${drawn(A, BOXED).join("\n")} ${remark}`],
  ]),
  [
    "a harmless key",
    json({ puzzle: A, narrow: true, hypertext: "yes", moves: [{ row: 1, col: 2, value: 3 }], size: [9, 9] }),
  ],
])("%s changes nothing", (_, text) => expect(read(text)).toEqual([A]));

test("rows that have lost their outer brackets are a grid, even in a JSON file", () => {
  for (const end of ["", ","])
    expect(read(lines(matrix(A).map((row) => `[${row}]${end}`)), { filename: "a.json" })).toEqual([A]);
});

const givens = digits(A).flatMap((value, cell) => (value ? [[Math.floor(cell / 9), cell % 9, value]] : []));

test.each([
  [`I am stuck on ${zeros(A).slice(1)}.`, /80 cells/],
  [`${sheet(A).join(",")},`, /trailing comma/],
  [lines(givens.map((triple) => triple.join(" "))), /triples/],
  [json({ clues: givens }), /triples/],
  [json({ cells: givens.map(([row, col, value]) => ({ row, col, value })) }), /cells as records/],
  [
    json({
      board: cut(
        digits(A).map((val) => ({ val })),
        9,
      ),
    }),
    /cells as records/,
  ],
  [lines("diagonal: true", rows(A)), /broken YAML: a line has no key.*under "puzzle:"/],
  [lines("diagonal: true", A, "name: x"), /broken YAML: a line has no key/],
])("%# is refused with its cause", (text, cause) => expect(read(text)).toEqual(refusal(cause)));

test.each([
  { boxes: false },
  { zones: [{ rect: [2, 2, 4, 4] }] },
  { evenCells: [2, 11] },
  {
    grey: cut(
      [...A].map((_, cell) => cell % 7 === 0),
      9,
    ),
  },
  { settings: { rules: [{ type: "anti-king" }] } },
])("an unknown rule is refused by its key (%#)", (rule) => {
  expect(parsePuzzles(json({ puzzle: A, ...rule }))).toMatchObject([
    { code: "variant", error: expect.stringContaining(Object.keys(rule)[0]) },
  ]);
});

test.each([
  [7, 7],
  [8, 8],
  [6, 8],
])("numbers in boxes of %i×%i are read, however many are given", (...box) => {
  const size = box[0] * box[1];
  const random = seeded(size);
  for (const share of [30, 60, 85]) {
    const grid = fullGrid(random, box).map((value) => (random(100) < share ? value : 0));
    const text = lines(
      cut(grid, size).map((row) => row.map((value) => String(value).padStart(share % 2 ? 1 : 2, "0")).join(" ")),
    );
    expect(read(text)).toEqual([grid.map((value) => value || ".").join(" ")]);
  }
});

test("729 characters with letters are a 27×27", () => {
  const full = fullGrid(seeded(1), [3, 9]).map((value) => value.toString(36).toUpperCase());
  const puzzle = full.map((cell, i) => (i % 10 ? cell : ".")).join("");
  expect(read(lines(rows(puzzle)))).toEqual([puzzle]);
  expect(solve(puzzle).solution).toBe(full.join(""));
});
