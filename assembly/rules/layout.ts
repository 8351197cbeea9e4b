// The memory map, and the words that the kernel uses.
//
// A variable is a cell, the choice among a cage's sets of values, or the state of a long automaton between two of its
// cells. Its domain has a bit for each value still open.
// A literal, `variable << 16 | mask`, says that the variable takes a value in the mask. A clause is literals of which
// one must hold, ending in 0. Whatever narrows a domain gives a reason: literals, all false by then, that force it.
// A group is cells that all differ and must hold certain values: a unit, a cage or a renban.
//
//   | working space | ← tallies | variables → | State | watches | activities | trail | frames | reasons | arena | model |
//                     └────── a frame ──────┘
// A frame is copied before each guess, and copied back to undo it.

const KIB: usize = 1024;
const MIB: usize = KIB * KIB;
// src/engines/rules/network.ts keeps below these.
export const MAX_VARIABLES = 512;
const MAX_GROUPS = 384;
export const MAX_VALUES = 16;
export const MAX_CELLS = MAX_VALUES * MAX_VALUES;
const MAX_CHANGES = MAX_VARIABLES * MAX_VALUES;

/** A variable: its domain, then its domain when it was last followed up. */
export const VARIABLE_BYTES = 4;
/** A group's tally: for each value a byte that counts its places, then a byte below which that count needs a look. */
export const TALLY_BYTES = 2 * MAX_VALUES;
/** For each value of a variable, an f32 that grows with the conflicts that its loss takes part in. */
export const ACTIVITY_BYTES = 4 * MAX_VALUES;

// Working space: no search keeps anything here while it is paused.

/** The variables that have yet to be followed up. */
export const QUEUE: usize = 2 * KIB;
/** A bit for each constraint that has yet to see a change. */
export const DUE: usize = QUEUE + 4 * (MAX_CHANGES + MAX_VARIABLES);
/** For one constraint, one conflict or one guess at a time. The largest automaton on a 16×16 takes under 9 MiB. */
export const SCRATCH: usize = DUE + 8 * KIB;

// One search.

export const VARIABLES: usize = SCRATCH + 9 * MIB + MAX_GROUPS * TALLY_BYTES;
export const STATE: usize = VARIABLES + MAX_VARIABLES * VARIABLE_BYTES;
/** By variable, its list of watches. */
export const WATCHES: usize = STATE + 128;
/** By level, `trailTop` and `reasonTop` before its guess. Each guess settles a variable. */
export const LEVELS: usize = WATCHES + 4 * MAX_VARIABLES;
/** The domains of its cells, or zeros until there is one. */
export const FIRST_SOLUTION: usize = LEVELS + 8 * (MAX_VARIABLES + 2);
export const ACTIVITIES: usize = FIRST_SOLUTION + 2 * MAX_CELLS;
export const TRAIL: usize = ACTIVITIES + MAX_VARIABLES * ACTIVITY_BYTES;
export const FRAMES: usize = TRAIL + 16 * MAX_CHANGES;
export const REASONS: usize = FRAMES + MAX_VARIABLES * (MAX_VARIABLES * VARIABLE_BYTES + MAX_GROUPS * TALLY_BYTES);
/** Before it there is room for every value of a 16×16 to go by a reason that names every cell. */
export const ARENA: usize = REASONS + 6 * MIB;
export const MODEL: usize = ARENA + 6 * MIB;

@unmanaged
export class State {
  guesses!: f64;
  maxGuesses!: f64;

  queueTop!: usize;
  trailTop!: usize;
  reasonTop!: usize;
  arenaTop!: usize;
  level!: i32;
  /** The levels up to this one record which solutions have been seen, so no jump or restart undoes them. */
  floor!: i32;
  atSolution!: bool;
  /** Whether a solution has come since the last conflict. */
  isAmongSolutions!: bool;

  /** A narrowing that would have emptied a domain: its reason, or 0 if there is none, and the literal that it asked for. */
  conflict!: usize;
  refused!: i32;

  bump!: f32;
  clauseCount!: i32;
  clauseLimit!: i32;
  conflicts!: f64;
  nextRestart!: f64;
}

/** One narrowing of a domain, on the trail. */
@unmanaged
export class Change {
  /** The literal that the reason forces. */
  forced!: i32;
  removed!: i32;
  reason!: usize;
}

export const CHANGE: usize = offsetof<Change>();
export const NO_REASON: usize = 0;
export const state = changetype<State>(STATE);

/** @inline */
export function domainOf(variable: i32): i32 {
  return load<u16>(variable * VARIABLE_BYTES, VARIABLES);
}

/** @inline */
export function tallyOf(group: i32): usize {
  return VARIABLES - TALLY_BYTES - group * TALLY_BYTES;
}

/** @inline */
export function literalOf(variable: i32, mask: i32): i32 {
  return (variable << 16) | mask;
}

/** @inline */
export function variableOf(literal: i32): i32 {
  return literal >> 16;
}

/** @inline */
export function maskOf(literal: i32): i32 {
  return literal & 0xffff;
}

/** Whether at most one bit is set. @inline */
export function isSingle(mask: i32): bool {
  return !(mask & (mask - 1));
}
