import { GENERATE_KEYS, type GenerateOptions, requestOf } from "../generator/request.js";
import { isPlain } from "../generator/solution.js";
import { type Generated, partsOf, puzzleAt } from "../generator/stream.js";
import { wholeNumber } from "../options.js";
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
    const { regions, rules } = partsOf(request.empty);
    return { ...options, regions: request.variant === "jigsaw" ? undefined : regions, rules, seed: request.seed };
  },
  perTask(options) {
    const { empty, variant, technique, difficulty, maxClues } = requestOf(options);
    if (empty.shape.size > CLASSIC.size || !isPlain(empty) || variant || technique) return 4;
    return difficulty || maxClues < empty.cells.length ? 32 : 1024;
  },
  *run({ start, count }, options) {
    const request = requestOf(options);
    const given = { ...(options.box && { box: options.box }), ...partsOf(request.empty) };
    for (let index = start; index < start + count; index++) {
      const made = puzzleAt(index, request);
      const { puzzle: grid, symbols, regions, rules } = made;
      const parts = request.variant ? { box: options.box, symbols, regions, rules } : given;
      yield { status: "unique", ...made, puzzle: Object.keys(parts).length > 0 ? { grid, ...parts } : grid };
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
      const words = `${clues} clue${clues === 1 ? "" : "s"}${difficulty}`;
      return {
        verdict: `seed ${seed}, index ${index}: ${words}`,
        puzzle,
        scenes: [{ caption: words }],
      };
    },
  },
};
