// Every trial of depth 1 at once. A candidate is left as long as its own lane lives.
import { LANES, LIVED, LIVING, PLACED, POSSIBLE, VECTOR } from "./layout";
import { candidates, pageBytes, recordOf, stateBytes } from "./network";
import { sweep } from "./sweep";

/** The address of the byte with the candidate's own lane, in the vector at `offset` in a page. @inline */
function laneByte(state: usize, candidate: usize, offset: usize): usize {
  return state + (candidate / LANES) * pageBytes + offset + (candidate % LANES) / 8;
}

/** @inline */
function laneBit(candidate: usize): u32 {
  return 1 << (<u32>(candidate % 8));
}

/** Whether the candidate's trial has met no contradiction. @inline */
export function isLeft(state: usize, candidate: usize): bool {
  return (load<u8>(laneByte(state, candidate, LIVING)) & laneBit(candidate)) !== 0;
}

export function countLeft(state: usize): usize {
  let count: u64 = 0;
  for (let page = state; page < state + stateBytes; page += pageBytes) {
    count += popcnt(load<u64>(page, LIVING)) + popcnt(load<u64>(page + 8, LIVING));
  }
  return <usize>count;
}

/** Makes a page in which every lane lives, and assumes nothing. */
export function clearPage(page: usize): void {
  memory.fill(page, 0xff, pageBytes);
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    v128.store(page + recordOf(candidate), i32x4.splat(0), PLACED);
  }
}

/** Makes a state in which each lane assumes its own candidate. */
export function startTrials(state: usize): void {
  for (let page = state; page < state + stateBytes; page += pageBytes) {
    clearPage(page);
    v128.store(page, i32x4.splat(0), LIVING);
  }
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    const living = laneByte(state, candidate, LIVING);
    store<u8>(living, load<u8>(living) | laneBit(candidate));
    store<u8>(laneByte(state, candidate, recordOf(candidate) + PLACED), laneBit(candidate));
  }
}

/** Makes the candidate false in every lane. */
export function remove(state: usize, candidate: usize): void {
  const living = laneByte(state, candidate, LIVING);
  store<u8>(living, load<u8>(living) & ~laneBit(candidate));
  for (let page = state; page < state + stateBytes; page += pageBytes) {
    const record = page + recordOf(candidate);
    v128.store(page, v128.andnot(v128.load(page, LIVING), v128.load(record, PLACED)), LIVING);
    v128.store(record, i32x4.splat(0), POSSIBLE);
  }
}

/** Makes the candidate true in every lane. */
export function assume(state: usize, candidate: usize): void {
  for (let page = state; page < state + stateBytes; page += pageBytes) {
    const record = page + recordOf(candidate);
    v128.store(page, v128.and(v128.load(page, LIVING), v128.load(record, POSSIBLE)), LIVING);
    v128.store(record, i32x4.splat(-1), PLACED);
  }
}

/** Takes singles, and removes each candidate whose lane has died, until nothing changes. False on a contradiction. */
export function settle(state: usize): bool {
  // The pages take turns. `idle` is the size of those that have been swept since the last change.
  for (let offset: usize = 0, idle: usize = 0; idle < stateBytes; offset = (offset + pageBytes) % stateBytes) {
    const page = state + offset;
    let changed = v128.any_true(v128.load(page, LIVING)) && sweep(page);
    // The first page has every candidate of some cell, so without it that cell has none.
    if (!v128.any_true(v128.load(state, LIVING))) return false;
    if (removeDead(state)) changed = true;
    idle = changed ? 0 : idle + pageBytes;
  }
  return true;
}

/** Removes the candidates whose lanes have died since the last call. Returns whether there were any. */
function removeDead(state: usize): bool {
  let found = false;
  for (let page = state, first: usize = 0; first < candidates; page += pageBytes) {
    for (let half = page; half < page + VECTOR; half += 8, first += 64) {
      const living = load<u64>(half, LIVING);
      for (let dead = load<u64>(half, LIVED) & ~living; dead; dead &= dead - 1) {
        const candidate = first + <usize>ctz(dead);
        if (candidate >= candidates) break;
        remove(state, candidate);
        found = true;
      }
      store<u64>(half, living, LIVED);
    }
  }
  return found;
}
