// Where results go: a stream such as standard output, or a file that is replaced only once it is whole.
import * as fs from "node:fs";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { causeOf } from "../io/cause.js";
import { clearProgress } from "./progress.js";
import { Replacement } from "./replacement.js";
import { untilInterrupted } from "./signals.js";
import { targetOf, writesTo } from "./target.js";

/** Resolves once the data has been taken, so that a slow reader slows the writer. Signals are heard meanwhile. */
export type Write = (data: string | Uint8Array) => Promise<void>;

const PIECE_CHARACTERS = 2 ** 16;
const PIECE_MS = 20;

interface Options {
  /** Files that must not be written to. `-` is standard input. */
  inputs?: readonly string[];
  /** The job leaves Ctrl-C to kill the process outright. Its temporary file must then leave no trace. */
  isKillable?: boolean;
}

/**
 * Runs `job` with a way to write to `path`, or to standard output if there is none. If `job` throws, or returns
 * `false`, an old file stays as it was.
 */
export async function withOutput(
  path = "-",
  job: (write: Write) => Promise<unknown>,
  { inputs = [], isKillable = false }: Options = {},
): Promise<void> {
  if (inputs.some((input) => writesTo(path, input === "-" ? 0 : input))) {
    throw new Error(`${path === "-" ? "standard output" : path} is also an input: write to another file`);
  }
  const attempt = async <Value>(step: () => Value | Promise<Value>): Promise<Value> => {
    try {
      return await step();
    } catch (cause) {
      // A reader that has seen enough (`| head`) is no fault.
      if ((cause as NodeJS.ErrnoException).code === "EPIPE") process.exit();
      throw new Error(`cannot write ${path === "-" ? "the results" : path}: ${causeOf(cause)}`, { cause });
    }
  };
  const runInto = (descriptor: number) => job((data) => attempt(() => writeTo(descriptor, data)));

  const target = path === "-" ? { descriptor: 1 } : await attempt(() => targetOf(path));
  if ("descriptor" in target) await runInto(target.descriptor);
  // Opened off this thread, since a named pipe waits for its reader.
  else if ("stream" in target) await runInto(await attempt(() => promisify(fs.open)(target.stream, "a")));
  else {
    const replacement = await attempt(() => new Replacement(target.file));
    if (isKillable) await attempt(() => replacement.unlink());
    if ((await runInto(replacement.descriptor)) !== false)
      await untilInterrupted(() => attempt(() => replacement.commit()));
  }
}

/** Whether there is a file that `withOutput` would replace. */
export const isOldFile = (path = "-"): boolean => path !== "-" && fs.existsSync(path) && "file" in targetOf(path);

async function writeTo(descriptor: number, data: string | Uint8Array): Promise<void> {
  const standard = descriptor === 1 ? process.stdout : descriptor === 2 && process.stderr;
  // Node's stream serves a terminal, a pipe or a connection. For a file it would lose what a full disk cuts off.
  if (standard && "connect" in standard) {
    if (standard.isTTY && data.length > 0) clearProgress();
    await new Promise((done, fail) => standard.write(data, (error) => (error ? fail(error) : done(undefined))));
  } else {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    for (let at = 0; at < bytes.length; ) at += await writeSome(descriptor, bytes.subarray(at));
  }
  await nextTurn();
}

/** A pipe that is shared with standard output does not wait for room, but says that it has none. */
function writeSome(descriptor: number, bytes: Uint8Array): Promise<number> {
  return new Promise((done, fail) => {
    fs.write(descriptor, bytes, (error, count) => {
      if (error?.code === "EAGAIN") done(sleep(1, 0));
      else if (error) fail(error);
      else done(count);
    });
  });
}

/** Writes a lazy sequence in large pieces, yet never holds one back for long. */
export async function writeAll(write: Write, texts: Iterable<string>): Promise<void> {
  let piece = "";
  // The first text goes out alone, in case the second is long in coming.
  let due = 0;
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE_CHARACTERS && performance.now() < due) continue;
    await write(piece);
    piece = "";
    due = performance.now() + PIECE_MS;
  }
  if (piece) await write(piece);
}
