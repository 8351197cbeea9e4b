// The file that lets a count resume. Its format is fixed for ever: see docs/long-jobs.md.
import { createHash } from "node:crypto";
import { fsyncSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { positionName, quote } from "../../../errors.js";
import { type Counts, indicesOf, type Share } from "../../../parallel/queens.js";
import { planOf } from "../../../parallel/tasks.js";
import { queensJob } from "../../../queens/job.js";
import { Replacement } from "../../replacement.js";
import { targetOf } from "../../target.js";

const FORMAT = "gridlane-checkpoint";
const VERSION = 1;
/** Ten times the largest that is ever written. */
const MOST_BYTES = 2 ** 25;

/** The file is not one to resume from. The message gives the cause. */
export class CheckpointError extends Error {
  override readonly name = "CheckpointError";
}

type Fields = Record<string, unknown>;

/** The tasks already finished, or undefined if there is no such file. */
export function loadCheckpoint(path: string, share: Share): Counts | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new CheckpointError("not a checkpoint: it is not a regular file");
  if (stats.size > MOST_BYTES) throw new CheckpointError("not a checkpoint: it is far too large");
  const fields = parse(readFileSync(path, "utf8"));
  const { n, placed, blocked, distinct, shard, tasks } = fields;
  if (!isDeepStrictEqual({ job: { n, placed, blocked, distinct }, shard }, share)) {
    throw new CheckpointError(`the checkpoint is for another job: ${commandOf(fields)}`);
  }
  const expected = planOf(share.job).tasks;
  if (tasks !== expected) throw damaged(`this count has ${expected} tasks, not ${quote(tasks)}`);
  return readCounts(fields.counts, share);
}

/** Whenever the process dies, the file is either the old one or the new one, whole. */
export function saveCheckpoint(path: string, { job, shard }: Share, counts: Counts): void {
  const fields = {
    format: FORMAT,
    version: VERSION,
    ...job,
    shard,
    tasks: planOf(job).tasks,
    counts: Object.fromEntries([...counts].map(([index, count]) => [index, String(count)])),
  };
  const target = targetOf(path);
  if (!("file" in target)) throw new CheckpointError("not a checkpoint: it is not a regular file");
  const replacement = new Replacement(target.file);
  try {
    writeFileSync(replacement.descriptor, `${JSON.stringify({ ...fields, sha256: checksum(fields) })}\n`);
    fsyncSync(replacement.descriptor);
    replacement.commit();
  } finally {
    replacement.discard();
  }
}

/** Keys that are whole numbers always come out in rising order, so the order of `counts` in the file plays no part. */
function checksum({ n, placed, blocked, distinct, shard, tasks, counts }: Fields): string {
  const text = JSON.stringify([n, placed, blocked, distinct, shard, tasks, counts]);
  return createHash("sha256").update(text).digest("hex");
}

const damaged = (cause: string): CheckpointError => new CheckpointError(`the checkpoint is damaged: ${cause}`);

function parse(text: string): Fields {
  if (text.trim() === "") throw new CheckpointError("not a checkpoint: it is empty");
  let fields: Fields | null;
  try {
    fields = JSON.parse(text.trim());
  } catch {
    if (text.includes(FORMAT)) throw damaged("its JSON is broken or cut short");
    throw new CheckpointError("not a checkpoint: it is not JSON");
  }
  if (fields?.format !== FORMAT) throw new CheckpointError(`not a checkpoint: it lacks "format": "${FORMAT}"`);
  if (fields.version !== VERSION) {
    const found = quote(fields.version);
    throw new CheckpointError(`the checkpoint has format version ${found}, and this release reads only ${VERSION}`);
  }
  if (fields.sha256 !== checksum(fields)) throw damaged("its contents do not match its checksum");
  return fields;
}

function readCounts(entries: unknown, share: Share): Counts {
  if (typeof entries !== "object" || entries === null) throw damaged("it has no counts");
  const ours = new Set(indicesOf(share).map(String));
  const counts: Counts = new Map();
  for (const [index, count] of Object.entries(entries)) {
    if (!ours.has(index)) throw damaged(`${quote(index)} is not one of this count's tasks`);
    if (typeof count !== "string" || !/^\d+$/.test(count)) throw damaged(`task ${index} has the count ${quote(count)}`);
    counts.set(Number(index), BigInt(count));
  }
  return counts;
}

/** The command that would resume the file. */
function commandOf({ n, placed, blocked, distinct, shard }: Fields): string {
  try {
    const job = queensJob(n as number, { placed, blocked, distinct } as object);
    const [number, of] = (shard as number[]).map(Number);
    const flags = [
      job.distinct && "--distinct",
      job.placed.length > 0 && `--place ${job.placed.map(positionName)}`,
      job.blocked.length > 0 && `--block ${job.blocked.map(positionName)}`,
      of > 1 && `--shard ${number}/${of}`,
    ];
    return [`queens ${job.n} --count`, ...flags.filter(Boolean)].join(" ");
  } catch {
    throw damaged("it describes no possible count");
  }
}
