// A book: pages of puzzles, and then pages of their solutions, as one HTML file.
import { quote } from "../../errors.js";
import { checkKeys } from "../../options.js";
import { element, escaped, rounded } from "../draw/markup.js";
import { pictureOf } from "../draw/picture.js";
import { legendOf } from "../draw/rules/legend.js";
import { documentOf } from "../draw/sheet.js";
import {
  ARRANGEMENTS,
  type Arrangement,
  gridSide,
  legendsFit,
  PAPERS,
  type Paper,
  type PerPage,
  solutionsArrangement,
  styleSheet,
} from "./layout.js";
import { type BookPuzzle, type Checked, checked } from "./puzzles.js";
import { type BookLanguage, WORDS } from "./words.js";

export interface BookOptions {
  /** It heads every page. */
  title?: string | undefined;
  /** 4 by default. */
  perPage?: PerPage | undefined;
  /** `"a4"` by default. */
  paper?: Paper | undefined;
  /** Of the levels, the legends and the headings. `"en"` by default. */
  language?: BookLanguage | undefined;
}

/** A browser takes minutes to lay out many more. */
export const MOST_PUZZLES = 2000;

interface Figure {
  number: number;
  caption: string;
  svg: string;
  legend: string;
}

interface Page {
  heading: string;
  arrangement: Arrangement;
  figures: Figure[];
}

/** One HTML file, laid out in pages. Throws a `PuzzleError` that names the first puzzle that is not unique. */
export function drawBook(puzzles: Iterable<BookPuzzle>, options: BookOptions = {}): string {
  checkKeys(options, ["title", "perPage", "paper", "language"]);
  const perPage = choice("perPage", options.perPage ?? 4, ARRANGEMENTS);
  const paper = choice("paper", options.paper ?? "a4", PAPERS);
  const language = choice("language", options.language ?? "en", WORDS);
  const { title = WORDS[language].title } = options;
  if (typeof title !== "string") throw new TypeError(`title must be text, not ${quote(title)}`);

  const all = listOf(puzzles).map(checked);
  const largest = Math.max(...all.map(({ board }) => board.shape.size));
  const pages = [
    ...pagesOf(
      paper,
      "",
      ARRANGEMENTS[perPage],
      all.map((puzzle) => puzzleFigure(puzzle, language)),
    ),
    ...pagesOf(paper, WORDS[language].solutions, solutionsArrangement(largest), all.map(solutionFigure)),
  ];
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<title>${escaped(title)}</title>
<style>${styleSheet(paper)}</style>
${pages.map((page, index) => pageHtml(page, index + 1, title, paper)).join("\n")}
</html>
`;
}

function choice<Key extends string | number>(name: string, value: Key, table: Record<Key, unknown>): Key {
  if (Object.hasOwn(table, value)) return value;
  throw new RangeError(`${name} must be one of ${Object.keys(table).join(", ")}, not ${quote(value)}`);
}

function listOf(puzzles: Iterable<BookPuzzle>): BookPuzzle[] {
  if (typeof puzzles !== "object" || !puzzles?.[Symbol.iterator]) {
    throw new TypeError(`puzzles must be a list, not ${quote(puzzles)}`);
  }
  const list: BookPuzzle[] = [];
  for (const puzzle of puzzles) {
    if (list.push(puzzle) > MOST_PUZZLES) throw new RangeError(`a book holds at most ${MOST_PUZZLES} puzzles`);
  }
  if (list.length === 0) throw new RangeError("a book needs at least one puzzle");
  return list;
}

const span = (kind: string, words: string | undefined): string =>
  words ? element("span", { class: kind }, escaped(words)) : "";

function puzzleFigure({ number, name, board, level }: Checked, language: BookLanguage): Figure {
  return {
    number,
    caption: `${span("name", name)}${span("level", level && WORDS[language].levels[level])}`,
    // The legend is set as HTML at the foot of the page, which the browser wraps by the rules of its language.
    svg: documentOf([pictureOf(board, {}, { legend: [] })]),
    legend: legendOf(board, language).join(language === "ja" ? "" : " "),
  };
}

/** At this size, cages and lines would only crowd the digits. */
function solutionFigure({ number, name, board: { rules, ...board }, solution }: Checked): Figure {
  const svg = documentOf([pictureOf(board, { entries: solution }, {})]);
  return { number, caption: span("name", name), svg, legend: "" };
}

/** A page takes fewer figures than it has places for only if their legends would crowd them. */
function pagesOf(paper: Paper, heading: string, arrangement: Arrangement, figures: Figure[]): Page[] {
  const pages: Figure[][] = [];
  for (const figure of figures) {
    const last = pages.at(-1);
    const hasPlace = last && last.length < arrangement[0] * arrangement[1];
    if (hasPlace && legendsFit(paper, [...legendsOf([...last, figure]).keys()])) last.push(figure);
    else pages.push([figure]);
  }
  return pages.map((onPage) => ({ heading, arrangement, figures: onPage }));
}

/** Each different legend, and the numbers of the puzzles that have it. */
function legendsOf(figures: Figure[]): Map<string, number[]> {
  const legends = new Map<string, number[]>();
  for (const { legend, number } of figures) if (legend) legends.set(legend, [...(legends.get(legend) ?? []), number]);
  return legends;
}

function pageHtml({ heading, arrangement, figures }: Page, pageNumber: number, title: string, paper: Paper): string {
  const side = gridSide(paper, arrangement, [...legendsOf(figures).keys()]);
  const slots = figures.map(
    ({ number, caption, svg }) =>
      `<div class="slot"><figure><figcaption><b>${number}</b>${caption}</figcaption>${svg}</figure></div>\n`,
  );
  const legends = [...legendsOf(figures)].map(
    ([legend, numbers]) => `<p class="legend"><b>${numbers.join(", ")}</b> ${escaped(legend)}</p>\n`,
  );
  return `<section class="page">
<header>${title && `<h1>${escaped(title)}</h1>`}${heading && `<h2>${heading}</h2>`}</header>
<div class="grids" style="--columns: ${arrangement[0]}; --rows: ${arrangement[1]}; --side: ${rounded(side)}mm">
${slots.join("")}</div>
${legends.join("")}<footer>${pageNumber}</footer>
</section>`;
}
