// For pipes: a line a result.
import { isInvalid } from "../../operations/operation.js";
import { puzzleFields } from "./fields.js";
import type { Format, Layout } from "./record.js";
import { WholeLines } from "./whole-lines.js";

export function line({ view, all }: Layout): Format {
  const lines = new WholeLines();
  return {
    between: ({ continues }) => (all && !continues ? "\n" : ""),
    spell({ puzzle, answer }) {
      const text = isInvalid(answer)
        ? undefined
        : view.line(answer, lines.of(puzzleFields(puzzle)) ?? "", puzzle ?? "");
      return `${text ?? `- ${answer.status}`}\n`;
    },
  };
}
