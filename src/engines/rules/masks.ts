// Tables of masks, as the kernel reads them. In a mask, value 1 is bit 0.
import { countOf, lowestOf } from "../../sudoku/rules/masks.js";

/** The kernel's tables hold this many. */
export const MAX_SETS = 16;

/** Two masks to a word. */
export function packTable(masks: number[]): number[] {
  const words = new Array<number>(MAX_SETS / 2).fill(0);
  for (let i = 0; i < masks.length; i++) words[i >> 1] |= masks[i] << (16 * (i & 1));
  return words;
}

/** For each bit, which of the masks have it. */
export function transpose(masks: number[]): number[] {
  const holders = new Array<number>(MAX_SETS).fill(0);
  for (let i = 0; i < masks.length; i++) {
    for (let bit = 0; masks[i] >> bit; bit++) holders[bit] |= ((masks[i] >> bit) & 1) << i;
  }
  return holders;
}

/** Every run of this many consecutive values. */
export const runsOf = (length: number, size: number): number[] =>
  Array.from({ length: size - length + 1 }, (_, shift) => ((1 << length) - 1) << shift);

/** The cases that one vector has a bit for, and its words. */
const CASES_A_BLOCK = 128;
const VECTOR_WORDS = 4;

/** Cases as the bit sets that assembly/rules/constraints/cases.ts draws. */
export function caseBlocks(masks: readonly number[], cellCount: number, size: number, areDistinct: boolean): number[] {
  const caseCount = masks.length / cellCount;
  const blockWords = (cellCount + 1) * size * VECTOR_WORDS;
  const words = new Array<number>(Math.ceil(caseCount / CASES_A_BLOCK) * blockWords).fill(0);
  for (let index = 0; index < caseCount; index++) {
    const start = Math.floor(index / CASES_A_BLOCK) * blockWords + ((index % CASES_A_BLOCK) >> 5);
    const mark = (row: number, mask: number) => {
      for (let rest = mask; rest; rest &= rest - 1) {
        words[start + (row * size + lowestOf(rest) - 1) * VECTOR_WORDS] |= 1 << index;
      }
    };
    const first = index * cellCount;
    let needed = 0;
    for (let i = 0; i < cellCount; i++) {
      const mask = masks[first + i];
      mark(i, mask);
      if (!areDistinct || mask & needed) continue;
      // The cells differ, so if a mask has as many cells as values, it needs them all.
      let sharers = 0;
      for (let other = i; other < cellCount; other++) sharers += Number(masks[first + other] === mask);
      if (sharers === countOf(mask)) needed |= mask;
    }
    mark(cellCount, needed);
  }
  return words;
}
