// Conflict analysis. It learns the clause of the first unique implication point, and then minimizes that clause.
import { bump, decayActivities } from "./branch";
import { addClause } from "./clauses";
import { endOf, List, NO_REASON, optionOf, setWord, state, word, wordsOf } from "./layout";
import { assign, backtrack } from "./trail";

const UNMARKED = 0;
/** A chosen option that is not in the clause, but is the reason for one of its literals. */
const REASON_ONCE = 1;
/** In the clause, or implied by literals that are. */
const IMPLIED = 2;
const NOT_IMPLIED = 3;
const MAX_DEPTH = 32;

/** Learns a clause, jumps back to where it forces a literal, and makes that true. */
export function learn(conflict: usize): void {
  analyzeConflict(conflict);
  // Only chosen options are bumped, since the dropped ones follow from them.
  for (let i = 0; i < state.markedSize; i++) if (word(state.marked, i) & 1) bump(word(state.marked, i));
  minimizeLearned();
  const glue = stampLevels();
  for (let i = 0; i < state.markedSize; i++) optionOf(word(state.marked, i)).mark = UNMARKED;
  decayActivities();
  backtrack(max(watchDeepest(), state.backtrackLevel));
  assign(word(state.learned, 0), addClause(glue));
}

/** @inline */
function mark(literal: i32, value: i32): void {
  if (optionOf(literal).mark === UNMARKED) setWord(state.marked, state.markedSize++, literal);
  optionOf(literal).mark = value;
}

/** Adds a false literal to the analysis. Returns 1 if it is new and of this level, and so is still to resolve. @inline */
function analyzeLiteral(literal: i32): i32 {
  const option = optionOf(literal);
  if (option.mark === IMPLIED || !option.level) return 0;
  mark(literal, IMPLIED);
  if (option.level === state.level) return 1;
  setWord(state.learned, state.learnedSize++, literal);
  if (option.reason & 1) noteReason(option.reason as i32);
  return 0;
}

/** A chosen option that is the reason for two literals joins the clause. Minimizing then removes both. @inline */
function noteReason(chosen: i32): void {
  const seen = optionOf(chosen).mark;
  if (seen === REASON_ONCE) setWord(state.learned, state.learnedSize++, chosen);
  mark(chosen, seen === UNMARKED ? REASON_ONCE : IMPLIED);
}

/** Replaces this level's literals by their reasons, newest first, until one is left. That one is the clause's first. */
function analyzeConflict(conflict: usize): void {
  state.learnedSize = 1;
  state.markedSize = 0;
  let reason = conflict;
  let next = state.trailSize;
  let unresolved = 0;
  do {
    if (reason & 1) unresolved += analyzeLiteral(reason as i32);
    else {
      const list = changetype<List>(reason);
      for (let at = wordsOf(list), end = endOf(list); at < end; at += 4) unresolved += analyzeLiteral(load<i32>(at));
    }
    do next--;
    while (!optionOf(word(state.trail, next)).mark);
    reason = optionOf(word(state.trail, next)).reason;
  } while (--unresolved);
  setWord(state.learned, 0, word(state.trail, next) ^ 1);
}

/** Stamps the levels of the learned clause's literals, and returns how many there are. */
function stampLevels(): i32 {
  const stamp = ++state.stamp;
  let levels = 0;
  for (let i = 0; i < state.learnedSize; i++) {
    const level = optionOf(word(state.learned, i)).level;
    levels += i32(word(state.levelStamps, level) !== stamp);
    setWord(state.levelStamps, level, stamp);
  }
  return levels;
}

function minimizeLearned(): void {
  stampLevels();
  let size = 1;
  for (let i = 1; i < state.learnedSize; i++) {
    const literal = word(state.learned, i);
    if (!isRedundant(literal, 0)) setWord(state.learned, size++, literal);
  }
  state.learnedSize = size;
}

/** Whether everything in the reason for this false literal is implied. */
function isRedundant(literal: i32, depth: i32): bool {
  const reason = optionOf(literal).reason;
  if (reason === NO_REASON || depth > MAX_DEPTH) return false;
  if (reason & 1) return isImplied(reason as i32, depth);
  const list = changetype<List>(reason);
  for (let at = wordsOf(list), end = endOf(list); at < end; at += 4) {
    const cause = load<i32>(at);
    if (cause !== (literal ^ 1) && !isImplied(cause, depth)) return false;
  }
  return true;
}

/** @inline */
function isImplied(literal: i32, depth: i32): bool {
  const option = optionOf(literal);
  if (option.mark > REASON_ONCE) return option.mark === IMPLIED;
  if (!option.level) return true;
  if (word(state.levelStamps, option.level) !== state.stamp) return false;
  const implied = isRedundant(literal, depth + 1);
  mark(literal, implied ? IMPLIED : NOT_IMPLIED);
  return implied;
}

/** Moves the deepest of the other literals to second place, where it will be watched, and returns its level. */
function watchDeepest(): i32 {
  const learned = state.learned;
  let deepest = 0;
  for (let i = 1; i < state.learnedSize; i++) {
    const literal = word(learned, i);
    if (optionOf(literal).level <= deepest) continue;
    deepest = optionOf(literal).level;
    setWord(learned, i, word(learned, 1));
    setWord(learned, 1, literal);
  }
  return deepest;
}
