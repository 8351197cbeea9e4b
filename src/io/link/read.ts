// From a puzzle as f-puzzles keeps it. Every key is either read, known to hold no rule, or noted as unread.
import { PuzzleError, positionName, quote } from "../../errors.js";
import { MAX_VARIANT_SIZE, MIN_SIZE, positionOf } from "../../sudoku/shape.js";
import type { Unread } from "../../sudoku/types.js";
import { boxNumbers } from "./cells.js";
import { DRAWING_KEYS } from "./drawings.js";
import { type Json, listOf, recordsOf } from "./forms.js";
import { KEYS, MARKS_SENTENCE } from "./keys.js";

/** Its parts have not been checked. */
export interface Linked {
  cells: string;
  name?: string;
  box?: unknown;
  symbols?: string;
  regions?: unknown;
  rules: unknown[];
  unread?: Unread;
}

/** What gridlane writes under a key of its own, which other programs pass over, so that its links read back whole. */
export interface OwnPart {
  symbols?: string;
  /** The rules that no other key can say, and how many lines at the end of the prose tell them. */
  rules?: unknown[];
  sentences?: number;
}

export const LINK_SYMBOLS = "123456789ABCDEFG";
const NO_RULES =
  /^(size|grid|title|author|ruleset|solution|successMessage|highlightConflicts|disabledlogic|truecandidatesoptions|gridlane)$/;
const CELL_KEYS = /^(value|given|_?region|c|cArray|highlight|candidates|\w+PencilMarks)$/;
/** Prose that says no more than this hides nothing. */
const USUAL_RULES = /^\W{0,9}((normal|standard|classic|regular|usual|ordinary) (sudoku( rules)?|rules)( apply)?\W*)?$/i;
/** SudokuPad keeps a puzzle's notes in cages that it does not draw. */
const NOTE_CAGE = /^(title|author|msg\w+): /;
/** More items under one key than a board has cells and edges. */
const MOST_ITEMS = 1024;

export function fromFpuzzles(json: unknown): Linked {
  const { negative, ...keyed }: Json = Object(json);
  const puzzle: Json = { ...keyed, ...Object.fromEntries(listOf(negative).map((kind) => [`negative ${kind}`, true])) };
  const size = Number(puzzle.size ?? Object(puzzle.grid).length);
  const isSquare = (rows: unknown) => Array.isArray(rows) && rows.length === size;
  if (!isSquare(puzzle.grid) || !listOf(puzzle.grid).every(isSquare)) {
    throw new PuzzleError("unreadable", "this link holds no grid of its size");
  }
  checkLinkSize(size);
  const own: OwnPart = Object(puzzle.gridlane);
  const symbols = typeof own.symbols === "string" ? own.symbols : size > 9 ? LINK_SYMBOLS.slice(0, size) : undefined;
  const alphabet = [...(symbols ?? LINK_SYMBOLS)].slice(0, size);
  const cells = listOf(puzzle.grid).flatMap(recordsOf);
  const givens = cells.map((cell, index) => givenIn(cell, index, alphabet));
  const rules = [...Object.keys(puzzle).flatMap((key) => rulesUnder(key, puzzle, size)), ...recordsOf(own.rules)];
  // A given stands over any marks that its cell still has.
  const marks = cells.map(({ givenPencilMarks }, cell) => (givens[cell] === "." ? listOf(givenPencilMarks) : []));
  const line = size === 9 ? pencilMarkLine(givens, marks, alphabet) : undefined;
  for (const [cell, values] of marks.entries()) {
    if (values.length && !line) rules.push({ type: "candidates", cells: [positionOf(cell, size)], values });
  }
  return {
    cells: line ?? givens.join(""),
    symbols,
    ...withRegions(cells, size, rules),
    name: typeof puzzle.title === "string" ? puzzle.title.slice(0, 200) : undefined,
    unread: unreadIn(puzzle, cells, alphabet),
  };
}

export function checkLinkSize(size: number): void {
  if (size >= MIN_SIZE && size <= MAX_VARIANT_SIZE) return;
  throw new PuzzleError("unsupported-size", `a link's size must be ${MIN_SIZE} to ${MAX_VARIANT_SIZE}, not ${size}`);
}

function rulesUnder(name: string, puzzle: Json, size: number): Json[] {
  const key = KEYS.get(name);
  if (!key || !puzzle[name]) return [];
  try {
    const items = key.isFlag ? [{}] : recordsOf(puzzle[name]);
    if (items.length > MOST_ITEMS) throw new PuzzleError("bad-rule", `past the limit of ${MOST_ITEMS} items`);
    return items.flatMap((item) => key.read(item, size, puzzle)).map((fields) => ({ type: key.type, ...fields }));
  } catch (error) {
    throw error instanceof PuzzleError
      ? new PuzzleError(error.code, `in this link's ${name}: ${error.message}`)
      : error;
  }
}

/** A value that is not marked as given is the setter's or the player's own entry. */
function givenIn({ given, value }: Json, cell: number, alphabet: string[]): string {
  if (!given || value === undefined || value === null) return ".";
  const symbol = alphabet[Number(value) - 1];
  if (symbol) return symbol;
  const position = positionOf(cell, alphabet.length);
  const message = `unknown symbol ${quote(value)} at ${positionName(position)}: expected 1 to ${alphabet.length}`;
  throw new PuzzleError("unknown-symbol", message, [position]);
}

/** A 9×9 with marks in every open cell is a pencil-mark puzzle. Elsewhere, marks are a rule on their cell. */
function pencilMarkLine(givens: string[], marks: unknown[][], alphabet: string[]): string | undefined {
  if (!givens.includes(".") || marks.some((values, cell) => givens[cell] === "." && !values.length)) return undefined;
  const spell = (given: string, cell: number) =>
    alphabet.map((symbol, i) => (symbol === given || marks[cell].map(Number).includes(i + 1) ? symbol : "."));
  return givens.flatMap(spell).join("");
}

function withRegions(cells: Json[], size: number, rules: Json[]): Pick<Linked, "box" | "regions" | "rules"> {
  const usual = boxNumbers(size);
  const regions = cells.map(({ region }, cell) => (region === undefined ? usual[cell] : region === -1 ? null : region));
  if (!regions.includes(null)) {
    for (let height = 2; height < size; height++) {
      const boxes = size % height ? [] : boxNumbers(size, [height, size / height]);
      if (`${boxes}` === `${regions}`)
        return { box: `${boxes}` === `${usual}` ? undefined : [height, size / height], rules };
    }
    return { regions, rules };
  }
  // Some cells are in no region. The rows stand in for the regions, and those that there are become rules.
  const needy = rules.find(needsRegions);
  if (needy) throw new PuzzleError("variant", `${needy.type} needs every cell to be in a region`);
  const positions = cells.map((_, cell) => positionOf(cell, size));
  const groups = [...new Set(regions)]
    .filter((label) => label !== null)
    .map((label) => ({ type: "distinct", cells: positions.filter((_, cell) => regions[cell] === label) }));
  return { regions: positions.map(([row]) => row), rules: [...rules, ...groups] };
}

export const needsRegions = ({ type, direction }: Json): boolean =>
  type === "region-sum" || type === "disjoint-groups" || direction === "box";

function unreadIn(puzzle: Json, cells: Json[], alphabet: string[]): Unread | undefined {
  const isOn = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  const isSettersOwn = (item: Json) =>
    !(item.fromConstraint || item.isNewConstraint || item.isLLConstraint || NOTE_CAGE.test(`${item.value}`));
  const keys = Object.keys(puzzle).filter((key) => isOn(puzzle[key]));
  const what = keys.flatMap((key) => {
    if (NO_RULES.test(key) || KEYS.has(key)) return [];
    if (!DRAWING_KEYS.includes(key as never)) return `the link's key ${quote(key)}`;
    return recordsOf(puzzle[key]).some(isSettersOwn) ? `the link's drawings (${key})` : [];
  });
  const cellKeys = new Set(
    cells.flatMap((cell) => Object.keys(cell).filter((key) => !CELL_KEYS.test(key) && isOn(cell[key]))),
  );
  for (const key of cellKeys) what.push(`the key ${quote(key)} of the link's cells`);
  if (cells.some(({ c, cArray }) => isOn(c) || isOn(cArray))) what.push("the link's coloured cells");

  // The sentences that gridlane writes for the rules that were read say nothing more.
  const known = keys.map((key) => KEYS.get(key)?.sentence);
  if (cells.some(({ givenPencilMarks }) => isOn(givenPencilMarks))) known.push(MARKS_SENTENCE);
  const prose =
    typeof puzzle.ruleset === "string"
      ? puzzle.ruleset.split("\n").slice(0, -Object(puzzle.gridlane).sentences || undefined)
      : [];
  if (prose.some((text) => !known.includes(text) && !USUAL_RULES.test(text)))
    what.push("the link's rules in prose (ruleset)");

  const { solution: written } = puzzle;
  const values = typeof written === "string" ? written.split(written.includes(",") ? "," : "") : [written].flat(2);
  const solution = values.flatMap((value) => alphabet[Number(value) - 1] ?? []);
  what.length = Math.min(what.length, 10);
  if (solution.length === cells.length) return { what, solution: solution.join("") };
  return what.length ? { what } : undefined;
}
