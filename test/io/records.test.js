// Tables with a header, JSON, JSON Lines, YAML and XML.
import { describe, expect, test } from "vitest";
import { parsePuzzles } from "../../src/io/index.ts";
import { digits } from "../support/oracle.js";
import { A, B, C, drawn, flowRows as flow, lines, matrix, names, read, rows, SOLVED_A, zeros } from "./support.js";

const fault = (line, cause) => expect.stringMatching(new RegExp(`^${line}: .*${cause}`));
const pretty = (value) => JSON.stringify(value, null, 2);
const SIX = "1...5..5.1..2....4..4.3.3....5..5..2";
const FOUR = "1..4..1..3..4..3";

describe("a table", () => {
  test.each([",", ";", "\t"])("split by %j", (delimiter) => {
    const table = [
      ["", "Solution", "PUZZLE", "Name"],
      [0, SOLVED_A, zeros(A), "first"],
      [1, "", B, `"two${delimiter}\n""lines"""`],
    ];
    expect(
      parsePuzzles(
        lines(
          "My table",
          table.map((row) => row.join(delimiter)),
        ),
      ),
    ).toEqual([
      { puzzle: A, line: 3, name: "first" },
      { puzzle: B, line: 4, name: `two${delimiter}\n"lines"` },
    ]);
  });

  test("a row with no puzzle is a fault, and its solution never stands in", () => {
    const text = lines(
      "id,puzzle,solution",
      `1,,${SOLVED_A}`,
      `2,6.1E+79,${SOLVED_A}`,
      `3,oops,`,
      `4,${B},`,
      ",,",
      "Total,4",
    );
    expect(read(text)).toEqual([fault(2, "expected a puzzle"), fault(3, "spreadsheet"), fault(4, '"oops"'), B]);
    expect(names(text)).toEqual(["1", "2", "3", "4"]);
  });

  test("a stray quote swallows no rows", () => {
    expect(read(lines("name,puzzle", `"open,${A}`, `b,${B}`, `5" grid,${C}`))).toEqual([A, B, C]);
    expect(read(lines("puzzle,name", `${A},"open`, `${B},b`, `${C},"c"`))).toEqual([A, B, C]);
  });

  test("headers may repeat, be Japanese, or be missing", () => {
    expect(names(lines("名前,問題", `朝,${A}`, "puzzle,id", `${B},7`, "puzzle,id", `${C},8`))).toEqual([
      "朝",
      "7",
      "8",
    ]);
    expect(read(lines("puzzle", A, `"${B}"`))).toEqual([A, B]);
  });

  test("a column for each cell", () => {
    const header = ["id", ...digits(A).map((_, i) => `c${i + 1}`), "level"];
    expect(parsePuzzles(lines(`${header}`, `7,${digits(A)},3`))).toEqual([{ puzzle: A, line: 2, name: "7" }]);
  });

  test("prose that looks like a header hides nothing", () => {
    expect(read(lines("Sudoku, by Ann", "Well, here it is", rows(A), `so, ${B.slice(1)}`))).toEqual([
      A,
      fault(12, "80"),
    ]);
  });

  test("a column may switch on a variant", () => {
    expect(read(lines("puzzle,diagonal", `${A},FALSE`, `${B},TRUE`))).toEqual([A, fault(3, "variant")]);
  });
});

describe("JSON", () => {
  test.each([
    ["rows", matrix(A), [A]],
    ["rows with nulls", matrix(A).map((row) => row.map((cell) => cell || null)), [A]],
    ["rows of strings", rows(A).map((row) => [...row].map((cell) => cell.replace(".", ""))), [A]],
    ["rows as text", rows(zeros(A)), [A]],
    ["drawn rows", drawn(A, { cell: " ", bar: " | ", border: "------+-------+------" }), [A]],
    ["a drawing", { puzzle: lines(drawn(A, { bar: "|", border: "---+---+---" })) }, [A]],
    ["a flat list", digits(A), [A]],
    ["a list of all kinds", [A, matrix(B), digits(C), { grid: A }], [A, B, C, A]],
    ["nine puzzles", Array(9).fill(digits(A)), Array(9).fill(A)],
    ["81 puzzles", Array(81).fill(digits(A)), Array(81).fill(A)],
    ["sixteen 4×4s", Array(16).fill(FOUR), Array(16).fill(FOUR)],
    ["flat 4×4s", Array(3).fill(digits(FOUR)), Array(3).fill(FOUR)],
    ["a solution field", { Solution: SOLVED_A, Puzzle: A, solved_grid: matrix(SOLVED_A) }, [A]],
    ["a solution under another name", { puzzle: A, output: SOLVED_A, comment: `like ${B}` }, [A]],
    [
      "pairs",
      [
        [A, SOLVED_A],
        ["name", B],
      ],
      [A, B],
    ],
    [
      "deep records",
      { ok: true, data: { sets: [{ grids: [{ value: matrix(A), solution: matrix(SOLVED_A) }] }] } },
      [A],
    ],
    [
      "other data beside it",
      { meta: { puzzles: 1, grid: "9x9", at: 1700000000000, tags: ["a", "b"] }, times: [1, 2, 3, 4, 5], q: A },
      [A],
    ],
    [
      "rules that are off",
      { sudoku: A, anti_king: false, cages: [], variant: "classic", symmetry: "diagonal", region: "EU" },
      [A],
    ],
  ])("%s", (_, value, puzzles) => {
    expect(read(JSON.stringify(value))).toEqual(puzzles);
    expect(read(pretty(value))).toEqual(puzzles);
    expect(read(pretty(value), { format: "yaml" })).toEqual(puzzles);
  });

  test("a bare number keeps its digits", () => {
    expect(read(`{"puzzle": ${zeros(B)}}`)).toEqual([B]);
    expect(read('{"puzzle": 8e+80}')).toEqual([fault(1, "spreadsheet")]);
  });

  test("names come from a name, an id, or the key of a map", () => {
    expect(names(pretty([{ id: 7, puzzle: A }, { id: 8, title: "T", any: A }, { puzzle: A }]))).toEqual([
      "7",
      "T",
      undefined,
    ]);
    const map = { "no solution": A, killer: B, "2 solutions": C, puzzle2: A, __proto: { grid: B } };
    expect(read(pretty(map))).toEqual([A, B, C, A, B]);
    expect(names(pretty(map))).toEqual(["no solution", "killer", "2 solutions", "puzzle2", "__proto"]);
    expect(read(pretty({ puzzle: A, hard: B }))).toEqual([A, B]);
    expect(names(pretty({ name: "set", puzzles: [A, B] }))).toEqual([undefined, undefined]);
  });

  test.each([
    { diagonal: true },
    { "Anti-King": "yes" },
    { cages: [{ sum: 3, cells: [0, 1] }] },
    { extraRegions: SOLVED_A },
    { variant: "unheard-of" },
    { rules: ["normal", "anti-knight"] },
    {
      rules:
        "Normal sudoku rules apply. Digits may not repeat on either of the two main diagonals, which are marked in blue.",
    },
    { options: { antiKnight: 1 } },
    { constraints: { odd: [[0, 0]] } },
    { extra: { thermos: [[1, 2]] } },
  ])("%j is a variant", (rule) => {
    expect(parsePuzzles(JSON.stringify([{ name: "v", grid: A, ...rule }, B]))).toMatchObject([
      { code: "variant", name: "v" },
      { puzzle: B },
    ]);
  });

  test("a record's box and symbols beat the options", () => {
    const text = pretty([
      { grid: SIX, box: [3, 2] },
      { grid: SIX.replaceAll("1", "a"), symbols: "a23456", box: "2x3" },
      SIX,
    ]);
    expect(read(text, { box: [2, 3] })).toEqual([
      { grid: SIX, box: [3, 2] },
      { grid: SIX.replaceAll("1", "a"), box: [2, 3], symbols: "a23456" },
      { grid: SIX, box: [2, 3] },
    ]);
    expect(parsePuzzles(pretty({ grid: A, box: [2, 2] }))).toMatchObject([{ code: "bad-box" }]);
  });

  test.each([
    [A.slice(1), "80 cells"],
    [digits(A).slice(1), "80 cells"],
    [matrix(A).slice(1), "8 rows"],
    [matrix(A).with(2, [1, 2, 3]), "row 3, on line 3, has 3 cells"],
    [matrix(A).with(2, null), "row 3, on line 3, is not a row"],
    [matrix(A).with(0, [0, true, 0, 0, 0, 0, 0, 0, 0]), '"true" at r1c2'],
    [matrix(A).with(0, [0, -1, 0, 0, 0, 0, 0, 0, 0]), '"-1" at r1c2'],
    [matrix(A).with(0, [0, 1.5, 0, 0, 0, 0, 0, 0, 0]), '"1.5" at r1c2'],
    [matrix(A).with(0, [0, 12, 34, 0, 0, 0, 0, 0, 0]), "12 at r1c2"],
    [rows(zeros(A)).map(Number), "row"],
    [Array(70).fill(Array(70).fill(0)), "past the limit"],
    ["oops", '"oops"'],
    [null, "nothing"],
    [[], "no grid"],
    [{ name: "lost" }, "record"],
    [{ puzzle: "", solution: SOLVED_A }, "nothing"],
  ])("a bad item is a fault in its place (%#)", (item, cause) => {
    const text = lines("[", `"${B}",`, `${JSON.stringify(item)},`, `"${C}"]`);
    expect(read(text)).toEqual([B, fault(3, cause), C]);
  });

  test("comments, trailing commas and values one after another are read", () => {
    expect(read(lines("// mine", "[", `"${A}", /* hard */`, "]", pretty({ grid: B }), pretty([C])))).toEqual([A, B, C]);
  });

  test.each([
    [lines("[", `"${A}"`, `"${B}"]`), "[23]"],
    [lines("[", `"${A}",`, `"${B}"`), 3],
    [lines("{", `"a": "${A}",`, '"b": tru', "}"), 3],
    [lines("[", `"${A}"`, "]]"), 3],
    [`{"puzzle": "${A}`, 1],
  ])("broken JSON is one fault, with its line (%#)", (text, line) => {
    expect(read(text, { filename: "A.JSON" })).toEqual([fault(line, "broken JSON")]);
    expect(read(text)).toEqual([fault(line, "broken JSON")]);
  });
});

test("JSON Lines: a broken line loses no other, even as the first", () => {
  const text = lines(
    `{"puzzle": "${A}"`,
    `{"puzzle": "${B}"}`,
    "",
    "{}",
    JSON.stringify(matrix(C)),
    "nonsense",
    `"${A}"`,
  );
  const expected = [fault(1, "broken JSON"), B, fault(4, "expected a puzzle"), C, fault(6, "broken JSON"), A];
  expect(read(text)).toEqual(expected.toSpliced(4, 1));
  for (const options of [{ filename: "a.ndjson" }, { format: "jsonl" }]) expect(read(text, options)).toEqual(expected);
});

describe("YAML", () => {
  const block = (puzzle) =>
    matrix(puzzle).flatMap((row, r) => row.map((cell, c) => `${r + c ? " " : "-"} ${c ? " " : "-"} - ${cell}`));
  test.each([
    ["flow rows", lines("# mine", "-", flow(A, "  "), "-", flow(B, "  ")), [A, B]],
    ["block rows, as Ruby writes them", lines("---", block(A), block(B)), [A, B]],
    ["one flow list", lines(`- [[${matrix(A).join("],\n   [")}]]`), [A]],
    ["bare digits", lines(`- ${zeros(A)}`, `- ${zeros(B)}`), [A, B]],
    ["bare rows", lines(rows(zeros(A)).map((row) => `- ${row}`)), [A]],
    ["spaced rows", lines(drawn(A, { cell: " " }).map((row) => `- ${row}`)), [A]],
    ["dots and tildes in rows", lines(flow(A).map((row, i) => row.replaceAll("0", i % 2 ? "." : "~"))), [A]],
    ["flow with no quotes", `{puzzle: ${A}, level: hard}`, [A]],
    [
      "a block of text",
      lines(
        "name: x",
        "grid: |",
        drawn(A, { bar: "|" }).map((row) => `  ${row}`),
      ),
      [A],
    ],
    ["a block of puzzles", lines("puzzles: |", `  ${A}`, `  ${B}`), [A, B]],
    [
      "plain text over several lines",
      lines(
        "grid:",
        rows(A).map((row) => `  ${row}`),
      ),
      [A],
    ],
    ["a record", lines("level: hard", `puzzle: ${A}`, `solution: ${SOLVED_A}`), [A]],
    ["a record with another key", lines(`cells: ${A}`, "level: hard"), [A]],
    ["several documents", lines("---", flow(A), "---", `grid: ${B}`, "...", "---"), [A, B]],
    ["anchors", lines(`- &a {grid: ${A}}`, "- *a", "- <<: *a", `  grid: ${B}`), [A, A, B]],
    ["Ruby's symbols", lines("---", `:puzzle: "${A}"`, `:solution: "${SOLVED_A}"`), [A]],
  ])("%s", (_, text, puzzles) => {
    expect(read(text)).toEqual(puzzles);
    expect(read(text, { filename: "QUIZ.YML" })).toEqual(puzzles);
  });

  test("names are text, and lines are the records'", () => {
    const text = lines("- id: 007", "  grid:", flow(A, "  "), "- name: no", `  grid: ${B}`, "- 1e3:", flow(C, "  "));
    expect(parsePuzzles(text)).toEqual([
      { puzzle: A, line: 1, name: "007" },
      { puzzle: B, line: 12, name: "no" },
      { puzzle: C, line: 15, name: "1e3" },
    ]);
  });

  test("a variant is seen with no extension to go by", () => {
    expect(read(lines(`puzzle: ${A}`, "diagonal: true"))).toEqual([fault(1, "variant")]);
    expect(read(lines("diagonal: true", `mine: ${A}`))).toEqual([fault("[12]", "variant")]);
  });

  test("a long list or many documents keep their order, lines and anchors", () => {
    const filler = Array(900).fill(`- ${B}`);
    const list = parsePuzzles(lines("%YAML 1.2", "---", `- &a ${A}`, filler, "- oops", "- *a"));
    expect(list).toHaveLength(903);
    expect(list.slice(-2)).toMatchObject([
      { code: "not-a-grid", line: 904 },
      { puzzle: A, line: 905 },
    ]);
    expect(
      read(
        lines(
          filler.map((item) => ["---", "puzzles:", item]),
          "---",
          "- [",
        ),
      ).at(-1),
    ).toEqual(fault(2702, "broken YAML"));
    expect(read(lines("puzzles:", filler, `more: ${A}`))).toHaveLength(901);
  });

  test("broken YAML is one fault, with its line", () => {
    expect(read(lines(flow(A).with(3, "- [0, 0, 8")))).toEqual([fault("[45]", "broken YAML")]);
    expect(read(lines("- *lost"))).toEqual([fault(1, "no anchor")]);
  });

  test("text that only begins like YAML is text", () => {
    expect(read(lines("Level: easy", "- from the paper", "Puzzle 1:", rows(A)))).toEqual([A]);
    expect(read(lines("---", A))).toEqual([A]);
    expect(read(lines("- - - 4", "- 3 - -", "- - 1 -", "2 - - -"))).toEqual(["...4.3....1.2..."]);
  });
});

describe("OpenSudoku XML", () => {
  const file = (...games) =>
    lines('<?xml version="1.0"?>', "<opensudoku>", "<name>Mine &amp; yours</name>", games, "</opensudoku>");

  test("games are read, and those in comments are not", () => {
    const text = file(
      `<game data='${zeros(A)}' />`,
      `<!-- <game data='${zeros(B)}'/> -->`,
      '<game data="123"/>',
      `<game\n data="${C}"/>`,
    );
    expect(read(text)).toEqual([A, fault(6, '"123"'), C]);
    expect(parsePuzzles(text)[2]).toEqual({ puzzle: C, line: 7 });
  });

  test("a saved game gives its givens, not the player's digits", () => {
    const cells = [...A].map((cell, i) => (cell === "." ? `${SOLVED_A[i]}|-|1|` : `${cell}|-|0|`));
    expect(read(file(`<folder name="f"><game state="0" data="version: 1&#10;${cells.join("")}"/></folder>`))).toEqual([
      A,
    ]);
  });

  test("other XML is searched like JSON", () => {
    const text = `<set><sudoku id="a">${rows(A)
      .map((row) => `<row>${row}</row>`)
      .join("")}</sudoku><p>${B}</p></set>`;
    expect(read(text)).toEqual([A, B]);
  });

  test("broken XML is one fault, with its line", () => {
    expect(read(file(`<game data='${A}'>`))).toEqual([fault(5, "broken XML")]);
  });
});

test.each([
  ["json", pretty([matrix(A)])],
  ["yaml", flow(A)],
  ["", drawn(A)],
])("a Markdown block of %j is read, and keeps its line numbers", (language, body) => {
  const [bare] = parsePuzzles(lines(body));
  expect(parsePuzzles(lines(`\`\`\`${language}`, body, "```"))).toEqual([{ puzzle: A, line: bare.line + 1 }]);
});
