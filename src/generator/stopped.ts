// Why no puzzle came, and what to ask for instead.
import type { Request } from "./request.js";

/** How far the work on one puzzle got. */
export interface Tally {
  /** Solution grids made. */
  grids: number;
  /** Puzzles made from them, and turned down. */
  attempts: number;
  /** Those of them that were rated above the request. */
  tooHard: number;
}

export function whyStopped(request: Request, { grids, attempts, tooHard }: Tally): string {
  const { passes, maxGuesses } = request;
  const maxAttempts = passes.reduce((total, pass) => total + pass.maxAttempts, 0);
  if (attempts === 0 && grids === 0)
    return `no grid was filled in ${maxGuesses} guesses; ease the regions or rules, or raise maxGuesses`;
  if (attempts === 0) return `one grid took more than ${maxGuesses} guesses; keep more clues, or raise maxGuesses`;
  const [spent, limit] =
    attempts === maxAttempts
      ? [`${maxAttempts} attempt${maxAttempts === 1 ? "" : "s"}`, "maxAttempts"]
      : [`${maxGuesses} guesses`, "maxGuesses"];
  const couldKeepMore = 2 * tooHard > attempts && passes.every(({ minimal }) => minimal);
  const advice = couldKeepMore ? "most were harder, so keep more clues with minClues" : "ask for less";
  return `${wanted(request)} is too rare, if there is one: none came in ${spent}; ${advice}, or raise ${limit}`;
}

function wanted({ empty, variant, technique, symmetry, minClues, maxClues, difficulty }: Request): string {
  const { size } = empty.shape;
  const traits = [
    difficulty?.wording,
    technique && `a need for ${technique}`,
    minClues > 0 && `${minClues} clues or more`,
    maxClues < size * size && `${maxClues} clues or fewer`,
    symmetry !== "none" && `${symmetry} symmetry`,
  ].filter(Boolean);
  if (variant && traits.length === 0) return `a ${size}×${size} ${variant}`;
  return `a ${size}×${size}${variant ? ` ${variant}` : ""} with ${traits.join(" and ") || "every value among its clues"}`;
}
