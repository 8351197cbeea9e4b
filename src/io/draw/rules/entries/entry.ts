// What the picture knows of a type of rule, and what several entries share.
import { range, valuesUpTo } from "../../../../sudoku/rules/constraints.js";
import { bandOf } from "../../../../sudoku/rules/entries/entry.js";
import type { CheckedRule, FieldsOf, RuleType } from "../../../../sudoku/rules/types.js";
import type { Canvas } from "../../canvas.js";
import { badge } from "../dots.js";
import { type LineStyle, line } from "../lines.js";

export type Language = "en" | "ja";

/** Draws a rule, and returns what the legend says of it in each language. */
export type Drawing<Fields> = (canvas: Canvas, fields: Fields, rule: CheckedRule) => Record<Language, string>;

export type Drawings = { [Type in RuleType]: Drawing<FieldsOf<Type>> };

export function badgedLine(canvas: Canvas, cells: readonly number[], style: LineStyle, words: string): void {
  line(canvas, cells, style);
  badge(canvas, cells, words);
}

/** The low, the middle and the high values, each as `1–3`. */
export function bands({ size, symbol }: Canvas): string[] {
  return range(3).map((band) => {
    const values = valuesUpTo(size).filter((value) => bandOf(value, size) === band);
    return [...new Set([values[0], values[values.length - 1]])].map(symbol).join("–");
  });
}
