// What a board's rules mean, in words that speak of how they are drawn.
import type { Board } from "../../../sudoku/board.js";
import { Canvas } from "../canvas.js";
import { drawRule, type Language } from "./table.js";

/** A sentence for each rule, in order. Rules that are drawn alike have the same one. */
export function sentencesOf({ shape, notation, rules = [] }: Board, language: Language = "en"): string[] {
  const canvas = new Canvas(shape.size, notation);
  return rules.map((rule) => drawRule(canvas, rule, language));
}

/** Each of the sentences once. */
export const legendOf = (board: Board, language?: Language): string[] => [...new Set(sentencesOf(board, language))];
