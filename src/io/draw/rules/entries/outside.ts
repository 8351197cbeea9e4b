// The drawings and sentences of the rules on a whole row or column.
import { lineClue } from "../outside.js";
import type { Drawings } from "./entry.js";

export const outsideDrawings = {
  sandwich(canvas, { cells, sum }) {
    lineClue(canvas, cells, sum);
    const [low, high] = [1, canvas.size].map(canvas.symbol);
    return {
      en: `A plain number outside is the sum between its line's ${low} and ${high}.`,
      ja: `外側の枠のない数は、その行や列で${low}と${high}にはさまれた数字の合計です。`,
    };
  },
  "x-sum"(canvas, { cells, sum }) {
    lineClue(canvas, cells, sum, "circle");
    return {
      en: "A circled number outside is the sum of its line's first X digits, where X is the first.",
      ja: "外側の円の数は、その側から見た最初の数字をXとして、最初のX個の数字の合計です。",
    };
  },
  skyscraper(canvas, { cells, count }) {
    lineClue(canvas, cells, count, "square");
    return {
      en: "A boxed number outside counts the digits that exceed all before them.",
      ja: "外側の四角の数は、その側から見て、手前のどの数字よりも大きい数字の個数です。",
    };
  },
  "hidden-skyscraper"(canvas, { cells, value }) {
    lineClue(canvas, cells, canvas.symbol(value), "dashedSquare");
    return {
      en: "A digit in a dashed box outside is the first in its line that is lower than an earlier one.",
      ja: "外側の破線の四角の数字は、その側から見て、手前により大きい数字がある最初の数字です。",
    };
  },
  "numbered-room"(canvas, { cells, value }) {
    lineClue(canvas, cells, canvas.symbol(value), "diamond");
    return {
      en: "A digit in a diamond outside is its line's Xth, where X is the first.",
      ja: "外側のひし形の数字は、その側から見た最初の数字をXとして、X番目のマスに入ります。",
    };
  },
} satisfies Partial<Drawings>;
