// `rate` beside skfr, on puzzles that Sudoku Explainer has rated. Then `hint`, and the hardest puzzles.
//
//   GRIDLANE_SKFR    the skfr program
//   GRIDLANE_EVERY   take only every so many puzzles of each set, for a quick run
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { candidates, explain, hint, rate, toRows } from "../dist/index.js";
import { agreement, agreementText, HARD_SET, RATED_SETS, ratedIn } from "../test/support/rated.js";
import { outside, puzzleSet } from "./support/outside.js";
import { median, race } from "./support/race.js";

const EVERY = Number(process.env.GRIDLANE_EVERY ?? 1);
const skfr = outside("GRIDLANE_SKFR");

function ratedSet(set, every = 1) {
  const path = outside("GRIDLANE_DATA", set.file);
  return (
    path && ratedIn(readFileSync(path, "utf8").trim().split("\n"), set).filter((_, i) => i % (EVERY * every) === 0)
  );
}

/** skfr reads NAME.txt and writes NAME_rat.txt. Its start takes a few milliseconds of the whole run. */
function skfrRatings(puzzles) {
  const folder = mkdtempSync(join(tmpdir(), "gridlane-skfr-"));
  try {
    writeFileSync(join(folder, "set.txt"), `${puzzles.join("\n")}\n`);
    execFileSync(skfr, ["--input=set"], { cwd: folder, stdio: "ignore" });
    const figures = readFileSync(join(folder, "set_rat.txt"), "utf8").matchAll(/ED=([\d.]+)\/([\d.]+)\/([\d.]+)/g);
    return Array.from(figures, ([, rating, pearl, diamond]) => ({ rating: +rating, pearl: +pearl, diamond: +diamond }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function besideSkfr(set, every = 1) {
  const rated = ratedSet(set, every);
  if (!rated) return;
  const puzzles = rated.map(({ puzzle }) => puzzle);
  const ratings = {};
  const rivals = {
    gridlane: () => (ratings.gridlane = puzzles.map((puzzle) => rate(puzzle))),
    skfr: skfr && (() => (ratings.skfr = skfrRatings(puzzles))),
  };
  await race(`${set.name}: rate, ${puzzles.length} puzzles`, rivals, { turns: 3, items: puzzles.length });
  for (const [name, given] of Object.entries(ratings)) {
    for (const figure of set === HARD_SET ? ["rating", "pearl", "diamond"] : ["rating"]) {
      console.log(`  ${name}, ${figure} beside Sudoku Explainer's: ${agreementText(agreement(rated, given, figure))}`);
    }
  }
}

function timed(times, work) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

function printSpread(title, times) {
  console.log(`\n${title}\n  median ${median(times).toFixed(2)} ms, worst ${Math.max(...times).toFixed(2)} ms`);
}

/** Plays each puzzle to its end by hints. */
function hints(puzzles) {
  const times = [];
  for (const { puzzle } of puzzles) {
    const [entries, marks] = [toRows(puzzle).flat(), candidates(puzzle)];
    for (;;) {
      const { step } = timed(times, () => hint(puzzle, { entries, marks }));
      if (!step) break;
      for (const { cell, value } of step.placed) entries[cell[0] * 9 + cell[1]] = value;
      for (const { cell, value } of step.removed) {
        marks[cell[0] * 9 + cell[1]] = marks[cell[0] * 9 + cell[1]].filter((mark) => mark !== value);
      }
    }
  }
  printSpread(`hint: every step of ${puzzles.length} puzzles rated 6.5 to 7.6`, times);
}

function hardest(puzzles) {
  const jobs = {
    rate,
    "rate with maxRating 10": (puzzle) => rate(puzzle, { maxRating: 10 }),
    hint,
    explain,
  };
  for (const [name, job] of Object.entries(jobs)) {
    const times = [];
    for (const puzzle of puzzles) timed(times, () => job(puzzle));
    printSpread(`hardest-11plus: ${name}, ${puzzles.length} puzzles`, times);
  }
}

for (const set of RATED_SETS) await besideSkfr(set);
// skfr takes about a second for each of these.
await besideSkfr(HARD_SET, skfr ? 12 : 1);
const chained = ratedSet(RATED_SETS[2], 4);
if (chained) hints(chained);
const collection = puzzleSet("sets/hardest-11plus.txt");
if (collection) hardest(collection.filter((_, i) => i % (1000 * EVERY) === 0));
