// Reasoning with rules: what one rule allows, and chains that pass through rules. layout.ts has the data.
export { reasoningFilter, reasoningRequired } from "./fillings";
export { reasoningFollow, reasoningSearch } from "./follow";
export {
  reasoningActive,
  reasoningBoard,
  reasoningCandidates,
  reasoningDepths,
  reasoningKept,
  reasoningPeers,
  reasoningPremises,
  reasoningStart,
  reasoningTrail,
  reasoningWork,
} from "./layout";
