// Tables of masks, as the kernel reads them. In a mask, value 1 is bit 0.
import { countOf, lowestOf, setsWithSum } from "../../sudoku/rules/masks.js";

/** The most values that a variable has, and so the most masks in a table. */
export const MAX_VALUES = 16;

/** A relation between two variables, as a table for each: its values that go with each value of the other. */
export interface Tie {
  readonly forth: readonly number[];
  readonly back: readonly number[];
}

/** The choice among the sets of values that a cage can hold, and how it is tied to each cell. */
export interface Choice extends Tie {
  readonly setCount: number;
  /** For each value, the sets that lack it. */
  readonly lacking: readonly number[];
}

/** Two masks to a word. */
export function packTable(masks: readonly number[]): number[] {
  const words = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < masks.length; i++) words[i >> 1] |= masks[i] << (16 * (i & 1));
  return words;
}

/** For each bit, which of the masks have it. */
function transpose(masks: readonly number[]): number[] {
  const holders = new Array<number>(MAX_VALUES).fill(0);
  for (let i = 0; i < masks.length; i++) {
    for (let rest = masks[i]; rest; rest &= rest - 1) holders[lowestOf(rest) - 1] |= 1 << i;
  }
  return holders;
}

/** Each value of the second variable leaves the first the values in one of the masks. */
export const tieOf = (masks: readonly number[]): Tie => ({
  forth: packTable(masks),
  back: packTable(transpose(masks)),
});

/** Undefined if the sets are too many for a variable. */
function choiceOf(sets: number[]): Choice | undefined {
  if (sets.length > MAX_VALUES) return undefined;
  const all = (1 << sets.length) - 1;
  return {
    ...tieOf(sets),
    setCount: sets.length,
    lacking: packTable(transpose(sets).map((holders) => all & ~holders)),
  };
}

/** Among the runs of this many consecutive values. */
export const runChoice = (length: number, size: number): Choice | undefined =>
  choiceOf(Array.from({ length: size - length + 1 }, (_, shift) => ((1 << length) - 1) << shift));

/** There are only a few thousand cages, and a program that makes killers meets each again and again. */
const sumChoices = /* @__PURE__ */ new Map<number, Choice | undefined>();

/** Among the sets of this many values that make the total. */
export function sumChoice(count: number, total: number, size: number): Choice | undefined {
  if (!Number.isInteger(total) || total < 0 || total > 255) return choiceOf([]);
  const key = (size << 16) | (count << 8) | total;
  if (!sumChoices.has(key)) sumChoices.set(key, choiceOf(setsWithSum(count, total, size, MAX_VALUES)));
  return sumChoices.get(key);
}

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
