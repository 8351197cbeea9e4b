// What a book says, in each language. The Japanese is model-written.
import type { Level } from "../../techniques/levels.js";

export interface Words {
  /** For a book that is given none. */
  title: string;
  solutions: string;
  levels: Record<Level, string>;
}

export const WORDS = {
  en: {
    title: "Sudoku",
    solutions: "Solutions",
    levels: { easy: "Easy", medium: "Medium", hard: "Hard", diabolical: "Diabolical" },
  },
  ja: {
    title: "ナンプレ",
    solutions: "解答",
    levels: { easy: "初級", medium: "中級", hard: "上級", diabolical: "超上級" },
  },
} satisfies Record<string, Words>;

export type BookLanguage = keyof typeof WORDS;
