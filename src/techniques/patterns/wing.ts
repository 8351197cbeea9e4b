// A pivot with candidates x and y sees two pincers, one with x and z, the other with y and z. One of the pincers is z,
// so no cell that sees both can be. In an XYZ-wing the pivot has z too, and the cell must see all three.
import { countBits, isPair, isSingle, valuesOf } from "../model/bits.js";
import { candidatesIn, type State } from "../model/state.js";
import type { Reason, Technique } from "../model/technique.js";

function wing(name: string, rating: number, pivotCandidates: 2 | 3): Technique {
  const pivotHasZ = pivotCandidates === 3;
  return {
    name,
    rating,
    find(state, found) {
      const { marks, geometry } = state;
      const pincers: number[] = [];
      for (let pivot = 0; pivot < marks.length; pivot++) {
        const own = marks[pivot];
        if (countBits(own) !== pivotCandidates) continue;
        const peers = geometry.peers[pivot];
        let count = 0;
        for (let i = 0; i < peers.length; i++) {
          const second = peers[i];
          if (!isPair(marks[second]) || countBits(own | marks[second]) !== 3) continue;
          for (let j = 0; j < count; j++) {
            const first = pincers[j];
            const z = marks[first] & marks[second];
            const xy = marks[first] ^ marks[second];
            if (!isSingle(z) || own !== (pivotHasZ ? xy | z : xy)) continue;
            for (const cell of geometry.peers[first]) {
              const seesEveryZ = geometry.sees(cell, second) && (!pivotHasZ || geometry.sees(cell, pivot));
              if (seesEveryZ) found.remove(state, cell, z);
            }
            if (found.step(rating)) found.explain(reason(state, pivot, [first, second], z));
          }
          pincers[count++] = second;
        }
      }
    },
  };
}

function reason(state: State, pivot: number, pincers: number[], z: number): Reason {
  const [x, y] = pincers.map((cell) => valuesOf(state.marks[cell] & ~z));
  return {
    facts: {
      phrase: state.marks[pivot] & z ? "xyz-wing" : "xy-wing",
      cells: { pivot: [pivot], pincer: pincers },
      values: { x, y, z: valuesOf(z) },
    },
    pattern: candidatesIn(state, [pivot, ...pincers]),
  };
}

export const xyWing = /* @__PURE__ */ wing("xy-wing", 4.2, 2);
export const xyzWing = /* @__PURE__ */ wing("xyz-wing", 4.4, 3);
