// From a puzzle to a link that SudokuPad and f-puzzles open.
import { PuzzleError, positionName, quote } from "../../errors.js";
import { solve } from "../../operations/solve.js";
import { checkKeys } from "../../options.js";
import { type Board, marksOf } from "../../sudoku/board.js";
import { readEntries } from "../../sudoku/player.js";
import { readBoard } from "../../sudoku/read.js";
import type { CheckedRule, NumberedRule } from "../../sudoku/rules/types.js";
import { positionOf } from "../../sudoku/shape.js";
import type { Puzzle } from "../../sudoku/types.js";
import { addressOf } from "./address.js";
import { boxNumbers } from "./cells.js";
import type { Drawing } from "./drawings.js";
import type { Json } from "./forms.js";
import { describe } from "./keyless.js";
import { KEYS, MARKS_SENTENCE, USUAL_SENTENCE } from "./keys.js";
import { checkLinkSize, LINK_SYMBOLS, needsRegions, type OwnPart } from "./read.js";

export interface LinkOptions {
  title?: string | undefined;
}

/** Far more than a puzzle set for people takes. Past it, the link has no solution. */
const MOST_GUESSES = 1_000_000;

/** A link that SudokuPad opens. Throws `PuzzleError` for a puzzle that is invalid, or larger than 16×16. */
export const toLink = (puzzle: Puzzle, options: LinkOptions = {}): string => writeLink(puzzle, options).link;

/** `drawnOnly` names the rules, such as `rule 3 (parity)`, that other programs will see only as a drawing and prose. */
export function writeLink(puzzle: Puzzle, options: LinkOptions = {}): { link: string; drawnOnly: string[] } {
  checkKeys(options, ["title"]);
  const { title } = options;
  if (title !== undefined && typeof title !== "string") throw new TypeError(`title must be text, not ${quote(title)}`);
  const board = readBoard(puzzle);
  const { size } = board.shape;
  checkLinkSize(size);
  const result = solve(puzzle, { maxGuesses: MOST_GUESSES });
  // The link would lose what was unread.
  if (result.status === "invalid") throw new PuzzleError(result.code, result.error, result.cells);

  const keys = new KeyWriter(board);
  for (const rule of board.rules ?? []) keys.add(rule);
  const grid = gridOf(board, keys.marks);
  const sentences = [USUAL_SENTENCE, ...keys.sentences];
  if (grid.flat().some((cell) => cell.givenPencilMarks)) sentences.push(MARKS_SENTENCE);
  const symbols = board.notation.symbols.join("");
  const own: OwnPart = {
    ...(board.notation.separator === "" && !LINK_SYMBOLS.startsWith(symbols) && { symbols }),
    ...(keys.keyless.length > 0 && { rules: keys.keyless.map(({ rule }) => rule), sentences: keys.ownSentences.size }),
  };
  const link = addressOf({
    size,
    title,
    ruleset: [...sentences, ...keys.ownSentences].join("\n"),
    grid,
    ...keys.json,
    solution: result.status === "unique" ? [...readEntries(result.solution, board)] : undefined,
    gridlane: Object.keys(own).length ? own : undefined,
  });
  return { link, drawnOnly: keys.keyless.map(({ name }) => name) };
}

/** Gathers a board's rules under their keys. */
class KeyWriter {
  readonly json: Json = {};
  readonly sentences = new Set<string>();
  readonly keyless: CheckedRule[] = [];
  readonly ownSentences = new Set<string>();
  /** The values that each cell may hold. */
  readonly marks: Uint16Array;
  readonly #size: number;
  readonly #all: NumberedRule[];

  constructor(board: Board) {
    this.marks = marksOf(board).slice();
    this.#size = board.shape.size;
    this.#all = board.rules?.map(({ fields }) => fields) ?? [];
  }

  add(rule: CheckedRule): void {
    const { fields, constraints } = rule;
    if (this.#addKeyed(fields)) return;
    const hasDots = () => this.#all.some(({ type }) => type === "difference" || type === "ratio");
    // These three have no key of their own, but come down to what has.
    if (fields.type === "windoku")
      for (const { cells } of constraints) this.#addKeyed({ type: "distinct", cells: [...cells] });
    else if (fields.type === "non-consecutive" && !hasDots()) this.#addKeyed({ type: "all-differences-given" });
    else if (fields.type === "candidates") {
      for (const cell of fields.cells)
        this.marks[cell] &= fields.values.reduce((mask, value) => mask | (1 << (value - 1)), 0);
    } else {
      const { sentence, drawings } = describe(fields, this.#size, this.keyless.length);
      this.keyless.push(rule);
      this.ownSentences.add(sentence);
      this.#draw("gridlane", drawings);
    }
  }

  #addKeyed(rule: NumberedRule): boolean {
    for (const [name, key] of KEYS) {
      const items = key.type === rule.type && key.write(rule, this.#size, this.#all);
      if (!items) continue;
      if (name.startsWith("negative ")) this.#listUnder("negative").push(name.slice("negative ".length));
      else if (key.isFlag) this.json[name] = true;
      else for (const item of items) this.#addItem(name, item);
      if (key.drawn) this.#draw(key.drawn[0], items.flatMap(key.drawn[1]));
      this.sentences.add(key.sentence);
      return true;
    }
    return false;
  }

  #addItem(name: string, item: Json): void {
    const items = this.#listUnder(name) as Json[];
    const last = items.at(-1);
    // Arrows that leave one circle are one item.
    if (name === "arrow" && `${last?.cells}` === `${item.cells}` && last) last.lines = [last.lines, item.lines].flat();
    else items.push(item);
  }

  #draw(fromConstraint: string, drawings: Drawing[]): void {
    for (const [name, item] of drawings) this.#listUnder(name).push({ ...item, fromConstraint });
  }

  #listUnder(name: string): unknown[] {
    this.json[name] ??= [];
    return this.json[name] as unknown[];
  }
}

function gridOf(board: Board, marks: Uint16Array): Json[][] {
  const { size, units } = board.shape;
  const [regions, usual] = [regionsOf(board), boxNumbers(size)];
  const cellAt = (cell: number): Json => {
    const region = regions[cell] === usual[cell] && !board.shape.regions ? undefined : regions[cell];
    if (board.cells[cell]) return { value: board.cells[cell], given: true, region };
    const values = Array.from({ length: size }, (_, i) => i + 1).filter((value) => marks[cell] & (1 << (value - 1)));
    if (values.length === 0) {
      const position = positionOf(cell, size);
      throw new PuzzleError("bad-rule", `no value may stand at ${positionName(position)}, which a link cannot say`, [
        position,
      ]);
    }
    // SudokuPad shows only the centre marks.
    return values.length < size || board.marks
      ? { givenPencilMarks: values, centerPencilMarks: values, region }
      : { region };
  };
  return units.slice(0, size).map((row) => Array.from(row, cellAt));
}

/** Each cell's region, from 0. Regions that are only the rows add nothing, so their cells are in none. */
function regionsOf({ shape: { size, box, regions }, rules = [] }: Board): (number | null)[] {
  if (!regions) return boxNumbers(size, box);
  const labels = [...new Set(regions)].sort();
  const numbers = Array.from(regions, (label) => labels.indexOf(label));
  const areRows = numbers.every((number, cell) => number === Math.floor(cell / size));
  return areRows && !rules.some(({ rule }) => needsRegions(rule)) ? numbers.map(() => null) : numbers;
}
