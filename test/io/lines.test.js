import { describe, expect, test } from "vitest";
import { parsePuzzles } from "../../src/io/index.ts";
import { EMPTY } from "../support/puzzles.js";
import { A, B, C, cut, lines, names, read, rows, SOLVED_A, zeros } from "./support.js";

const HASH = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
const FOUR = "1..4..1..3..4..3";
const SIX = "1...5..5.1..2....4..4.3.3....5..5..2";

describe("a puzzle a line", () => {
  test.each([
    ["zeros", zeros(A)],
    ...[..."_*-xX·□"].map((mark) => [`${mark} for empty`, A.replaceAll(".", mark)]),
    ["a hash and a rating", `0000183b305c ${zeros(A)}  1.2`],
    ["a long hash", `${HASH} ${A}`],
    ["an id that could be a 4×4", `0000000000000012 ${A}`],
    ["a uuid", `11111111-2222-3333-4444-555555555555,${A}`],
    ["ratings", `${A};11.80;1.20;ED=9.8/1.5/1.5`],
    ["its solution after", `${A}:1:${SOLVED_A}`],
    ["its solution before", `${SOLVED_A},${zeros(A)}`],
    ["a number sign before", `Puzzle #12: ${A}`],
    ["another puzzle in a comment", `${A} #like ${B}`],
    ["a name in brackets", `[easy] ${A}`],
    ["a link", `https://example.org/?p=${zeros(A)}&x=1`],
    ["quotes", `"7","${A}","Ann, ""the"" setter"`],
    ["HoDoKu's placed digits", `:0100:3:${A.replace("6", "+6")}::`],
    ["spaces", [...A].join(" ")],
    ["spaces, after an id", `17 ${[...zeros(A)].join(" ")}`],
    ["commas and empty fields", [...A].map((cell) => cell.replace(".", "")).join(",")],
    ["rows between slashes", rows(A).join("/")],
    ["rows between spaces, and a rating", `${rows(zeros(A)).join(" ")} 9.9`],
    ["threes", cut(A, 3).join("|")],
    ["full-width characters", A.replace(/./g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0))],
  ])("with %s", (_, text) => expect(read(lines(text, B, text))).toEqual([A, B, A]));

  test("the empty puzzle and a full one are puzzles", () => {
    expect(read(lines(EMPTY, zeros(EMPTY), SOLVED_A))).toEqual([EMPTY, EMPTY, SOLVED_A]);
  });

  test("two puzzles on a line are both read", () => expect(read(`${A} ${B}`)).toEqual([A, B]));

  test("prose, rules, counts, dates and comments are passed over", () => {
    const prose = [
      "My puzzles",
      "3",
      "2024-01-05",
      "1000",
      "-".repeat(80),
      "=".repeat(81),
      "*".repeat(81),
      "........",
      HASH,
    ];
    const more = [
      `# ${C}`,
      `  // ${C}`,
      `see # ${C}`,
      "Solved 1,000,000 in 12.5 s.",
      "12345678901234",
      "* * * * * * * * * *",
    ];
    for (const text of [...prose, ...more]) expect(read(lines(text, A, text, B, text)), text).toEqual([A, B]);
  });

  test("the text before it, or else after it, is its name", () => {
    const text = lines(`one: ${A}`, `${A}  # Hiroshi Watanabe`, `${A},${SOLVED_A}`, `７番　${A}`, `5,${A},hard`);
    expect(names(text)).toEqual(["one", "Hiroshi Watanabe", undefined, "７番", "5"]);
  });

  test("a line titled as the solution is no second puzzle", () => {
    expect(read(lines("Mine", `Puzzle: ${A}`, `Solution: ${SOLVED_A}`, `Puzzle: ${B}`))).toEqual([A, B]);
    expect(read(lines(`easy: ${A}`, `state: ${B}`, `answer: ${C}`))).toEqual([A, B, C]);
  });

  test("729 characters are pencil marks", () => {
    const marks = [...A]
      .map((cell) => "123456789".replace(/./g, (digit) => (cell === "." || cell === digit ? digit : ".")))
      .join("");
    expect(read(lines(A, marks))).toEqual([A, marks]);
  });
});

describe("a line that is nearly a puzzle is a fault in its place", () => {
  test.each([
    [A.slice(1), "found 80 cells"],
    [`${A}.`, "found 82 cells"],
    [A.slice(0, 40), "found 40 cells"],
    [A.slice(0, 20), "found 20 cells"],
    [A + B, "found 162 cells"],
    [`${A.slice(1)} 5`, "found 80 cells"],
    [`${A.slice(1)},${SOLVED_A}`, "found 80 cells"],
    [`${SOLVED_A},${A.slice(1)}`, "found 80 cells"],
    [`${A.slice(0, 40)} ${A.slice(40)}`, "found 40 cells"],
    [[...A.slice(1)].join(" "), "found 80 cells"],
    [rows(A).slice(1).join(" "), "found 72 cells"],
    [rows(A).join(" ").replace("..7", ".7"), "found 80 cells"],
    [`${A.slice(0, 10)} ${cut(A.slice(10), 9).join(" ")}`, "uneven groups"],
    [EMPTY.slice(1), "found 80 cells"],
    [`?${A.slice(1)}`, 'unknown symbol "?" at r1c1'],
    [A.replaceAll(".", "o"), 'unknown symbol "o" at r1c1'],
    [A.replace("...", "…"), "found 79 cells"],
    ["5.3E+80", "a spreadsheet turned"],
    [`7;6,10070E+79;${SOLVED_A}`, "a spreadsheet turned"],
    [FOUR, "found a 4×4"],
  ])("%s", (text, cause) => {
    expect(read(lines(B, text, C))).toEqual([
      B,
      expect.stringMatching(new RegExp(`^2: .*${cause.replace("?", "\\?")}`)),
      C,
    ]);
    if (text !== FOUR) expect(read(lines(text, C))).toEqual([expect.stringMatching(/^1: /), C]);
  });

  test("its code and cells are those that solve gives", () => {
    expect(parsePuzzles(`.?${A.slice(2)}`)).toMatchObject([{ code: "unknown-symbol", cells: [[0, 1]], line: 1 }]);
  });

  test("a first puzzle cut to a square length does not set the size", () => {
    expect(read(lines(A.slice(0, 64), B))).toEqual([expect.stringContaining("found 64 cells"), B]);
  });
});

describe("other sizes", () => {
  const sixteen = `123456789ABCDEFG${".".repeat(240)}`;

  test("16 cells within 1-4 and 36 within 1-6 are whole puzzles", () => {
    expect(read(lines(Array(16).fill(FOUR)))).toEqual(Array(16).fill(FOUR));
    expect(read(lines(`a ${zeros(SIX)}`, SIX))).toEqual([SIX, SIX]);
  });

  test("a bad small puzzle loses no neighbour, even as the first", () => {
    for (const bad of [FOUR.slice(1), `${FOUR}.`, `5${FOUR.slice(1)}`, `Z${FOUR.slice(1)}`]) {
      expect(read(lines(bad, FOUR, bad, FOUR)), bad).toEqual([
        expect.stringMatching(/^1: /),
        FOUR,
        expect.stringMatching(/^3: /),
        FOUR,
      ]);
    }
  });

  test("sixteen separated numbers are a row, unless the size is 4", () => {
    const text = [...zeros(FOUR)].join(" ");
    expect(read(text)).toEqual([expect.stringContaining("--size 4")]);
    expect(read(text, { size: 4 })).toEqual([FOUR]);
  });

  test("a file has the size of its first puzzle, or the one given", () => {
    expect(read(lines(FOUR, A, FOUR))).toEqual([FOUR, "2: found a 9×9, where the puzzles are 4×4", FOUR]);
    expect(read(lines(sixteen, A), { size: 9 })).toEqual(["1: found a 16×16, where the puzzles are 9×9", A]);
  });

  test.each([
    ["nearly full", "1234341221434...", 4],
    ["named", `small ${zeros(FOUR)}`, 4],
    ["a 6×6", SIX, 6],
  ])("a smaller puzzle is reported, never dropped: %s", (_, small, side) => {
    expect(read(lines(A, small, B))).toEqual([A, `2: found a ${side}×${side}, where the puzzles are 9×9`, B]);
  });

  test.each([FOUR, `small ${FOUR}`, `${FOUR},small`, `7,small,${zeros(FOUR)}`])(
    "a 4×4 is reported among 16×16s, though it is as long as their rows: %s",
    (small) => {
      expect(read(lines(sixteen, small, sixteen))).toEqual([sixteen, expect.stringMatching(/^2: found /), sixteen]);
    },
  );

  test("a smaller drawn grid is reported though a row is empty, and a timestamp is not", () => {
    const small = ["1 . . 4", ". . . .", ". 3 . .", "4 . . 3"];
    expect(read(lines(A, small, B))).toEqual([A, "2: found 4 rows of 4 cells: a 9×9 has 9 of each", B]);
    expect(read(lines(A, "saved 2024010112302011", B))).toEqual([A, B]);
  });

  test("the format settles whether sixteen cells are a row", () => {
    const sparse = `1..4${".".repeat(250)}.G`;
    expect(read(lines(rows(sparse)), { format: "grid" })).toEqual([sparse]);
    expect(read(lines(rows(sparse)), { size: 16 })).toEqual([sparse]);
    expect(read(lines(rows(B)), { format: "line" })).toHaveLength(9);
  });

  test("0 is a symbol only where empty cells have another mark", () => {
    const hex = `0123456789ABCDEF${"-".repeat(240)}`;
    expect(read(hex)).toEqual([hex.replaceAll("-", ".")]);
    const noG = `123456789ABCDEF${"0".repeat(241)}`;
    expect(read(noG)).toEqual([{ grid: noG.replaceAll("0", "."), symbols: "123456789ABCDEFG" }]);
    expect(read(noG.replaceAll("0", "."))).toEqual([expect.stringContaining("--symbols")]);
    const fromZero = [...Array(16).keys(), ...".".repeat(240)].join(" ");
    expect(read(fromZero)).toEqual([expect.stringContaining("from 0 to 15")]);
  });

  test("X is empty unless it is a symbol", () => {
    const letters = `ABCDEFGHIJKLMNOPQRSTUVWXY${".".repeat(600)}`;
    expect(read(letters)).toEqual([letters]);
    expect(read(letters.replaceAll(".", "x"))).toEqual([letters]);
    expect(read(sixteen.replaceAll(".", "X"))).toEqual([sixteen]);
    expect(read("W..X..W..Y..X..Y", { symbols: "WXYZ" })).toEqual([{ grid: "W..X..W..Y..X..Y", symbols: "WXYZ" }]);
  });

  test("symbols may be any characters", () => {
    for (const symbols of ["春夏秋冬", "🐶🐱🐭🐹", "#,*!", "０１２３", "0123"]) {
      const grid = FOUR.replace(/\d/g, (digit) => [...symbols][digit - 1]);
      expect(
        read(
          lines(
            grid,
            cut([...grid], 4).map((row) => row.join(" ")),
          ),
          { symbols },
        ),
        symbols,
      ).toEqual(Array(2).fill({ grid, symbols }));
    }
  });

  test("a size with no boxes, or past the limit, says so", () => {
    expect(read(`1${".".repeat(48)}`)).toEqual([expect.stringContaining("7 is prime")]);
    expect(read(`1${" 0".repeat(81 * 81 - 1)}`)).toEqual([expect.stringContaining("past the limit")]);
  });
});
