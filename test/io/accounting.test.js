// Everything in the input is read, passed over, refused, or unread.
import { describe, expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import { parsePuzzles } from "../../src/io/index.ts";
import { readParcels } from "../../src/io/read/stream.ts";
import { A, B, collect, cut, lines, matrix, read, rows, SOLVED_A, zeros } from "./support.js";

const json = JSON.stringify;
const OPEN = `${".".repeat(27)}${A.slice(27)}`;
const FOUR = "1..4..1..3..4..3";
const MAP = "111122333111222333112222333444556666444555666444555566777788999777888999778888999";
const LETTERS = MAP.replace(/./g, (digit) => "ABCDEFGHI"[digit - 1]);

async function parcelsOf(text, options = {}) {
  const parcels = [];
  for await (const parcel of readParcels(text, options)) parcels.push(parcel);
  return parcels;
}

test.each([
  { author: "Ann", date: "2024-01-05", difficulty: 3, comment: "no knights", size: 9, clues: 24 },
  { cages: [], anti_king: false, fog: false, extra: { a: [], b: "no" }, diagonal: null, boxes: true },
  { rules: "Normal sudoku rules apply.", constraints: ["rows", "columns", { name: "classic" }] },
  { constraints: { rows: true, anti_king: false }, variant: "classic" },
  {
    status: "invalid",
    code: "x",
    error: "y",
    cells: [[0, 1]],
    guesses: 3,
    pearl: 1.2,
    spareRules: [1],
    solutions: [B],
  },
])("%j is passed over", (fields) => {
  expect(parsePuzzles(json({ grid: A, ...fields }))).toEqual([{ puzzle: A, line: 1 }]);
});

test.each([
  [{ constraints: { sum_ten: ["14-15"] } }, "sum_ten"],
  [{ constraints: [{ name: "anti_knight" }] }, "anti_knight"],
  [{ constraints: { boxes: false } }, "boxes"],
  [{ hasBlocks: false }, "hasBlocks"],
  [{ boxes: matrix(MAP) }, "boxes"],
  [{ Rules: "knights" }, "knights"],
  [{ ruels: [{ type: "anti-king" }] }, "ruels"],
  [{ rule: "anti-king" }, "rule"],
  [{ regoins: MAP }, "regoins"],
  [{ region: cut([...MAP].map(Number), 9) }, "region"],
  [{ "Anti Knight": true }, "Anti Knight"],
  ...[
    MAP,
    LETTERS,
    rows(LETTERS),
    [...MAP].map((digit) => digit - 1),
    cut(
      [...MAP].map((digit) => `c${digit}x`),
      9,
    ),
  ].map((layout) => [{ layout }, "layout"]),
  [{ parity: `E..O${".".repeat(77)}` }, "parity"],
  [{ extra: { layout: MAP } }, "layout"],
])("%j is refused, even beside a puzzle with one solution", (fields, name) => {
  expect(parsePuzzles(json({ grid: A, ...fields }), { ignoreUnread: true })).toMatchObject([
    { code: "variant", error: expect.stringContaining(name) },
  ]);
});

test.each([{ asterisk: true }, { type: "X" }, { walls: ["r1c3"] }, { odd: { cells: [1] } }, { clues: [{ top: 3 }] }])(
  "%j is unread, which matters only without a single solution",
  (fields) => {
    const [unique, open] = parsePuzzles(json([A, OPEN].map((grid) => ({ grid, ...fields }))));
    expect(solve(unique.puzzle)).toMatchObject({ status: "unique", solution: SOLVED_A });
    expect(solve(open.puzzle)).toMatchObject({
      code: "variant",
      error: expect.stringContaining(Object.keys(fields)[0]),
    });
    expect(parsePuzzles(json({ grid: OPEN, ...fields }), { ignoreUnread: true })).toEqual([{ puzzle: OPEN, line: 1 }]);
  },
);

test("rows with an unknown column stay packed, share what is unread, and keep their header", async () => {
  const [{ batch, header }] = await parcelsOf(lines("toi,fog", `${A},yes`, `${B},`, `${B},yes`), { keepSource: true });
  expect([header, batch.others.size, [...batch.unread.keys()]]).toEqual(["toi,fog", 0, [0, 2]]);
  expect(batch.unread.get(0)).toEqual({ what: ['the column "fog"'] });
  expect(batch.unread.get(2)).toBe(batch.unread.get(0));
});

describe("a second grid", () => {
  const wrong = SOLVED_A.replace(/^(.)(..)(.)/, "$3$2$1");

  test.each([
    lines(A, SOLVED_A),
    `${A},${SOLVED_A}`,
    lines(rows(A), "Solution", rows(wrong)),
    lines("puzzle,solution", `${A},${SOLVED_A}`),
    json({ a: SOLVED_A, b: matrix(A) }),
    json({ puzzle: A, result: { grid: SOLVED_A } }),
    json([matrix(A), matrix(SOLVED_A)]),
  ])("is counted if it is passed over (%#)", async (text) => {
    expect(read(text)).toEqual([A]);
    expect((await parcelsOf(text)).reduce((sum, { passedOver }) => sum + passedOver, 0)).toBe(1);
  });

  test.each([wrong, `4${A.slice(1)}`, B])("is otherwise a puzzle (%#)", (other) => {
    for (const text of [lines(rows(A), "", rows(other)), `${A} ${other}`, json({ puzzle: A, other })])
      expect(read(text)).toEqual([A, other]);
  });

  test.each([
    [lines(rows(A), "", rows(MAP)), MAP],
    [
      lines(
        rows(zeros(A)),
        "Regions:",
        rows(LETTERS).map((row) => [...row].join(" ")),
      ),
      LETTERS,
    ],
    [lines(A, MAP), MAP],
    [lines(`${A};${LETTERS}`), LETTERS],
  ])("is the regions of the first if it is a map (%#)", async (text, regions) => {
    expect(read(text + text + text)).toEqual(Array(3).fill({ grid: A, regions }));
  });

  test("a map is the regions of a drawn grid wherever the chunks are cut", async () => {
    const text = lines(Array(20).fill([rows(A), "", rows(MAP), ""]));
    expect(await collect(cut(text, 50))).toEqual(parsePuzzles(text));
  });
});

test("each record and each item of a list has its own size", () => {
  const record = json({ grid: FOUR });
  expect(read(json([A, matrix(FOUR), B]))).toEqual([A, FOUR, B]);
  expect(read(lines(`${record} 1.2 ED=1.2/1.2/1.2`, "1. A sentence.", rows(A), "- invalid", record, B))).toEqual([
    FOUR,
    A,
    FOUR,
    B,
  ]);
  expect(read(lines("id,puzzle", `1,${A}`, `2,"${record.replaceAll('"', '""')}"`))).toEqual([A, FOUR]);
});

test("a record's entries and marks come with its puzzle", () => {
  const [entries, marks] = [`4${".".repeat(80)}`, Array(81).fill([1, 2])];
  expect(parsePuzzles(json({ puzzle: A, entries, marks }))).toEqual([{ puzzle: A, line: 1, entries, marks }]);
});

test("candidates may be marked with * or #", () => {
  const cells = [...A].map((cell) => (cell === "." ? "258" : cell));
  const drawn = (mark) => lines(cut(cells.map(mark), 9).map((row) => row.join("  ")));
  const plain = read(drawn((cell) => cell));
  expect(plain[0]).toHaveLength(729);
  for (const mark of ["*$&", "#$&", "$&*", "$&#"])
    expect(read(drawn((cell, i) => (i % 4 ? cell : cell.replace(/.+/, mark))))).toEqual(plain);
});
