// A job is a generator. What it yields is posted to the page. Jobs import the readers and the pool only when they
// need them, as those are large.
import { backend } from "gridlane";
import * as board from "./board/jobs.js";
import { convert, makeBook } from "./collections/convert.js";
import { collect } from "./collections/jobs.js";
import * as play from "./play/jobs.js";
import * as queens from "./queens/jobs.js";
import * as race from "./race/jobs.js";

function* whichBackend(): Generator<ReturnType<typeof backend>> {
  yield backend();
}

const jobs = { whichBackend, ...play, ...board, collect, convert, makeBook, ...race, ...queens };

export type Jobs = typeof jobs;
export type Reply = { kind: "update"; value: unknown } | { kind: "end" } | { kind: "error"; message: string };

const reply = (message: Reply): void => postMessage(message);

self.onmessage = async ({ data }: MessageEvent<{ name: keyof Jobs; args: unknown[] }>) => {
  try {
    const job = jobs[data.name] as (...args: unknown[]) => Iterable<unknown> | AsyncIterable<unknown>;
    for await (const value of job(...data.args)) reply({ kind: "update", value });
    reply({ kind: "end" });
  } catch (error) {
    reply({ kind: "error", message: error instanceof Error ? error.message : String(error) });
  }
};
