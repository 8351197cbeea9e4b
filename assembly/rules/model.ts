// The rules as src/engines/rules/model.ts writes them. The kernel only reads this.
//
//   | Model | where each list starts, and the last ends | three lists | three a variable | one a group | one a constraint |
//
// The variables are the cells, then the choices, then the states. The first choice belongs to the first group, and so on.
import { MODEL } from "./layout";

@unmanaged
export class Model {
  /** A bit for each value of a cell. */
  allValues!: i32;
  cellCount!: i32;
  choiceCount!: i32;
  variableCount!: i32;
  groupCount!: i32;
  constraintCount!: i32;
  /** The most values that a cell or a state has. */
  widest!: i32;
  /** The size of a bit for each constraint, in whole vectors. */
  triggerBytes!: i32;
  /** Whether a guess may be where a unit puts a value, as well as which value a cell takes. */
  weighsPlaces!: i32;
  /** Whether nearly every cell stands in a sum, as in a killer. */
  isMostlySums!: i32;
  /** Whether a rule other than a sum or a thermometer ties two cells by a pair. */
  hasCellPairs!: i32;
}

export const model = changetype<Model>(MODEL);

/** @inline */
export function isChoice(variable: i32): bool {
  return ((variable - model.cellCount) as u32) < (model.choiceCount as u32);
}

// The first three lists.
const CELL_SETS = 0;
const TRIGGERS = 1;
const IN_SUMS = 2;
const FIRST_LISTS = 3;

// A variable's lists.
/** The cells that must differ from it. */
export const PEERS = 0;
/** The groups that it is a cell of. */
export const GROUPS = 1;
/** For each variable that it is tied to: that variable, then a table of our values that go with each of its values. */
export const PAIRS = 2;
const LISTS_A_VARIABLE = 3;

/** A bit for each cell. */
const CELL_SET_BYTES = 32;
/** A table is 16 masks. */
export const TABLE_BYTES: usize = 32;

/** @inline */
export function listStart(list: i32): usize {
  return MODEL + load<usize>(list << 2, MODEL + offsetof<Model>());
}

/** @inline */
export function listEnd(list: i32): usize {
  return MODEL + load<usize>(list << 2, MODEL + offsetof<Model>() + 4);
}

/** @inline */
export function variableList(variable: i32, which: i32): i32 {
  return FIRST_LISTS + variable * LISTS_A_VARIABLE + which;
}

/** A table of the sets that lack each value, which for a unit is none, and then its cells. @inline */
export function groupList(group: i32): i32 {
  return variableList(model.variableCount, group);
}

/** @inline */
export function constraintList(constraint: i32): i32 {
  return groupList(model.groupCount + constraint);
}

/** The set of the cells that must differ from it. @inline */
export function peersOf(cell: i32): usize {
  return listStart(CELL_SETS) + cell * 2 * CELL_SET_BYTES;
}

/** The set of the cell itself and the cells that it is tied to. @inline */
export function partnersOf(cell: i32): usize {
  return peersOf(cell) + CELL_SET_BYTES;
}

/** A bit for each constraint that the variable stands in. @inline */
export function triggersOf(variable: i32): usize {
  return listStart(TRIGGERS) + variable * model.triggerBytes;
}

/** @inline */
export function isInSum(variable: i32): bool {
  return load<i32>(listStart(IN_SUMS) + (variable << 2)) !== 0;
}

/** A byte of ones for each mask of the table that has nothing in common with `mask`. @inline */
export function missing(table: usize, mask: i32): v128 {
  const masks = i16x8.splat(mask as i16);
  const zero = i16x8.splat(0);
  const low = i16x8.eq(v128.and(v128.load(table), masks), zero);
  const high = i16x8.eq(v128.and(v128.load(table, 16), masks), zero);
  return i8x16.narrow_i16x8_s(low, high);
}

/** A byte of ones for each bit of the mask. @inline */
export function spread(mask: i32): v128 {
  const bits = i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010);
  const halves = i8x16.swizzle(i16x8.splat(mask as i16), i32x4(0, 0, 0x01010101, 0x01010101));
  return i8x16.eq(v128.and(halves, bits), bits);
}
