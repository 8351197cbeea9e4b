// How solutions and counts are written.
import { type PackedResults, SLOT, Status } from "../sudoku/batch.js";
import type { Puzzle, Result } from "../sudoku/types.js";
import type { Description, View } from "./view.js";

const LF = 0x0a;

interface Solved {
  status: string;
  solution?: string;
  count?: number;
  atLeast?: boolean;
}

const FIELDS = { count: "number", atLeast: "flag", solution: "text", guesses: "number" } as const;

export const SOLVE_VIEW: View<Solved> = {
  fields: FIELDS,
  bounds: ["count"],
  solutionsIn: ({ count }) => count,
  line: solutionLine,
  describe,
};

export const LISTING_VIEW: View<Solved> = {
  fields: FIELDS,
  solutionsIn: ({ solution }) => (solution === undefined ? undefined : 1),
  // Among all of a puzzle's solutions, none needs to say that there are others.
  line: (answer) => solutionLine(answer.status === "multiple" ? { ...answer, status: "solved" } : answer),
  describe,
};

function describe({ status, solution, count, atLeast }: Solved, puzzle: Puzzle): Description {
  const counted = `${atLeast ? "at least " : ""}${count} solution${count === 1 ? "" : "s"}`;
  return { verdict: count === undefined ? status : counted, ...(solution !== undefined && { puzzle, solution }) };
}

function solutionLine({ status, solution, count }: Solved): string | undefined {
  if (status === "stopped") return undefined;
  if (count !== undefined) return String(count);
  return solution !== undefined && status === "multiple" ? `${solution} multiple` : solution;
}

/** The same lines for a whole batch, with no string or object for a packed answer. */
export function packedLines({ status, solutions, others }: PackedResults): Uint8Array {
  const encoder = new TextEncoder();
  const [multiple, unsolvable] = [" multiple\n", "- unsolvable\n"].map((text) => encoder.encode(text));
  const spell = (result: Result) => encoder.encode(`${solutionLine(result) ?? `- ${result.status}`}\n`);
  const spelt = new Map([...others].map(([index, result]) => [index, spell(result)]));
  let room = status.length * (SLOT + multiple.length);
  for (const bytes of spelt.values()) room += bytes.length;
  // The solutions start out in the buffer's tail and move forward, since `copyWithin` needs no view for each.
  const lines = new Uint8Array(room);
  const tail = room - solutions.length;
  lines.set(solutions, tail);
  let at = 0;
  for (let index = 0; index < status.length; index++) {
    const kind = status[index];
    if (kind !== Status.unsolvable && kind !== Status.elsewhere) {
      lines.copyWithin(at, tail + index * SLOT, tail + (index + 1) * SLOT);
      at += SLOT;
    }
    if (kind === Status.unique || kind === Status.solved) lines[at++] = LF;
    else {
      const rest = kind === Status.multiple ? multiple : (spelt.get(index) ?? unsolvable);
      lines.set(rest, at);
      at += rest.length;
    }
  }
  return lines.subarray(0, at);
}
