// Take two or three cells, and every way to fill them. A way fails if it repeats a value in two peers, or uses up all
// the candidates of a witness: a cell that sees each of them. A candidate is false if every way that has it fails.
import { bitOf, countBits, isSeveral, isSingle, lowestIndex, pick, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Findings, Reason, Technique } from "../model/technique.js";

/** In place of the middle cell, which a pair does not have. */
const NONE = -1;
/** A set of witnesses is one word. No cell of a real puzzle has more. */
const MAX_WITNESSES = 32;

function alignedExclusion(name: string, rating: number, k: 2 | 3): Technique {
  return {
    name,
    rating,
    find(state, found) {
      const { marks, geometry } = state;
      /** By cell: which of the first cell's witnesses it sees too. With fewer than two, a subset would do. */
      const shared = new Int32Array(marks.length);
      for (let first = 0; first < marks.length; first++) {
        if (marks[first] === 0) continue;
        const witnesses = witnessesOf(state, first, k);
        if (witnesses.length < 2) continue;
        shared.fill(0);
        // The later cells that share two witnesses with the first.
        const lasts = [];
        for (let i = 0; i < witnesses.length; i++) {
          const peers = geometry.peers[witnesses[i]];
          for (let j = peers.length - 1; j >= 0 && peers[j] > first; j--) {
            if (isSingle(shared[peers[j]]) && marks[peers[j]] !== 0) lasts.push(peers[j]);
            shared[peers[j]] |= 1 << i;
          }
        }
        for (let at = 0; at < lasts.length; at++) {
          const last = lasts[at];
          if (k === 2) exclude(state, found, rating, first, NONE, last, witnesses, shared[last]);
          for (let before = 0; k === 3 && before < at; before++) {
            const middle = lasts[before];
            const common = shared[middle] & shared[last];
            if (isSeveral(common)) exclude(state, found, rating, first, middle, last, witnesses, common);
          }
        }
      }
    },
  };
}

/** The peers that k cells could use up. */
function witnessesOf({ marks, geometry }: State, cell: number, k: number): number[] {
  const peers = geometry.peers[cell];
  const witnesses = [];
  for (let i = 0; i < peers.length && witnesses.length < MAX_WITNESSES; i++) {
    if (isSeveral(marks[peers[i]]) && countBits(marks[peers[i]]) <= k) witnesses.push(peers[i]);
  }
  return witnesses;
}

/** Reports the candidates of these cells that are in no way to fill them. `common` picks the witnesses that see all. */
function exclude(
  state: State,
  found: Findings,
  rating: number,
  first: number,
  middle: number,
  last: number,
  witnesses: readonly number[],
  common: number,
): void {
  const { marks, geometry } = state;
  // Every value if the two cells must differ, and otherwise none.
  const firstMiddle = middle !== NONE && geometry.sees(first, middle) ? ~0 : 0;
  const middleLast = middle !== NONE && geometry.sees(middle, last) ? ~0 : 0;
  const firstLast = geometry.sees(first, last) ? ~0 : 0;
  const allMiddles = middle === NONE ? 0 : marks[middle];
  let firstFits = 0;
  let middleFits = 0;
  let lastFits = 0;
  for (let firsts = marks[first]; firsts !== 0; firsts &= firsts - 1) {
    const a = firsts & -firsts;
    let middles = allMiddles & ~(a & firstMiddle);
    do {
      // A pair has no middle cell, and passes here once with no value for it.
      const b = middles & -middles;
      let lasts = marks[last] & ~(a & firstLast) & ~(b & middleLast);
      for (let rest = common; rest !== 0; rest &= rest - 1) {
        const left = marks[witnesses[lowestIndex(rest)]] & ~(a | b);
        if (left === 0) lasts = 0;
        else if (isSingle(left)) lasts &= ~left;
      }
      if (lasts !== 0) {
        firstFits |= a;
        middleFits |= b;
        lastFits |= lasts;
        if (lastFits === marks[last] && middleFits === allMiddles) break;
      }
      middles &= middles - 1;
    } while (middles !== 0);
  }
  if (firstFits === marks[first] && lastFits === marks[last] && middleFits === allMiddles) return;

  const cells = [first, middle, last];
  for (const [i, fits] of [firstFits, middleFits, lastFits].entries()) {
    if (cells[i] === NONE) continue;
    found.remove(state, cells[i], ~fits);
    if (found.step(rating)) found.explain(reason(state, cells, cells[i], fits, pick(witnesses, common)));
  }
}

function reason(state: State, cells: number[], cell: number, fits: number, inSight: number[]): Reason {
  const others = cells.filter((other) => other !== NONE && other !== cell);
  const values = state.marks[cell] & ~fits;
  const choices = [values, ...others.map((other) => state.marks[other])];
  const witnesses = inSight.filter((witness) => canUseUp(choices, state.marks[witness]));
  return {
    facts: {
      phrase: "aligned-exclusion",
      cells: { cell: [cell], aligned: others, witness: witnesses },
      values: { values: valuesOf(values) },
    },
    pattern: candidatesIn(state, [cell, ...others, ...witnesses]),
  };
}

/** Whether one value from each of `choices` can cover a set. */
function canUseUp([first, ...rest]: number[], set: number): boolean {
  if (first === undefined) return set === 0;
  return valuesOf(first).some((value) => canUseUp(rest, set & ~bitOf(value)));
}

export const alignedPair = /* @__PURE__ */ alignedExclusion("aligned-pair-exclusion", 6.2, 2);
export const alignedTriple = /* @__PURE__ */ alignedExclusion("aligned-triple-exclusion", 7.5, 3);
