// Ways to write a puzzle down, and to look at what was read.
import { parsePuzzles, readPuzzles } from "../../src/io/index.ts";
import { digits, line, oracleSolutions } from "../support/oracle.js";
import { GOLDEN_NUGGET, INKALA, WATANABE } from "../support/puzzles.js";

export const [A, B, C] = [WATANABE, INKALA, GOLDEN_NUGGET];
export const SOLVED_A = line(oracleSolutions(digits(A), 1)[0]);

export const cut = (items, each) =>
  Array.from({ length: Math.ceil(items.length / each) }, (_, i) => items.slice(i * each, (i + 1) * each));

export const zeros = (puzzle) => puzzle.replaceAll(".", "0");
export const rows = (puzzle) => cut(puzzle, Math.sqrt(puzzle.length));
export const matrix = (puzzle) => rows(puzzle).map(digits);
export const lines = (...parts) => `${parts.flat(3).join("\n")}\n`;

/** Rows with `cell` between cells and `bar` between boxes, and `border` between bands. */
export function drawn(puzzle, { empty = ".", cell = "", bar = cell, border, frame = false } = {}) {
  const spell = (row) => {
    const boxes = cut(
      [...row].map((char) => (char === "." ? empty : char)),
      3,
    ).map((box) => box.join(cell));
    return frame ? `${bar}${boxes.join(bar)}${bar}`.trim() : boxes.join(bar);
  };
  const bands = cut(rows(puzzle).map(spell), 3);
  if (border === undefined) return bands.flat();
  const inner = bands.flatMap((band, i) => (i ? [border, ...band] : band));
  return frame ? [border, ...inner, border] : inner;
}

export const sheet = (puzzle, delimiter = ",", empty = "") => drawn(puzzle, { empty, cell: delimiter });

/** A grid as lines of YAML: a row a line, or a cell a line as Ruby's `to_yaml` has it. */
export const flowRows = (puzzle, indent = "") => matrix(puzzle).map((row) => `${indent}- [${row.join(", ")}]`);
export const rubyRows = (puzzle) => matrix(puzzle).flatMap((row) => row.map((cell, i) => `${i ? " " : "-"} - ${cell}`));

export async function collect(source, options) {
  const entries = [];
  for await (const entry of readPuzzles(source, options)) entries.push(entry);
  return entries;
}

/** Each entry as its puzzle, or as `line: error`. What is unread has tests of its own. */
export const read = (text, options) =>
  parsePuzzles(text, { ignoreUnread: true, ...options }).map(
    ({ puzzle, error, line }) => puzzle ?? `${line}: ${error}`,
  );

export const names = (text, options) => parsePuzzles(text, options).map(({ name }) => name);
