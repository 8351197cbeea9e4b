import { candidates, type Generated, type GenerateOptions, generateMany, type Puzzle } from "gridlane";
import type { Entry, LinePuzzle } from "gridlane/io";
import type { Pool } from "gridlane/pool";
import { disguised } from "../puzzles.js";
import { isAboutUnread } from "../words/advice.js";
import { type Report, Reporter } from "./report.js";

const CHUNK_BYTES = 2 ** 16;
const SAMPLE = { originals: 1000, solve: 100_000, rate: 2000, distinct: 50_000 };
/** A batch of new puzzles grows until it takes this long. */
const BATCH_MS = 250;

type Answer = { status: string; error?: string; level?: string; canonical?: string | undefined };

const TASKS = {
  solve: (pool: Pool, puzzles: AsyncIterable<Puzzle>): AsyncIterable<Answer> => pool.solveStream(puzzles),
  rate: (pool: Pool, puzzles: AsyncIterable<Puzzle>): AsyncIterable<Answer> => pool.rateStream(puzzles),
  distinct: (pool: Pool, puzzles: AsyncIterable<Puzzle>): AsyncIterable<Answer> => pool.canonicalStream(puzzles),
};

const TROUBLES: Record<string, string | undefined> = {
  unsolvable: "it has no solution",
  multiple: "it has more than one solution",
};

export interface Reading {
  ignoreUnread?: boolean;
  /** It is only for the files named in `encoded`, as it would garble those that are UTF-8. */
  encoding?: string | undefined;
  encoded?: string[];
}

export type Order =
  | { task: keyof typeof TASKS; files: File[] | "sample"; reading?: Reading }
  | { task: "generate"; count: number; options: GenerateOptions };

export async function* collect(order: Order): AsyncGenerator<Report> {
  const { createPool } = await import("gridlane/pool");
  const pool = createPool();
  try {
    if (order.task === "generate") yield* makePuzzles(pool, order.count, order.options);
    else
      yield* answerFiles(
        pool,
        order.task,
        order.files === "sample" ? [sample(SAMPLE[order.task])] : order.files,
        order.reading,
      );
  } finally {
    await pool.close();
  }
}

/** Each puzzle comes many times in disguise, so that every task has something to find. */
function sample(count: number): File {
  const originals = generateMany(SAMPLE.originals, { seed: "sample" });
  const lines = Array.from({ length: count }, (_, i) => `${disguised(originals[i % originals.length].puzzle)}\n`);
  return new File([lines.join("")], "sample.txt");
}

/** A killer's cages and a jigsaw's regions come beside the grid, and a record needs them as part of its puzzle. */
function withRules({ puzzle: grid, rules, regions, ...rest }: Generated) {
  return { ...rest, puzzle: rules || regions ? { grid, rules, regions } : grid };
}

async function* makePuzzles(pool: Pool, count: number, options: GenerateOptions) {
  const reporter = new Reporter();
  let { seed } = options;
  for (let index = 0, batch = pool.threads; index < count; ) {
    const start = performance.now();
    const made = await pool.generateMany(Math.min(batch, count - index), { ...options, seed, index });
    for (const record of made) reporter.add("made", withRules(record));
    [seed, index] = [made[0].seed, index + made.length];
    if (performance.now() - start < BATCH_MS) batch *= 2;
    yield reporter.take(index / count);
  }
}

/** What is the same in all copies of a puzzle. Only a plain 9×9 has a canonical form, so others must match exactly. */
function formOf(puzzle: LinePuzzle, { canonical, error = "" }: Answer): string | undefined {
  if (canonical || isAboutUnread(error)) return canonical;
  try {
    // It throws for a puzzle that is at fault itself.
    candidates(puzzle);
    return JSON.stringify(puzzle);
  } catch {
    return undefined;
  }
}

/** Streams the files through a reader and the pool, so that none is ever in memory whole. */
async function* answerFiles(pool: Pool, task: keyof typeof TASKS, files: File[], reading?: Reading) {
  const { readPuzzles } = await import("gridlane/io");
  const reporter = new Reporter();
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  /** Entries that the pool has not answered yet, by their place in the stream. */
  const waiting = new Map<number, Entry & { file: string }>();
  const forms = new Set<string>();
  let [bytesRead, asked, answered] = [0, 0, 0];

  async function* chunks(file: File): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      const slice = file.slice(at, at + CHUNK_BYTES);
      bytesRead += slice.size;
      yield new Uint8Array(await slice.arrayBuffer());
    }
  }

  async function* puzzles(): AsyncGenerator<Puzzle> {
    for (const file of files) {
      const before = asked;
      const encoding = reading?.encoded?.includes(file.name) ? reading.encoding : undefined;
      const options = { filename: file.name, encoding, ignoreUnread: reading?.ignoreUnread };
      try {
        for await (const entry of readPuzzles(chunks(file), options)) {
          waiting.set(asked++, Object.assign(entry, { file: file.name }));
          // An unreadable entry goes through as an empty puzzle, which keeps its place in the order.
          yield entry.puzzle ?? "";
        }
        if (asked === before) reporter.trouble(file.name, undefined, "it holds no puzzles");
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        reporter.trouble(file.name, undefined, "it cannot be opened: it may be a folder, or have been moved");
      }
    }
  }

  for await (const answer of TASKS[task](pool, puzzles())) {
    const entry = waiting.get(answered) as Entry & { file: string };
    waiting.delete(answered++);
    const form = task === "distinct" && entry.puzzle ? formOf(entry.puzzle, answer) : undefined;
    if (form === undefined) {
      const record: Answer = Object.assign(entry, entry.error === undefined ? answer : { status: "invalid" });
      const { status, level, error = TROUBLES[status] } = record;
      if (error) reporter.trouble(entry.file, entry, error);
      reporter.add(level ?? status, task === "distinct" ? undefined : record);
    } else if (forms.has(form)) reporter.add("repeated");
    else {
      forms.add(form);
      reporter.add("kept", { ...entry, status: "valid" });
    }
    if (reporter.isDue) yield reporter.take((bytesRead / bytes) * (answered / asked));
  }
  yield reporter.take(1);
}
