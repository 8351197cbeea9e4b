// The drawings and sentences of the rules on two cells.
import { dot, inequality, wordBetween } from "../dots.js";
import type { Drawings } from "./entry.js";

export const dotDrawings = {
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
} satisfies Partial<Drawings>;
