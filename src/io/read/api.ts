import { PuzzleError, quote } from "../../errors.js";
import { checkKeys, wholeNumber } from "../../options.js";
import { givenNotation } from "../../sudoku/notation.js";
import { MAX_SIZE, MIN_SIZE, shapeOf } from "../../sudoku/shape.js";
import { decoderFor } from "../syntax/encoding.js";
import { InputError, NoPuzzleError } from "../syntax/limits.js";
import { impliedSize } from "./common/found.js";
import { entriesOf } from "./parcel.js";
import { Reader } from "./reader.js";
import { isChunk, readParcels, type Source } from "./stream.js";
import { type Entry, INPUT_FORMATS, type ReadOptions } from "./types.js";

/** Every puzzle in a file's text or bytes, in order. Bad input gives entries with `error`, and never throws. */
export function parsePuzzles(text: string | Uint8Array, options: ReadOptions = {}): Entry[] {
  if (!isChunk(text)) {
    throw new TypeError(`expected text or a Uint8Array, not ${quote(text)}`);
  }
  const reader = new Reader(checkReadOptions(options));
  let last: Entry[] = [];
  try {
    reader.push(text);
    reader.push();
  } catch (error) {
    last = unreadable(error);
  }
  return reader.take().flatMap(entriesOf).concat(last);
}

/** The same entries as `parsePuzzles`, from a stream, each as soon as it is read. */
export function readPuzzles(source: Source, options: ReadOptions = {}): AsyncGenerator<Entry, void> {
  if (![Symbol.asyncIterator, Symbol.iterator, "getReader"].some((key) => key in Object(source))) {
    throw new TypeError(`expected a stream of text or bytes, not ${quote(source)}`);
  }
  return streamEntries(source, checkReadOptions(options));
}

async function* streamEntries(source: Source, options: ReadOptions): AsyncGenerator<Entry, void> {
  try {
    for await (const parcel of readParcels(source, options)) yield* entriesOf(parcel);
  } catch (error) {
    yield* unreadable(error);
  }
}

function unreadable(error: unknown): Entry[] {
  if (!(error instanceof InputError)) throw error;
  return error instanceof NoPuzzleError
    ? []
    : [{ error: error.message, code: "unreadable", cells: [], line: error.line }];
}

/** Options that no puzzle could meet are refused at once, rather than once for each puzzle. */
export function checkReadOptions(options: ReadOptions): ReadOptions {
  checkKeys(options, ["format", "filename", "size", "box", "symbols", "encoding", "ignoreUnread"]);
  const { format, filename, size, box, symbols, encoding, ignoreUnread } = options;
  if (typeof (ignoreUnread ?? false) !== "boolean")
    throw new TypeError(`ignoreUnread must be true or false, not ${quote(ignoreUnread)}`);
  if (format !== undefined && !INPUT_FORMATS.includes(format)) {
    throw new RangeError(`unknown format ${quote(format)}: expected ${INPUT_FORMATS.join(", ")}`);
  }
  for (const [name, value] of Object.entries({ filename, symbols, encoding })) {
    if (value !== undefined && typeof value !== "string")
      throw new TypeError(`${name} must be text, not ${quote(value)}`);
  }
  if (encoding !== undefined) decoderFor(encoding);
  const side = size === undefined ? (impliedSize(options) ?? 9) : wholeNumber("size", size, MIN_SIZE, MAX_SIZE);
  try {
    shapeOf(side * side, box);
    if (symbols !== undefined) givenNotation(symbols, side);
  } catch (cause) {
    throw cause instanceof PuzzleError ? new RangeError(cause.message, { cause }) : cause;
  }
  return { format, filename, size, box: box && [box[0], box[1]], symbols, encoding, ignoreUnread };
}
