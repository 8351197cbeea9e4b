// From any chunk to UTF-8, and from that to text. Nothing is guessed: other bytes are refused.
import { quote } from "../../errors.js";
import { fileKinds } from "../libraries.js";
import { InputError } from "./limits.js";

const encoder = /* @__PURE__ */ new TextEncoder();
const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true });
export const NO_BYTES = /* @__PURE__ */ new Uint8Array(0);
/** UTF-8 never has this byte. */
const NOT_UTF8 = 0xff;

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Throws `RangeError` for an encoding that this host does not know. */
export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding.replace(/^cp932$/i, "shift_jis"));
  } catch (cause) {
    const examples = "utf-8, utf-16le, windows-1252 or shift_jis";
    throw new RangeError(`unknown encoding ${quote(encoding)}: expected a name such as ${examples}`, { cause });
  }
}

/** Turns strings, UTF-16 with its mark, and a named encoding into UTF-8, wherever the chunks were cut. */
export class Transcoder {
  /** The first byte, until a second one tells whether it begins a byte-order mark. */
  #head: Uint8Array | undefined = NO_BYTES;
  #decoder: TextDecoder | undefined;
  #halfPair = "";

  constructor(private readonly encoding = "utf-8") {}

  push(chunk: string | Uint8Array, isLast = false): Uint8Array {
    if (typeof chunk === "string") {
      const text = this.#halfPair + chunk;
      this.#halfPair = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      return encoder.encode(this.#halfPair ? text.slice(0, -1) : text);
    }
    const bytes = this.#head?.length ? concat([this.#head, chunk]) : chunk;
    if (this.#head) {
      this.#head = bytes.length < 2 && !isLast ? Uint8Array.from(bytes) : undefined;
      if (this.#head) return NO_BYTES;
      const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[bytes.subarray(0, 2).join()];
      const decoder = decoderFor(marked ?? this.encoding);
      if (decoder.encoding !== "utf-8") this.#decoder = decoder;
    }
    if (!this.#decoder) return bytes;
    const text = this.#decoder.decode(bytes, { stream: !isLast });
    const encoded = encoder.encode(text);
    // Bytes that the encoding lacks stay invalid, so that they are refused once their line is known.
    if (text.includes("\ufffd")) encoded[encoder.encode(text.split("\ufffd", 1)[0]).length] = NOT_UTF8;
    return encoded;
  }
}

/** One line or several. Throws `InputError` for what is not text: `lineOf` gives the number of the first. */
export function decode(bytes: Uint8Array, lineOf: () => number): string {
  try {
    if (!bytes.includes(0)) return utf8.decode(bytes);
  } catch {
    // The refusal below names the line.
  }
  const [before] = new TextDecoder().decode(bytes).split(/[\0\ufffd]/, 1);
  const advice = "save the file as UTF-8, or name its encoding with --encoding, such as windows-1252 or shift_jis";
  const line = lineOf() + before.split(/\r\n?|\n/).length - 1;
  throw new InputError(`this line has a NUL byte, or is not in the expected encoding: ${advice}`, line);
}

/** Refuses a picture, an archive or the like by its first bytes, and names its kind. */
export function refuseBinary(head: Uint8Array): void {
  if (!head.includes(0) && String.fromCharCode(...head.subarray(0, 5)) !== "%PDF-") return;
  const [kind] = fileKinds().filetypeinfo(head);
  // Text can begin as these do.
  if (!kind || /^(txt|xml|mpeg)$/.test(kind.typename)) return;
  const advice = "unpack an archive, save a spreadsheet as CSV, or type in the puzzle of a picture";
  throw new InputError(`this is a binary file (${[kind.typename, kind.mime ?? []].flat().join(", ")}): ${advice}`, 1);
}
