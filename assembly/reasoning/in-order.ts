// The fillings of a sum or a graph.
//
// The search fills the cells in order. All that the rest of a filling depends on is the premise's state (what is left
// of a sum, or a node of a graph) and what the next eight cells may still hold, which is one vector:
//
//   place     2     3     4     5   …  9          Putting 4 at place 2 shifts the vector by one place, takes in the
//   ahead   {4,7} {4,5} {1,4} {2,3} … {1,9}       candidates of place 10, and clears 4 in the lanes of its peers.
//
// So the outcome for each state and vector is remembered. Peers that are more than eight places apart are not compared,
// which can only keep a candidate that might have gone.
import {
  CANDIDATES,
  GRAPH,
  get,
  IN_ORDER_SPACE,
  KEPT,
  listOf,
  MAX_CELLS,
  MAX_VALUES,
  Premise,
  problem,
  put,
} from "./layout";

const LANES = 8;
const VISIT_BITS = 15;
/** A search that meets more states than this gives up. It keeps the table of visits half empty. */
const MOST_VISITS = 1 << (VISIT_BITS - 1);
/** Along many cells, peers either leave few states or far too many. */
const MOST_VISITS_IF_LONG = 512;

@unmanaged
class Visit {
  ahead!: v128;
  state!: i32;
  completes!: bool;
  /** The number of the search and the place. The entries of earlier searches count as empty. */
  stamp!: i64;
}
const VISIT_BYTES = 32;
/** A new visit takes about as long as so many values tried. */
const VISIT_WORK = 4;

/** By place: all ones in the lanes of its peers; and the least and the most that a sum's cells make from there on. */
const PEER_LANES: usize = IN_ORDER_SPACE;
const LEAST: usize = PEER_LANES + 16 * MAX_CELLS;
const MOST: usize = LEAST + 4 * (MAX_CELLS + 4);
const VISITS: usize = MOST + 4 * (MAX_CELLS + 4);

let count = 0;
let isGraph = false;
/** A sum's weights, or where the edges of each node of a graph start. */
let table: usize = 0;
/** From this place on, every candidate is known to be in a filling. There, any one way to finish will do. */
let settled = 0;
/** The place of the last cell but one, if `completeLastTwo` can fill it. */
let lastTwo = 0;
let visitsLeft = 0;
let searches: i64 = 0;

/**
 * With `settledFrom` 0 it ends at the first filling, and with the number of cells it finds all that is kept. With too
 * many states it tries again without the peers, and then it keeps everything.
 */
export function searchInOrder(premise: Premise, settledFrom: i32): bool {
  count = premise.count;
  isGraph = premise.kind === GRAPH;
  table = listOf(premise, 2);
  for (let place = 0; place < count; place++) if (get(CANDIDATES, place) === 0) return false;
  // The places past the end can hold anything.
  v128.store(CANDIDATES + (count << 1), i16x8.splat(-1));
  if (!isGraph) findBounds();
  const last = table + ((count - 2) << 2);
  lastTwo = !isGraph && count > 2 && abs(load<i32>(last) * load<i32>(last, 4)) === 1 ? count - 2 : -1;
  let isFound = false;
  for (let withPeers = 1; withPeers >= 0; withPeers--) {
    for (let place = 0; place < count; place++) {
      const peers = i16x8.splat((load<i32>(listOf(premise, 1) + (place << 2)) * withPeers) as i16);
      v128.store(
        place << 4,
        i16x8.gt_u(v128.and(peers, i16x8(1, 2, 4, 8, 16, 32, 64, 128)), i16x8.splat(0)),
        PEER_LANES,
      );
      put(KEPT, place, 0);
    }
    settled = settledFrom;
    visitsLeft = withPeers && count > LANES + 1 ? MOST_VISITS_IF_LONG : MOST_VISITS;
    searches++;
    isFound = explore(0, premise.first, v128.load(CANDIDATES));
    if (visitsLeft > 0) break;
  }
  v128.store(CANDIDATES + (count << 1), i16x8.splat(0));
  if (visitsLeft === 0) memory.copy(KEPT, CANDIDATES, count << 1);
  return isFound || visitsLeft === 0;
}

function findBounds(): void {
  let least = 0;
  let most = 0;
  for (let place = count; ; ) {
    store<i32>(place << 2, least, LEAST);
    store<i32>(place << 2, most, MOST);
    if (--place < 0) return;
    const weight = load<i32>(table + (place << 2));
    const low = weight * (ctz(get(CANDIDATES, place)) + 1);
    const high = weight * (32 - clz(get(CANDIDATES, place)));
    least += min(low, high);
    most += max(low, high);
  }
}

/** Whether the cells from `place` on can be filled. It adds the values of the ways that it finds to `KEPT`. */
function explore(place: i32, state: i32, ahead: v128): bool {
  const values: i32 = i16x8.extract_lane_u(ahead, 0);
  const incoming = v128.load16_splat(CANDIDATES + ((place + LANES) << 1));
  const shifted = i16x8.shuffle(ahead, incoming, 1, 2, 3, 4, 5, 6, 7, 8);
  let isFound = false;
  if (isGraph) {
    // An edge is `values << 16 | the node that it leads to`.
    const end = table + load<i32>(table + (state << 2), 4);
    for (let edge = table + load<i32>(table + (state << 2)); edge < end; edge += 4) {
      for (let rest = values & load<u16>(edge, 2); rest; rest &= rest - 1) {
        isFound = tryValue(place, rest & -rest, load<u16>(edge), shifted, isFound);
      }
    }
  } else {
    const weight = load<i32>(table + (place << 2));
    const least = load<i32>(place << 2, LEAST + 4);
    const most = load<i32>(place << 2, MOST + 4);
    for (let rest = values; rest; rest &= rest - 1) {
      const left = state - weight * (ctz(rest) + 1);
      if (left >= least && left <= most) isFound = tryValue(place, rest & -rest, left, shifted, isFound);
    }
  }
  return isFound;
}

/** Returns whether this value, or one before it (`isFound`), leads to a filling. @inline */
function tryValue(place: i32, bit: i32, state: i32, shifted: v128, isFound: bool): bool {
  if (isFound && place + 1 >= settled && (place >= settled || get(KEPT, place) & bit)) return true;
  problem.work++;
  const ahead = v128.andnot(shifted, v128.and(i16x8.splat(bit as i16), v128.load(place << 4, PEER_LANES)));
  if (!i16x8.all_true(ahead) || !completes(place + 1, state, ahead)) return isFound;
  put(KEPT, place, get(KEPT, place) | bit);
  settle();
  return true;
}

/** @inline */
function settle(): void {
  while (settled > 0 && get(KEPT, settled - 1) === get(CANDIDATES, settled - 1)) settled--;
}

/**
 * The last two cells of a sum, when their weights are 1 or -1. The partners of a whole set of values are that set
 * shifted, for a difference, or shifted and mirrored, for a sum.
 * @inline
 */
function completeLastTwo(place: i32, state: i32, ahead: v128): bool {
  const weight = load<i32>(table + (place << 2));
  const total = state * weight;
  const arePeers = load<u16>(place << 4, PEER_LANES) !== 0;
  let first: i32 = i16x8.extract_lane_u(ahead, 0);
  let second: i32 = i16x8.extract_lane_u(ahead, 1);
  if (weight === load<i32>(table + (place << 2), 4)) {
    if (arePeers && !(total & 1)) first &= ~(1 << ((total >> 1) - 1));
    first &= shift(mirror(second), total - MAX_VALUES - 1);
    second = shift(mirror(first), total - MAX_VALUES - 1);
  } else {
    first &= arePeers && total === 0 ? 0 : shift(second, total);
    second = shift(first, -total);
  }
  if (first === 0) return false;
  put(KEPT, place, get(KEPT, place) | first);
  put(KEPT, place + 1, get(KEPT, place + 1) | second);
  settle();
  return true;
}

/** Adds `by`, which is under 16 either way, to each value of a set. @inline */
function shift(values: i32, by: i32): i32 {
  return (((values as u64) << (MAX_VALUES + by)) >> MAX_VALUES) as i32;
}

/** Turns each value of a set into 17 less that value. @inline */
function mirror(values: i32): i32 {
  values = ((values & 0x5555) << 1) | ((values >> 1) & 0x5555);
  values = ((values & 0x3333) << 2) | ((values >> 2) & 0x3333);
  values = ((values & 0x0f0f) << 4) | ((values >> 4) & 0x0f0f);
  return ((values & 0xff) << 8) | ((values >> 8) & 0xff);
}

/** `explore`, once for each state and vector. @inline */
function completes(place: i32, state: i32, ahead: v128): bool {
  if (place === count) return true;
  if (place === lastTwo) return completeLastTwo(place, state, ahead);
  // No state is met twice at the second cell, and the last is as quick to fill as to look up.
  if (place === 1 || place === count - 1) return explore(place, state, ahead);
  return visit(place, state, ahead);
}

function visit(place: i32, state: i32, ahead: v128): bool {
  const stamp = (searches << 8) | place;
  let slot = (hashOf(ahead, (state << 8) | place) >>> (64 - VISIT_BITS)) as i32;
  let entry = visitAt(slot);
  while (entry.stamp >> 8 === searches) {
    const isSame = entry.stamp === stamp && entry.state === state && !v128.any_true(v128.xor(entry.ahead, ahead));
    if (isSame) return entry.completes;
    entry = visitAt(++slot);
  }
  if (visitsLeft === 0) return false;
  visitsLeft--;
  problem.work += VISIT_WORK;
  entry.stamp = stamp;
  entry.state = state;
  entry.ahead = ahead;
  entry.completes = explore(place, state, ahead);
  return entry.completes;
}

/** @inline */
function visitAt(slot: i32): Visit {
  return changetype<Visit>(VISITS + (slot & ((1 << VISIT_BITS) - 1)) * VISIT_BYTES);
}

/** 2⁶⁴ over the golden ratio. A product with it has well mixed high bits. */
const GOLDEN: u64 = ((0x9e3779b9 as u64) << 32) | 0x7f4a7c15;

/** Only its high bits are good. @inline */
export function hashOf(vector: v128, word: i32): u64 {
  const low = ((i64x2.extract_lane(vector, 0) as u64) + (word as u64) * GOLDEN) * GOLDEN;
  return (rotl<u64>(low, 32) + (i64x2.extract_lane(vector, 1) as u64)) * GOLDEN;
}
