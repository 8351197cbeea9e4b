// One line of a drawn grid or of a spreadsheet.
import { areCandidates, hasEmpty, isEmpty } from "../common/cells.js";
import type { Expected } from "../common/found.js";
import { splitCells } from "./sheet.js";
import { alphabetOf, countOf, isCell, isLettered } from "./words.js";

export interface Row {
  line: number;
  cells: string[];
  /** Whether its cells were set apart, as numbers are. */
  isSpaced: boolean;
  /** Its first word, and the cells after that, in case the word is a label. */
  label: string;
  labelled(): string[];
  hasGivens: boolean;
  /** Nothing but dashes, or empty fields: either a row of empty cells or a border. */
  isBare: boolean;
  title?: string;
}

export type Gap = "blank" | "border";

const NAMED_LABEL = /^\s*"?(?:r\d\d?|row ?\d\d?|\d\d?行目?)"?(?: *[,;\t]|[:| ])/i;
const NAMED_COLUMNS = /\b(c|col ?|column ?)1\W+\1 ?2\W+\1 ?3\b/i;
/** Source code round a list: the variable that it is given to, names such as `np.array`, and arguments after it. */
const CODE = [
  /^[^,]{1,80}?(=|<-) *(?=[\w.:<>! [\]]{0,60}[[({])/,
  /\b(new )?[a-z][\w.:<>]{0,40}!?(\[\])* ?(?=[[({]{2}|[[({][\w"'. ]{0,6},)/gi,
  /(?<=[\])]), *\w+ *=.*/,
];
/** From the first word, bracket or arrow on, or a rating that stands apart. */
const REMARK = /(?:\s+[[(<←–—]|[[(](?=\p{L})|(?:\s+(?:["*]|-- *)?|[,;]"?)(?![xX]{2})\p{L}{2}).*|\s{2,}\d+\.\d+\s*$/su;
/** A label, and a line to write on. */
const TO_FILL_IN = /\p{L}{3}[:\s]+[._…]{8,}\s*$/u;
const DATE = /^\s*(\d{4}([-/.])\d\d\2\d\d|\d\d([-/.])\d\d\3\d{4})([ T]\d\d?:[\d:.]+Z?)?[\s,;]*$/;
/** The largest row, of 64 numbers in quotes or nine lists of candidates, is far shorter. */
const LONGEST = 4000;

/** Like `readRow`, but a remark may follow a border, or a row of the width that the grid above still needs. */
export function readRemarkedRow(
  text: string,
  line: number,
  expected: Expected,
  dueWidth: () => number | undefined,
): Row | Gap | undefined {
  const bare = text.length > LONGEST ? text : text.replace(REMARK, "");
  const row = bare.length < text.length ? readRow(bare, line, expected) : undefined;
  if (typeof row === "object") {
    const isFirstRow = row.isSpaced && row.cells.length === (expected.size ?? 9) && hasEmpty(row.cells);
    if (row.cells.length === dueWidth() || (isFirstRow && row.hasGivens)) return row;
  }
  // A title may stand between two rulers.
  const isRuler = (row === "border" || (typeof row === "object" && row.isBare)) && bare.length >= 9;
  return isRuler && !/[-=*─]\s*$/.test(text) ? "border" : readRow(text, line, expected);
}

/** Undefined for prose. */
export function readRow(whole: string, line: number, expected: Expected): Row | Gap | undefined {
  if (whole.length > LONGEST) return undefined;
  const { size, symbols = "" } = expected;
  const text = withoutRemarks(whole, symbols);
  const fields = splitCells(text, symbols);
  if (fields) return toRow(fields, (words) => words, line, symbols);
  if (/^[\s,;]*$/.test(text)) return "blank";
  if (NAMED_COLUMNS.test(text) || TO_FILL_IN.test(text) || (DATE.test(text) && size !== 10)) return undefined;

  const words = text.match(alphabetOf(symbols).rowWord) ?? [];
  const row = toRow(words, cellsIn, line, symbols);
  if (isBorder(row, text, symbols)) return "border";
  return isRow(row, words, expected) ? row : undefined;
}

function toRow(words: string[], toCells: (words: string[]) => string[], line: number, symbols: string): Row {
  const cells = toCells(words);
  const hasGivens = !cells.every((cell) => isEmpty(cell, symbols));
  return {
    line,
    cells,
    isSpaced: cells.length === words.length,
    label: words[0],
    labelled: () => toCells(words.slice(1)),
    hasGivens,
    isBare: !hasGivens && /^([-_*]?)\1*$/.test(cells.join("")),
  };
}

/** Words are cells if they are numbers or lists of candidates, and otherwise groups of one-character cells. */
function cellsIn(words: string[]): string[] {
  if (words.length >= 9 && words.every((word) => isCell(word) || areCandidates([word]))) return words;
  // A slip such as 10 in a small grid stays one cell, so that the message can name it.
  const isSlip = words.length >= 4 && words.every(isCell) && words.filter((word) => word.length > 1).length === 1;
  return isSlip ? words : [...words.join("")];
}

/** Dashes alone may be empty cells. With joints or corners, they are a border for sure. */
function isBorder({ cells, hasGivens }: Row, text: string, symbols: string): boolean {
  if (cells.length < 3) return !hasGivens;
  const strokes = cells.filter((cell) => /^[-=~—–‾]+$/.test(cell) && !symbols.includes(cell));
  const corners = cells.filter((cell) => /^[.*o^_]$/.test(cell) && !symbols.includes(cell));
  if (strokes.length + corners.length < cells.length || strokes.length <= corners.length) return false;
  return corners.length > 0 || /[+=~—–‾─━═]/.test(text);
}

function isRow({ cells, isSpaced }: Row, words: string[], { size, symbols }: Expected): boolean {
  const { stray, empty } = alphabetOf(symbols);
  const joined = words.join("");
  const strays = joined.match(stray) ?? [];
  const { length } = cells;
  if (length < 3) return false;
  if (strays.length <= 2 && strays.length * 4 <= length) return true;
  if (words.length === 9 && areCandidates(words)) return true;
  // The first word may be a label.
  const lengths = words.slice(1).map((word) => word.length);
  const odd = Math.min(
    ...lengths.slice(0, 2).map((usual) => lengths.filter((other) => other !== usual).length),
    lengths.length,
  );
  const isEven = isSpaced || odd === 0;
  // An unknown mark for empty cells, such as ? or o, is reported rather than passed over.
  if (isEven && length === (size ?? 9) && new Set(strays).size === 1) return true;
  if ((size ?? 10) < 10 || length < 10 || !isLettered(joined) || isWording(words)) return false;
  return isEven || (odd === 1 && countOf(joined, empty) * 4 >= length);
}

/** A row has its letters in one case, and each once but for a slip. Words seldom do. */
function isWording(words: string[]): boolean {
  const letters = words.join("").match(/[a-wyz]/gi) ?? [];
  const repeats = letters.length - new Set(letters.map((letter) => letter.toLowerCase())).size;
  const hasEmptyCells = /[0._*x-]./i.test(words.join(""));
  return (repeats > 1 && !hasEmptyCells) || words.some((word) => /^[A-WYZ][a-z]{3,}\.?$/.test(word));
}

/** Players mark the cells of a pattern in a grid of candidates, as in `*68` or `68#`. */
export function withoutStars(text: string): string {
  if (!/[*#][1-9]|[1-9][*#]/.test(text)) return text;
  const bare = text.replace(/(?<![^\s|])[*#]+(?=[1-9])|(?<=[1-9])[*#]+(?![^\s|])/g, " ");
  const words = bare.match(alphabetOf().rowWord) ?? [];
  return words.length === 9 && areCandidates(words) ? bare : text;
}

/** Drops a row's own name, the code round a list, a comment, and notes beside the frame. */
function withoutRemarks(whole: string, symbols: string): string {
  const listed = /[[({]/.test(whole) ? CODE.reduce((text, code) => text.replace(code, ""), whole) : whole;
  const named = listed.replace(NAMED_LABEL, "");
  const text = symbols.includes("#") ? named : named.replace(/\s(#|\/\/).*/s, "");
  if (!/^\s*[|│]/.test(text)) return text;
  const [, first, ...rest] = text.split(/[|│]/).map((part) => part.replace(/\s/g, ""));
  const beside = rest.length > 1 ? rest[rest.length - 1] : "";
  // Some frames are open on the right, and then what follows the last bar is one more box.
  const isNote = /[a-z]{2}/i.test(beside)
    ? !/[A-W]/.test(first) || /[a-z]/.test(beside)
    : beside.length < first.length - 1;
  return beside && isNote ? text.slice(0, Math.max(text.lastIndexOf("|"), text.lastIndexOf("│")) + 1) : text;
}
