// The subsets of some empty cells, with their candidates.
import { countBits } from "../model/bits.js";
import type { State } from "../model/state.js";

export interface Subset {
  cells: number[];
  /** The set of their candidates. */
  values: number;
}

/** Enough for every subset of ten cells. Among more, as on a 16×16, only the smaller subsets are tried. */
const MOST_SUBSETS = 1024;

/** Those with at most `surplus` more candidates than cells, the smallest first. Filled cells are passed over. */
export function subsetsOf({ marks }: State, among: Iterable<number>, surplus: number): Subset[] {
  const open = [...among].filter((cell) => marks[cell] !== 0);
  // Each subset is a set of places in `open`, and grows only by later places.
  const [chosen, unions] = [[0], [0]];
  const subsets: Subset[] = [];
  for (let start = 0, size = 1; size <= open.length; size++) {
    const end = chosen.length;
    if (end + ((end - start) * (open.length - size + 1)) / size > MOST_SUBSETS) break;
    for (; start < end; start++) {
      for (let place = 32 - Math.clz32(chosen[start]); place < open.length; place++) {
        const places = chosen[start] | (1 << place);
        const values = unions[start] | marks[open[place]];
        chosen.push(places);
        unions.push(values);
        if (countBits(values) - size <= surplus)
          subsets.push({ cells: open.filter((_, i) => (places >> i) & 1), values });
      }
    }
  }
  return subsets;
}
