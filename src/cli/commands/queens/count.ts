// A queens count as a long job: --checkpoint and --shard.
import { type Command, InvalidArgumentError } from "commander";
import { causeOf } from "../../../io/cause.js";
import { type Counts, countShare, indicesOf, type Shard, type Share, WHOLE } from "../../../parallel/queens.js";
import { type QueensOptions, queensJob } from "../../../queens/job.js";
import { openProgress } from "../../progress.js";
import { addRunnerOptions, notify, openRunner, type RunnerFlags, withRunner } from "../../runner.js";
import { writesTo } from "../../target.js";

const SAVE_MS = 2000;

export interface CountFlags extends RunnerFlags {
  checkpoint?: string;
  shard?: Shard;
  output?: string;
  quiet?: boolean;
}

export function addCountOptions(command: Command): Command {
  return addRunnerOptions(command)
    .option("--checkpoint <file>", "with --count: save progress in a file, and resume from it")
    .option("--shard <I/K>", "with --count: count only the Ith of K shares, which add up to the total", parseShard);
}

function parseShard(text: string): Shard {
  const [number, of] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number);
  if (number >= 1 && number <= of) return [number, of];
  throw new InvalidArgumentError("Expected I/K with I from 1 to K, such as 3/8.");
}

/** For a command that is not a whole count. `--threads` is only a ceiling, so it is always allowed. */
export function refuseCountOptions(command: Command): void {
  const given = ["checkpoint", "shard", "redis"].find((name) => command.getOptionValue(name) !== undefined);
  if (given) throw new Error(`--${given} works only with --count, and without --limit`);
}

export async function runCount(n: number, options: QueensOptions, flags: CountFlags): Promise<bigint> {
  const share = { job: queensJob(n, options), shard: flags.shard ?? WHOLE };
  if (flags.shard && share.job.distinct) {
    throw new Error("--shard cannot be used with --distinct: a class of solutions is spread over several shares");
  }
  if (flags.checkpoint && writesTo(flags.output ?? "-", flags.checkpoint)) {
    throw new Error(`${flags.checkpoint} is both the checkpoint and the output: write to another file`);
  }
  const checkpoint = flags.checkpoint === undefined ? undefined : await openCheckpoint(flags.checkpoint, share);
  const counts = checkpoint?.counts ?? new Map();
  if (counts.size > 0 && !flags.quiet) {
    notify(`resuming ${flags.checkpoint}: ${counts.size} of ${indicesOf(share).length} tasks are done`);
  }
  const progress = await openProgress(flags.quiet);
  const runner = await openRunner(flags);
  return withRunner(runner, async (signal) => {
    const timer = checkpoint && setInterval(checkpoint.save, SAVE_MS);
    try {
      return await countShare(runner, share, counts, {
        signal,
        onProgress: ({ done, total }) => progress.update(done, total, `${done} of ${total} tasks`),
      });
    } finally {
      progress.clear();
      clearInterval(timer);
      checkpoint?.save();
    }
  });
}

async function openCheckpoint(path: string, share: Share): Promise<{ counts: Counts; save(): void }> {
  const { loadCheckpoint, saveCheckpoint } = await import("./checkpoint.js");
  if (path === "") throw new Error("--checkpoint needs the name of a file");
  let counts: Counts;
  try {
    counts = loadCheckpoint(path, share) ?? new Map();
    // A file that cannot be written should be found out now, rather than hours from now.
    if (counts.size === 0 || counts.size < indicesOf(share).length) saveCheckpoint(path, share, counts);
  } catch (cause) {
    throw new Error(`${path}: ${causeOf(cause)}`, { cause });
  }

  let saved = counts.size;
  let failing = false;
  const save = (): void => {
    if (counts.size === saved) return;
    try {
      saveCheckpoint(path, share, counts);
      [saved, failing] = [counts.size, false];
    } catch (error) {
      // A full disk is no reason to throw away the work held in memory.
      if (!failing) notify(`cannot save ${path}: ${causeOf(error)}. The count goes on, and saving will be tried again`);
      failing = true;
    }
  };
  return { counts, save };
}
