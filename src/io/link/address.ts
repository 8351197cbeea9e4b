// Links of f-puzzles, and those of SudokuPad that hold the same: JSON, packed by lz-string. Nothing is ever fetched.
import { PuzzleError } from "../../errors.js";
import { lzString } from "../libraries.js";

/** Characters of a payload. The library cannot be stopped, and may unpack n of them to about n² / 8. */
const MOST_PACKED = 16_000;
const MOST_UNPACKED = 2 ** 20;

/** Its group is the payload. Packed JSON begins with N, which tells a bare SudokuPad id from a word. */
const PUZZLE_LINK = /(?:f-puzzles\.com\/?\?(?:[^\s&]{0,99}&){0,9}load=|\bfpuz(?:zles)?(?=N\S{20}))([\w+/=%]*)/;

/** Other links to puzzles, and why each is not read. */
const OTHER_LINKS: [pattern: RegExp, cause: string][] = [
  [/\b(scl|ctc)N[\w+/%]{20}/, "is in SudokuPad's own form (scl or ctc), which has only drawings and no rules"],
  [/\bsudokumaker\.app\/\S/, "is in SudokuMaker's own form, which is not read"],
  [/\bpenpa-edit\/\S/, "is in Penpa's own form, which has only drawings and no rules"],
  [
    /\b(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app|tinyurl\.com)\/(?!\S*[.\d]{81})\S/,
    "only names a puzzle that is kept elsewhere, and links are never fetched",
  ],
];

/** No link is without one of these, and few other lines have any. */
const SIGN = /puz|sudoku[pm]|cryptic|penpa|tinyurl|sclN|ctcN/;

/** For each link to a puzzle on a line, a function that gives its JSON or throws `PuzzleError`. */
export function linksIn(text: string): (() => unknown)[] {
  if (!SIGN.test(text)) return [];
  return text.split(/[\s"]+|(?=https?:\/\/)/).flatMap((word) => {
    const payload = PUZZLE_LINK.exec(word)?.[1];
    if (payload !== undefined) return () => unpack(payload);
    const cause = OTHER_LINKS.find(([pattern]) => pattern.test(word))?.[1];
    return cause ? () => refuse(`${cause}: use the puzzle's f-puzzles link`) : [];
  });
}

/** Servers make one slash of two, so the second is escaped. */
export const addressOf = (json: object): string =>
  `https://sudokupad.app/fpuzzles${lzString()
    .compressToBase64(JSON.stringify(json))
    .replace(/(?<=\/)\//g, "%2F")}`;

function unpack(payload: string): unknown {
  // Mail and link shorteners may escape the escapes, and take a + for a space.
  const packed = payload
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll(" ", "+");
  if (packed.length > MOST_PACKED) refuse(`is past the limit of ${MOST_PACKED} characters`);
  const text = attempt(() => lzString().decompressFromBase64(packed)) ?? "";
  if (text.length > MOST_UNPACKED) refuse(`unpacks to more than the limit of ${MOST_UNPACKED} characters`);
  return (
    attempt(() => JSON.parse(text)) ?? refuse("cannot be unpacked: it may have been cut short, or broken across lines")
  );
}

function refuse(cause: string): never {
  throw new PuzzleError("unreadable", `this link ${cause}`);
}

function attempt<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch {
    return undefined;
  }
}
