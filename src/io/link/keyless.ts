// Rules that no key can say. Each goes as a drawing and a sentence, which a person can follow and other programs cannot.
import type { FieldsOf, NumberedRule, RuleType } from "../../sudoku/rules/types.js";
import { cluePlace, distanceBetween, namesOf, stepBetween } from "./cells.js";
import { circle, type Drawing, diamond, line, outline, text } from "./drawings.js";

interface Described {
  sentence: string;
  drawings: Drawing[];
}

interface Pen {
  size: number;
  /** The rule's cells as a sentence lists them. */
  list(cells: readonly number[]): string;
  /** Draws a lettered line or outline. The sentence names it and its cells, so it is exact where drawings overlap. */
  line(meaning: string): Described;
  area(meaning: string): Described;
  /** Draws a clue outside the grid. */
  clue(words: string, sentence: string): Described;
}

const LINE_COLOURS = ["#F08A8A", "#D8A860", "#A0B860", "#90A0B8"];

const undrawn = (sentence: string): Described => ({ sentence, drawings: [] });

const DESCRIPTIONS: { [Type in RuleType]?: (rule: FieldsOf<Type>, pen: Pen) => Described } = {
  "non-consecutive": () => undrawn("Cells that share a side never differ by 1, even across a dot."),
  "all-differences-given": ({ values = [1] }) =>
    undrawn(`Cells that share a side with no dot do not differ by ${values.join(" or ")}.`),
  "all-ratios-given": ({ values = [2] }) =>
    undrawn(`Across a side with no dot, neither digit is ${values.join(" or ")} times the other.`),
  "global-entropy": () => undrawn("Every 2×2 square holds a low, a middle and a high digit."),

  sum: ({ sum }, pen) => pen.area(`the digits add up to ${sum}, and may repeat`),
  quad: ({ values }, pen) => pen.area(`it holds ${values.join(", ")}`),
  "contain-exact": ({ values }, pen) =>
    pen.area(`it holds each of ${values.join(", ")} exactly as often as it is listed`),
  minimum: (_, pen) => pen.area("each cell is lower than those outside it that share a side with the cell"),
  maximum: (_, pen) => pen.area("each cell is higher than those outside it that share a side with the cell"),
  difference: ({ value }, pen) => pen.area(`the two digits differ by ${value}`),
  ratio: ({ value }, pen) => pen.area(`one digit is ${value} times the other`),
  xv: ({ sum }, pen) => pen.area(`the two digits add up to ${sum}`),
  "counting-circles": ({ cells }, { size, list }) => ({
    sentence: `A digit in one of the circles at ${list(cells)} says how many of them hold it.`,
    drawings: namesOf(cells, size).map((cell) => circle(cell)),
  }),
  "same-values"({ cells, count }, { size, list }) {
    const length = cells.length / count;
    const runs = Array.from({ length: count }, (_, run) => cells.slice(run * length, (run + 1) * length));
    return {
      sentence: `These outlines, marked ≡, hold the same digits in any order: ${runs.map(list).join("; ")}.`,
      drawings: runs.map((run) => outline(namesOf(run, size), "≡")),
    };
  },
  greater({ cells }, pen) {
    if (distanceBetween(cells[0], cells[1], pen.size) > 1)
      return pen.area("the first digit is greater than the second");
    const [down, right] = stepBetween(cells[0], cells[1], pen.size);
    const sign = down ? (down > 0 ? "∨" : "∧") : right > 0 ? ">" : "<";
    return {
      sentence: "An inequality sign points at the smaller digit.",
      drawings: [text(namesOf(cells, pen.size), sign)],
    };
  },

  parity: (_, pen) => pen.line("odd and even digits take turns"),
  modular: ({ value }, pen) =>
    pen.line(`any ${value} cells in a row leave different remainders when divided by ${value}`),
  lockout: ({ gap }, pen) =>
    pen.line(`the ends differ by ${gap} or more, and the digits between are below both or above both`),
  arrow: ({ circle: pill }, pen) => pen.line(`the digits add up to the number that reads ${pen.list(pill)}`),
  "sum-line": ({ sum, loop }, pen) =>
    pen.line(`${loop ? "closed into a loop, " : ""}it can be cut into runs that each add up to ${sum}`),
  lunchbox: ({ sum }, pen) =>
    pen.line(`no digit repeats, and those between the lowest and the highest add up to ${sum}`),
  pairs: ({ pairs, all }, pen) =>
    pen.line(
      `each digit and ${all ? "every later one" : "the next"} are one of ${pairs.map((pair) => pair.join("→")).join(", ")}`,
    ),

  "numbered-room": ({ value }, pen) =>
    pen.clue(`${value}`, "A digit in a diamond outside is its line's Xth, where X is the first."),
  "hidden-skyscraper": ({ value }, pen) =>
    pen.clue(
      `h${value}`,
      "A digit in a diamond outside, after an h, is the first in its line that is lower than an earlier one.",
    ),
};

/** `index` counts the puzzle's keyless rules, and gives this one its letter. */
export function describe(rule: NumberedRule, size: number, index: number): Described {
  const cells = "cells" in rule ? rule.cells : [];
  const names = namesOf(cells, size);
  const letter = (10 + (index % 26)).toString(36).toUpperCase() + (index < 26 ? "" : Math.floor(index / 26) + 1);
  const list = (some: readonly number[]) => namesOf(some, size).join(", ").toLowerCase();
  const pen: Pen = {
    size,
    list,
    line: (meaning) => ({
      sentence: `Line ${letter} (${list(cells)}): ${meaning}.`,
      drawings: [line(names, LINE_COLOURS[index % LINE_COLOURS.length]), text(names.slice(0, 2), letter, 0.4)],
    }),
    area: (meaning) => ({
      sentence: `Outline ${letter} (${list(cells)}): ${meaning}.`,
      drawings: [outline(names, letter)],
    }),
    clue: (words, sentence) => ({
      sentence,
      drawings: [diamond(cluePlace(cells, size)), text([cluePlace(cells, size)], words, 0.5)],
    }),
  };
  // Every other type has a key for each of its rules.
  return (DESCRIPTIONS[rule.type] as (rule: NumberedRule, pen: Pen) => Described)(rule, pen);
}
