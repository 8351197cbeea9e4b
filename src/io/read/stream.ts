// Feeds a Reader from a stream, and hands on what each chunk held before asking for the next.
import { quote } from "../../errors.js";
import type { Parcel, ParcelOptions } from "./parcel.js";
import { Reader } from "./reader.js";

export { InputError } from "../syntax/limits.js";

type Chunk = string | Uint8Array;
export type Source = AsyncIterable<Chunk> | Iterable<Chunk> | ReadableStream<Chunk> | Uint8Array;

/** Not by `instanceof`, which fails for bytes from another realm, as under Jest. */
export const isChunk = (value: unknown): value is Chunk =>
  typeof value === "string" || (ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array");

/** A grid is held in case a tenth row follows, but someone who has typed nine is waiting for the answer. */
const PAUSE_MS = 250;
/** A large chunk is read in parts, and after so long a run of work the event loop has a turn, for signals and timers. */
const PART_LENGTH = 2 ** 19;
const RUN_MS = 50;

/** Throws `InputError`, after the parcels that came before the fault. */
export async function* readParcels(source: Source, options: ParcelOptions): AsyncGenerator<Parcel, void> {
  const reader = new Reader(options);
  const chunks = chunksOf(source);
  let isWaiting = false;
  let busyMs = 0;
  try {
    for (let isDone = false; !isDone; ) {
      const coming = chunks.next();
      isWaiting = true;
      if (reader.isHolding && (await pauses(coming))) {
        reader.settle();
        yield* reader.take();
      }
      const next = await coming;
      isWaiting = false;
      isDone = next.done === true;
      const start = Date.now();
      try {
        reader.push(next.done ? undefined : next.value);
      } finally {
        busyMs += Date.now() - start;
        yield* reader.take();
      }
      if (busyMs > RUN_MS && !isDone) busyMs = await new Promise((resolve) => setTimeout(resolve, 0, 0));
    }
  } finally {
    // A source that is waiting for input closes only once that arrives.
    const closing = chunks.return();
    if (isWaiting) closing.catch(() => {});
    else await closing;
  }
}

function pauses(coming: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // If this thread was busy, the input may be there already: a second timer lets it in first.
    let timer = setTimeout(() => {
      timer = setTimeout(resolve, PAUSE_MS / 2, true);
    }, PAUSE_MS / 2);
    const arrive = () => {
      clearTimeout(timer);
      resolve(false);
    };
    coming.then(arrive, arrive);
  });
}

async function* chunksOf(source: Source): AsyncGenerator<Chunk, void> {
  for await (const chunk of isChunk(source) ? [source] : "getReader" in source ? webChunks(source) : source) {
    if (!isChunk(chunk)) throw new TypeError(`expected chunks of text or bytes, not ${quote(chunk)}`);
    for (let at = 0; at < chunk.length; at += PART_LENGTH) {
      yield typeof chunk === "string" ? chunk.slice(at, at + PART_LENGTH) : chunk.subarray(at, at + PART_LENGTH);
    }
  }
}

/** Not every browser can iterate over a stream. */
async function* webChunks(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk, void> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}
