// The drawings and sentences of the rules on a line.
import { valuesUpTo } from "../../../../sudoku/rules/constraints.js";

import type { Canvas } from "../../canvas.js";
import { label, twins } from "../areas.js";
import { badge, wordBetween } from "../dots.js";
import { arrow, between, doubleArrow, line, lockout, pointAlong, slowThermo, thermo, zipper } from "../lines.js";
import { badgedLine, bands, type Drawings } from "./entry.js";

export const lineDrawings = {
  thermo(canvas, { cells }) {
    thermo(canvas, cells);
    return {
      en: "Digits rise along a thermometer, from the bulb.",
      ja: "温度計の数字は、球から先へ向かって大きくなります。",
    };
  },
  "slow-thermo"(canvas, { cells }) {
    slowThermo(canvas, cells);
    return {
      en: "Digits rise or stay level along a thin thermometer, from its hollow bulb.",
      ja: "細い温度計の数字は、白抜きの球から先へ向かって、大きくなるか同じままです。",
    };
  },
  whisper(canvas, { cells, gap }) {
    line(canvas, cells, "whisper");
    if (gap === Math.ceil(canvas.size / 2)) {
      return {
        en: `Neighbours on a green line differ by ${gap} or more.`,
        ja: `緑の線で隣り合う数字の差は${gap}以上です。`,
      };
    }
    if (cells.length > 1) wordBetween(canvas, cells.slice(0, 2), `≥${gap}`, 22);
    return {
      en: "Neighbours on a green line marked ≥ differ by that much or more.",
      ja: "≥のついた緑の線で隣り合う数字の差は、その数以上です。",
    };
  },
  renban(canvas, { cells }) {
    line(canvas, cells, "renban");
    return {
      en: "A wide violet line holds a run of consecutive digits, in any order.",
      ja: "太い紫の線には、連続する数字が順不同で入ります。",
    };
  },
  nabner(canvas, { cells }) {
    line(canvas, cells, "nabner");
    return {
      en: "Any two digits on a wide, broken yellow line differ by 2 or more.",
      ja: "太い黄色の破線の数字は、どの2つも差が2以上です。",
    };
  },
  palindrome(canvas, { cells }) {
    if (cells.length === 2) {
      twins(canvas, cells);
      return {
        en: "Cells marked = with the same letter are equal.",
        ja: "=と同じ文字のついたマスには、同じ数字が入ります。",
      };
    }
    line(canvas, cells, "palindrome");
    return {
      en: "A beaded line reads the same from either end.",
      ja: "点の並んだ線の数字は、どちらの端から読んでも同じです。",
    };
  },
  entropic(canvas, { cells }) {
    badgedLine(canvas, cells, "entropic", "LMH");
    return {
      en: `Any three cells in a row on a yellow line marked LMH have a digit from each of ${bands(canvas).join(", ")}.`,
      ja: `LMHのついた黄色の線で続く3マスには、${bands(canvas).join("、")}の数字が1つずつ入ります。`,
    };
  },
  modular(canvas, { cells, value }) {
    badgedLine(canvas, cells, "modular", `mod ${value}`);
    return {
      en: "Any N cells in a row on a teal line marked mod N leave different remainders when divided by N.",
      ja: "mod Nのついた青緑の線で続くNマスは、Nで割った余りがすべて異なります。",
    };
  },
  parity(canvas, { cells }) {
    badgedLine(canvas, cells, "parity", "O/E");
    return {
      en: "Odd and even digits take turns on a red line marked O/E.",
      ja: "O/Eのついた赤い線には、奇数と偶数が交互に並びます。",
    };
  },
  between(canvas, { cells }) {
    between(canvas, cells);
    return {
      en: "Digits on a line that joins two circles lie between theirs.",
      ja: "2つの円を結ぶ線の数字は、両端の円の数字の間の値です。",
    };
  },
  lockout(canvas, { cells, gap }) {
    lockout(canvas, cells);
    const isUsual = gap === Math.floor(canvas.size / 2);
    if (!isUsual) badge(canvas, cells, `≥${gap}`);
    return {
      en: `Two joined diamonds differ by ${isUsual ? gap : "their line's ≥ number"} or more, and the digits on their line are below both or above both.`,
      ja: `線で結ばれた2つのひし形の差は${isUsual ? gap : "≥の数"}以上で、線の数字はその両方より小さいか、両方より大きくなります。`,
    };
  },
  pairs(canvas, { cells, pairs, all }) {
    const listed = valuesUpTo(canvas.size).flatMap((first) => {
      const seconds = valuesUpTo(canvas.size).filter((second) => pairs.some(([a, b]) => a === first && b === second));
      const words = seconds.map(canvas.symbol).join(canvas.notation.separator);
      return words ? `${canvas.symbol(first)} (${words})` : [];
    });
    const name = `P${numberOf(canvas, `${listed} ${all ?? false}`)}`;
    badgedLine(canvas, cells, "pairs", name);
    if (cells.length > 1) pointAlong(canvas, cells[cells.length - 2], cells[cells.length - 1], 0, "pairs");
    return {
      en: `Along an arrow marked ${name}, ${all ? "all that follow a digit are among those" : "the next after a digit is one of those"} in its brackets: ${listed.join(", ")}.`,
      ja: `${name}のついた矢印では、各数字の${all ? "後ろの数字はすべて" : "次の数字は"}、かっこ内のどれかです：${listed.join("、")}。`,
    };
  },
  arrow(canvas, { circle, cells }) {
    arrow(canvas, circle, cells);
    return {
      en: "Digits on an arrow add up to the number in its circle or pill.",
      ja: "矢印の上の数字の合計は、根元の円や長円の数です。",
    };
  },
  "double-arrow"(canvas, { cells }) {
    doubleArrow(canvas, cells);
    return {
      en: "Digits on a line with an arrowhead by each of its circles add up to what the two circles do.",
      ja: "両端の円のそばに矢じりのある線では、線の数字の合計が2つの円の合計と等しくなります。",
    };
  },
  zipper(canvas, { cells }) {
    zipper(canvas, cells);
    return {
      en: "On a striped line, digits equally far from the spot have one sum. A digit on the spot is that sum.",
      ja: "縞の線では、中央の丸から等しい距離にある2つの数字の和がすべて同じです。丸のマスの数字は、その和です。",
    };
  },
  "region-sum"(canvas, { cells }) {
    line(canvas, cells, "regionSum");
    return {
      en: "A dashed blue line has the same sum on each visit to a box.",
      ja: "青い破線は、ブロックの境界で区切ったどの部分も、合計が同じです。",
    };
  },
  "sum-line"(canvas, { cells, sum, loop }) {
    badgedLine(canvas, loop ? [...cells, cells[0]] : cells, "sumLine", `Σ${sum}`);
    return {
      en: "A grey line marked Σ can be cut into runs that each add up to that number.",
      ja: "Σのついた灰色の線は、合計がその数になる部分に区切れます。",
    };
  },
  lunchbox(canvas, { cells, sum }) {
    line(canvas, cells, "lunchbox");
    label(canvas, cells[0], `L${sum}`);
    return {
      en: "No digit repeats on a yellow band marked L, and its number is the sum of those that stand between its lowest and its highest.",
      ja: "Lのついた黄色の帯には同じ数字は入らず、その数は、最小と最大の数字にはさまれた数字の合計です。",
    };
  },
} satisfies Partial<Drawings>;

const relations = /* @__PURE__ */ new WeakMap<Canvas, string[]>();

/** Numbers a board's different relations from 1, so that the rules with one relation share a name and a sentence. */
function numberOf(canvas: Canvas, relation: string): number {
  const known = relations.get(canvas) ?? [];
  relations.set(canvas, known);
  return known.indexOf(relation) + 1 || known.push(relation);
}
