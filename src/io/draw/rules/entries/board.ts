// The drawings and sentences of the rules that hold on the whole board.
import { CELL } from "../../canvas.js";
import { lines, stroked } from "../../markup.js";
import { shade } from "../areas.js";
import { bands, type Drawings } from "./entry.js";

export const boardDrawings = {
  "anti-knight": () => ({
    en: "Cells a knight's move apart differ.",
    ja: "ナイトの動きで結ばれるマスには、同じ数字は入りません。",
  }),
  "anti-king": () => ({
    en: "Cells that touch at a corner differ.",
    ja: "斜めに接するマスには、同じ数字は入りません。",
  }),
  "non-consecutive": () => ({
    en: "Cells that share a side never differ by 1.",
    ja: "辺で接するマスの差は1になりません。",
  }),
  "disjoint-groups": () => ({
    en: "Cells at the same place in their boxes differ.",
    ja: "ブロック内の位置が同じマスには、同じ数字は入りません。",
  }),
  "all-differences-given": (_, { values = [1] }) => ({
    en: `Cells that share a side with no dot do not differ by ${values.join(" or ")}.`,
    ja: `丸のない辺で接するマスの差は${values.join("や")}になりません。`,
  }),
  "all-ratios-given": (_, { values = [2] }) => ({
    en: `Across a side with no dot, neither digit is ${`${values}` === "2" ? "twice" : `${values.join(" or ")} times`} the other.`,
    ja: `丸のない辺で接するマスでは、一方が他方の${values.join("倍や")}倍になりません。`,
  }),
  "all-xv-given": () => ({
    en: "Cells that share a side with no X or V add up to neither 10 nor 5.",
    ja: "XもVもない辺で接するマスの和は、10にも5にもなりません。",
  }),
  "global-entropy": (canvas) => ({
    en: `Every 2×2 square has a digit from each of ${bands(canvas).join(", ")}.`,
    ja: `どの2×2のマスにも、${bands(canvas).join("、")}の数字がそれぞれ入ります。`,
  }),
  diagonal(canvas, { direction }) {
    const side = canvas.size * CELL;
    const ends = [0, side].map((x) => [x, direction === "down" ? x : side - x] as const);
    canvas.add("lines", lines([ends], stroked("blue", 3)));
    return { en: "No digit repeats on a marked diagonal.", ja: "線の引かれた対角線には、同じ数字は入りません。" };
  },
  windoku(canvas, _, { constraints }) {
    for (const window of constraints) shade(canvas, window.cells, "muted");
    return { en: "No digit repeats in a shaded window.", ja: "灰色の領域には、同じ数字は入りません。" };
  },
} satisfies Partial<Drawings>;
