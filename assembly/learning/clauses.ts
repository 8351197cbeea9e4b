// The store of learned clauses. A clause watches its first two literals, and is looked at when one turns false.
//
//   watch list   | List | blocker, clause | blocker, clause | …     a true blocker saves reading the clause
//
// A learned clause only repeats what the items imply. So the search stays correct if one is deleted, or is left
// unwatched because the arena is full.
import { endOf, isTrue, LIST_HEAD, List, MAX_GLUE, NO_REASON, optionOf, setWord, state, word, wordsOf } from "./layout";

const FIRST_WATCH_WORDS = 8;

function allocate(size: i32, capacity: i32, glue: i32, words: usize): List {
  const list = changetype<List>(state.top);
  // The words may be higher up in the arena, and overlap their new place.
  memory.copy(wordsOf(list), words, (size as usize) << 2);
  list.size = size;
  list.capacity = capacity;
  list.glue = glue;
  state.top = wordsOf(list) + ((capacity as usize) << 2);
  return list;
}

/** Moves a literal's watches to a list twice as long. Returns 0 if there is no room. */
function growWatches(literal: i32): usize {
  const old = changetype<List>(word(state.watches, literal));
  const size = changetype<usize>(old) ? old.size : 0;
  const capacity = max(2 * size, FIRST_WATCH_WORDS);
  if (state.top + LIST_HEAD + ((capacity as usize) << 2) > state.arenaEnd) return 0;
  const grown = changetype<usize>(allocate(size, capacity, 0, wordsOf(old)));
  setWord(state.watches, literal, grown as i32);
  return grown;
}

/** @inline */
export function watch(literal: i32, blocker: i32, clause: List): void {
  let list = changetype<List>(word(state.watches, literal));
  if (!changetype<usize>(list) || list.size === list.capacity) list = changetype<List>(growWatches(literal));
  if (changetype<usize>(list)) {
    store<i32>(endOf(list), blocker);
    store<List>(endOf(list), clause, 4);
    list.size += 2;
  }
}

function attach(clause: List): void {
  const words = wordsOf(clause);
  for (let i = 0; i < 2; i++) watch(word(words, i), word(words, i ^ 1), clause);
}

/** Stores the learned clause, and returns it as the reason for its first literal. */
export function addClause(glue: i32): usize {
  if (state.learnedSize === 1) return NO_REASON;
  const clause = allocate(state.learnedSize, state.learnedSize, min(glue, MAX_GLUE), state.learned);
  state.clauseCount++;
  attach(clause);
  return changetype<usize>(clause);
}

/** @inline */
function after(list: List): usize {
  return wordsOf(list) + ((list.capacity as usize) << 2);
}

/**
 * The true literal that this clause is the reason for, or -1. Conflict analysis never reads a reason at or below the
 * backtrack level, so such a reason is cleared instead.
 */
function forcedBy(clause: List): i32 {
  for (let i = 0; i < 2; i++) {
    const literal = word(wordsOf(clause), i);
    const option = optionOf(literal);
    if (!isTrue(literal) || option.reason !== changetype<usize>(clause)) continue;
    if (option.level > state.backtrackLevel) return literal;
    option.reason = NO_REASON;
  }
  return -1;
}

/** Keeps the half of the clauses with the least glue and those in use as reasons, and packs the arena. */
export function reduceClauses(): void {
  const top = state.top;
  const tally = state.glueTally;
  memory.fill(tally, 0, (MAX_GLUE + 1) << 2);
  let total = 0;
  for (let at = state.arena; at < top; at = after(changetype<List>(at))) {
    const list = changetype<List>(at);
    if (!list.glue) continue;
    setWord(tally, list.glue, word(tally, list.glue) + list.size);
    total += list.size;
  }
  // `worst` is the highest glue that is kept. Its oldest clauses go too, until `excess` words are freed.
  let worst = 0;
  let excess = -(total >> 1);
  while (excess < 0) excess += word(tally, ++worst);

  state.top = state.arena;
  state.clauseCount = 0;
  for (let at = state.arena; at < top; ) {
    const list = changetype<List>(at);
    at = after(list);
    if (!list.glue) continue;
    const forced = forcedBy(list);
    if (forced >= 0) optionOf(forced).reason = state.top;
    else if (list.glue > worst) continue;
    else if (list.glue === worst && excess > 0) {
      excess -= list.size;
      continue;
    }
    allocate(list.size, list.size, list.glue, wordsOf(list));
    state.clauseCount++;
  }
  memory.fill(state.watches, 0, (state.optionCount as usize) << 3);
  for (let at = state.arena, end = state.top; at < end; at = after(changetype<List>(at))) attach(changetype<List>(at));
}
