// The files on a command line, read as puzzles. Trouble with one file is reported, and the rest are still read.

import { createReadStream, statSync } from "node:fs";
import { causeOf } from "../io/cause.js";
import { checkReadOptions } from "../io/read/api.js";
import { entriesOf, type Parcel, type ParcelOptions } from "../io/read/parcel.js";
import { InputError, readParcels, type Source } from "../io/read/stream.js";
import type { LinePuzzle, ReadOptions } from "../io/types.js";
import { Exit, raiseExit, report } from "./errors.js";
import type { InputFlags } from "./puzzle-flags.js";

/** A little under a full batch of plain lines. */
const CHUNK_BYTES = 320 * 1024;

export interface FileParcel extends Parcel {
  file: string;
}

export class Input {
  readonly paths: readonly string[];
  /** Whether some file could not be read to its end, or held no puzzle. */
  hasFailed = false;
  /** The solutions and saved games that were not read as puzzles. */
  passedOver = 0;
  readonly #options: ParcelOptions;
  /** How much has been read so far. */
  #bytes = 0;
  #puzzles = 0;

  /** `texts` are those of --puzzle. They are read first, each as a file of its own. */
  constructor(
    paths: readonly string[],
    { keepSource, ...options }: ParcelOptions = {},
    private readonly texts: readonly string[] = [],
  ) {
    this.#options = { ...checkReadOptions(options), keepSource };
    this.paths = paths.length + texts.length > 0 ? paths : ["-"];
  }

  get count(): number {
    return this.paths.length + this.texts.length;
  }

  /** Undefined unless every input is a file. */
  totalBytes(): number | undefined {
    try {
      const files = this.paths.map((path) => (path === "-" ? undefined : statSync(path)));
      return files.reduce((sum, file) => sum + (file?.isFile() ? file.size : Number.NaN), 0) || undefined;
    } catch {
      // Reading it will say what is wrong.
      return undefined;
    }
  }

  /** About how many bytes of input so many puzzles take. Reading runs ahead of answering, by minutes if they are hard. */
  bytesOf(puzzles: number): number {
    return (this.#bytes * puzzles) / this.#puzzles;
  }

  async *parcels(): AsyncGenerator<FileParcel, void> {
    for (const text of this.texts) yield* this.#read("--puzzle", [text]);
    for (const path of this.paths) yield* this.#read(path === "-" ? "<stdin>" : path, this.#chunks(path), path);
  }

  async *#read(file: string, source: Source, filename?: string): AsyncGenerator<FileParcel, void> {
    let isEmpty = true;
    try {
      for await (const parcel of readParcels(source, { ...this.#options, filename })) {
        isEmpty = false;
        this.passedOver += parcel.passedOver;
        this.#puzzles += parcel.lines.length;
        yield { ...parcel, file };
      }
      if (isEmpty) this.#fail(`${file}:1: no puzzle found`);
    } catch (error) {
      this.#fail(`${file}${error instanceof InputError ? `:${error.line}` : ""}: ${causeOf(error)}`);
    }
  }

  async *#chunks(path: string): AsyncGenerator<Uint8Array, void> {
    if (path === "-" && process.stdin.destroyed) return;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
      this.#bytes += chunk.length;
      yield chunk;
    }
  }

  #fail(message: string): void {
    this.hasFailed = true;
    report(message);
    raiseExit(Exit.refused);
  }
}

export function inputOf(files: readonly string[], flags: InputFlags, keepSource = false): Input {
  const { inputFormat: format, encoding, ignoreUnread, size, box, symbols } = flags;
  return new Input(files, { format, encoding, ignoreUnread, size, box, symbols, keepSource }, flags.puzzle);
}

export interface FileEntry {
  puzzle: LinePuzzle;
  file: string;
  line: number;
  name?: string;
}

/** All the puzzles of these files at once. Text that is nearly one is reported and left out. */
export async function readEntries(paths: readonly string[], options?: ReadOptions): Promise<FileEntry[]> {
  const entries: FileEntry[] = [];
  for await (const parcel of new Input(paths, options).parcels()) {
    for (const entry of entriesOf(parcel)) {
      if (entry.error === undefined) entries.push({ ...entry, file: parcel.file });
      else {
        report(`${parcel.file}:${entry.line}: ${entry.error}`);
        raiseExit(Exit.refused);
      }
    }
  }
  return entries;
}
