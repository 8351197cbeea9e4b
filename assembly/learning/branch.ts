// What to guess: an item that has been in many recent conflicts and has few options left, then one of those options.
import { endOf, isFalse, itemsOf, membersOf, state, word, wordsOf } from "./layout";

/** Each conflict counts this much more than the one before. */
const GROWTH: f32 = 1.05;
const CEILING: f32 = 1e20;
const NO_PHASE = -1;

/** Resets the activities and the saved phases, so that the problem's own priorities lead again. */
export function resetHeuristics(): void {
  const bytes = (state.itemCount as usize) << 2;
  memory.copy(state.activities, state.priorities, bytes);
  memory.fill(state.phases, NO_PHASE as u8, bytes);
  state.bump = 1;
}

/** Raises the activity of the items of a literal's option. @inline */
export function bump(literal: i32): void {
  const amount = state.bump;
  const items = itemsOf(literal);
  for (let i = 0; i < state.width; i++) {
    const at = state.activities + ((word(items, i) as usize) << 2);
    store<f32>(at, load<f32>(at) + amount);
  }
}

export function decayActivities(): void {
  state.bump *= GROWTH;
  if (state.bump < CEILING) return;
  state.bump /= CEILING;
  // Adding the priority keeps every activity above 0.
  for (let at: usize = 0, end = (state.itemCount as usize) << 2; at < end; at += 4) {
    store<f32>(state.activities + at, load<f32>(state.activities + at) / CEILING + load<f32>(state.priorities + at));
  }
}

/** The open item with the most activity for its count, or -1 if all are covered. A covered item scores below 0. */
export function pickItem(): i32 {
  const counts = state.counts;
  const activities = state.activities;
  let best = f32x4.splat(0);
  let bestAt = i32x4.splat(-1);
  let items = i32x4(0, 1, 2, 3);
  for (let at: usize = 0, end = (state.required as usize) << 2; at < end; at += 16) {
    const scores = f32x4.div(v128.load(activities + at), f32x4.convert_i32x4_s(v128.load(counts + at)));
    bestAt = v128.bitselect(items, bestAt, f32x4.gt(scores, best));
    best = f32x4.pmax(best, scores);
    items = i32x4.add(items, i32x4.splat(4));
  }
  let item = -1;
  let most: f32 = 0;
  for (let lane = 0; lane < 4; lane++) {
    const score = f32x4.extract_lane(best, 0);
    const other = i32x4.extract_lane(bestAt, 0);
    if (score > most || (score === most && other < item)) {
      most = score;
      item = other;
    }
    best = i32x4.shuffle(best, best, 1, 2, 3, 0);
    bestAt = i32x4.shuffle(bestAt, bestAt, 1, 2, 3, 0);
  }
  return item;
}

/** The option that last covered the item if that is still open, or else the one whose required items are least crowded. */
export function pickOption(item: i32): i32 {
  const saved = word(state.phases, item);
  if (saved !== NO_PHASE && !isFalse(saved)) return saved;
  const members = membersOf(item);
  let best = -1;
  let least: f64 = 0;
  for (let at = wordsOf(members), end = endOf(members); at < end; at += 4) {
    const literal = load<i32>(at);
    if (isFalse(literal)) continue;
    let crowding = jitter(literal);
    for (let i = 0; i < state.width; i++) crowding *= max(word(state.counts, word(itemsOf(literal), i)), 1);
    if (best >= 0 && crowding >= least) continue;
    least = crowding;
    best = literal;
  }
  return best;
}

/** 1 at first. After a reset of the heuristics, a hash just above 1, which breaks ties another way each time. @inline */
function jitter(literal: i32): f64 {
  const hash = (literal * (literal + 1) * state.resets * 0x9e3779b1) as u32;
  return 1 + (hash as f64) * 1e-12;
}
