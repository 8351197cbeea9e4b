// A search is one block from HEAP up to `state.top`, so copying that block out and back pauses and resumes it.
//
//   | State | truth | options | itemsOf | trail | … | one List an item | arena: clauses and watch lists →   |
//                                                                                                 top    arenaEnd
// An option is open, chosen or dropped. Literal 2 × option says "chosen", and the next one says "dropped".
import { HEAP } from "../layout";

@unmanaged
export class State {
  guesses!: f64;
  maxGuesses!: f64;
  top!: usize;

  optionCount!: i32;
  width!: i32;
  /** Items below this number need exactly one option, and the others at most one. */
  required!: i32;
  itemCount!: i32;

  /** By option: an Option, and its `width` items. */
  options!: usize;
  itemsOf!: usize;
  /** By literal: the List of the clauses that watch it, or 0. */
  watches!: usize;

  // By item.
  members!: usize;
  /** How many of its options are not dropped, plus SETTLED if it is covered or need not be. */
  counts!: usize;
  activities!: usize;
  /** Its activity before any conflict. */
  priorities!: usize;
  /** Its saved phase: the literal that last covered it. */
  phases!: usize;

  /** The true literals, oldest first. Those from `propagated` on have yet to be propagated through the clauses. */
  trail!: usize;
  trailSize!: i32;
  propagated!: i32;
  /** A queue of the items that are down to one option or none. */
  unitItems!: usize;
  unitCount!: i32;
  /** By level: where its guess is on the trail, and the last `stamp` it was given. */
  levelStarts!: usize;
  levelStamps!: usize;
  level!: i32;
  /** The levels up to this one record which solutions have been listed, so no backjump or restart undoes them. */
  backtrackLevel!: i32;
  atSolution!: bool;

  /** The clause being learned. */
  learned!: usize;
  learnedSize!: i32;
  /** The options that the analysis of a conflict has marked. */
  marked!: usize;
  markedSize!: i32;
  stamp!: i32;
  bump!: f32;

  arena!: usize;
  /** Past this the arena is full. What lies beyond has room for one more clause of any length. */
  arenaEnd!: usize;
  clauseCount!: i32;
  clauseLimit!: i32;
  glueTally!: usize;

  restartUnit!: i32;
  restarts!: i32;
  untilRestart!: i32;
  resets!: i32;
  untilReset!: i32;
}

@unmanaged
export class Option {
  level!: i32;
  /**
   * NO_REASON, or the List that forced it. An odd number is a literal instead: this option was dropped because one that
   * shares an item with it was chosen, and the literal is that option's "dropped", which is false.
   */
  reason!: usize;
  mark!: i32;
}

/** The head of a run of words: an item's literals, a learned clause's, or a literal's watches. */
@unmanaged
export class List {
  size!: i32;
  capacity!: i32;
  /** For a learned clause, how many decision levels it spanned (its LBD): the fewer, the more useful. For watches, 0. */
  glue!: i32;
}

export const state = changetype<State>(HEAP);
/** A byte for each literal, set while it is true. src/engines/learning/search.ts knows how much room this leaves the State. */
export const TRUTH: usize = HEAP + 256;
export const LIST_HEAD: usize = offsetof<List>();
export const NO_REASON: usize = 0;
/** Makes a count negative, which is very large when read as unsigned. */
export const SETTLED: i32 = -(1 << 24);
export const MAX_GLUE = 63;

/** @inline */
export function word(array: usize, index: i32): i32 {
  return load<i32>(array + ((index as usize) << 2));
}

/** @inline */
export function setWord(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((index as usize) << 2), value);
}

/** @inline */
export function wordsOf(list: List): usize {
  return changetype<usize>(list) + LIST_HEAD;
}

/** @inline */
export function endOf(list: List): usize {
  return wordsOf(list) + ((list.size as usize) << 2);
}

/** @inline */
export function isTrue(literal: i32): i32 {
  return load<u8>(literal, TRUTH);
}

/** @inline */
export function isFalse(literal: i32): i32 {
  return isTrue(literal ^ 1);
}

/** @inline */
export function setTruth(literal: i32, truth: i32): void {
  store<u8>(literal, truth, TRUTH);
}

/** @inline */
export function optionOf(literal: i32): Option {
  return changetype<Option>(state.options + ((literal >> 1) as usize) * offsetof<Option>());
}

/** The address of the `width` items of a literal's option. @inline */
export function itemsOf(literal: i32): usize {
  return state.itemsOf + ((((literal >> 1) * state.width) as usize) << 2);
}

/** The "chosen" literals of an item's options: for a required item, also the clause that one of them is true. @inline */
export function membersOf(item: i32): List {
  return changetype<List>(word(state.members, item));
}
