// Learned clauses: watching them, and forgetting them. Both they and the lists of watches lie in the arena.
//
// A clause is watched at its first two literals, and needs no visit until one of those is false.
import {
  ARENA,
  CHANGE,
  Change,
  domainOf,
  literalOf,
  MAX_VARIABLES,
  MODEL,
  maskOf,
  SCRATCH,
  state,
  TRAIL,
  variableOf,
  WATCHES,
} from "./layout";
import { narrow } from "./trail";

/** What starts everything in the arena. Literals, or watches, follow. */
@unmanaged
class Block {
  /** From its start to the next block's. */
  bytes!: usize;
  /** For a clause, how many levels it spanned: the fewer, the more useful. For watches, 0. */
  glue!: i32;
  /** For watches, the address after the last. For a clause 0 or, while forgetting, the Change whose reason it is. */
  end!: usize;
}

@unmanaged
class Watch {
  mask!: i32;
  /** Another literal of the clause. While it is true, the clause need not be read. */
  blocker!: i32;
  clause!: usize;
}

const BLOCK: usize = offsetof<Block>();
const WATCH: usize = offsetof<Watch>();
const MAX_GLUE = 63;
/** Keeping more saves fewer conflicts than watching them costs. */
export const FIRST_CLAUSE_LIMIT = 400;
const CLAUSE_LIMIT_STEP = 4;
/** Past this the arena is full, and clauses are forgotten before the next guess. */
const ARENA_FULL: usize = ARENA + (MODEL - ARENA) / 2;
/** What lies beyond has room for the longest clause from every level. */
const WATCHES_END: usize = MODEL - 8 * MAX_VARIABLES * MAX_VARIABLES;

/** @inline */
function isTrue(literal: i32): bool {
  return !(domainOf(variableOf(literal)) & ~literal);
}

/** @inline */
function watchesOf(variable: i32): Block {
  return changetype<Block>(load<usize>(variable << 2, WATCHES));
}

function allocate(bytes: usize, glue: i32): Block {
  const block = changetype<Block>(state.arenaTop);
  state.arenaTop += BLOCK + bytes;
  block.bytes = BLOCK + bytes;
  block.glue = glue;
  block.end = 0;
  return block;
}

function watch(literal: i32, blocker: i32, clause: usize): void {
  let list = watchesOf(variableOf(literal));
  const start = changetype<usize>(list);
  if (!start || list.end === start + list.bytes) {
    const used = start ? list.bytes - BLOCK : 0;
    // No answer depends on a learned clause, so a watch that is dropped costs only time.
    if (state.arenaTop + 2 * used > WATCHES_END) return;
    list = allocate(2 * used + 4 * WATCH, 0);
    memory.copy(changetype<usize>(list) + BLOCK, start + BLOCK, used);
    list.end = changetype<usize>(list) + BLOCK + used;
    store<usize>(variableOf(literal) << 2, changetype<usize>(list), WATCHES);
  }
  const added = changetype<Watch>(list.end);
  list.end += WATCH;
  added.mask = maskOf(literal);
  added.blocker = blocker;
  added.clause = clause;
}

function watchClause(clause: usize): void {
  const first = load<i32>(clause);
  const second = load<i32>(clause, 4);
  state.clauseCount++;
  if (!second) return;
  watch(first, second, clause);
  watch(second, first, clause);
}

/** Copies in the literals from `start` to `end`, with their closing 0, and returns where they now are. */
export function addClause(start: usize, end: usize, glue: i32): usize {
  const clause = changetype<usize>(allocate(end - start, min(glue, MAX_GLUE))) + BLOCK;
  memory.copy(clause, start, end - start);
  watchClause(clause);
  return clause;
}

/** After the variable has changed: each clause whose literal of it is now false gets another watch, or forces its last. */
export function visitWatches(variable: i32): void {
  const list = watchesOf(variable);
  if (!changetype<usize>(list)) return;
  const domain = domainOf(variable);
  let end = list.end;
  for (let at = changetype<usize>(list) + BLOCK; at < end; at += WATCH) {
    const entry = changetype<Watch>(at);
    // One test for both, since each alone is hard for the processor to foresee.
    if (i32((entry.mask & domain) !== 0) | i32(isTrue(entry.blocker))) continue;
    const clause = entry.clause;
    const own = literalOf(variable, entry.mask);
    const other = load<i32>(clause) ^ load<i32>(clause, 4) ^ own;
    entry.blocker = other;
    if (isTrue(other)) continue;
    let next = clause + 8;
    let literal = load<i32>(next);
    while (literal && !(domainOf(variableOf(literal)) & literal)) {
      next += 4;
      literal = load<i32>(next);
    }
    if (!literal) {
      narrow(variableOf(other), other, clause);
      if (state.conflict) break;
      continue;
    }
    store<i32>(clause, other);
    store<i32>(clause, literal, 4);
    store<i32>(next, own);
    watch(literal, other, clause);
    end -= WATCH;
    store<u64>(at, load<u64>(end));
    store<u32>(at, load<u32>(end, 8), 8);
    at -= WATCH;
  }
  list.end = end;
}

/** @inline */
export function hasTooManyClauses(): bool {
  return state.clauseCount >= state.clauseLimit || state.arenaTop > ARENA_FULL;
}

/** Keeps the half with the least glue, and of equals the newest. Those that are reasons stay too. */
export function forgetClauses(): void {
  const top = state.arenaTop;
  memory.fill(SCRATCH, 0, (MAX_GLUE + 1) << 2);
  for (let at = ARENA; at < top; at += changetype<Block>(at).bytes) {
    const tally = changetype<Block>(at).glue << 2;
    store<i32>(tally, load<i32>(tally, SCRATCH) + 1, SCRATCH);
  }
  let worstGlue = 0;
  let excess = -(state.clauseCount >> 1);
  while (excess < 0) excess += load<i32>(++worstGlue << 2, SCRATCH);

  for (let at = TRAIL; at < state.trailTop; at += CHANGE) {
    const reason = changetype<Change>(at).reason;
    if (reason >= ARENA) changetype<Block>(reason - BLOCK).end = at;
  }

  let kept = ARENA;
  for (let at = ARENA; at < top; ) {
    const block = changetype<Block>(at);
    const bytes = block.bytes;
    const glue = block.glue;
    if (glue && (glue < worstGlue || (glue === worstGlue && --excess < 0) || block.end)) {
      if (block.end) changetype<Change>(block.end).reason = kept + BLOCK;
      block.end = 0;
      memory.copy(kept, at, bytes);
      kept += bytes;
    }
    at += bytes;
  }
  state.arenaTop = kept;
  state.clauseCount = 0;
  state.clauseLimit += CLAUSE_LIMIT_STEP;
  memory.fill(WATCHES, 0, MAX_VARIABLES << 2);
  for (let at = ARENA; at < kept; at += changetype<Block>(at).bytes) watchClause(at + BLOCK);
}
