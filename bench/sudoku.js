// 9×9 sets on one thread with uniqueness proved, beside native tdoku, an earlier release and the baseline.
//
//   GRIDLANE_TDOKU       the `run_benchmark` program of t-dillon/tdoku
//   GRIDLANE_RELEASE     a built copy of an earlier release
//   GRIDLANE_OTHER_SET   one more file of puzzles, a line each and all unique
//   GRIDLANE_SETS        the sets to run, by name and with commas between: all of them by default
//   GRIDLANE_TURNS       11 by default
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as current from "../dist/index.js";
import { baseline } from "../dist/strategies.js";
import { asMarks } from "../test/support/marks.js";
import { digits, line, solves } from "../test/support/oracle.js";
import { disguised, seeded, shuffled } from "../test/support/random.js";
import { outside, puzzleSet, puzzlesIn } from "./support/outside.js";
import { race } from "./support/race.js";
import { tdokuTime } from "./support/tdoku.js";

/** A small set is repeated to fill this time. */
const LEAST_MS = 100;
/** Every rival gets the same even sample of a set, of at most this many puzzles. */
const SAMPLE = 8192;
const ENLARGED = 4096;
const TURNS = Number(process.env.GRIDLANE_TURNS ?? 11);
/** Newspaper puzzles are those rated under this. */
const NEWSPAPER = 3;

const tdoku = outside("GRIDLANE_TDOKU");
const releasePath = outside("GRIDLANE_RELEASE", "dist/index.js");
const release = releasePath && (await import(pathToFileURL(releasePath)));

/** The puzzles of a file in `rated/` whose figure, a rating or a depth, passes a test. */
function rated(name, test) {
  const path = outside("GRIDLANE_DATA", "rated", name);
  const rows = path && readFileSync(path, "latin1").trim().split("\n");
  return rows?.filter((row) => test(Number(row.split(" ")[1]))).map((row) => row.split(" ")[0]);
}

/** A small set, repeated until it fills the wide search. */
const enlarged = (puzzles) => puzzles && Array.from({ length: ENLARGED }, (_, i) => puzzles[i % puzzles.length]);

function disguise(puzzles) {
  const random = seeded(1);
  return puzzles && shuffled(puzzles, random).map((puzzle) => line(disguised(digits(puzzle), random)));
}

const SETS = {
  "hardest-11plus": () => puzzleSet("sets/hardest-11plus.txt"),
  "hardest-11plus-shuffled": () => disguise(puzzleSet("sets/hardest-11plus.txt")),
  "hardest-1106": () => puzzleSet("sets/hardest-1106.txt"),
  "rated-10.6": () => disguise(enlarged(rated("hard.txt", (rating) => rating >= 10.6))),
  "depth-3": () => disguise(enlarged(rated("depths.txt", (depth) => depth === 3))),
  top1465: () => puzzleSet("sets/top1465.txt"),
  "17-clue": () => puzzleSet("sets/17-clue.txt"),
  newspaper: () => rated("rated.txt", (rating) => rating < NEWSPAPER),
  "multiple-solutions": () => puzzleSet("sets/multiple-solutions.txt"),
  other: () => puzzlesIn(outside("GRIDLANE_OTHER_SET")),
};

/** Races the rivals on one set, and returns its two rows of the table. */
async function compare(name, puzzles) {
  const status = name === "multiple-solutions" ? "multiple" : "unique";
  /** Checks a solver's answers, and makes a rival that reports its mean time for a puzzle. */
  const rival = (solver, texts = puzzles) => {
    for (const [i, result] of solver(texts).entries()) {
      assert(result.status === status && solves(digits(result.solution), digits(puzzles[i])), puzzles[i]);
    }
    return () => {
      const start = performance.now();
      let runs = 0;
      for (; performance.now() - start < LEAST_MS; runs++) solver(texts);
      return { ms: (performance.now() - start) / runs / texts.length };
    };
  };
  const singly = (solve) => (texts) => texts.map((puzzle) => solve(puzzle));
  const rivals = {
    solveMany: rival(current.solveMany),
    "solveMany, as pencil marks": rival(
      current.solveMany,
      puzzles.map((puzzle) => asMarks(puzzle)),
    ),
    "the release's solveMany": release && rival(release.solveMany),
    "tdoku (C++)": tdoku && (() => ({ ms: tdokuTime(tdoku, puzzles) / puzzles.length })),
    solve: rival(singly(current.solve)),
    "the release's solve": release && rival(singly(release.solve)),
    baseline: rival(baseline.solveMany),
  };
  const { ms, ratio } = await race(`${name}: ${puzzles.length} puzzles`, rivals, { turns: TURNS, items: 1 });
  const figure = (value) => (Number.isNaN(value) ? "skipped" : Number(value.toPrecision(3)));
  return ["solveMany", "solve"].map((call) => ({
    job: `${call}, ${name}`,
    µs: figure(ms[call] * 1000),
    "× tdoku": figure(ratio("tdoku (C++)", call)),
    "× the release": figure(ratio(`the release's ${call}`, call)),
    "× baseline": figure(ratio("baseline", call)),
  }));
}

const rows = [];
for (const name of process.env.GRIDLANE_SETS?.split(",") ?? Object.keys(SETS)) {
  assert(name in SETS, `unknown set ${name}: expected ${Object.keys(SETS).join(", ")}`);
  const puzzles = SETS[name]();
  if (!puzzles) continue;
  const step = Math.ceil(puzzles.length / SAMPLE);
  rows.push(
    ...(await compare(
      name,
      puzzles.filter((_, i) => i % step === 0),
    )),
  );
}
console.log("\nHow many times as fast as each rival");
console.table(rows.toSorted((a, b) => b.job.indexOf(",") - a.job.indexOf(",")));
