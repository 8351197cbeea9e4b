// What a book holds. How it prints is tested in browser/book.test.js.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateMany, PuzzleError, rate, solve } from "gridlane";
import { drawBook, parsePuzzles } from "gridlane/io";
import { describe, expect, onTestFinished, test } from "vitest";
import { gridlane } from "../support/cli.js";
import { digits, line, oracleSolutions } from "../support/oracle.js";
import { INKALA, NORVIG_MULTIPLE, NORVIG_UNSOLVABLE } from "../support/puzzles.js";

const MADE = generateMany(5, { seed: "book" });
const LINES = MADE.map(({ puzzle }) => puzzle);
const KILLER = { grid: "..34341221434321", rules: [{ type: "cage", cells: ["r1c1", "r1c2"], sum: 3 }] };

const all = (html, pattern) => [...html.matchAll(pattern)].map(([, inner]) => inner.replace(/(<.*?>| )+/g, " ").trim());
const captions = (html) => all(html, /<figcaption>(.*?)<\/figcaption>/g);

/** Each grid as a line, by where its digits stand. */
const grids = (html) =>
  html.match(/<svg.*?<\/svg>/g).map((svg) => {
    const cells = Array(81).fill(".");
    for (const [, x, y, digit] of svg.matchAll(/<text x="(.*?)" y="(.*?)".*?>(\d)</g)) {
      cells[Math.floor(y / 100) * 9 + Math.floor(x / 100)] = digit;
    }
    return cells.join("");
  });

describe("drawBook", () => {
  test("numbers the puzzles and the pages from 1, and the solutions follow", () => {
    const book = drawBook([...LINES, { name: "Inkala", puzzle: INKALA }], { perPage: 2 });
    const levels = LINES.map((puzzle) => rate(puzzle).level.replace(/^./, (first) => first.toUpperCase()));
    expect(captions(book)).toEqual([
      ...levels.map((level, i) => `${i + 1} ${level}`),
      "6 Inkala Diabolical",
      ..."12345",
      "6 Inkala",
    ]);
    const puzzles = [...LINES, INKALA];
    expect(grids(book)).toEqual([...puzzles, ...puzzles.map((puzzle) => line(oracleSolutions(digits(puzzle), 1)[0]))]);
    expect(all(book, /<footer>(.*?)<\/footer>/g)).toEqual([..."1234"]);
  });

  test("takes lines, entries and generated puzzles alike, from any iterable", () => {
    const book = drawBook(LINES);
    expect([drawBook(MADE), drawBook(parsePuzzles(LINES.join("\n")).values())]).toEqual([book, book]);
    expect(drawBook([{ puzzle: KILLER.grid, rules: KILLER.rules }])).toBe(drawBook([KILLER]));
  });

  test("gives a legend once a page, with the numbers of its puzzles, in the book's language", () => {
    const legends = (language) =>
      all(drawBook([KILLER, LINES[0], KILLER], { language }), /<p class="legend">(.*?)<\/p>/g);
    expect(legends("en")).toEqual([expect.stringMatching(/^1, 3 .*cage/)]);
    expect(legends("ja")).toEqual([expect.stringMatching(/^1, 3 [^a-z]+。$/)]);
    expect(drawBook([INKALA], { language: "ja" })).toMatch(/lang="ja".*ナンプレ.*超上級.*解答/s);
  });

  test("a board that is too large to rate has no level, and a page to its solution", () => {
    const book = drawBook(Array(2).fill(solve(Array(36 * 36).fill(0), { first: true }).solution));
    expect([captions(book), all(book, /<footer>(.*?)<\/footer>/g)]).toEqual([[..."1212"], [..."123"]]);
  });

  test("keeps titles and names as text", () => {
    const text = '</title><script>alert("&")</script>';
    const book = drawBook([{ name: text, puzzle: LINES[0] }], { title: text });
    expect([book.includes("<script"), book.split("&#60;script&#62;").length - 1]).toEqual([false, 5]);
  });

  test.each([
    [{ name: "Monday", puzzle: NORVIG_MULTIPLE }, "not-unique", 'puzzle 2 ("Monday"): it has more than one solution'],
    [{ line: 7, puzzle: NORVIG_UNSOLVABLE }, "not-unique", "puzzle 2 (line 7): it has no solution"],
    ["11".padEnd(81, "."), "clashing-givens", "puzzle 2: 1 appears twice in row 1"],
    [parsePuzzles(`${INKALA}\n${INKALA.slice(1)}`)[1], "wrong-length", "puzzle 2 (line 2): "],
    [null, "not-a-grid", "puzzle 2: "],
  ])("names a puzzle that cannot go in: %#", (bad, code, message) => {
    const book = () => drawBook([LINES[0], bad]);
    expect(book).toThrow(PuzzleError);
    expect(book).toThrow(expect.objectContaining({ code, message: expect.stringContaining(message) }));
  });

  test("refuses bad options, no puzzles and endless ones", () => {
    expect(() => drawBook(LINES, { perPage: 3 })).toThrow("perPage must be one of 1, 2, 4, 6, not 3");
    expect(() => drawBook(LINES, { paper: "a5" })).toThrow("paper must be one of a4, letter, 6x9");
    expect(() => drawBook(LINES, { language: "fr" })).toThrow("language must be one of en, ja");
    expect(() => drawBook(LINES, { pages: 2 })).toThrow('unknown option "pages"');
    expect(() => drawBook(INKALA)).toThrow("puzzles must be a list");
    expect(() => drawBook([])).toThrow("at least one puzzle");
    function* endless() {
      while (true) yield INKALA;
    }
    expect(() => drawBook(endless())).toThrow("at most 2000");
  });
});

describe("gridlane book", () => {
  function folder() {
    const path = mkdtempSync(join(tmpdir(), "gridlane-"));
    onTestFinished(() => rmSync(path, { recursive: true }));
    return path;
  }

  test("writes the book that drawBook makes", () => {
    const output = join(folder(), "book.html");
    const flags = ["--title", "Club", "--per-page", "6", "--paper", "6x9", "--language", "ja"];
    expect(gridlane(["book", "-o", output, ...flags], { input: LINES.join("\n") }).status).toBe(0);
    expect(readFileSync(output, "utf8")).toBe(
      drawBook(LINES, { title: "Club", perPage: 6, paper: "6x9", language: "ja" }),
    );
  });

  test.each([
    ["book.html", [], /puzzle 2 \(<stdin>:2\): it has more than one solution/],
    ["book.html", ["--puzzle", INKALA, "missing.txt"], /missing.txt.*no book was written/s],
    ["book.pdf", [], /print it to PDF in a browser/],
  ])("writes no book that would be wrong or incomplete: %#", (name, args, message) => {
    const output = join(folder(), name);
    const { status, stderr } = gridlane(["book", "-o", output, ...args], { input: `${LINES[0]}\n${NORVIG_MULTIPLE}` });
    expect([status, stderr, existsSync(output)]).toEqual([2, expect.stringMatching(message), false]);
  });
});
