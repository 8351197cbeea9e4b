// The kernel for sudoku with rules. docs/kernels/rules.md explains it.
import { ACTIVITIES, ACTIVITY_BYTES, ARENA, FRAMES, MODEL, REASONS, SCRATCH, state, TRAIL } from "./layout";
import { model } from "./model";
import { frameBytes, frameStart } from "./trail";

export { rulesRun, rulesSolution, rulesStart } from "./search";

export const rulesModel: usize = MODEL;
/** Where `rulesStart` takes the domains from, and where `rulesSolution` and `rulesSpans` leave their answers. */
export const rulesExchange: usize = SCRATCH;

export function rulesGuesses(): f64 {
  return state.guesses;
}

/** Lists the start and the end of the five spans of memory that a search is. Copying them out and back resumes it. */
export function rulesSpans(): void {
  setSpan(0, frameStart(), ACTIVITIES + model.variableCount * ACTIVITY_BYTES);
  setSpan(1, TRAIL, state.trailTop);
  setSpan(2, FRAMES, FRAMES + state.level * frameBytes());
  setSpan(3, REASONS, state.reasonTop);
  setSpan(4, ARENA, state.arenaTop);
}

function setSpan(span: i32, start: usize, end: usize): void {
  store<usize>(span << 3, start, SCRATCH);
  store<usize>(span << 3, end, SCRATCH + 4);
}
