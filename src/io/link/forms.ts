// The forms that the items under f-puzzles' keys take, each read and written in one place.
// The model checks the rules that are read, so little is checked here.
import { type Position, PuzzleError, quote } from "../../errors.js";
import type { FieldsOf, NumberedRule, RuleType } from "../../sudoku/rules/types.js";
import {
  before,
  cellsFrom,
  cluePlace,
  DIAGONALS,
  distanceBetween,
  isOnBoard,
  nameAt,
  namesOf,
  positionIn,
} from "./cells.js";

export type Json = Record<string, unknown>;

export interface Form<Fields> {
  /** It is true or false, where the others have a list of items. */
  isFlag?: boolean;
  /** The fields of each rule that one item stands for. */
  read(item: Json, size: number, puzzle: Json): Json[];
  /** The items that a rule is written as, unless the form cannot say it. `all` are the puzzle's rules. */
  write(rule: Fields, size: number, all: readonly NumberedRule[]): Json[] | undefined | false;
}

type FormOf<Type extends RuleType> = Form<FieldsOf<Type>>;

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) || value === undefined || value === null) return value ?? [];
  throw new PuzzleError("bad-rule", `expected a list, not ${quote(value)}`);
}

export const recordsOf = (value: unknown): Json[] => listOf(value).map((item) => Object(item));

/** A clue is written as text, and "?" is none. What is no number stays text, for the model to refuse. */
function clueOf({ value }: Json): unknown {
  if (value === null || (typeof value === "string" && /^[\s?]*$/.test(value))) return undefined;
  return typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}

type WithCells = { cells: number[] };

export const flag = (fields: Json = {}) => ({
  isFlag: true,
  read: () => [fields],
  write: (rule: object) => Object.entries(fields).every(([name, value]) => Reflect.get(rule, name) === value) && [{}],
});

/** `fixed` gives the fields that the key has no place for. A line of fewer than `least` cells says nothing. */
export const lines = (least = 1, fixed: (size: number) => Json = () => ({})) => ({
  read: (item: Json, size: number) =>
    linesOf(item).flatMap((cells) => (cells.length < least ? [] : { cells, ...fixed(size) })),
  write: (rule: WithCells, size: number) => flag(fixed(size)).write(rule) && [{ lines: [namesOf(rule.cells, size)] }],
});

export const linesOf = (item: Json): string[][] => listOf(item.lines).map(listOf) as string[][];

export const area = (fixed: Json = {}) => ({
  read: ({ cells }: Json) => [{ cells, ...fixed }],
  write: (rule: WithCells, size: number) => flag(fixed).write(rule) && [{ cells: namesOf(rule.cells, size) }],
});

const shareSide = ([a, b]: number[], size: number): boolean => distanceBetween(a, b, size) === 1;

export const dots = (usual: number) => ({
  read: (dot: Json) => [{ cells: dot.cells, value: clueOf(dot) ?? usual }],
  write: ({ cells, value }: WithCells & { value: number }, size: number) =>
    shareSide(cells, size) && [{ cells: namesOf(cells, size), ...(value !== usual && { value: String(value) }) }],
});

/** Where there is no dot, every value that some dot has is ruled out. */
export function negative(type: "ratio" | "difference", usual: number) {
  const ruledOut = (values: unknown[]) => (values.length ? [...new Set(values)].sort() : [usual]);
  return {
    isFlag: true,
    read(_: Json, __: number, puzzle: Json) {
      const values = ruledOut(recordsOf(puzzle[type]).map((dot) => clueOf(dot) ?? usual));
      return [`${values}` === `${usual}` ? {} : { values }];
    },
    write({ values = [usual] }: { values?: number[] }, size: number, all: readonly NumberedRule[]) {
      const drawn = all.flatMap((rule) => (rule.type === type && shareSide(rule.cells, size) ? rule.value : []));
      return `${ruledOut(values)}` === `${ruledOut(drawn)}` && [{}];
    },
  };
}

export function parity(remainder: number) {
  const valuesOf = (size: number) =>
    Array.from({ length: size }, (_, i) => i + 1).filter((value) => value % 2 === remainder);
  return {
    read: ({ cell }: Json, size: number) => [{ cells: [cell], values: valuesOf(size) }],
    write: ({ cells, values }: FieldsOf<"candidates">, size: number) =>
      `${values.toSorted((a, b) => a - b)}` === `${valuesOf(size)}` && namesOf(cells, size).map((cell) => ({ cell })),
  };
}

/** All the marked cells are one rule, since two of them that share a side are not compared. */
export const extremes = (name: "minimum" | "maximum") => ({
  read: (item: Json, _: number, puzzle: Json) =>
    item === listOf(puzzle[name])[0] ? [{ cells: recordsOf(puzzle[name]).map(({ cell }) => cell) }] : [],
  write: (rule: WithCells, size: number, all: readonly NumberedRule[]) =>
    rule === all.find(({ type }) => type === name) && namesOf(rule.cells, size).map((cell) => ({ cell })),
});

/** A clue outside the board, about the row or column that it looks along. */
export const outside = (field: "sum" | "count") => ({
  read(item: Json, size: number) {
    if (clueOf(item) === undefined) return [];
    const place = positionIn(item.cell);
    const step = place.map((index) => (index === -1 ? 1 : index === size ? -1 : 0)) as Position;
    if (step.filter(Boolean).length !== 1) throw new PuzzleError("bad-rule", `${item.cell} faces no row or column`);
    return [{ cells: cellsFrom(place, step, size), [field]: clueOf(item) }];
  },
  write: (rule: WithCells, size: number) => [
    { cell: cluePlace(rule.cells, size), value: String(Reflect.get(rule, field)) },
  ],
});

export const littleKillers: FormOf<"sum"> = {
  read(item, size) {
    const sum = clueOf(item);
    if (!sum) return [];
    if (item.cells) return [{ cells: item.cells, sum }];
    // Some programs write only where the clue stands and which way it points.
    const [, step] = Object.entries(DIAGONALS).find(([name]) => name === item.direction) ?? [];
    if (!step) throw new PuzzleError("bad-rule", `a direction is UL, UR, DL or DR, not ${quote(item.direction)}`);
    return [{ cells: cellsFrom(positionIn(item.cell), step, size), sum }];
  },
  write({ cells, sum }, size) {
    const names = namesOf(cells, size);
    for (const [direction, step] of Object.entries(DIAGONALS)) {
      const place = before(cells[0], step, size);
      if (!isOnBoard(place, size) && `${cellsFrom(place, step, size).map(nameAt)}` === `${names}`)
        return [{ cell: nameAt(place), cells: names, direction, value: String(sum) }];
    }
    return undefined;
  },
};

export const arrows: FormOf<"arrow"> = {
  read(item) {
    // A pill is read from the left or the top, whichever way it was drawn.
    const circle = listOf(item.cells)
      .map(positionIn)
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return linesOf(item).flatMap(([, ...cells]) => (cells.length ? { circle, cells } : []));
  },
  write({ circle, cells }, size) {
    const isPill = circle.every(
      (cell, i) => i === 0 || (cell > circle[i - 1] && distanceBetween(circle[i - 1], cell, size) < 2),
    );
    const [start] = circle.toSorted((a, b) => distanceBetween(a, cells[0], size) - distanceBetween(b, cells[0], size));
    return isPill && [{ lines: [namesOf([start, ...cells], size)], cells: namesOf(circle, size) }];
  },
};

export const cages: FormOf<"cage"> = {
  read: (cage) => [{ cells: cage.cells, sum: clueOf(cage) || undefined }],
  write: ({ cells, sum }, size) => [{ cells: namesOf(cells, size), value: sum?.toString() }],
};

export const clones: FormOf<"clone"> = {
  read(item) {
    const [cells, twins] = [listOf(item.cells), listOf(item.cloneCells)];
    if (cells.length !== twins.length) throw new PuzzleError("bad-rule", "a clone and its twin differ in size");
    return cells.length ? [{ cells: [...cells, ...twins] }] : [];
  },
  write({ cells }, size) {
    const names = namesOf(cells, size);
    return [{ cells: names.slice(0, cells.length / 2), cloneCells: names.slice(cells.length / 2) }];
  },
};

export const quads: FormOf<"quad"> = {
  read: ({ cells, values }) => (listOf(values).length ? [{ cells, values }] : []),
  write: ({ cells, values }, size) =>
    new Set(cells).size === 4 &&
    cells.length === 4 &&
    cells.every((a) => cells.every((b) => distanceBetween(a, b, size) < 2)) && [
      { cells: namesOf(cells, size), values },
    ],
};

export const whispers: FormOf<"whisper"> = {
  read: (item, size) => linesOf(item).map((cells) => ({ cells, gap: clueOf(item) ?? Math.ceil(size / 2) })),
  write: ({ cells, gap }, size) => [{ lines: [namesOf(cells, size)], value: String(gap) }],
};

export const renbans: FormOf<"renban"> = {
  write: (rule, size) => lines().write(rule, size),
  // A loop ends on its first cell.
  read: (item) => linesOf(item).map((cells) => ({ cells: [...new Set(cells)] })),
};

export const xvs: FormOf<"xv"> = {
  read: (item) =>
    clueOf(item) === undefined
      ? []
      : [{ cells: item.cells, sum: { X: 10, V: 5 }[String(item.value).toUpperCase()] ?? item.value }],
  write: ({ cells, sum }, size) =>
    shareSide(cells, size) && [{ cells: namesOf(cells, size), value: sum === 10 ? "X" : "V" }],
};
