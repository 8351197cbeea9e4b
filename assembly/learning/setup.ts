// Lays a problem out. JavaScript calls `coverPlan`, grows memory, writes the items and any priorities, and calls
// `coverStart`.
import { HEAP } from "../layout";
import { resetHeuristics } from "./branch";
import { LIST_HEAD, MAX_GLUE, membersOf, Option, SETTLED, setWord, state, TRUTH, word, wordsOf } from "./layout";

/** Rounds up to whole vectors, with at least one word to spare for the loops that write before they test. */
function allocateWords(words: i32): usize {
  const start = state.top;
  state.top += (((words + 4) & ~3) as usize) << 2;
  return start;
}

/** Touches nothing but the State. Returns the address that memory must reach. */
export function coverPlan(optionCount: i32, width: i32, required: i32, itemCount: i32, arenaBytes: usize): usize {
  memory.fill(HEAP, 0, TRUTH - HEAP);
  state.optionCount = optionCount;
  state.width = width;
  state.required = required;
  state.itemCount = itemCount;

  state.top = TRUTH;
  allocateWords(optionCount >> 1);
  state.options = allocateWords(optionCount * ((offsetof<Option>() as i32) >> 2));
  state.watches = allocateWords(2 * optionCount);
  state.counts = allocateWords(itemCount);
  state.activities = allocateWords(itemCount);
  state.levelStamps = allocateWords(required);
  // The arrays from here on are written before they are read.
  state.itemsOf = allocateWords(optionCount * width);
  state.priorities = allocateWords(itemCount);
  state.phases = allocateWords(itemCount);
  state.members = allocateWords(itemCount);
  state.trail = allocateWords(optionCount);
  state.learned = allocateWords(optionCount);
  state.marked = allocateWords(optionCount);
  state.unitItems = allocateWords(2 * required);
  state.levelStarts = allocateWords(required);
  state.glueTally = allocateWords(MAX_GLUE);
  state.arena = state.top + (itemCount as usize) * LIST_HEAD + (((optionCount * width) as usize) << 2);
  state.arenaEnd = state.arena + arenaBytes;
  return state.arenaEnd + LIST_HEAD + ((optionCount as usize) << 2);
}

export function coverStart(hasPriorities: bool, maxGuesses: f64, restartUnit: i32, clauseLimit: i32): void {
  memory.fill(TRUTH, 0, state.itemsOf - TRUTH);
  state.maxGuesses = maxGuesses;
  state.restartUnit = restartUnit;
  state.untilRestart = restartUnit;
  state.clauseLimit = clauseLimit;
  state.untilReset = restartUnit;
  if (!hasPriorities)
    for (let i = 0; i < state.itemCount; i++) setWord(state.priorities, i, reinterpret<i32>(1 as f32));
  resetHeuristics();

  const counts = state.counts;
  const itemsOf = state.itemsOf;
  const width = state.width;
  const entries = state.optionCount * width;
  for (let entry = 0; entry < entries; entry++) {
    const item = word(itemsOf, entry);
    setWord(counts, item, word(counts, item) + 1);
  }
  for (let item = 0; item < state.itemCount; item++) addItem(item, word(counts, item));
  for (let entry = 0, literal = 0; entry < entries; literal += 2) {
    for (const last = entry + width; entry < last; entry++) {
      const members = membersOf(word(itemsOf, entry));
      setWord(wordsOf(members), members.size++, literal);
    }
  }
}

function addItem(item: i32, count: i32): void {
  setWord(state.members, item, state.top as i32);
  membersOf(item).size = 0;
  state.top += LIST_HEAD + ((count as usize) << 2);
  if (item >= state.required) setWord(state.counts, item, count + SETTLED);
  else if (count <= 1) setWord(state.unitItems, state.unitCount++, item);
}
