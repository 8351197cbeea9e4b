// The drawings and sentences of the rules on some cells.
import { range } from "../../../../sudoku/rules/constraints.js";

import type { Canvas } from "../../canvas.js";
import {
  area,
  countingCircles,
  greyShapes,
  indexers,
  label,
  nextLetter,
  shade,
  tintedArea,
  valuesAtFoot,
} from "../areas.js";
import { fortress, quad, wordBetween } from "../dots.js";
import { diagonalClue, isDiagonal } from "../outside.js";
import { badgedLine, type Drawings } from "./entry.js";

export const areaDrawings = {
  distinct(canvas, { cells }) {
    tintedArea(canvas, cells);
    return {
      en: "No digit repeats in a tinted area. Pieces with one letter are one area.",
      ja: "色のついた領域には、同じ数字は入りません。同じ文字の部分は、合わせて1つの領域です。",
    };
  },
  cage(canvas, { cells, sum }) {
    area(canvas, cells, "dashed", String(sum ?? ""));
    return {
      en: "No digit repeats in a dashed cage, and its number is their sum.",
      ja: "破線の枠には同じ数字は入らず、枠の数はその合計です。",
    };
  },
  sum(canvas, { cells, sum }) {
    if (isDiagonal(canvas, cells)) {
      diagonalClue(canvas, cells, sum);
      return {
        en: "A number with an arrow is the sum of the diagonal that it points along.",
        ja: "矢印のついた数は、その向きに斜めに並ぶ数字の合計です。",
      };
    }
    if (cells.length === 2 && canvas.touch(cells[0], cells[1])) {
      wordBetween(canvas, cells, String(sum), 24);
      return { en: "A number between two cells is their sum.", ja: "2つのマスの間の数は、その合計です。" };
    }
    area(canvas, cells, "dotted", `Σ${sum}`);
    labelRepeats(canvas, cells);
    return {
      en: "Digits in a dotted outline add up to its Σ, and may repeat.",
      ja: "点線の枠の数字の合計はΣの数です。同じ数字が入ってもかまいません。",
    };
  },
  candidates(canvas, { cells, values }) {
    const areAll = (parity: number) =>
      values.every((value) => value % 2 === parity) && new Set(values).size === Math.floor((canvas.size + parity) / 2);
    if (areAll(1)) {
      greyShapes(canvas, cells, "disc");
      return { en: "A grey disc holds an odd digit.", ja: "灰色の円のマスには奇数が入ります。" };
    }
    if (areAll(0)) {
      greyShapes(canvas, cells, "square");
      return { en: "A grey square holds an even digit.", ja: "灰色の四角のマスには偶数が入ります。" };
    }
    valuesAtFoot(canvas, cells, values);
    return {
      en: "A cell with small digits at its foot holds one of them.",
      ja: "下に小さな数字のあるマスには、そのどれかが入ります。",
    };
  },
  quad(canvas, { cells, values }) {
    const symbols = values.map(canvas.symbol);
    if (cells.length === 4 && cells.every((a) => cells.every((b) => canvas.touch(a, b)))) {
      quad(canvas, cells, symbols);
      return {
        en: "The digits in a small circle are all in the four cells around it.",
        ja: "小さな円の中の数字は、すべて周りの4マスに入ります。",
      };
    }
    area(canvas, cells, "dotted", `{${symbols}}`);
    labelRepeats(canvas, cells);
    return {
      en: "A dotted outline holds all the digits in its braces.",
      ja: "点線の枠には、{ }の中の数字がすべて入ります。",
    };
  },
  "contain-exact"(canvas, { cells, values }) {
    area(canvas, cells, "dotted", `[${values.map(canvas.symbol).join(canvas.notation.separator)}]`);
    labelRepeats(canvas, cells);
    return {
      en: "A dotted outline holds each digit in its square brackets exactly as often as it is listed.",
      ja: "点線の枠には、[ ]の中の数字が、書かれた回数だけちょうど入ります。",
    };
  },
  "counting-circles"(canvas, { cells }) {
    countingCircles(canvas, cells);
    labelRepeats(canvas, cells);
    return {
      en: "A digit in a dashed circle says how many such circles hold it. Circles with a letter are counted apart.",
      ja: "破線の円の数字は、その数字が入る円の個数です。文字のついた円は、文字ごとに別に数えます。",
    };
  },
  "same-values"(canvas, { cells, count }) {
    const words = `≡${nextLetter(canvas)}`;
    const length = cells.length / count;
    for (const run of range(count))
      badgedLine(canvas, cells.slice(run * length, (run + 1) * length), "sameValues", words);
    return {
      en: "Pale blue bands marked ≡ with the same letter hold the same digits, in any order.",
      ja: "≡と同じ文字のついた水色の帯には、同じ数字の組が順不同で入ります。",
    };
  },
  clone(canvas, { cells }) {
    const letter = nextLetter(canvas);
    shade(canvas, cells, "violet");
    for (const [i, cell] of cells.entries()) label(canvas, cell, `${letter}.${(i % (cells.length / 2)) + 1}`);
    return {
      en: "Violet cells with the same label are equal.",
      ja: "同じ記号のついた紫のマスには、同じ数字が入ります。",
    };
  },
  minimum(canvas, { cells }, { constraints }) {
    fortress(canvas, cells, constraints, -1);
    return {
      en: "A grey cell is lower than each neighbour from which an arrowhead points in.",
      ja: "内向きの矢じりのある灰色のマスの数字は、その辺で接するマスより小さくなります。",
    };
  },
  maximum(canvas, { cells }, { constraints }) {
    fortress(canvas, cells, constraints, 1);
    return {
      en: "A grey cell is higher than each neighbour at which an arrowhead points.",
      ja: "外向きの矢じりのある灰色のマスの数字は、その辺で接するマスより大きくなります。",
    };
  },
  indexing(canvas, { cells, direction }) {
    if (direction === "box") {
      indexers(canvas, cells, "B", "green");
      return {
        en: "A digit X in a green cell marked B puts that cell's place in its box at the box's Xth place.",
        ja: "Bのついた緑のマスの数字がXなら、そのブロックのX番目のマスに、Bのマスのブロック内での番号が入ります。",
      };
    }
    if (direction === "row") {
      indexers(canvas, cells, "R", "blue");
      return {
        en: "A digit X in a blue cell marked R puts that cell's row number in row X of its column.",
        ja: "Rのついた青いマスの数字がXなら、同じ列のX行目に、そのマスの行番号が入ります。",
      };
    }
    indexers(canvas, cells, "C", "removed");
    return {
      en: "A digit X in a red cell marked C puts that cell's column number in column X of its row.",
      ja: "Cのついた赤いマスの数字がXなら、同じ行のX列目に、そのマスの列番号が入ります。",
    };
  },
} satisfies Partial<Drawings>;

/** Says of each cell that is listed more than once how often it counts. */
function labelRepeats(canvas: Canvas, cells: readonly number[]): void {
  for (const cell of new Set(cells)) {
    const times = cells.filter((other) => other === cell).length;
    if (times > 1) label(canvas, cell, `×${times}`);
  }
}
