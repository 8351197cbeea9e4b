// Any operation, through any runner: items → pieces → tasks → answers, in order.
import { cut, sizeOf, slice } from "../operations/batches.js";
import {
  type Answer,
  type Answers,
  countOf,
  listOf,
  type Operation,
  type Range,
  type Split,
} from "../operations/operation.js";
import { BATCH_PUZZLES, type Batch } from "../sudoku/batch.js";
import type { Runner } from "./runners/runner.js";
import { type Source, schedule } from "./schedule.js";
import { sendablePart } from "./sendable.js";
import type { Progress } from "./types.js";

/** Where one puzzle may take long, even a short batch is cut into this many pieces for each thread. */
const PIECES_A_THREAD = 4;
/** There too, the first pieces have only this many puzzles, until their pace is known. */
const FIRST_LOAD = 4;

export interface Question<Options, A extends Answer, Input extends Batch | Range> {
  operation: Operation<Options, A, Input>;
  /** As `operation.check` returned them. */
  options: Options;
  signal?: AbortSignal;
  /** Hears of the parts of a puzzle that was split. */
  onParts?(progress: Progress): void;
}

/** The answers to an item's puzzles from the one at `start` on. */
export interface Stretch<Item, A> {
  item: Item;
  start: number;
  answers: Answers<A>;
}

/** What a task gave, and the tasks for the puzzles that it had no time for. */
interface Attempt<A, Input> {
  input: Input;
  answers: Answers<A>;
  rest: Promise<Attempt<A, Input>>[];
}

/** Yields every answer, in order, each as soon as it and those before it are known. */
export async function* answersTo<Item, Options, A extends Answer, Input extends Batch | Range>(
  runner: Runner,
  items: Source<Item>,
  inputOf: (item: Item) => Input,
  { operation, options, signal, onParts }: Question<Options, A, Input>,
): AsyncGenerator<Stretch<Item, A>, void> {
  const most = operation.perTask(options);
  const mayBeSlow = most < BATCH_PUZZLES;
  // Pieces follow the pace of the work. If many ended early, the rest of the first would wait behind that of all the others.
  let pace = mayBeSlow ? Math.min(most, FIRST_LOAD) : most;

  async function* pieces(): AsyncGenerator<{ item: Item; start: number; input: Input; load: number }, void> {
    for await (const item of items) {
      const whole = inputOf(item);
      const share = Math.ceil(sizeOf(whole) / (PIECES_A_THREAD * runner.width));
      for (let start = 0; start < sizeOf(whole); ) {
        const load = mayBeSlow ? Math.min(pace, share) : most;
        const [input] = cut(whole, load, start);
        yield { item, start, input, load };
        start += sizeOf(input);
      }
    }
  }

  async function firstAttempt({ input, load }: { input: Input; load: number }, stop: AbortSignal) {
    const first = await attempt(input, stop);
    const share = countOf(first.answers) / sizeOf(input);
    pace = share < 1 ? Math.ceil(load * share) : Math.min(most, Math.max(pace, load * 2));
    return first;
  }

  async function run(input: Input, options: Options, stop: AbortSignal): Promise<Answers<A>> {
    const { sendable, refused } = sendablePart(input);
    const task = { kind: "operation", name: operation.name, options: options as object, input: sendable } as const;
    const answers = await runner.run(task, stop);
    return (refused.size ? listOf(answers).map((answer, index) => refused.get(index) ?? answer) : answers) as A[];
  }

  async function attempt(input: Input, stop: AbortSignal): Promise<Attempt<A, Input>> {
    const answers = await run(input, options, stop);
    const done = countOf(answers);
    const rest = Array.from(cut(input, done, done), (piece) => attempt(piece, stop));
    // Each is awaited in its turn, unless an earlier one fails.
    for (const later of rest) later.catch(() => {});
    return { input, answers, rest };
  }

  async function* inOrder({ input, answers, rest }: Attempt<A, Input>): AsyncGenerator<Answers<A>, void> {
    if (!operation.split) yield answers;
    else yield* withSplitsJoined(input, listOf(answers));
    for (const later of rest) yield* inOrder(await later);
  }

  /** The answers before a puzzle that is split do not wait for its parts. */
  async function* withSplitsJoined(input: Input, answers: A[]): AsyncGenerator<A[], void> {
    let from = 0;
    for (const [index, answer] of answers.entries()) {
      const split = operation.split?.(answer, options);
      if (!split) continue;
      if (index > from) yield answers.slice(from, index);
      yield [await answerInParts(slice(input, index, index + 1), split)];
      from = index + 1;
    }
    if (from < answers.length) yield answers.slice(from);
  }

  async function answerInParts(puzzle: Input, { parts, join }: Split<Options, A>): Promise<A> {
    const found: A[] = [];
    const start = (part: Options, stop: AbortSignal) => run(puzzle, part, stop);
    onParts?.({ done: 0, total: parts.length });
    for await (const [, answers] of schedule(runner, parts, start, { inOrder: true, signal })) {
      found.push(...listOf(answers));
      onParts?.({ done: found.length, total: parts.length });
      const whole = join(found);
      if (whole) return whole;
    }
    throw new Error(`the parts of ${operation.name} make no answer`);
  }

  const attempts = schedule(runner, pieces(), firstAttempt, { inOrder: true, signal });
  for await (const [piece, first] of attempts) {
    for await (const answers of inOrder(first)) {
      yield { item: piece.item, start: piece.start, answers };
      piece.start += countOf(answers);
    }
  }
}
