// The format `source`: each puzzle as its input had it, under the header of its table if it had one.
import { puzzleFields } from "./fields.js";
import type { Format } from "./record.js";
import { WholeLines } from "./whole-lines.js";

export function source(): Format {
  const lines = new WholeLines();
  /** That of the first record. Null if it had none. */
  let firstHeader: string | null | undefined;
  return {
    spell({ origin, puzzle, source, continues }) {
      // A puzzle is its own source only once, however many solutions it has.
      if (continues) return "";
      const header = source?.header ?? null;
      const isFirst = firstHeader === undefined;
      if (isFirst) firstHeader = header;
      const fields = puzzleFields(puzzle);
      // Files of different sizes cannot be joined as bare lines.
      if (
        source &&
        header === firstHeader &&
        (header !== null || lines.fitsTable(fields) || source.text.includes("{"))
      ) {
        return `${isFirst && header !== null ? `${header}\n` : ""}${source.text}\n`;
      }
      if (firstHeader === null) return `${lines.of(fields, origin.name) ?? "- invalid"}\n`;
      throw new Error(
        `${origin.file ?? "the input"}: --format source cannot add this to a table with other columns. Choose another format, such as jsonl`,
      );
    },
  };
}
