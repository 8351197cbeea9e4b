// The one table of f-puzzles' keys: the type of rule that each stands for, its form, its sentence and its drawing.
// The meanings are those of dclamage's SudokuSolver and SudokuVariantSolverJS.
import type { FieldsOf, NumberedRule, RuleType } from "../../sudoku/rules/types.js";
import { circle, type Drawing, diamond, endsOf, line, outline, square, text } from "./drawings.js";
import {
  area,
  arrows,
  cages,
  clones,
  dots,
  extremes,
  type Form,
  flag,
  type Json,
  lines,
  linesOf,
  littleKillers,
  negative,
  outside,
  parity,
  quads,
  renbans,
  whispers,
  xvs,
} from "./forms.js";

export interface Key extends Form<NumberedRule> {
  type: RuleType;
  /** For a link's prose. */
  sentence: string;
  /** For the keys that SudokuPad does not draw. By `name`, SudokuSolver's script for f-puzzles knows whose drawings they are. */
  drawn?: [name: string, draw: (item: Json) => Drawing[]];
}

const key = <Type extends RuleType>(type: Type, sentence: string, form: Form<FieldsOf<Type>>, drawn?: Key["drawn"]) =>
  ({ ...form, type, sentence, drawn }) as Key;

const drawnLine = (name: string, colour: string, more?: (cells: string[], item: Json) => Drawing[]): Key["drawn"] => [
  name,
  (item) => linesOf(item).flatMap((cells) => [line(cells, colour), ...(more?.(cells, item) ?? [])]),
];

const drawnClue = (name: string, frame: (cell: string) => Drawing): Key["drawn"] => [
  name,
  ({ cell, value }) => [frame(cell as string), text([cell as string], value)],
];

const drawnArea = (name: string, colour: string): Key["drawn"] => [
  name,
  ({ cells }) => [outline(cells as string[], undefined, colour)],
];

/** The kinds listed under `negative` are flags of their own here, such as `negative xv`. */
const table = (): Record<string, Key> => ({
  "diagonal+": key("diagonal", "No digit repeats on a marked diagonal.", flag({ direction: "up" })),
  "diagonal-": key("diagonal", "No digit repeats on a marked diagonal.", flag({ direction: "down" })),
  antiknight: key("anti-knight", "Cells a knight's move apart differ.", flag()),
  antiking: key("anti-king", "Cells that touch at a corner differ.", flag()),
  disjointgroups: key("disjoint-groups", "Cells at the same place in their boxes differ.", flag()),
  nonconsecutive: key("all-differences-given", "Cells that share a side with no dot do not differ by 1.", {
    ...flag(),
    write: ({ values = [1] }) => `${values}` === "1" && [{}],
  }),
  "negative difference": key("all-differences-given", "All possible white dots are given.", negative("difference", 1)),
  "negative ratio": key("all-ratios-given", "All possible black dots are given.", negative("ratio", 2)),
  "negative xv": key("all-xv-given", "Cells that share a side with no X or V add up to neither 10 nor 5.", flag()),

  killercage: key("cage", "No digit repeats in a dashed cage, and its number is their sum.", cages),
  extraregion: key("distinct", "No digit repeats in a grey outlined area.", area()),
  littlekillersum: key("sum", "A number with an arrow is the sum of the diagonal that it points along.", littleKillers),
  odd: key("candidates", "A grey disc holds an odd digit.", parity(1)),
  even: key("candidates", "A grey square holds an even digit.", parity(0)),
  quadruple: key("quad", "The digits in a small circle are all in the four cells around it.", quads),
  clone: key("clone", "Grey areas of one shape hold the same digits in the same places.", clones),
  minimum: key(
    "minimum",
    "A grey cell with arrows that point in is lower than the cells that they come from.",
    extremes("minimum"),
  ),
  maximum: key(
    "maximum",
    "A grey cell with arrows that point out is higher than the cells that they point at.",
    extremes("maximum"),
  ),
  rowindexer: key(
    "indexing",
    "A digit X in a blue cell puts that cell's row number in row X of its column.",
    area({ direction: "row" }),
    drawnArea("Row Indexer", "#4AA8F0"),
  ),
  columnindexer: key(
    "indexing",
    "A digit X in a red cell puts that cell's column number in column X of its row.",
    area({ direction: "column" }),
    drawnArea("Column Indexer", "#E0607A"),
  ),
  boxindexer: key(
    "indexing",
    "A digit X in a green cell puts that cell's place in its box at the box's Xth place.",
    area({ direction: "box" }),
    drawnArea("Box Indexer", "#4CC46F"),
  ),

  thermometer: key("thermo", "Digits rise along a grey thermometer, from the bulb.", lines()),
  palindrome: key("palindrome", "A grey line reads the same from either end.", lines()),
  betweenline: key("between", "Digits on a thin line that joins two circles lie between theirs.", lines(2)),
  arrow: key("arrow", "Digits on an arrow add up to the number in its circle or pill.", arrows),
  slowthermometer: key(
    "slow-thermo",
    "Digits rise or stay level along a blue thermometer, from the bulb.",
    lines(),
    drawnLine("Slow Thermometer", "#8FB2F0", ([bulb]) => [circle(bulb, "#8FB2F0")]),
  ),
  renban: key(
    "renban",
    "A violet line holds a run of consecutive digits, in any order.",
    renbans,
    drawnLine("Renban", "#D08AF0"),
  ),
  whispers: key(
    "whisper",
    "Neighbours on a green line differ by its number or more.",
    whispers,
    drawnLine("German Whispers", "#6CDC7F", (cells, { value }) => [text(cells.slice(0, 2), value, 0.4)]),
  ),
  regionsumline: key(
    "region-sum",
    "A sky-blue line has the same sum on each visit to a box.",
    lines(),
    drawnLine("Region Sum Line", "#4AC8F8"),
  ),
  entropicline: key(
    "entropic",
    "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
    lines(),
    drawnLine("Entropic Line", "#FFC49C"),
  ),
  modularline: key(
    "modular",
    "Any three cells in a row on a teal line leave different remainders when divided by 3.",
    lines(1, () => ({ value: 3 })),
    drawnLine("Modular Line", "#3CB8B0"),
  ),
  nabner: key(
    "nabner",
    "Any two digits on a yellow line differ by 2 or more.",
    lines(),
    drawnLine("Nabner", "#E8D050"),
  ),
  zipperline: key(
    "zipper",
    "On a lavender line, digits equally far from the middle have one sum. A digit in the middle is that sum.",
    lines(),
    drawnLine("Zipper Line", "#C8B8F0"),
  ),
  doublearrow: key(
    "double-arrow",
    "Digits on a pink line add up to what its two circles do.",
    lines(3),
    drawnLine("Double Arrow", "#F090B8", (cells) => endsOf(cells).map((end) => circle(end, "#F090B8"))),
  ),
  lockout: key(
    "lockout",
    "Two joined diamonds differ by half the grid's size, rounded down, or more. The digits between are below both or above both.",
    lines(2, (size) => ({ gap: size >> 1 })),
    drawnLine("Lockout", "#B0C0E8", (cells) => endsOf(cells).map((end) => diamond(end, "#3050C0"))),
  ),

  difference: key("difference", "Digits across a white dot differ by its number, or by 1 if it has none.", dots(1)),
  ratio: key(
    "ratio",
    "Across a black dot, one digit is the other times its number, or times 2 if it has none.",
    dots(2),
  ),
  xv: key("xv", "Digits across an X add up to 10, and across a V to 5.", xvs),

  sandwichsum: key(
    "sandwich",
    "A plain number outside is the sum between its line's lowest and highest digit.",
    outside("sum"),
  ),
  xsum: key(
    "x-sum",
    "A circled number outside is the sum of its line's first X digits, where X is the first.",
    outside("sum"),
    drawnClue("X Sum", circle),
  ),
  skyscraper: key(
    "skyscraper",
    "A boxed number outside counts the digits that exceed all before them.",
    outside("count"),
    drawnClue("Skyscraper", square),
  ),
});

export const KEYS: ReadonlyMap<string, Key> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.entries(/* @__PURE__ */ table()),
);

export const USUAL_SENTENCE = "Normal sudoku rules apply.";
export const MARKS_SENTENCE = "A cell with small digits holds one of them.";
