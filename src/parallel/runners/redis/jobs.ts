// Tasks and their outputs as the JSON that Redis holds. What comes out of Redis is checked before it is used.
import { createHash, randomUUID } from "node:crypto";
import manifest from "../../../../package.json" with { type: "json" };
import { quote } from "../../../errors.js";
import { sizeOf } from "../../../operations/batches.js";
import type { Range } from "../../../operations/operation.js";
import { operationNamed } from "../../../operations/table.js";
import { wholeNumber } from "../../../options.js";
import { queensJob } from "../../../queens/job.js";
import { BATCH_PUZZLES, type Batch, type PackedResults, SLOT } from "../../../sudoku/batch.js";
import { batchOf, type Output, type Task } from "../../tasks.js";

/** Releases may differ in guess counts and in their choice among solutions, so all machines must run the same one. */
export const VERSION = manifest.version;

type Fields = Record<string, unknown>;

/** A queens task always gets the same id, which is how a repeated command finds what was finished before. */
export function jobId(task: Task): string {
  if (task.kind !== "queens") return `${task.name}-${randomUUID()}`;
  const hash = createHash("sha256").update(JSON.stringify([VERSION, task.job]));
  return `queens-${task.job.n}-${hash.digest("hex").slice(0, 20)}-${task.index}`;
}

const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);

export function encodeTask(task: Task): Fields {
  const batch = batchOf(task);
  if (!batch) return { version: VERSION, ...task };
  const [others, unread, play] = [batch.others, batch.unread, batch.play].map((byIndex) => byIndex && [...byIndex]);
  return {
    version: VERSION,
    ...task,
    input: { packed: bytesOf(batch.packed).toString("latin1"), others, unread, play },
  };
}

export function decodeTask(data: unknown): Task {
  const { version, kind, job, index, name, options, input } = fieldsOf("a job", data);
  if (version !== VERSION) {
    throw new RangeError(`the job is for gridlane version ${quote(version)}, and this worker runs ${VERSION}`);
  }
  if (kind === "queens") {
    const { n, ...rest } = fieldsOf("job", job);
    return { kind, job: queensJob(n as number, rest), index: wholeNumber("index", index, 0) };
  }
  if (kind !== "operation") throw new TypeError(`unknown kind of job ${quote(kind)}`);
  const operation = operationNamed(name);
  // JSON writes an `Infinity` as null, and a bound that is left out means the same.
  const given = Object.entries(fieldsOf("options", options)).filter(([, value]) => value !== null);
  return { kind, name: operation.name, options: operation.check(Object.fromEntries(given)), input: decodeInput(input) };
}

function fieldsOf(name: string, value: unknown): Fields {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw new TypeError(`${name} must be an object, not ${quote(value)}`);
}

function decodeInput(input: unknown): Batch | Range {
  const { packed, others, unread = [], play = [], start, count } = fieldsOf("input", input);
  if (packed === undefined) {
    return { start: wholeNumber("start", start, 0), count: wholeNumber("count", count, 1, BATCH_PUZZLES) };
  }
  if (typeof packed !== "string" || packed.length % SLOT !== 0 || packed.length > BATCH_PUZZLES * SLOT) {
    throw new TypeError(`input.packed must be ${SLOT} characters for each of at most ${BATCH_PUZZLES} puzzles`);
  }
  const length = packed.length / SLOT;
  const decoded: Batch = {
    packed: latin1(packed),
    others: indexed("input.others", others, length),
    unread: indexed("input.unread", unread, length),
    play: indexed("input.play", play, length),
  };
  // The kernel trusts its input.
  for (let index = 0; index < length; index++) {
    if (decoded.others.has(index)) decoded.packed.fill(0, index * SLOT, (index + 1) * SLOT);
    else if (/[^.0-9]/.test(packed.slice(index * SLOT, (index + 1) * SLOT))) {
      throw new TypeError(`puzzle ${index + 1} of input.packed is not digits and dots`);
    }
  }
  return decoded;
}

const latin1 = (text: string): Uint8Array<ArrayBuffer> => new Uint8Array(Buffer.from(text, "latin1"));

function indexed<Value>(name: string, pairs: unknown, count: number): Map<number, Value> {
  if (!Array.isArray(pairs) || !pairs.every(Array.isArray)) throw new TypeError(`${name} must be a list of pairs`);
  return new Map(pairs.map(([index, value]) => [wholeNumber(`an index in ${name}`, index, 0, count - 1), value]));
}

export function encodeOutput(output: Output<Task>): unknown {
  if (typeof output === "bigint") return String(output);
  if (Array.isArray(output)) return output;
  const { status, guesses, solutions, others } = output;
  return {
    status: [...status],
    guesses: [...guesses],
    solutions: bytesOf(solutions).toString("latin1"),
    others: [...others],
  };
}

export function decodeOutput(task: Task, value: unknown): Output<Task> {
  const malformed = new TypeError(
    `a worker's answer to a ${task.kind === "queens" ? task.kind : task.name} job is malformed`,
  );
  if (task.kind === "queens") {
    if (typeof value !== "string" || !/^\d+$/.test(value)) throw malformed;
    return BigInt(value);
  }
  const count = sizeOf(task.input);
  const fits = (list: unknown): list is never[] => Array.isArray(list) && list.length === count;
  if (Array.isArray(value)) {
    const areAnswers = value.every((answer) => typeof answer?.status === "string");
    if (!areAnswers || value.length === 0 || value.length > count) throw malformed;
    return value;
  }
  const { status, guesses, solutions, others } = fieldsOf("an answer", value);
  if (!fits(status) || !fits(guesses) || typeof solutions !== "string" || solutions.length !== count * SLOT) {
    throw malformed;
  }
  return {
    status: Uint8Array.from(status),
    guesses: Uint32Array.from(guesses),
    solutions: latin1(solutions),
    others: indexed("an answer's others", others, count),
  } satisfies PackedResults;
}
