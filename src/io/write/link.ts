// The format `link`: a line for each puzzle, which SudokuPad opens.
import { PuzzleError } from "../../errors.js";
import { writeLink } from "../link/write.js";
import type { Format, Origin } from "./record.js";

/** `tell` hears of a puzzle that no link can hold, which is a failure, and of rules that a link only draws. */
export const link = (tell: (origin: Origin, message: string, isFailure: boolean) => void): Format => ({
  spell({ origin, puzzle, answer, continues }) {
    if (continues) return "";
    if (puzzle === undefined || answer.status === "invalid") return "- invalid\n";
    try {
      const { link, drawnOnly } = writeLink(puzzle, { title: origin.name });
      if (drawnOnly.length > 0) {
        tell(
          origin,
          `the link has only a drawing and a sentence, which no program checks, for ${drawnOnly.join(", ")}`,
          false,
        );
      }
      return `${link}\n`;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      tell(origin, error.message, true);
      return "- invalid\n";
    }
  },
});
