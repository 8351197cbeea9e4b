// Lists a board's templates, once for all its grids.
import { CELLS, PEERS, STARTS, TEMPLATES, TEMPLATES_END, UNITS, VECTOR } from "./layout";

export let size: usize = 0;
let unitsEnd: usize = 0;
let end: usize = 0;

/** @inline */
export function setOf(cell: usize): v128 {
  return v128.load(cell * VECTOR, CELLS);
}

/** @inline */
export function meet(a: v128, b: v128): bool {
  return v128.any_true(v128.and(a, b));
}

/** Adds every template that goes on from the cells `chosen` in the rows above. They see the cells `seen`. */
function extend(row: usize, chosen: v128, seen: v128): void {
  if (end === TEMPLATES_END) return;
  if (row === size) {
    for (let unit = UNITS; unit < unitsEnd; unit += VECTOR) if (!meet(chosen, v128.load(unit))) return;
    v128.store(end, chosen);
    end += VECTOR;
    return;
  }
  for (let cell = row * size; cell < (row + 1) * size; cell++) {
    if (row === 0) store<u32>(cell * 4, end, STARTS);
    if (meet(seen, setOf(cell))) continue;
    extend(row + 1, v128.or(chosen, setOf(cell)), v128.or(seen, v128.load(cell * VECTOR, PEERS)));
  }
}

/** Reads PEERS, and `unitCount` UNITS beyond the rows, columns and regions. Returns whether the templates fit. */
export function listTemplates(boardSize: usize, unitCount: usize): bool {
  size = boardSize;
  unitsEnd = UNITS + unitCount * VECTOR;
  for (let cell: usize = 0; cell < size * size; cell++)
    store<u8>(cell * VECTOR + cell / 8, 1 << (<u8>(cell % 8)), CELLS);
  end = TEMPLATES;
  extend(0, i32x4.splat(0), i32x4.splat(0));
  store<u32>(size * 4, end, STARTS);
  return end < TEMPLATES_END;
}
