// Making literals true and taking them back, with every item's count kept in step.
import {
  endOf,
  isTrue,
  itemsOf,
  membersOf,
  optionOf,
  SETTLED,
  setTruth,
  setWord,
  state,
  word,
  wordsOf,
} from "./layout";

/** Makes an open option's literal true. Choosing an option drops all that share an item with it. */
export function assign(literal: i32, reason: usize): void {
  const trail = state.trail;
  const counts = state.counts;
  const width = state.width;
  const level = state.level;
  let next = state.trailSize;
  let size = next;
  setWord(trail, size++, literal);
  // The option is marked as dropped for now, so that the loop below skips it among the options of its own items.
  setTruth(literal | 1, 1);

  if (!(literal & 1)) {
    const items = itemsOf(literal);
    for (let i = 0; i < width; i++) {
      const item = word(items, i);
      setWord(counts, item, word(counts, item) + SETTLED);
      setWord(state.phases, item, literal);
      const members = membersOf(item);
      // The processor cannot predict whether an option is open. So each is written, and the trail grows only if it was.
      for (let at = wordsOf(members), end = endOf(members); at < end; at += 4) {
        const dropped = load<i32>(at) | 1;
        setWord(trail, size, dropped);
        size += isTrue(dropped) ^ 1;
        setTruth(dropped, 1);
      }
    }
    setTruth(literal | 1, 0);
    setTruth(literal, 1);
    optionOf(literal).level = level;
    optionOf(literal).reason = reason;
    reason = literal | 1;
    next++;
  }

  const unitItems = state.unitItems;
  let unitCount = state.unitCount;
  for (; next < size; next++) {
    const dropped = word(trail, next);
    const option = optionOf(dropped);
    option.level = level;
    option.reason = reason;
    const items = itemsOf(dropped);
    for (let i = 0; i < width; i++) {
      const item = word(items, i);
      const count = word(counts, item) - 1;
      setWord(counts, item, count);
      setWord(unitItems, unitCount, item);
      unitCount += i32((count as u32) <= 1);
    }
  }
  state.unitCount = unitCount;
  state.trailSize = size;
}

/** Undoes every level above `level`. */
export function backtrack(level: i32): void {
  if (level >= state.level) return;
  const trail = state.trail;
  const counts = state.counts;
  const width = state.width;
  const start = word(state.levelStarts, level + 1);
  for (let next = start, size = state.trailSize; next < size; next++) {
    const literal = word(trail, next);
    setTruth(literal, 0);
    const change = select(1, -SETTLED, literal & 1);
    const items = itemsOf(literal);
    for (let i = 0; i < width; i++) {
      const item = word(items, i);
      setWord(counts, item, word(counts, item) + change);
    }
  }
  state.trailSize = start;
  state.propagated = start;
  state.unitCount = 0;
  state.level = level;
}
