import { auto } from "../engines/auto.js";
import { solveBatch, solveList } from "../engines/batch.js";
import { type Engine, type Settings, solvesInBulk } from "../engines/engine.js";
import { engineNamed } from "../engines/table.js";
import { bound, checkKeys, flag } from "../options.js";
import {
  BATCH_PUZZLES,
  type Batch,
  type PackedResults,
  puzzleAt,
  resultAt,
  Status,
  unpackResults,
} from "../sudoku/batch.js";
import { partsOf } from "../sudoku/read.js";
import type { Puzzle, Result, SolveOptions } from "../sudoku/types.js";
import { checkList, cut, HEAVY, snapshot, weightOf } from "./batches.js";
import type { Operation } from "./operation.js";
import { packedLines, SOLVE_VIEW } from "./solve-view.js";
import { checkedResult } from "./unread.js";

const KEYS = ["first", "maxGuesses"];
/** The wide search ends each list with its lanes half empty, so lists are as long as it takes. */
const LIST_PUZZLES = 8192;
const SLOW_TASK_PUZZLES = 1024;

/** Solves one puzzle and, unless `first` is set, checks it for a second solution. A bad puzzle is `invalid`. */
export function solve(puzzle: Puzzle, options: SolveOptions = {}): Result {
  const settings = solveSettings(options);
  return checkedResult(puzzle, solveList([puzzle], settings, auto)[0], settings.maxGuesses);
}

/** One result for each puzzle, in order. Quicker than calling `solve` for each. */
export function solveMany(puzzles: Iterable<Puzzle>, options: SolveOptions = {}): Result[] {
  return solveAll(puzzles, solveSettings(options), auto);
}

export function solveSettings(options: SolveOptions): Settings {
  checkKeys(options, KEYS);
  return { first: flag("first", options.first), maxGuesses: bound("maxGuesses", options.maxGuesses) };
}

export function solveAll(puzzles: Iterable<Puzzle>, settings: Settings, engine: Engine): Result[] {
  checkList(puzzles);
  const results: Result[][] = [];
  const waiting: Puzzle[] = [];
  const flush = (): void => {
    const list = waiting.splice(0);
    const solved = solveList(list, settings, engine);
    for (let index = 0; index < list.length; index++) {
      if (typeof list[index] !== "string")
        solved[index] = checkedResult(list[index], solved[index], settings.maxGuesses);
    }
    results.push(solved);
  };
  for (const puzzle of puzzles) if (waiting.push(snapshot(puzzle)) === LIST_PUZZLES) flush();
  flush();
  return ([] as Result[]).concat(...results);
}

export const solveOperation: Operation<Settings & { strategy: string }, Result> = {
  name: "solve",
  keys: KEYS,
  check({ first, maxGuesses, strategy = "auto" }: SolveOptions & { strategy?: string }) {
    engineNamed(strategy);
    return { ...solveSettings({ first, maxGuesses }), strategy };
  },
  perTask: ({ strategy }) => (solvesInBulk(engineNamed(strategy)) ? BATCH_PUZZLES : SLOW_TASK_PUZZLES),
  run(batch, { strategy, ...settings }) {
    const engine = engineNamed(strategy);
    if (!solvesInBulk(engine)) return solveLazily(cut(batch, 1), settings, engine);
    const maySlow = [...batch.others.values()].some((puzzle) => weightOf(puzzle) >= HEAVY);
    return maySlow ? solveLazily(cut(batch, HEAVY), settings, engine) : solveChecked(batch, settings, engine);
  },
  statuses: { unique: 0, solved: 0, multiple: 0, unsolvable: 1, stopped: 1 },
  view: SOLVE_VIEW,
  packedLines,
};

function* solveLazily(pieces: Iterable<Batch>, settings: Settings, engine: Engine): Generator<Result, void> {
  for (const piece of pieces) yield* unpackResults(solveChecked(piece, settings, engine));
}

function solveChecked(batch: Batch, settings: Settings, engine: Engine): PackedResults {
  const results = solveBatch(batch, settings, engine);
  const check = (index: number): void => {
    const result = resultAt(results, index);
    const checked = checkedResult(puzzleAt(batch, index), result, settings.maxGuesses);
    if (checked === result) return;
    results.others.set(index, checked);
    results.status[index] = Status.elsewhere;
  };
  for (const [index, puzzle] of batch.others) if (partsOf(puzzle).unread) check(index);
  // Every row of a table may have an unread column, so those that are sure to pass stay packed.
  batch.unread?.forEach(({ solution }, index) => {
    if (results.status[index] !== Status.unique || solution !== undefined) check(index);
  });
  return results;
}
