import { build } from "esbuild";
import { candidates, canonical, explain, generate, minimize, PuzzleError, solve } from "gridlane";
import { createWriter, drawPuzzle, formatResults } from "gridlane/io";
import { describe, expect, test } from "vitest";
import { RULE_TYPES } from "../../src/sudoku/rules/table.ts";
import { gridlane } from "../support/cli.js";
import { INKALA, NORVIG_UNSOLVABLE } from "../support/puzzles.js";
import { cellsOf, elementsOf, lineOf, textsOf } from "./support.js";

const ROW = Array.from({ length: 9 }, (_, column) => [0, column]);
const [PAIR, LINE] = [ROW.slice(0, 2), ROW.slice(0, 4)];
const HARD = generate({ seed: "pictures", level: "hard" }).puzzle;

/** The fields that a rule of each type needs. */
const FIELDS = {
  diagonal: { direction: "up" },
  cage: { cells: LINE, sum: 17 },
  sum: { cells: LINE, sum: 17 },
  arrow: { circle: ["r2c1"], cells: PAIR },
  whisper: { cells: LINE, gap: 5 },
  difference: { cells: PAIR, value: 1 },
  ratio: { cells: PAIR, value: 2 },
  xv: { cells: PAIR, sum: 10 },
  greater: { cells: PAIR },
  candidates: { cells: PAIR, values: [2, 7] },
  quad: { cells: [...PAIR, "r2c1", "r2c2"], values: [2, 7] },
  sandwich: { cells: ROW, sum: 17 },
  "x-sum": { cells: ROW, sum: 17 },
  skyscraper: { cells: ROW, count: 3 },
  modular: { cells: LINE, value: 3 },
  lockout: { cells: LINE, gap: 4 },
  "sum-line": { cells: LINE, sum: 10 },
  indexing: { cells: LINE, direction: "row" },
  "numbered-room": { cells: ROW, value: 3 },
  "hidden-skyscraper": { cells: ROW, value: 3 },
  "same-values": { cells: LINE, count: 2 },
  "contain-exact": { cells: LINE, values: [2, 7] },
  lunchbox: { cells: LINE, sum: 10 },
  pairs: { cells: PAIR, pairs: [[2, 7]] },
};

const fieldsOf = (type) => FIELDS[type] ?? (RULE_TYPES[type].fields.cells && { cells: LINE });
const withRules = (...rules) => drawPuzzle({ rules });
const labelsOf = (svg) => elementsOf(svg).filter(({ name, x }) => name === "text" && x);
const picturesOf = (svg) =>
  svg
    .split("\n")
    .slice(1, -1)
    .map((line) => line.replace("</svg></svg>", "</svg>"));

describe("drawPuzzle", () => {
  test("givens, entries and marks are told apart, each in its cell", () => {
    const { solution } = solve(INKALA);
    const solved = drawPuzzle(INKALA, { entries: solution });
    expect([lineOf(solved, 9, "ink"), lineOf(solved, 9, "ink", "entry")]).toEqual([INKALA, solution]);
    const marks = candidates(INKALA);
    const open = marks.map((values, cell) => (INKALA[cell] === "." ? values.join("") : ""));
    expect(cellsOf(drawPuzzle(INKALA, { marks }), 9, "muted")).toEqual(open);
    expect(cellsOf(drawPuzzle(`12.......${"123456789".repeat(80)}`), 9, "muted").slice(0, 2)).toEqual([
      "12",
      "123456789",
    ]);
  });

  test("a board keeps its own symbols, at any size", () => {
    const puzzle = { grid: "<&.............é", symbols: "<&>é" };
    const { solution } = solve(puzzle);
    expect(lineOf(drawPuzzle(puzzle, { entries: solution }), 4, "ink", "entry")).toBe(solution);
    expect(
      cellsOf(
        drawPuzzle(
          Array(36 * 36)
            .fill(0)
            .with(37, 36),
        ),
        36,
        "ink",
      )[37],
    ).toBe("36");
  });

  test("every type of rule has its own sentence, and its own drawing if it names cells", () => {
    const pictures = Object.keys(RULE_TYPES).map((type) => withRules({ type, ...fieldsOf(type) }));
    expect(new Set(pictures.map((svg) => textsOf(svg, "desc")[0])).size).toBe(pictures.length);
    // Colours are left out, as a grey print does. Only the dots differ by being black or white.
    const shapes = (svg) => svg.match(/<g transform.*<\/g>/)[0].replace(/ class="(?!black)\w+" color="#\w+"/g, "");
    const drawn = [drawPuzzle(".".repeat(81)), ...pictures].map(shapes);
    // The eight rules that hold everywhere leave the grid bare.
    expect(new Set(drawn).size).toBe(pictures.length - 8 + 1);
  });

  test("outside clues stand at the start of their line, inside the picture, and never on each other", () => {
    const svg = withRules(
      { type: "sandwich", cells: ROW, sum: 11 },
      { type: "x-sum", cells: ROW, sum: 12 },
      { type: "skyscraper", cells: ROW.toReversed(), count: 3 },
      { type: "sum", cells: ["r9c2", "r8c1"], sum: 14 },
    );
    const at = Object.fromEntries(labelsOf(svg).map(({ text, x, y }) => [text, [Number(x), Number(y)]]));
    const [left, top, width, height] = elementsOf(svg)[0].viewBox.split(" ").map(Number);
    expect([at[12][0] < at[11][0] - 60, at[11][0] < 0, at[3][0] > 900, at[14][0] > 200, at[14][1] > 900]).not.toContain(
      false,
    );
    for (const [x, y] of Object.values(at))
      expect([x > left, x < left + width, y > top, y < top + height]).not.toContain(false);
  });

  test("pieces of a cage or a region that lie apart share a letter", () => {
    expect(
      cellsOf(withRules({ type: "cage", cells: ["r1c1", "r1c2", "r3c3"], sum: 9 }), 9, "ink").filter(Boolean),
    ).toEqual(["9a", "9a"]);
    expect(lineOf(drawPuzzle({ regions: "ABBAABBACCDDCCDD" }), 4, "ink")).toBe("a..a............");
  });

  test("a title stays text, and a long one is wrapped", () => {
    const title = `</title><script>alert("&amp;")</script> ]]> ${"long ".repeat(30)}`;
    const svg = drawPuzzle(INKALA, { title: `${title}\0\uffff` });
    expect(elementsOf(svg).map(({ name }) => name)).not.toContain("script");
    expect(textsOf(svg, "title")).toEqual([`${title}\\u0000\\uffff`]);
    expect(Math.max(...textsOf(svg, "tspan").map(({ length }) => length))).toBeLessThan(60);
  });

  test("bad input is refused with its cause, but a clash is drawn", () => {
    expect(() => drawPuzzle("123")).toThrow(PuzzleError);
    expect(() => drawPuzzle(INKALA, { entries: ".".repeat(16) })).toThrow("entries: found 16 cells");
    expect(() => drawPuzzle(INKALA, { marks: [[1]] })).toThrow("marks must be 81 lists");
    expect(() => drawPuzzle(INKALA, { solution: INKALA })).toThrow('unknown option "solution"');
    expect(() => drawPuzzle(INKALA, { title: 5 })).toThrow("title must be text");
    expect(() => drawPuzzle(INKALA, { step: {} })).toThrow("step must have the lists");
    const step = { placed: [{ cell: [0, 9], value: 1 }], removed: [], pattern: [] };
    expect(() => drawPuzzle(INKALA, { step })).toThrow("from 0 to 8, not 9");
    expect(lineOf(drawPuzzle("11".padEnd(16, ".")), 4, "ink")).toBe("11".padEnd(16, "."));
  });
});

test("a bundle that only draws holds none of the readers' libraries", async () => {
  const stdin = { contents: 'export { drawPuzzle } from "gridlane/io";', resolveDir: "." };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  expect(outputFiles[0].text.length).toBeLessThan(72_000);
});

describe("the svg format", () => {
  test("several records make one document, and a bad one says what is wrong", () => {
    const puzzles = [INKALA, NORVIG_UNSOLVABLE, "123", INKALA.replace(".", "8")];
    const svg = formatResults(
      puzzles.map((puzzle, i) => ({ name: `<${i}>`, puzzle, ...solve(puzzle) })),
      "svg",
    );
    expect(textsOf(svg, "title").slice(1)).toEqual(["<0>", "<1>", "<2>", "<3>"]);
    expect(textsOf(svg, "desc")).toEqual([
      "unsolvable",
      expect.stringContaining("3 cells"),
      expect.stringContaining("8 appears twice"),
    ]);
    expect(lineOf(picturesOf(svg)[0], 9, "ink", "entry")).toBe(solve(INKALA).solution);
    expect(elementsOf(formatResults([], "svg"))[0].name).toBe("svg");
  });

  test("too many pictures are refused as they come", () => {
    const writer = createWriter("svg");
    const record = { puzzle: INKALA, status: "unsolvable" };
    for (let i = 0; i < 2000; i++) writer.write(record);
    expect(() => writer.write(record)).toThrow("at most 2000 pictures");
  });

  const run = (...args) => gridlane([...args, "--format", "svg"]).stdout;

  test("generate and minimize draw their puzzle, and not its solution", () => {
    const { puzzle, solution } = generate({ seed: "a" });
    expect(lineOf(run("generate", "--seed", "a"), 9, "ink", "entry")).toBe(puzzle);
    expect(lineOf(run("minimize", "--puzzle", solution), 9, "ink", "entry")).toBe(minimize(solution));
  });

  test("a canonical form is drawn in digits, whatever the puzzle's symbols", () => {
    const puzzle = { grid: INKALA.replace(/\d/g, (digit) => "abcdefghi"[digit - 1]), symbols: "abcdefghi" };
    const svg = formatResults([{ puzzle, status: "valid", canonical: canonical(puzzle) }], "svg", { columns: [] });
    expect(lineOf(svg, 9, "ink", "entry")).toBe(canonical(INKALA));
  });

  test("hint draws a step, and explain each step on the board as it then is", () => {
    const { steps } = explain(HARD);
    expect(textsOf(run("hint", "--puzzle", HARD), "desc")).toEqual([steps[0].text]);
    const pictures = picturesOf(run("explain", "--puzzle", HARD));
    expect(pictures).toHaveLength(steps.length);
    const index = steps.findIndex(({ removed }) => removed.length > 0);
    const [
      {
        cell: [row, column],
        value,
      },
    ] = steps[index].removed;
    const marksIn = (i, ...colours) => cellsOf(pictures[i], 9, ...colours)[row * 9 + column];
    expect(marksIn(index, "removed")).toContain(value);
    expect(marksIn(index + 1, "muted", "removed", "black")).not.toContain(value);
    expect(lineOf(pictures.at(-1), 9, "ink", "entry", "placed")).toBe(solve(HARD).solution);
  });
});
