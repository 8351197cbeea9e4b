// bytes → lines → the format's reader → parcels. Plain 81-character lines go straight from bytes to the parcel,
// and a JSON, YAML or XML document goes on as text, with no splitting into lines.
import { quote } from "../../errors.js";
import { SLOT, slotText } from "../../sudoku/batch.js";
import { concat, decode, NO_BYTES, refuseBinary, Transcoder } from "../syntax/encoding.js";
import { LIMITS, NoPuzzleError, tooLong } from "../syntax/limits.js";
import { unknownLayout } from "./common/found.js";
import { Sequencer } from "./common/sequencer.js";
import { Detector } from "./detect.js";
import { Packer, type Parcel, type ParcelOptions } from "./parcel.js";

const LF = 0x0a;
const CR = 0x0d;
/** The bytes that tell a binary file. */
const HEAD = 4096;
const isLineEnd = (byte: number): boolean => byte === LF || byte === CR;
const isAscii = (byte: number): boolean => byte < 0x80;

/** Where the chunks are cut never changes what is read. `push` may throw `InputError`. */
export class Reader {
  readonly #transcoder: Transcoder;
  readonly #packer: Packer;
  readonly #sequencer: Sequencer;
  readonly #format: Detector;
  /** The start of a line whose end has not come yet. */
  #pieces: Uint8Array[] = [];
  #pieceBytes = 0;
  #line = 0;
  #endedInCr = false;
  readonly #nextLine = () => this.#format.document?.nextLine ?? this.#line + 1;

  constructor(options: ParcelOptions) {
    this.#transcoder = new Transcoder(options.encoding);
    this.#packer = new Packer(options);
    this.#sequencer = new Sequencer(this.#packer);
    this.#format = new Detector(this.#sequencer, options);
  }

  /** With no chunk, the input has ended. */
  push(chunk?: string | Uint8Array): void {
    try {
      this.#read(this.#transcoder.push(chunk ?? NO_BYTES, chunk === undefined));
      if (chunk === undefined) this.#end();
      else this.#sequencer.endChunk();
    } catch (error) {
      this.settle();
      throw error;
    }
  }

  #end(): void {
    if (this.#pieceBytes) this.#readLine(NO_BYTES);
    this.#format.end();
    this.#sequencer.release();
    this.#packer.end();
    const { opening } = this.#format;
    if (this.#packer.isEmpty && opening)
      throw new NoPuzzleError(`no puzzle found, and ${unknownLayout(quote(opening)).error}`, 1);
  }

  get isHolding(): boolean {
    return this.#pieceBytes === 0 && (this.#format.reader?.isHolding || this.#sequencer.isHolding);
  }

  /** Hands over the puzzles that were held only in case more of them followed. */
  settle(): void {
    this.#format.reader?.settle?.();
    if (!this.#format.reader?.isHolding) this.#sequencer.release();
  }

  take(): Parcel[] {
    return this.#packer.take();
  }

  #read(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    if (this.#line === 0 && this.#pieceBytes < HEAD && !this.#format.document)
      refuseBinary(concat([...this.#pieces, bytes.subarray(0, HEAD)]));
    const start = this.#endedInCr && bytes[0] === LF ? 1 : 0;
    this.#endedInCr = bytes[bytes.length - 1] === CR;
    let rest = bytes.subarray(this.#readLines(bytes, start));
    if (this.#format.document) rest = this.#readText(rest);
    // A copy, since the caller may fill its buffer again.
    if (rest.length) this.#pieces.push(new Uint8Array(rest));
    this.#pieceBytes += rest.length;
  }

  /** Returns where it stopped: at a line that has not ended, or because the input is a document. */
  #readLines(bytes: Uint8Array, from: number): number {
    const format = this.#format;
    let start = from;
    while (start < bytes.length && !format.document) {
      if (this.#pieceBytes === 0 && format.reader?.isAtRest && this.#sequencer.isAtRest && this.#packer.takesPlain)
        start = this.#readPlain(bytes, start);
      let end = start;
      while (end < bytes.length && !isLineEnd(bytes[end])) end++;
      const length = this.#pieceBytes + end - start;
      if (length > LIMITS.line && !format.reader) {
        const head = concat([...this.#pieces, bytes.subarray(start, end)]).subarray(0, LIMITS.line);
        format.chooseBy(new TextDecoder().decode(head), this.#line + 1);
        continue;
      }
      const longest = format.reader?.longestLine ?? LIMITS.line;
      if (length > longest) throw tooLong("this line", longest, this.#line + 1);
      if (end === bytes.length) break;
      this.#readLine(bytes.subarray(start, end));
      start = afterLine(bytes, end);
    }
    return start;
  }

  #readLine(last: Uint8Array): void {
    this.#format.line(decode(this.#joined(last), this.#nextLine), ++this.#line);
  }

  /** The fast path. Returns the start of the first line that is not plain. */
  #readPlain(bytes: Uint8Array, from: number): number {
    if (!isLineEnd(bytes[from + SLOT])) return from;
    this.#sequencer.release();
    const packer = this.#packer;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let start = from;
    let last = -1;
    while (
      start + SLOT < bytes.length &&
      isLineEnd(bytes[start + SLOT]) &&
      packer.addPlain(view, start, this.#line + 1)
    ) {
      this.#line++;
      last = start;
      start = afterLine(bytes, start + SLOT);
    }
    if (last >= 0) this.#sequencer.passed({ cells: slotText(bytes.subarray(last), 0), line: this.#line });
    return start;
  }

  /** Hands over whole lines, or most of a very long one, and returns the bytes left. */
  #readText(bytes: Uint8Array): Uint8Array {
    const end = bytes.findLastIndex(this.#pieceBytes + bytes.length > LIMITS.line ? isAscii : isLineEnd) + 1;
    const text = end > 0 && decode(this.#joined(bytes.subarray(0, end)), this.#nextLine);
    if (text) this.#format.write(text.replace(/\r\n?/g, "\n"));
    else if (this.#pieceBytes > LIMITS.whole) throw tooLong("a word of this file", LIMITS.whole, this.#line + 1);
    return bytes.subarray(end);
  }

  /** Takes the pieces that were kept, with `last` after them. */
  #joined(last: Uint8Array): Uint8Array {
    if (this.#pieceBytes === 0) return last;
    this.#pieceBytes = 0;
    return concat([...this.#pieces.splice(0), last]);
  }
}

const afterLine = (bytes: Uint8Array, end: number): number =>
  end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
