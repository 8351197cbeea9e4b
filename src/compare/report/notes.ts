// The sentences under a report's tables: what went wrong, and how far a figure can be trusted.
import { isFaulty } from "../compare.js";
import type { Standing } from "../types.js";
import type { Labels } from "./labels.js";
import { counted, rough, times } from "./numbers.js";
import type { Report } from "./report.js";

/** Why a strategy failed the run. */
export const troubleOf = ({ name, status, reason }: Standing): string =>
  `${name} ${status === "failed" ? "" : "was "}${status}: ${reason}`;

export function notesOf(report: Report, labels: Labels): string[] {
  const { strategies, queens, first, puzzles, against } = report;
  const notes = strategies.filter(isFaulty).map((standing) => `${troubleOf(standing)}.`);
  /** Strategies with the same remark share a note. */
  const note = (remarkOn: (standing: Standing) => string | false | null): void => {
    const remarks = strategies.map(remarkOn);
    for (const remark of new Set(remarks.filter(Boolean))) {
      const names = strategies.filter((_, i) => remarks[i] === remark).map(({ name }) => labels.of(name));
      notes.push(`${names.join(", ")}: ${remark}.`);
    }
  };
  note(({ advice }) => advice);
  note(({ status, reason }) => status === "skipped" && `skipped, as ${reason}`);
  note(({ leastMs }) => leastMs !== null && "cut off, so < and > mark bounds for the whole job. Raise --time-limit");
  note((standing) => standing.status === "cut-off" && onAnswered(standing));
  note(
    ({ versus }) =>
      versus !== null &&
      versus.puzzles < (puzzles ?? 0) &&
      `set against ${labels.of(against)} on the first ${counted(versus.puzzles, "puzzle")}, as time ran out`,
  );
  note(
    ({ provesUniqueness }) =>
      provesUniqueness === false && !first && "uniqueness not reported. --first compares like with like",
  );
  note(
    ({ single, answered }) =>
      single && single.timed !== answered && "median and worst are of the puzzles that there was time for",
  );
  const verdicts = strategies.map(({ versus }) => versus?.verdict);
  if (report.runs === 1 && verdicts.includes("unknown")) notes.push("One run gives no interval for speed.");
  if (verdicts.includes("no clear difference")) notes.push("More --runs, or more puzzles, narrow an interval.");
  if (queens === null)
    notes.push("Guesses are the mean for a puzzle. Median and worst are for one puzzle solved alone.");
  return notes;
}

/** These figures leave out the puzzle that it was stuck on, so they are kept out of the tables. */
function onAnswered({ answered, puzzlesPerSecond, ratio, guesses }: Standing): string | false {
  if (!answered || !puzzlesPerSecond) return false;
  const figures = [
    `${rough(puzzlesPerSecond)} a second`,
    ratio !== null && ratio !== 1 && `${times(ratio)} as fast as baseline`,
    guesses !== null && `${rough(guesses / answered)} guesses each`,
  ];
  return `on just the ${counted(answered, "puzzle")} that it answered, ${figures.filter(Boolean).join(", ")}`;
}
