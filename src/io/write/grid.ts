// For people: a heading, and a drawing. A drawing alone cannot be read back with its box, symbols, marks, regions or
// rules. So a puzzle that has any of those is written on a line of its own, and its drawing is a comment.
import { PuzzleError } from "../../errors.js";
import { isInvalid } from "../../operations/operation.js";
import type { Board } from "../../sudoku/board.js";
import { parseBoard, tryBoard } from "../../sudoku/read.js";
import { printable } from "../printable.js";
import { cellsOf, puzzleFields } from "./fields.js";
import { type AnswerRecord, describe, type Format, type Layout } from "./record.js";
import { drawText } from "./text-drawing.js";
import { WholeLines } from "./whole-lines.js";

const comment = (text: string): string => `# ${printable(text)}`;

export function grid({ view }: Layout): Format {
  const wholeLines = new WholeLines();
  return {
    between: "\n",
    spell(record) {
      const { verdict = record.answer.status, puzzle, solution, lines = [] } = describe(record, view);
      // A program's record may have a solution and no puzzle.
      const fields = puzzleFields(puzzle || solution);
      const board = tryBoard(puzzle || solution, parseBoard);
      const isRepeat = record.continues && solution !== undefined;
      const text = isRepeat ? [] : [comment(heading(record, verdict))];
      if (!(board instanceof PuzzleError)) {
        const drawing = drawText(solution === undefined ? cellTexts(board) : cellsOf(solution), board.shape);
        if (wholeLines.isBare(fields) && !board.marks) text.push(...drawing);
        else text.push(...(isRepeat ? [] : [`${wholeLines.of(fields)}`]), ...drawing.map(comment));
      }
      return `${[...text, ...lines.map(comment)].join("\n")}\n`;
    },
  };
}

function heading({ origin: { name, file, line }, answer }: AnswerRecord, verdict: string): string {
  const place = line === undefined ? file : file ? `${file}:${line}` : `line ${line}`;
  return [name ?? place, verdict, isInvalid(answer) && answer.error].filter(Boolean).join(": ");
}

/** Each cell's given or pencil marks. */
function cellTexts({ cells, marks, notation: { symbols } }: Board): string[] {
  const marked = (cell: number) => marks && symbols.filter((_, index) => (marks[cell] >> index) & 1).join("");
  return Array.from(cells, (value, cell) => symbols[value - 1] ?? (marked(cell) || "."));
}
