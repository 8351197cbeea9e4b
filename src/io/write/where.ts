// --where: a field, a comparison and a value. It is parsed, never run.
import { PuzzleError, quote } from "../../errors.js";
import type { Answer } from "../../operations/operation.js";
import type { FieldKind } from "../../operations/view.js";
import { isPlainLine, parseBoard, tryBoard } from "../../sudoku/read.js";
import { puzzleFields } from "./fields.js";
import type { AnswerRecord, Layout } from "./record.js";

const TEST = /^\s*(\w+)\s*(<=|>=|!=|==|=|<|>)\s*([^<>=\s].*?)\s*$/s;
const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;
const ZERO = 0x30;

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

interface Field {
  kind: FieldKind;
  read(record: AnswerRecord): unknown;
}

const ofAnswer = (name: string, kind: FieldKind): Field => ({
  kind,
  read: ({ answer }) => answer[name as keyof Answer],
});

const SHARED_FIELDS: Record<string, Field> = {
  clues: { kind: "number", read: cluesIn },
  puzzle: { kind: "text", read: ({ puzzle }) => puzzleFields(puzzle).puzzle },
  line: { kind: "number", read: ({ origin }) => origin.line },
  name: { kind: "text", read: ({ origin }) => origin.name },
  file: { kind: "text", read: ({ origin }) => origin.file },
  code: ofAnswer("code", "text"),
};

/** A record that lacks the field passes only `!=`. Throws for a test that could never be meant. */
export function parseWhere(
  text: string,
  { view, absent }: Layout,
  statuses: readonly string[],
): (record: AnswerRecord) => boolean {
  const refuse = (cause: string) => new Error(`--where ${quote(text)}: ${cause}`);
  const [, name, operator, given] = TEST.exec(text) ?? [];
  if (!name) throw refuse("expected a field, one of = != < <= > >=, and a value, in quotes for the shell: 'clues<22'");
  const own = Object.entries({ ...view.fields, status: [...statuses, "invalid"] });
  const fields = new Map([
    ...Object.entries(SHARED_FIELDS),
    ...own.map(([key, kind]) => [key, ofAnswer(key, kind)] as const),
  ]);
  for (const key of absent) fields.delete(key);
  const field = fields.get(name);
  if (!field) {
    const cause = absent.includes(name) ? `under these flags no result has ${name}` : `unknown field ${quote(name)}`;
    throw refuse(`${cause}: expected ${[...fields.keys()].join(", ")}`);
  }

  const { kind, read } = field;
  const isOrder = /[<>]/.test(operator);
  if (kind === "data") throw refuse(`${name} is not a single value, so it cannot be tested`);
  if (kind === "text" && !isOrder) {
    const value = name === "puzzle" ? puzzleFields(given).puzzle : given;
    return (record) => (read(record)?.toString() === value) === (operator !== "!=");
  }

  // A name is compared by its place among the choices.
  const choices = kind === "flag" ? ["false", "true"] : typeof kind === "string" ? undefined : kind;
  const isBounded = view.bounds?.includes(name);
  if (choices && !choices.includes(given)) throw refuse(`${name} is one of ${choices.join(", ")}`);
  if (choices && isOrder && !isBounded) throw refuse(`${name} has no order: use = or !=`);
  if (!choices && !NUMBER.test(given)) throw refuse(`${isOrder ? operator : name} needs a number, such as 22 or 7.5`);
  const rankOf = (value: unknown): number => {
    if (kind === "flag") return Number(String(value) === "true");
    return choices && value !== undefined ? choices.indexOf(String(value)) : Number(value);
  };
  const [compare, wanted, greatest] = [COMPARISONS[operator], rankOf(given), (choices?.length ?? Infinity) - 1];
  return (record) => {
    const found = rankOf(read(record));
    if (!isBounded || !("atLeast" in record.answer && record.answer.atLeast)) return compare(found, wanted);
    // A lower bound passes only if every value from it upwards would. These three values decide that.
    return [found, Math.max(found, wanted), greatest].every((value) => compare(value, wanted));
  };
}

function cluesIn({ puzzle }: AnswerRecord): number | undefined {
  let clues = 0;
  if (isPlainLine(puzzle)) {
    // A dot comes before 0 in ASCII.
    for (let cell = 0; cell < puzzle.length; cell++) if (puzzle.charCodeAt(cell) > ZERO) clues++;
    return clues;
  }
  const board = tryBoard(puzzle, parseBoard);
  return board instanceof PuzzleError ? undefined : board.cells.filter(Boolean).length;
}
