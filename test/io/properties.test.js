import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import { parsePuzzles } from "../../src/io/index.ts";
import { fullGrid, seeded } from "../support/random.js";
import { A, B, collect, cut, rows as rowsOf, SOLVED_A, zeros } from "./support.js";

const RUNS = Number(process.env.GRIDLANE_RUNS ?? 400);
const BOXES = [
  [3, 3],
  [3, 3],
  [3, 3],
  [3, 3],
  [2, 2],
  [2, 3],
  [2, 4],
  [2, 5],
  [3, 4],
  [4, 4],
  [5, 5],
];
const ALPHABET = "123456789ABCDEFGHIJKLMNOP";

/** Each takes a puzzle's rows of written cells, and gives its lines. */
const TEXT_LAYOUTS = {
  line: (rows, { gap }) => [rows.flat().join(gap)],
  "line with more": (rows, { gap }) => [`id-17 ; ${rows.flat().join(gap)} ; ED=1.2/3.4 # fine`],
  rows: (rows, { gap }) => [...rows.map((row) => row.join(gap)), ""],
  titled: (rows) => ["Grid 7", ...rows.map((row) => `  ${row.join(" ")} `)],
  boxed: (rows, { box: [height, width], gap }) => {
    const bands = cut(rows, height).map((band) =>
      band.map(
        (row) =>
          `| ${cut(row, width)
            .map((part) => part.join(gap))
            .join(" | ")} |`,
      ),
    );
    return [...bands.flatMap((band) => ["+-----+-----+", ...band]), "+-----+-----+", ""];
  },
  banded: (rows, { box: [height] }) => [
    "# next",
    ...cut(rows, height).flatMap((band) => [...band.map((row) => row.join(", ")), ""]),
    "",
  ],
  sheet: (rows, { empty }) => [...rows.map((row) => row.map((cell) => (cell === empty ? "" : cell)).join(";")), ""],
};

const quoted = (rows) => JSON.stringify(rows);
/** Each takes all the puzzles. */
const FILE_LAYOUTS = {
  csv: (all, { gap }) => ["n,Puzzle,note", ...all.map((rows, i) => `${i},${rows.flat().join(gap)},"a, b"`)],
  json: (all) => JSON.stringify({ puzzles: all }, null, 1).split("\n"),
  "json rows as text": (all, { gap }) =>
    JSON.stringify(all.map((rows) => ({ grid: rows.map((row) => row.join(gap || " ")) }))).split("\n"),
  jsonl: (all) => all.map((rows, i) => `{"id": ${i}, "board": ${quoted(rows.flat())}}`),
  yaml: (all) => all.flatMap((rows) => ["-", ...rows.map((row) => `  - ${quoted(row)}`)]),
  xml: (all, { gap }) => [
    "<opensudoku>",
    ...all.map((rows) => `<game data="${rows.flat().join(gap)}"/>`),
    "</opensudoku>",
  ],
};

const ENCODINGS = {
  text: (text) => text,
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

const files = fc
  .record({
    seed: fc.nat(),
    box: fc.constantFrom(...BOXES),
    count: fc.integer({ min: 1, max: 4 }),
    layout: fc.constantFrom(...Object.keys(TEXT_LAYOUTS), ...Object.keys(FILE_LAYOUTS)),
    empty: fc.constantFrom(..."0._*-x"),
    isNumbers: fc.boolean(),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    hasLastEnding: fc.boolean(),
  })
  .map((choice) => {
    const { seed, box, count, layout, empty, ending, hasLastEnding } = choice;
    const random = seeded(seed);
    const size = box[0] * box[1];
    const isNumbers = choice.isNumbers && size > 9;
    const grids = Array.from({ length: count }, () => {
      const share = 15 + random(85);
      // The largest value is always given, in the first row, since it is what tells the size and the symbols.
      return fullGrid(random, box).map((value, cell) =>
        (value === size && cell < size) || random(100) < share ? value : 0,
      );
    });
    const write = (value, mark) => (value === 0 ? mark : isNumbers ? String(value) : ALPHABET[value - 1]);
    const all = grids.map((grid) =>
      cut(
        grid.map((value) => write(value, empty)),
        size,
      ),
    );
    const style = { box, empty, gap: isNumbers ? " " : "" };
    const lines = FILE_LAYOUTS[layout]?.(all, style) ?? all.flatMap((rows) => TEXT_LAYOUTS[layout](rows, style));
    const puzzles = grids.map((grid) => grid.map((value) => write(value, ".")).join(style.gap));
    return { text: lines.join(ending) + (hasLastEnding ? ending : ""), puzzles };
  });

const chunkings = fc.record({
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  most: fc.constantFrom(3, 90, 1000),
  seed: fc.nat(),
});

async function readInChunks(text, { encoding, most, seed }) {
  const [whole, random] = [ENCODINGS[encoding](text), seeded(seed)];
  const chunks = [];
  for (let at = 0; at < whole.length; at += chunks.at(-1).length) chunks.push(whole.slice(at, at + random(most + 1)));
  return collect(chunks);
}

test("any puzzle, in any layout and encoding, cut into any chunks, reads back the same", async () => {
  const property = fc.asyncProperty(files, chunkings, async ({ text, puzzles }, chunking) => {
    const entries = parsePuzzles(text);
    expect(entries.map(({ puzzle, error }) => error ?? puzzle.grid ?? puzzle)).toEqual(puzzles);
    expect(await readInChunks(text, chunking)).toEqual(entries);
  });
  await fc.assert(property, { seed: 4, numRuns: RUNS, endOnFailure: true });
});

const edits = fc.array(
  fc.record({
    at: fc.nat(),
    drop: fc.constantFrom(0, 1, 1, 2, 12, 200),
    put: fc.oneof(
      fc.constantFrom(..."\n\n\t ,;\"'[]{}<>&*#-:|09.x５", "\n\n", "\n- ", "---", ""),
      fc.string({ unit: "grapheme", maxLength: 4 }),
    ),
  }),
  { minLength: 1, maxLength: 6 },
);

test("mangled text gives only puzzles that solve takes, or errors with a line", async () => {
  const property = fc.asyncProperty(files, edits, chunkings, async (file, changes, chunking) => {
    let { text } = file;
    for (const { at, drop, put } of changes) {
      const place = Math.imul(at, 2654435761 | 0) >>> 0;
      text = [...text].toSpliced(place % (text.length + 1), drop, put).join("");
    }
    const entries = parsePuzzles(text);
    for (const { puzzle, error, line } of entries) {
      expect(line).toBeGreaterThanOrEqual(1);
      expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      if (puzzle === undefined) expect(error).toMatch(/^(?!.*(undefined|NaN|\[object))\S.{9}/);
      else
        expect([undefined, "clashing-givens", puzzle.unread && "variant"]).toContain(
          solve(puzzle, { maxGuesses: 0 }).code,
        );
    }
    expect(await readInChunks(text, chunking)).toEqual(entries);
  });
  await fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true });
});

/** Lines whose meaning depends on the lines before them. */
const LINES = [
  ...[A, B, zeros(A), SOLVED_A, `4${A.slice(1)}`, ".0".repeat(41).slice(1), ".".repeat(36), A.slice(1)].flatMap(
    (line) => [line, line, `State: ${line}`],
  ),
  ...[
    "",
    "Solution",
    "id,puzzle",
    `"open,${B}`,
    `{"grid": "${B}"}`,
    "# 1 2 3",
    "1 2  3",
    "A<<B<<C<<",
    "\0",
    rowsOf(A).join("\n"),
  ],
];

test("any lines, cut anywhere, give the same entries", async () => {
  const texts = fc
    .array(fc.constantFrom(...LINES), { maxLength: 8, size: "max" })
    .map((parts) => `${[A, ...parts].join("\n")}\n`);
  const property = fc.asyncProperty(texts, fc.nat(), async (text, cutAt) => {
    const [entries, at] = [parsePuzzles(text), cutAt % text.length];
    expect(await collect([text.slice(0, at), text.slice(at)])).toEqual(entries);
    // No line of so short a chunk takes the fast path.
    expect(await collect(cut(text, 80))).toEqual(entries);
  });
  await fc.assert(property, { seed: 6, numRuns: RUNS, examples: [[`${A}\n${B}\nState: 81${B.slice(2)}\n`, 100]] });
});
