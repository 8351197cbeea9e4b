import { countSolutions, diagnose, type Result, type Rule, solve, toRows, trueCandidates } from "gridlane";
import { cellName } from "../puzzles.js";
import { type Clashes, findClashes } from "./clashes.js";
import { type Editable, MOST_COUNTED, USUAL_SYMBOLS } from "./puzzle.js";

const ALPHABETS = [USUAL_SYMBOLS, "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"];
const PENCIL_MARKS_LENGTH = 729;

/** The first puzzle in text of any format, and how many more there are. */
export async function* readBoard(text: string) {
  const { parsePuzzles } = await import("gridlane/io");
  const entries = parsePuzzles(text);
  const [entry] = entries;
  if (!entry) throw new Error("there is no puzzle in this text");
  if (entry.error !== undefined) throw new Error(entry.error);
  const parts = typeof entry.puzzle === "string" ? { grid: entry.puzzle } : entry.puzzle;
  const rows = toRows(entry.puzzle);
  const [size, values] = [rows.length, rows.flat()];
  if (size > USUAL_SYMBOLS.length)
    throw new Error("a board over 16×16 is too large to edit: solve it under Collections");

  const spell = (symbols: string) => values.map((value) => [".", ...symbols][value]).join("");
  const usual = ALPHABETS.find((alphabet) => spell(alphabet) === parts.grid.toUpperCase()) ?? USUAL_SYMBOLS;
  const symbols = parts.symbols ?? usual.slice(0, size);
  const puzzle: Editable = { ...parts, grid: spell(symbols), symbols };
  if (parts.grid.length === PENCIL_MARKS_LENGTH) {
    puzzle.rules = [...(puzzle.rules ?? []), ...marksAsRules(parts.grid)];
  }
  // The page cannot recover from a board that it cannot draw, so the puzzle is read once more in its new form.
  toRows(puzzle);
  yield { puzzle, text, name: entry.name, others: entries.length - 1 };
}

/** A grid of one character a cell has no room for pencil marks, but rules can say the same. */
function marksAsRules(marks: string): Rule[] {
  return (marks.match(/.{9}/g) as string[]).flatMap((places, cell) => {
    const values = [...places].flatMap((symbol, i) => (symbol === "." ? [] : i + 1));
    const cells = [cellName(cell, 9)];
    if (values.length === 0) throw new Error(`${cells[0]} has no pencil marks left, so there is no solution`);
    return values.length === 1 || values.length === 9 ? [] : { type: "candidates", cells, values };
  });
}

/** The result, and then, since that may take longer, how many solutions there are. */
export function* solveBoard(puzzle: Editable): Generator<{ result: Result; count?: number; clashes?: Clashes }> {
  const result = solve(puzzle);
  yield { result, clashes: result.status === "invalid" && result.code !== "variant" ? findClashes(puzzle) : undefined };
  if (result.status === "multiple") yield { result, count: countSolutions(puzzle, { limit: MOST_COUNTED }) };
}

export function* findCandidates(puzzle: Editable) {
  yield trueCandidates(puzzle);
}

export function* diagnoseBoard(puzzle: Editable) {
  yield diagnose(puzzle);
}

export async function* makeLink(puzzle: Editable, title: string | undefined) {
  const { toLink } = await import("gridlane/io");
  yield toLink(puzzle, { title });
}
