export type { Diagnosis } from "./diagnosis/types.js";
export { type InvalidCode, type Position, PuzzleError, StoppedError, UnsupportedError } from "./errors.js";
export type { GenerateOptions } from "./generator/request.js";
export type { Generated } from "./generator/stream.js";
export type { Symmetry } from "./generator/symmetry.js";
export { candidates } from "./operations/candidates.js";
export { type CanonicalResult, canonical } from "./operations/canonical.js";
export { countSolutions } from "./operations/count.js";
export { type DepthOptions, type DepthResult, trialDepth } from "./operations/depth.js";
export { diagnose } from "./operations/diagnose.js";
export { type ExplainResult, explain } from "./operations/explain.js";
export { generate, generateMany } from "./operations/generate.js";
export { type HintOptions, type HintResult, hint } from "./operations/hint.js";
export {
  type MinimizeOptions,
  type MinimizeResult,
  minimize,
  minimizeMany,
  redundantClues,
} from "./operations/minimize.js";
export { type NeighbourOptions, neighbours } from "./operations/neighbours.js";
export { type RateOptions, type RateResult, rate } from "./operations/rate.js";
export { solutions } from "./operations/solutions.js";
export { solve, solveMany } from "./operations/solve.js";
export { phrases, type StepOptions, techniqueNames } from "./operations/step-options.js";
export { type StepsResult, steps } from "./operations/steps.js";
export { type BudgetOptions, trueCandidates } from "./operations/true-candidates.js";
export type { NotUnique } from "./operations/unique-state.js";
export * from "./queens/index.js";
export { toRows } from "./sudoku/rows.js";
export type { Cell, CountOptions, Grid, Puzzle, Regions, Result, Rule, SolveOptions } from "./sudoku/types.js";
export type { Level } from "./techniques/levels.js";
export type { Facts, Unit } from "./techniques/model/facts.js";
export type { OwnStep, OwnTechnique } from "./techniques/own.js";
export type { Language } from "./techniques/phrases/language.js";
export type { Rating } from "./techniques/rate.js";
export type { Link, Mark, Step } from "./techniques/step.js";
export { backend, init } from "./wasm.js";
