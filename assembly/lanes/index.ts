export { finishTexts, startTexts } from "./batch";
export { GUESSES, OUTCOMES, PENALTIES, PUZZLE_BYTES, PUZZLES, SLOT_COUNT, SOLUTIONS, STACK } from "./layout";
// JavaScript does not call `guess` or `propagate`. Exporting them keeps them from being inlined into a search, which
// can be long: V8 moves to optimised code only between calls.
export { guess as guessAtFrame } from "./single/guess";
export { listSolutions } from "./single/list";
export { guesses as searchGuesses, resumeSearch, startSearch, top as searchTop } from "./single/search";
export { propagate as propagateFrame } from "./single/sweep";
export { advanceWide, startWide } from "./wide/search";
