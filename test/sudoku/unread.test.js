// What was not read matters unless the puzzle, as it was read, has exactly one solution.
import { afterAll, expect, test } from "vitest";
import * as api from "../../dist/index.js";
import { parsePuzzles } from "../../dist/io.js";
import { createPool } from "../../dist/pool.js";
import { gridlane } from "../support/cli.js";

const { puzzle: UNIQUE, solution: SOLUTION } = api.generate({ seed: 21, level: "easy" });
const OPEN = UNIQUE.replace(/\d/, ".");
const CLASHING = `11${".".repeat(79)}`;
const withKey = (puzzle, options) => parsePuzzles(JSON.stringify({ puzzle, fog: true }), options)[0].puzzle;

/** The code of the error that a call throws, or of the invalid result that it gives. */
async function codeOf(call) {
  try {
    return [await call()].flat()[0]?.code;
  } catch (error) {
    return error.code ?? error;
  }
}

const pool = createPool({ threads: 1 });
afterAll(() => pool.close());

const CALLS = {
  first: (puzzle) => api.solve(puzzle, { first: true }),
  solveMany: (puzzle) => api.solveMany([puzzle]),
  minimizeMany: (puzzle) => api.minimizeMany([puzzle]),
  solutions: (puzzle) => api.solutions(puzzle).next(),
  "pool.solve": (puzzle) => pool.solve(puzzle, { first: true }),
  "pool.countSolutions": (puzzle) => pool.countSolutions(puzzle),
};
const { solve, countSolutions, candidates, trueCandidates, minimize, redundantClues, canonical } = api;
Object.assign(CALLS, { solve, countSolutions, candidates, trueCandidates, minimize, redundantClues, canonical });
Object.assign(CALLS, { rate: api.rate, explain: api.explain, hint: api.hint, steps: api.steps });
Object.assign(CALLS, { diagnose: api.diagnose, trialDepth: api.trialDepth, neighbours: api.neighbours });

test.each(Object.entries(CALLS))("%s", async (_, call) => {
  expect(await call(withKey(UNIQUE))).toEqual(await call(UNIQUE));
  for (const puzzle of [OPEN, CLASHING]) expect(await codeOf(() => call(withKey(puzzle)))).toBe("variant");
  expect(await codeOf(() => call(withKey(OPEN, { ignoreUnread: true })))).not.toBe("variant");
});

test("a solution that came with the puzzle must be ours", () => {
  const statusWith = (solution) => api.solve({ grid: UNIQUE, unread: { what: [], solution } }).status;
  expect([SOLUTION, [...SOLUTION].reverse().join("")].map(statusWith)).toEqual(["unique", "invalid"]);
});

const input = `puzzle,fog\n${UNIQUE},1\n${OPEN},1\n`;

test.each(["solve", "solve --first", "solve --count", "solve --all", "canonical"])("gridlane %s", (command) => {
  const { status, stdout, stderr } = gridlane([...command.split(" "), "-f", "json"], { input });
  const [answered, refused] = JSON.parse(stdout);
  expect([status, answered.puzzle, answered.code]).toEqual([2, UNIQUE, undefined]);
  // With its grid, the next command would take the record for a plain sudoku.
  expect([refused.code, refused.puzzle]).toEqual(["variant", undefined]);
  expect(stderr).toMatch(/^<stdin>:3: .*"fog".*"rules".*--ignore-unread/);
});

test("--ignore-unread answers the puzzle as it was read", () => {
  const { status, stdout } = gridlane(["solve", "--ignore-unread"], { input });
  expect([status, stdout]).toEqual([0, `${SOLUTION}\n${api.solve(OPEN).solution} multiple\n`]);
});

test("the summary counts what was passed over", () => {
  const { stderr } = gridlane(["solve"], { input: `${UNIQUE}\n${SOLUTION}\n` });
  expect(stderr).toContain("1 puzzle: 1 unique; 1 passed over as a solution or saved game");
});

test("a line of rules in words is unread for the grids on either side of it", () => {
  const drawn = (puzzle) => puzzle.replace(/.{9}/g, "$&\n");
  const text = [drawn(OPEN), "Rules: no two equal digits a knight's move apart\n", drawn(OPEN), drawn(OPEN)].join("\n");
  expect(parsePuzzles(text).map(({ puzzle }) => solve(puzzle).status)).toEqual(["invalid", "invalid", "multiple"]);
});
