// Unit propagation. A conflict is a List whose literals are all false, and 0 is none.
import { watch } from "./clauses";
import { endOf, isFalse, isTrue, List, membersOf, setWord, state, word, wordsOf } from "./layout";
import { assign } from "./trail";

const WATCH_BYTES: usize = 8;

export function propagate(): usize {
  let conflict: usize = 0;
  // Items come first, as they are far cheaper than clauses.
  while (!conflict) {
    if (state.unitCount) conflict = coverUnitItems();
    else if (state.propagated < state.trailSize) conflict = visitWatches(word(state.trail, state.propagated++) ^ 1);
    else break;
  }
  return conflict;
}

function coverUnitItems(): usize {
  for (let next = 0; next < state.unitCount; next++) {
    const item = word(state.unitItems, next);
    const count = word(state.counts, item);
    if (count < 0) continue;
    const members = membersOf(item);
    if (count === 0) return changetype<usize>(members);
    let at = wordsOf(members);
    while (isFalse(load<i32>(at))) at += 4;
    assign(load<i32>(at), changetype<usize>(members));
  }
  state.unitCount = 0;
  return 0;
}

/** Each clause that watches `literal`, now false, finds another to watch, or else forces its other watched literal. */
function visitWatches(literal: i32): usize {
  const list = changetype<List>(word(state.watches, literal));
  if (!changetype<usize>(list)) return 0;
  let conflict: usize = 0;
  let end = endOf(list);
  for (let at = wordsOf(list); at < end; at += WATCH_BYTES) {
    if (isTrue(load<i32>(at))) continue;
    const clause = load<List>(at, 4);
    const words = wordsOf(clause);
    const other = word(words, 0) ^ word(words, 1) ^ literal;
    store<i32>(at, other);
    if (isTrue(other)) continue;

    const last = endOf(clause);
    let spare = words + 8;
    while (spare < last && isFalse(load<i32>(spare))) spare += 4;
    if (spare < last) {
      const replacement = load<i32>(spare);
      if (isTrue(replacement)) {
        store<i32>(at, replacement);
        continue;
      }
      setWord(words, 0, other);
      setWord(words, 1, replacement);
      store<i32>(spare, literal);
      watch(replacement, other, clause);
      end -= WATCH_BYTES;
      store<u64>(at, load<u64>(end));
      at -= WATCH_BYTES;
    } else if (isFalse(other)) {
      conflict = changetype<usize>(clause);
      break;
    } else assign(other, changetype<usize>(clause));
  }
  list.size = ((end - wordsOf(list)) >> 2) as i32;
  return conflict;
}
