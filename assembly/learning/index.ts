// Exact cover with clause learning. docs/kernels/learning.md has the vocabulary, and layout.ts the data.
import { HEAP } from "../layout";
import { state } from "./layout";

export { coverList, coverRun } from "./search";
export { coverPlan, coverStart } from "./setup";

export function coverBase(): usize {
  return HEAP;
}

export function coverTop(): usize {
  return state.top;
}

export function coverItems(): usize {
  return state.itemsOf;
}

export function coverPriorities(): usize {
  return state.priorities;
}

/** Where `coverList` writes. */
export function coverListed(): usize {
  return state.learned;
}

export function coverGuesses(): f64 {
  return state.guesses;
}
