import { PuzzleError } from "../errors.js";
import { cluesIn } from "../generator/drop.js";
import { type Change, searchesFor, visitNeighbours } from "../generator/neighbours.js";
import { checkKeys, wholeNumber } from "../options.js";
import { type Board, spell } from "../sudoku/board.js";
import { DIGITS } from "../sudoku/notation.js";
import type { Puzzle } from "../sudoku/types.js";
import { canonical } from "./canonical.js";
import { classicLine } from "./classic.js";
import { eachBoard, type Invalid, type Operation, valid } from "./operation.js";
import { checkedBoard } from "./unread.js";

const KEYS = ["remove", "add"];
const CELLS = 81;
/** No unique 9×9 has fewer. */
const FEWEST_CLUES = 17;
/** For one puzzle: about half an hour. */
const MOST_SEARCHES = 20_000_000;
/** For one puzzle: about 250 MB. */
const MOST_NEIGHBOURS = 1_000_000;

export interface NeighbourOptions {
  /** How many clues to take away. The default is 1. */
  remove?: number | undefined;
  /** How many clues to add after that. The default is 1. */
  add?: number | undefined;
}

type NeighboursAnswer = { status: "valid"; neighbours: string[] } | Invalid;

/**
 * The unique puzzles that come from a 9×9 by taking clues away and then adding some: one for each canonical form, less
 * the puzzle's own. Throws `RangeError` or `PuzzleError` for a request that is too large.
 */
export function neighbours(puzzle: Puzzle, options: NeighbourOptions = {}): string[] {
  checkKeys(options, KEYS);
  const change = changeOf(options);
  return neighboursOf(checkedBoard(puzzle), change);
}

/** What `neighbours` returns or throws for this answer. */
export const neighboursIn = (answer: NeighboursAnswer): string[] => valid(answer).neighbours;

function changeOf({ remove = 1, add = 1 }: NeighbourOptions): Change {
  const change = { remove: wholeNumber("remove", remove, 0, CELLS), add: wholeNumber("add", add, 0, CELLS) };
  if (searchesFor(Math.max(FEWEST_CLUES, remove), change) > MOST_SEARCHES) {
    throw new RangeError(tooMany(`removing ${remove} clues and adding ${add}`, `${MOST_SEARCHES} searches a puzzle`));
  }
  return change;
}

const tooMany = (request: string, limit: string): string =>
  `${request} is past the limit of ${limit}; change fewer clues at a time, and repeat`;

function neighboursOf(board: Board, change: Change): string[] {
  const own = canonical(classicLine(board, "neighbours"));
  const clues = cluesIn(board.cells);
  const refuse = (limit: string) =>
    new PuzzleError(
      "unsupported-size",
      tooMany(`removing ${change.remove} of ${clues} clues and adding ${change.add}`, limit),
    );
  if (searchesFor(clues, change) > MOST_SEARCHES) throw refuse(`${MOST_SEARCHES} searches`);
  const forms = new Set([own]);
  const found: string[] = [];
  visitNeighbours(board.cells.slice(), change, (cells) => {
    const line = spell(cells, DIGITS);
    const form = canonical(line);
    if (forms.has(form)) return;
    forms.add(form);
    if (found.push(line) > MOST_NEIGHBOURS) throw refuse(`${MOST_NEIGHBOURS} neighbours`);
  });
  return found;
}

export const neighboursOperation: Operation<Change, NeighboursAnswer> = {
  name: "neighbours",
  keys: KEYS,
  check: changeOf,
  perTask: ({ remove, add }) => (remove + add > 2 ? 1 : 16),
  run: (batch, change) => eachBoard(batch, (board) => ({ status: "valid", neighbours: neighboursOf(board, change) })),
  statuses: { valid: 0 },
  view: {
    fields: {},
    madeMany: (answer) => (answer.status === "valid" ? answer.neighbours : undefined),
    line: (_, puzzle) => puzzle,
    describe: (_, puzzle) => ({ verdict: "a neighbour", puzzle }),
  },
};
