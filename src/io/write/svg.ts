// Pictures: one for each scene of each record. They make one document, whose first tag needs the size of them all, so
// nothing is written until the end.
import { type Position, PuzzleError } from "../../errors.js";
import { isInvalid } from "../../operations/operation.js";
import type { Description, Scene } from "../../operations/view.js";
import type { Board } from "../../sudoku/board.js";
import { candidatesOf } from "../../sudoku/groups.js";
import { type PencilMarks, readEntries } from "../../sudoku/player.js";
import { parseBoard, tryBoard } from "../../sudoku/read.js";
import type { Contents } from "../draw/digits.js";
import { pictureOf } from "../draw/picture.js";
import { documentOf, type Picture, wordsAlone } from "../draw/sheet.js";
import { type AnswerRecord, describe, type Format, type Layout } from "./record.js";

const MOST_PICTURES = 2000;

export function svg({ view, language }: Layout): Format {
  const described: [AnswerRecord, Description][] = [];
  let count = 0;
  return {
    empty: documentOf([]),
    spell(record) {
      const description = describe(record, view);
      count += description.scenes?.length || 1;
      if (count > MOST_PICTURES) throw new RangeError(`an SVG holds at most ${MOST_PICTURES} pictures: ask for fewer`);
      described.push([record, description]);
      return "";
    },
    foot: () => documentOf(described.flatMap((both) => picturesOf(...both, described.length > 1, language))),
  };
}

function picturesOf(
  record: AnswerRecord,
  description: Description,
  isOneOfMany: boolean,
  language: Layout["language"],
): Picture[] {
  const { origin, answer, play } = record;
  const { name, file, line } = origin;
  const { verdict = answer.status, puzzle = record.puzzle, solution } = description;
  const title = name ?? (isOneOfMany && line !== undefined ? `${file ? `${file}:` : "line "}${line}` : undefined);
  const only: Scene = isInvalid(answer)
    ? { caption: answer.error, wrong: answer.cells }
    : { caption: verdict === "unique" ? undefined : verdict };
  const scenes = description.scenes?.length ? description.scenes : [only];

  const board = tryBoard(puzzle || solution, parseBoard);
  if (board instanceof PuzzleError) return [wordsAlone({ title, caption: only.caption ?? board.message })];
  // The player's board may be what made the answer invalid.
  const { entries = solution, marks } = (!isInvalid(answer) && play) || {};
  const filled = entries === undefined ? board.cells : readEntries(entries, board);
  return Array.from(contentsOf(scenes, board, filled, marks), (contents, index) =>
    pictureOf(board, contents, { title, caption: scenes[index].caption }, language),
  );
}

/** The board as each scene finds it. Only a hidden single can be followed without the candidates. */
function* contentsOf(
  scenes: readonly Scene[],
  board: Board,
  entries: Uint8Array,
  marks?: PencilMarks,
): Generator<Contents> {
  const cellOf = ([row, column]: Position) => row * board.shape.size + column;
  const cells = board.cells.map((given, cell) => given || entries[cell]);
  const gone = Array.from(cells, () => new Set<number>());
  const isLeft = (cell: number, value: number) =>
    !gone[cell].has(value) && (!marks?.[cell]?.length || marks[cell].includes(value));
  for (const { step, isPlayed, ...pointedOut } of scenes) {
    if (!step) {
      yield { entries: cells.slice(), marks, ...pointedOut };
      continue;
    }
    const left = candidatesOf({ ...board, cells }).map((values, cell) => values.filter((value) => isLeft(cell, value)));
    const isPlain = step.technique === "hidden-single" && gone.every(({ size }) => size === 0);
    yield { entries: cells.slice(), marks: isPlain ? marks : left, step, ...pointedOut };
    if (!isPlayed) continue;
    for (const { cell, value } of step.placed) cells[cellOf(cell)] = value;
    for (const { cell, value } of step.removed) gone[cellOf(cell)].add(value);
  }
}
