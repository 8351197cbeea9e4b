// What a player has written on a 9×9, and the moves that change it. A move returns a new sheet.
import type { Step } from "gridlane";
import { arePeers, type Cage, cellOf, type Playable } from "./puzzle.js";

export interface Sheet {
  /** Givens and entries, with 0 for an empty cell. */
  digits: number[];
  /** The pencil marks that are drawn. */
  marks: number[][];
  /** The marks that an entry in the cell or a peer has put out of sight. They come back if it is erased. */
  covered: number[][];
  /** True once all candidates were marked, so that a missing mark is one ruled out. Until then marks are only notes. */
  isMarked: boolean;
}

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A peer that holds the value, or -1. */
export const holderOf = (puzzle: Playable, digits: number[], cell: number, value: number): number =>
  digits.findIndex((digit, other) => digit === value && arePeers(puzzle, cell, other));

/** The entries that a peer repeats. A given is never at fault. */
export const clashes = (puzzle: Playable, { digits }: Sheet): number[] =>
  [...digits.keys()].filter(
    (cell) => digits[cell] > 0 && puzzle.grid[cell] === "." && holderOf(puzzle, digits, cell, digits[cell]) >= 0,
  );

export const totalOf = ({ cells }: Cage, { digits }: Sheet): number =>
  cells.reduce((total, cell) => total + digits[cell], 0);

/** The cages that are full, and do not add up. */
export const brokenCages = ({ cages }: Playable, sheet: Sheet): Cage[] =>
  cages.filter((cage) => cage.cells.every((cell) => sheet.digits[cell]) && totalOf(cage, sheet) !== cage.sum);

export const isSolved = (puzzle: Playable, sheet: Sheet): boolean =>
  sheet.digits.every(Boolean) && clashes(puzzle, sheet).length + brokenCages(puzzle, sheet).length === 0;

export const hasMarksEverywhere = ({ digits, marks }: Pick<Sheet, "digits" | "marks">): boolean =>
  digits.every((digit, cell) => digit || marks[cell].length > 0);

export function blankSheet({ grid }: Playable): Sheet {
  const none = [...grid].map(() => []);
  return { digits: [...grid].map((symbol) => Number(symbol) || 0), marks: none, covered: none, isMarked: false };
}

/** A cell's marks, whether drawn or covered. */
const allMarks = ({ marks, covered }: Sheet, cell: number): number[] => [...marks[cell], ...covered[cell]].sort();

/** Parts each cell's values into those that are drawn and those that are covered. */
function parted(all: number[][], isCovered: (cell: number, value: number) => boolean) {
  return {
    marks: all.map((values, cell) => values.filter((value) => !isCovered(cell, value))),
    covered: all.map((values, cell) => values.filter((value) => isCovered(cell, value))),
  };
}

/** Covers the cell's marks, and the value among its peers'. A value of 0 erases the entry, or else the marks. */
export function enter(puzzle: Playable, sheet: Sheet, cell: number, value: number): Sheet {
  const digits = sheet.digits.with(cell, value);
  const all = digits.map((_, at) => (at === cell && !value && !sheet.digits[cell] ? [] : allMarks(sheet, at)));
  // A mark that the player wrote in spite of a peer stays in sight.
  const isAffected = (at: number, mark: number) =>
    sheet.covered[at].includes(mark) || (mark === value && arePeers(puzzle, cell, at));
  const isCovered = (at: number, mark: number) =>
    digits[at] > 0 || (isAffected(at, mark) && holderOf(puzzle, digits, at, mark) >= 0);
  return { ...sheet, digits, ...parted(all, isCovered) };
}

export function toggleMark(_: Playable, sheet: Sheet, cell: number, value: number): Sheet {
  if (sheet.digits[cell]) return sheet;
  const marks = VALUES.filter((mark) => sheet.marks[cell].includes(mark) !== (mark === value));
  const covered = sheet.covered[cell].filter((mark) => mark !== value);
  return { ...sheet, marks: sheet.marks.with(cell, marks), covered: sheet.covered.with(cell, covered) };
}

/** Marks every empty cell with what its peers leave. Notes are replaced, but what was ruled out stays out. */
export function markAll(puzzle: Playable, sheet: Sheet): Sheet {
  const { digits, marks, isMarked } = sheet;
  const givens = blankSheet(puzzle).digits;
  const all = givens.map((given, cell) => {
    const isKept = isMarked && (digits[cell] ? sheet.covered : marks)[cell].length > 0;
    const values = isKept ? allMarks(sheet, cell) : VALUES;
    return given ? [] : values.filter((value) => holderOf(puzzle, givens, cell, value) < 0);
  });
  const isCovered = (cell: number, value: number) => digits[cell] > 0 || holderOf(puzzle, digits, cell, value) >= 0;
  return { digits, ...parted(all, isCovered), isMarked: true };
}

/** Erases the wrong entries among these cells, and gives the others all their marks again. */
export function mend(puzzle: Playable, sheet: Sheet, cells: number[]): Sheet {
  const emptied = cells.reduce((next, cell) => enter(puzzle, next, cell, 0), sheet);
  return cells.every((cell) => sheet.digits[cell]) ? emptied : markAll(puzzle, emptied);
}

/** The sheet on which a step can be followed. One that only fills a cell, for a plain reason, needs no marks. */
export function readyFor(puzzle: Playable, sheet: Sheet, { placed, removed, pattern }: Step): Sheet {
  const isPlain = removed.length === 0 && pattern.every(({ cell }) => cellOf(cell) === cellOf(placed[0].cell));
  return isPlain && !sheet.isMarked ? sheet : markAll(puzzle, sheet);
}

/** `sheet` is ready for the step. */
export function takeStep(puzzle: Playable, sheet: Sheet, { placed, removed }: Step): Sheet {
  const stays = (cell: number, value: number) =>
    !removed.some((mark) => cellOf(mark.cell) === cell && mark.value === value);
  const marks = sheet.marks.map((values, cell) => values.filter((value) => stays(cell, value)));
  return placed.reduce((next, { cell, value }) => enter(puzzle, next, cellOf(cell), value), { ...sheet, marks });
}
