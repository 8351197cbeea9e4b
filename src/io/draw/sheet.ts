// Pictures with their words, and the documents that hold them.
import { printable } from "../printable.js";
import { type Colour, element, escaped, filled, type Point, rounded, widthOf } from "./markup.js";

/** The side of the grid, whatever its size, so that words are as large beside every grid. */
export const GRID = 900;
const MARGIN = 6;
const LEADING = 1.35;
const GUTTER = 70;
const COLUMNS = 2;

/** Pixels to a unit: a grid is 143 mm wide, and two side by side fit a page. */
const SCALE = { alone: 0.6, together: 0.36 };

export interface Picture {
  /** These two are for a screen reader. */
  name: string;
  description?: string;
  viewBox: [left: number, top: number, width: number, height: number];
  body: string;
}

export interface Words {
  title?: string | undefined;
  caption?: string | undefined;
  legend?: readonly string[];
}

// Japanese has no spaces. A line may end after any of its characters, but not after an opening bracket, nor before
// closing punctuation or a small kana.
const WIDE = "\\u2e80-\\u9fff\\uff00-\\uffef";
const OPENING = "（「『【";
const CLOSING = "、。，．：；！？）」』】・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ";
const UNBROKEN = new RegExp(`[${OPENING}]{0,2}(?:[${WIDE}]|[^\\s${WIDE}]{1,24})[${CLOSING}]{0,4}\\s*`, "gu");
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Lines of at most `width` ems. */
function wrap(words: string, width: number): string[] {
  const wrapped = [""];
  for (const word of printable(words).match(UNBROKEN) ?? []) {
    const last = wrapped.length - 1;
    if (wrapped[last] && widthOf(wrapped[last] + word) > width) wrapped.push(word);
    else wrapped[last] += word;
  }
  return wrapped.map((line) => line.trim()).filter(Boolean);
}

function paragraph(words: string, top: number, size: number, colour: Colour, weight?: "bold"): [string, number] {
  const wrapped = wrap(words, (weight ? 0.92 : 1) * (GRID / size));
  const spans = wrapped.map((line, i) => element("tspan", { x: 0, y: top + size * (1 + i * LEADING) }, escaped(line)));
  // Without a language, a browser may draw kanji in their Chinese forms.
  const lang = KANA.test(words) ? "ja" : undefined;
  const style = { ...filled(colour), "font-size": size, "font-weight": weight, "text-anchor": "start", lang };
  return [spans.length > 0 ? element("text", style, spans.join(" ")) : "", wrapped.length * size * LEADING];
}

/** Puts a title above a drawing that lies within `bounds`, and a caption and a legend below it. */
export function withWords(name: string, drawing: string, bounds: [Point, Point], words: Words): Picture {
  const { title = "", caption = "", legend = [] } = words;
  let [[left, top], [right, bottom]] = bounds;
  const heading = (at: number) => paragraph(title, at, 36, "ink", "bold");
  if (title) top -= heading(0)[1] + 14;
  let body = heading(top)[0] + drawing;
  if (caption || legend.length > 0) bottom += 16;
  for (const [i, sentence] of [caption, ...legend].entries()) {
    const [markup, height] = paragraph(sentence, bottom, i === 0 ? 29 : 26, i === 0 ? "ink" : "muted");
    body += markup;
    bottom += height && height + 6;
  }
  const viewBox: Picture["viewBox"] = [
    left - MARGIN,
    top - MARGIN,
    right - left + 2 * MARGIN,
    bottom - top + 2 * MARGIN,
  ];
  return { name: title || name, description: [caption, ...legend].join(" ").trim(), viewBox, body };
}

/** For a puzzle that cannot be drawn. */
export const wordsAlone = (words: Words): Picture =>
  withWords(
    "Not a puzzle",
    "",
    [
      [0, 0],
      [GRID, 0],
    ],
    words,
  );

function framed({ name, description, viewBox, body }: Picture, place: Record<string, string | number>): string {
  const words = element("title", {}, escaped(name)) + (description ? element("desc", {}, escaped(description)) : "");
  return element("svg", { ...place, viewBox: viewBox.map(rounded).join(" ") }, words + body);
}

/** Pictures in rows, each as wide as the next. */
function sheetOf(pictures: readonly Picture[]): Picture {
  let [body, bottom] = ["", 0];
  for (let first = 0; first < pictures.length; first += COLUMNS) {
    const row = pictures.slice(first, first + COLUMNS);
    const heights = row.map(({ viewBox: [, , width, height] }) => (height * GRID) / width);
    row.forEach((picture, i) => {
      body += `\n${framed(picture, { x: i * (GRID + GUTTER), y: bottom, width: GRID, height: heights[i] })}`;
    });
    bottom += Math.max(...heights) + GUTTER;
  }
  const [width, height] = [COLUMNS * (GRID + GUTTER) - GUTTER, Math.max(bottom - GUTTER, 1)];
  return { name: `${pictures.length} pictures of sudoku`, viewBox: [0, 0, width, height], body };
}

/** One SVG document, however many pictures there are. */
export function documentOf(pictures: readonly Picture[]): string {
  const [picture, scale] = pictures.length === 1 ? [pictures[0], SCALE.alone] : [sheetOf(pictures), SCALE.together];
  const [x, y, width, height] = picture.viewBox;
  const paper = element("rect", { x, y, width, height, ...filled("paper") });
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    width: width * scale,
    height: height * scale,
    "font-family": "Helvetica, Arial, sans-serif",
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return `${framed({ ...picture, body: paper + picture.body }, root)}\n`;
}
