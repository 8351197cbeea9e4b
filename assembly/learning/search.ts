// The main loop: propagate, then learn from a conflict or guess.
//
// Listing needs no blocking clauses. After a solution, the last guess is reversed and the level below it becomes the
// backtrack level. Backjumps and restarts never go below that level, and a conflict at it reverses its guess in turn.
import { pickItem, pickOption, resetHeuristics } from "./branch";
import { reduceClauses } from "./clauses";
import { NO_REASON, setWord, state, word } from "./layout";
import { learn } from "./learn";
import { propagate } from "./propagate";
import { assign, backtrack } from "./trail";

// How a run ends. src/engines/resident.ts has the same list.
const BUSY = 0;
const SOLUTION = 1;
const EXHAUSTED = 2;
const STOPPED = 3;

/** A host swaps in optimised code only between calls, so no call runs for long. */
const STEPS_PER_RUN = 256;

export function coverRun(): i32 {
  for (let step = 0; step < STEPS_PER_RUN; step++) {
    const conflict = propagate();
    // If the arena is still full after a reduction, all its clauses are reasons. Plain backtracking frees them.
    if (state.atSolution || (conflict && (state.level === state.backtrackLevel || state.top > state.arenaEnd))) {
      if (state.level === 0) return EXHAUSTED;
      reverseGuess();
    } else if (conflict) {
      learn(conflict);
      state.untilReset--;
      if (--state.untilRestart <= 0) restart();
    } else {
      const item = pickItem();
      state.atSolution = item < 0;
      if (state.atSolution) return SOLUTION;
      if (state.guesses >= state.maxGuesses) return STOPPED;
      state.guesses++;
      setWord(state.levelStarts, ++state.level, state.trailSize);
      assign(pickOption(item), NO_REASON);
    }
    if (state.top > state.arenaEnd) reduceClauses();
  }
  return BUSY;
}

/** After SOLUTION, lists its options in the learned clause's buffer, and returns how many there are. */
export function coverList(): i32 {
  let size = 0;
  for (let i = 0; i < state.trailSize; i++) {
    const literal = word(state.trail, i);
    if (!(literal & 1)) setWord(state.learned, size++, literal >> 1);
  }
  return size;
}

function reverseGuess(): void {
  const guess = word(state.trail, word(state.levelStarts, state.level));
  state.atSolution = false;
  state.backtrackLevel = state.level - 1;
  backtrack(state.backtrackLevel);
  assign(guess ^ 1, NO_REASON);
}

function restart(): void {
  backtrack(state.backtrackLevel);
  state.untilRestart = state.restartUnit * luby(++state.restarts + 1);
  // On a problem with many solutions, starting again from the priorities is quicker than repairing a bad start.
  // The resets grow further apart, so that a hard problem keeps what its conflicts have taught.
  if (state.untilReset <= 0) {
    state.untilReset = state.restartUnit * (++state.resets + 1);
    resetHeuristics();
  }
  if (state.clauseCount >= state.clauseLimit) reduceClauses();
}

/** Term `n`, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 … */
function luby(n: i32): i32 {
  while (n & (n + 1)) n -= (1 << (31 - clz(n))) - 1;
  return (n + 1) >> 1;
}
