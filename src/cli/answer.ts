// What every operation's command does: input → tasks → answers → a printer.
import { StoppedError } from "../errors.js";
import { cut, HEAVY } from "../operations/batches.js";
import type { Answer, Operation, Range } from "../operations/operation.js";
import { answersTo } from "../parallel/answers.js";
import { Local } from "../parallel/runners/local.js";
import { lengthOf, puzzleAt } from "../sudoku/batch.js";
import type { Puzzle } from "../sudoku/types.js";
import { report } from "./errors.js";
import { Input, inputOf } from "./input.js";
import { isOldFile, type Write, withOutput } from "./output.js";
import { type Presentation, Printer, type PrintOptions } from "./printer.js";
import { openProgress } from "./progress.js";
import type { PuzzleFlags, ResultFlags } from "./puzzle-flags.js";
import { notify, openRunner, withRunner } from "./runner.js";
import { Summary } from "./summary.js";

/** Runs an operation on the puzzles that a command was given. `given` may be the flags themselves. */
export async function answerFiles<Options, A extends Answer>(
  operation: Operation<Options, A>,
  given: object,
  files: string[],
  flags: PuzzleFlags,
  printOptions: PrintOptions<A> = {},
): Promise<void> {
  const options = operation.check(given);
  const input = inputOf(files, flags, keepsSource(operation, flags));
  const printer = await printerOf(operation, flags, printOptions, input);
  const runner = await openRunner(flags);
  // With no worker to take a long search, this thread could not hear a signal, so it leaves them to kill it.
  const isKillable = runner instanceof Local && runner.isAlone;
  const work = (signal?: AbortSignal) =>
    printTo(flags, printer, { input, isKillable }, async (write) => {
      const question = { operation, options, signal, onParts: printer.summary.showParts };
      const stretches = answersTo(runner, input.parcels(), ({ batch }) => batch, question);
      for await (const { item, start, answers } of stretches) await printer.print(write, answers, item, start);
    });
  await (isKillable ? work() : withRunner(runner, work));
}

/** Runs an operation that takes no puzzles. If it gives up or is interrupted, what it has made by then is written. */
export async function answerRange<Options, A extends Answer>(
  operation: Operation<Options, A, Range>,
  given: object,
  range: Range,
  flags: ResultFlags,
  printOptions: PrintOptions<A> = {},
): Promise<void> {
  const options = operation.check(given);
  const printer = await printerOf(operation, flags, printOptions, range);
  const runner = await openRunner(flags);
  await withRunner(runner, async (signal) => {
    let stop: unknown;
    await printTo(flags, printer, {}, async (write) => {
      const stretches = answersTo(runner, [range], (all) => all, { operation, options, signal });
      try {
        for await (const { answers } of stretches) await printer.print(write, answers);
      } catch (error) {
        if (error !== signal.reason && !(error instanceof StoppedError)) throw error;
        stop = error;
      }
    });
    if (stop) throw stop;
  });
}

/** Writes several answers for each puzzle. That is one long search on this thread, so it needs no runner. */
export async function listFiles<A extends Answer>(
  presentation: Presentation<A>,
  list: (puzzle: Puzzle) => Iterable<A>,
  files: string[],
  flags: PuzzleFlags,
  printOptions: PrintOptions<A>,
): Promise<void> {
  const input = inputOf(files, flags, keepsSource(presentation, flags));
  const printer = await printerOf(presentation, flags, printOptions, input);
  await printTo(flags, printer, { input, isKillable: true }, async (write) => {
    for await (const parcel of input.parcels()) {
      let start = 0;
      // Each piece is written out before the next, which may begin with a slow puzzle.
      for (const piece of cut(parcel.batch, HEAVY)) {
        const lists = Array.from({ length: lengthOf(piece) }, (_, index) => list(puzzleAt(piece, index)));
        await printer.printLists(write, lists, parcel, start);
        start += lists.length;
      }
    }
  });
}

/** An input line says nothing of a puzzle that was made from it, nor of a box or symbols that the flags gave. */
const keepsSource = <A extends Answer>({ view }: Presentation<A>, { format, box, symbols }: PuzzleFlags): boolean =>
  format === "source" && !view.made && !box && !symbols;

async function printerOf<A extends Answer>(
  presentation: Presentation<A>,
  flags: ResultFlags,
  printOptions: PrintOptions<A>,
  input: Input | Range,
): Promise<Printer<A>> {
  const total = input instanceof Input ? { bytes: input.totalBytes(), input } : input;
  const summary = new Summary(presentation.statuses, await openProgress(flags.quiet), total);
  return new Printer(presentation, flags, printOptions, summary, input instanceof Input && input.count > 1);
}

/** Opens the output for `work`, and ends with the printer's last text and the summary. */
async function printTo<A extends Answer>(
  { output, quiet }: ResultFlags,
  printer: Printer<A>,
  { input, isKillable }: { input?: Input; isKillable?: boolean },
  work: (write: Write) => Promise<void>,
): Promise<void> {
  const { summary } = printer;
  const job = async (write: Write): Promise<boolean> => {
    await work(write);
    if (summary.puzzles) await write(printer.end());
    // Results with a file missing from them are no reason to lose older, whole ones.
    const keepsOld = input?.hasFailed && isOldFile(output);
    if (keepsOld) notify(`${output} is left as it was`);
    return summary.puzzles > 0 && !keepsOld;
  };
  await withOutput(output, job, { inputs: input?.paths, isKillable });
  if (!quiet && summary.puzzles) report(summary.text(input?.passedOver));
}
