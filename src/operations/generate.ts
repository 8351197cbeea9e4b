import { GENERATE_KEYS, type GenerateOptions, type Request, requestOf } from "../generator/request.js";
import { isPlain } from "../generator/solution.js";
import { type Generated, puzzleAt } from "../generator/stream.js";
import { wholeNumber } from "../options.js";
import type { Board } from "../sudoku/board.js";
import { CLASSIC } from "../sudoku/shape.js";
import type { PuzzleParts } from "../sudoku/types.js";
import { LEVELS } from "../techniques/levels.js";
import type { Operation, Range } from "./operation.js";

/** A record keeps its board beside the grid, so that it reads back as the same puzzle. */
type GenerateAnswer = Omit<Generated, "puzzle"> & {
  status: "unique";
  puzzle: string | (PuzzleParts & { grid: string });
};

/** A puzzle with one solution. It depends on the options alone, in every release. Throws `StoppedError` if too rare. */
export function generate(options: GenerateOptions = {}): Generated {
  const request = requestOf(options);
  return puzzleAt(request.index, request);
}

/** The puzzles of one seed at `index`, `index + 1`, … */
export function generateMany(count: number, options: GenerateOptions = {}): Generated[] {
  const request = requestOf(options);
  const { start } = rangeOf(count, request);
  return Array.from({ length: count }, (_, i) => puzzleAt(start + i, request));
}

export function rangeOf(count: number, { index = 0 }: { index?: number | undefined } = {}): Range {
  const start = wholeNumber("index", index, 0);
  return { start, count: wholeNumber("count", count, 0, Number.MAX_SAFE_INTEGER - Math.max(start - 1, 0)) };
}

/** What `generate` returns for this answer. */
export function generatedIn({ status: _, puzzle, ...rest }: GenerateAnswer): Generated {
  return { puzzle: typeof puzzle === "string" ? puzzle : puzzle.grid, ...rest };
}

export const generateOperation: Operation<GenerateOptions, GenerateAnswer, Range> = {
  name: "generate",
  keys: GENERATE_KEYS,
  check(given: GenerateOptions) {
    const options = Object.fromEntries(GENERATE_KEYS.map((key) => [key, given[key]]));
    const request = requestOf(options);
    return { ...options, ...partsOf(request), seed: request.seed };
  },
  perTask(options) {
    const { empty, difficulty, maxClues } = requestOf(options);
    if (empty.shape.size > CLASSIC.size || !isPlain(empty)) return 4;
    return difficulty || maxClues < empty.cells.length ? 32 : 1024;
  },
  *run({ start, count }, options) {
    const request = requestOf(options);
    const parts = { box: options.box, symbols: symbolsOf(request.empty), ...partsOf(request) };
    const isBare = Object.values(parts).every((part) => part === undefined);
    for (let index = start; index < start + count; index++) {
      const made = puzzleAt(index, request);
      yield { status: "unique", ...made, puzzle: isBare ? made.puzzle : { grid: made.puzzle, ...parts } };
    }
  },
  statuses: { unique: 0 },
  view: {
    fields: {
      solution: "text",
      clues: "number",
      seed: "text",
      index: "number",
      rating: "number",
      level: /* @__PURE__ */ Object.keys(LEVELS),
      atLeast: "flag",
    },
    bounds: ["rating", "level"],
    made: ({ puzzle }) => puzzle,
    line: (_, puzzle) => puzzle,
    describe({ seed, index, clues, rating, level }, puzzle) {
      const difficulty = level ? `, ${level} (${rating?.toFixed(1)})` : "";
      return {
        verdict: `seed ${seed}, index ${index}: ${clues} clues${difficulty}`,
        puzzle,
        scenes: [{ caption: `${clues} clues${difficulty}` }],
      };
    },
  },
};

/** With regions or rules, the clues may be too few to tell which alphabet they are in. */
function symbolsOf(empty: Board): string | undefined {
  return empty.shape.size > CLASSIC.size && !isPlain(empty) ? empty.notation.symbols.join("") : undefined;
}

/** The regions and rules as plain JSON. */
function partsOf({ empty: { shape, rules } }: Request): Pick<PuzzleParts, "regions" | "rules"> {
  return { regions: shape.regions, rules: rules?.map(({ rule }) => rule) };
}
