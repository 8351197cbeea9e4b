// The main loop: propagate, then learn from a conflict or guess.
//
// Solutions are told apart as in assembly/learning/search.ts, by reversing the last guess and raising a floor. That
// freezes the guesses below the floor, which may be poor ones. So the first solution, after which most searches have
// only a proof left, is instead remembered, and taken for a conflict whenever it is met.
import { pickGuess, scaleActivities } from "./branch";
import { FIRST_CLAUSE_LIMIT, forgetClauses, hasTooManyClauses } from "./clauses";
import { startTallies } from "./groups";
import {
  ACTIVITIES,
  ACTIVITY_BYTES,
  ARENA,
  domainOf,
  FIRST_SOLUTION,
  NO_REASON,
  QUEUE,
  REASONS,
  SCRATCH,
  state,
  TRAIL,
  VARIABLE_BYTES,
  VARIABLES,
  variableOf,
} from "./layout";
import { learn } from "./learn";
import { model } from "./model";
import { propagate } from "./propagate";
import { backtrack, endReason, fail, guessOf, lacks, narrow, openLevel } from "./trail";

// How a run ends. src/engines/resident.ts has the same list.
const BUSY = 0;
const SOLUTION = 1;
const EXHAUSTED = 2;
const STOPPED = 3;

/** A host swaps in optimised code only between calls, so no call runs for long. */
const STEPS_PER_RUN = 64;
/** In conflicts. A restart undoes guesses made in ignorance, but loses work, since few clauses are kept. So they grow rare. */
const FIRST_RESTART = 200;
const RESTART_GROWTH = 3;

/** Takes a domain for each variable, none of them empty, from the scratch space. */
export function rulesStart(maxGuesses: f64): void {
  memory.fill(VARIABLES, 0, ACTIVITIES + model.variableCount * ACTIVITY_BYTES - VARIABLES);
  state.maxGuesses = maxGuesses;
  state.trailTop = TRAIL;
  state.reasonTop = REASONS;
  state.arenaTop = ARENA;
  state.bump = 1;
  state.clauseLimit = FIRST_CLAUSE_LIMIT;
  state.nextRestart = FIRST_RESTART;
  scaleActivities(0);
  startTallies();
  for (let variable = 0; variable < model.variableCount; variable++) {
    store<u16>(variable * VARIABLE_BYTES, load<u16>(variable << 1, SCRATCH), VARIABLES);
    store<u16>(variable * VARIABLE_BYTES, model.allValues, VARIABLES + 2);
    store<i32>(variable << 2, variable, QUEUE);
  }
  state.queueTop = QUEUE + (model.variableCount << 2);
  propagate();
}

export function rulesRun(): i32 {
  for (let step = 0; step < STEPS_PER_RUN; step++) {
    if (state.atSolution || (state.conflict && state.level === state.floor)) {
      if (state.level === 0) return EXHAUSTED;
      reverseGuess();
    } else if (state.conflict) {
      learn();
      state.conflicts++;
      state.isAmongSolutions = false;
    } else if (state.conflicts >= state.nextRestart) {
      backtrack(state.floor);
      state.nextRestart *= RESTART_GROWTH;
    } else {
      if (hasTooManyClauses()) forgetClauses();
      const guess = pickGuess();
      if (!guess) {
        if (isNewSolution()) return SOLUTION;
        continue;
      }
      if (state.guesses >= state.maxGuesses) return STOPPED;
      state.guesses++;
      openLevel();
      narrow(variableOf(guess), guess, NO_REASON);
    }
    propagate();
  }
  return BUSY;
}

/** After SOLUTION, writes a byte for each cell's value to the scratch space. */
export function rulesSolution(): void {
  for (let cell = 0; cell < model.cellCount; cell++) store<u8>(cell, ctz(domainOf(cell)) + 1, SCRATCH);
}

/** With every cell settled: sees to it that the search moves on. */
function isNewSolution(): bool {
  const isNew = !load<u16>(FIRST_SOLUTION);
  const reason = state.reasonTop;
  for (let cell = 0; cell < model.cellCount; cell++) {
    if (isNew) store<u16>(cell << 1, domainOf(cell), FIRST_SOLUTION);
    state.atSolution = load<u16>(cell << 1, FIRST_SOLUTION) !== domainOf(cell);
    if (state.atSolution) return true;
    lacks(cell, model.allValues & ~domainOf(cell));
  }
  fail(endReason(reason));
  return isNew;
}

function reverseGuess(): void {
  const guess = guessOf(state.level).forced;
  state.isAmongSolutions = state.atSolution;
  state.atSolution = false;
  state.conflict = 0;
  state.floor = state.level - 1;
  backtrack(state.floor);
  narrow(variableOf(guess), ~guess, NO_REASON);
}
