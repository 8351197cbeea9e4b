// How each type of rule is drawn, and what the legend says of it in each language.
import { range, valuesUpTo } from "../../../sudoku/rules/constraints.js";
import { bandOf } from "../../../sudoku/rules/entries/entry.js";
import type { CheckedRule, FieldsOf, RuleType } from "../../../sudoku/rules/types.js";
import { type Canvas, CELL } from "../canvas.js";
import { lines, stroked } from "../markup.js";
import {
  area,
  countingCircles,
  greyShapes,
  indexers,
  label,
  nextLetter,
  shade,
  tintedArea,
  twins,
  valuesAtFoot,
} from "./areas.js";
import { badge, dot, fortress, inequality, quad, wordBetween } from "./dots.js";
import {
  arrow,
  between,
  doubleArrow,
  type LineStyle,
  line,
  lockout,
  pointAlong,
  slowThermo,
  thermo,
  zipper,
} from "./lines.js";
import { diagonalClue, isDiagonal, lineClue } from "./outside.js";

export type Language = "en" | "ja";
type Sentence = Record<Language, string>;
type Drawing<Fields> = (canvas: Canvas, fields: Fields, rule: CheckedRule) => Sentence;

/** Draws the rule, and returns its sentence. Rules of a kind return the same one, so that it is printed once. */
export function drawRule(canvas: Canvas, rule: CheckedRule, language: Language = "en"): string {
  return (DRAWINGS[rule.fields.type] as Drawing<object>)(canvas, rule.fields, rule)[language];
}

const DRAWINGS: { [Type in RuleType]: Drawing<FieldsOf<Type>> } = {
  // On the whole board.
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

  // On some cells.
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

  // On a line.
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

  // On two cells.
  difference(canvas, { cells, value }) {
    dot(canvas, cells, "white", value === 1 ? undefined : value);
    if (value === 1) return { en: "Digits across a white dot differ by 1.", ja: "白丸をはさむ数字の差は1です。" };
    return {
      en: "Digits across a white dot with a number differ by that much.",
      ja: "数のついた白丸をはさむ数字の差は、その数です。",
    };
  },
  ratio(canvas, { cells, value }) {
    dot(canvas, cells, "black", value === 2 ? undefined : value);
    if (value === 2) {
      return {
        en: "Across a black dot, one digit is twice the other.",
        ja: "黒丸をはさむ数字は、一方が他方の2倍です。",
      };
    }
    return {
      en: "Across a black dot with a number, one digit is that many times the other.",
      ja: "数のついた黒丸をはさむ数字は、一方が他方のその数倍です。",
    };
  },
  xv(canvas, { cells, sum }) {
    wordBetween(canvas, cells, sum === 10 ? "X" : "V");
    return {
      en: "Digits across an X add up to 10, and across a V to 5.",
      ja: "Xをはさむ数字の和は10、Vをはさむ数字の和は5です。",
    };
  },
  greater(canvas, { cells }) {
    inequality(canvas, cells);
    return { en: "A > sign points at the smaller digit.", ja: "不等号のとがった側が、小さい数字です。" };
  },

  // On a whole row or column.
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
};

function badgedLine(canvas: Canvas, cells: readonly number[], style: LineStyle, words: string): void {
  line(canvas, cells, style);
  badge(canvas, cells, words);
}

/** Says of each cell that is listed more than once how often it counts. */
function labelRepeats(canvas: Canvas, cells: readonly number[]): void {
  for (const cell of new Set(cells)) {
    const times = cells.filter((other) => other === cell).length;
    if (times > 1) label(canvas, cell, `×${times}`);
  }
}

/** The low, the middle and the high values, each as `1–3`. */
function bands({ size, symbol }: Canvas): string[] {
  return range(3).map((band) => {
    const values = valuesUpTo(size).filter((value) => bandOf(value, size) === band);
    return [...new Set([values[0], values[values.length - 1]])].map(symbol).join("–");
  });
}

const relations = /* @__PURE__ */ new WeakMap<Canvas, string[]>();

/** Numbers a board's different relations from 1, so that the rules with one relation share a name and a sentence. */
function numberOf(canvas: Canvas, relation: string): number {
  const known = relations.get(canvas) ?? [];
  relations.set(canvas, known);
  return known.indexOf(relation) + 1 || known.push(relation);
}
