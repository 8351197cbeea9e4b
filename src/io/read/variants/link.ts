// Links of f-puzzles, and those of SudokuPad that hold the same. The puzzle is in the link: nothing is fetched.
import { PuzzleError } from "../../../errors.js";
import { lzString } from "../../libraries.js";
import { LIMITS } from "../../syntax/limits.js";

/** Its group is the payload. Packed JSON begins with N, which tells a bare SudokuPad id from a word. */
export const PUZZLE_LINK = /(?:f-puzzles\.com\/?\?(?:[^\s&]{0,99}&){0,9}load=|\bfpuz(?:zles)?(?=N\S{20}))([\w+/=%]*)/;
/** Any other link to those sites has only a short id, or a packing of its own. */
export const OTHER_LINK = /\b(f-puzzles\.com|sudokupad\.app|app\.crackingthecryptic\.com|penpa-edit|tinyurl\.com)\/\S/;

export function unpack(payload: string): unknown {
  // Mail and link shorteners may escape the escapes.
  const packed = payload.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  if (packed.length > LIMITS.link) throw refusal(`is past the limit of ${LIMITS.link} characters`);
  const text = attempt(() => lzString().decompressFromBase64(packed)) ?? "";
  if (text.length > LIMITS.line) throw refusal(`unpacks to more than the limit of ${LIMITS.line} characters`);
  const puzzle = attempt(() => JSON.parse(text));
  if (puzzle === undefined) throw refusal("cannot be unpacked: it may have been cut short, or broken across lines");
  return puzzle;
}

const refusal = (cause: string) => new PuzzleError("unreadable", `this link ${cause}`);

function attempt<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch {
    return undefined;
  }
}
