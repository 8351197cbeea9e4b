// Variant sudoku beside Interactive Sudoku Solver, with uniqueness proved. They take turns, puzzle by puzzle.
// Our time includes reading and checking the rules. Its time starts from rules that are already parsed.
//
//   GRIDLANE_ISS            a checkout of it
//   GRIDLANE_RELEASE        a built checkout of an earlier gridlane, to run beside them
//   GRIDLANE_VARIANT_SETS   the sets to run, with commas between: all eight unless set
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { solve } from "../dist/index.js";
import { loadIss } from "./support/iss.js";
import { outside } from "./support/outside.js";
import { median } from "./support/race.js";

const ALL_SETS = "examples,more-rules,killers-tarek,killers-extreme,killers-mathemagic,thermos,renbans,jigsaws";
/** A puzzle gets three turns, or one if that takes this many milliseconds. */
const LONG_TURN = 1500;

const iss = await loadIss();
const release = process.env.GRIDLANE_RELEASE && outside("GRIDLANE_RELEASE", "dist/index.js");
const solving = (solver) => (puzzle) => () => solver(puzzle).status;

/** Each prepares a run that gives the puzzle's status. ISS alters the rules that it is given, so each turn has its own. */
const RIVALS = [
  { name: "gridlane", prepare: solving(solve) },
  iss && { name: "ISS", prepare: iss },
  release && { name: "the release", prepare: solving((await import(pathToFileURL(release))).solve) },
].filter(Boolean);

function recordsOf(set) {
  const path = outside("GRIDLANE_DATA", set === "more-rules" ? "more-rules/puzzles.jsonl" : `variants/${set}.jsonl`);
  return path
    ? readFileSync(path, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
}

/** The median milliseconds of each rival. */
function timesOf({ name, puzzle, status = "unique" }, rivals, mostTurns) {
  const times = rivals.map(() => []);
  const first = performance.now();
  for (let turn = 0; turn < mostTurns && (turn !== 1 || performance.now() - first < LONG_TURN); turn++) {
    for (const rival of turn % 2 ? [...rivals.keys()].reverse() : rivals.keys()) {
      const run = rivals[rival].prepare(puzzle);
      const start = performance.now();
      const found = run();
      times[rival].push(performance.now() - start);
      assert.equal(found, status, name);
    }
  }
  return times.map(median);
}

// Warms them up, on the quick puzzles of every type.
for (const record of recordsOf("examples")) if (record.issGuesses < 2000) timesOf(record, RIVALS, 1);

const figure = (value) => Number(value.toPrecision(3));
const ratios = [];
for (const set of (process.env.GRIDLANE_VARIANT_SETS ?? ALL_SETS).split(",")) {
  const records = recordsOf(set);
  if (records.length === 0) continue;
  // An earlier release may lack these rules.
  const rivals = RIVALS.filter(({ name }) => set !== "more-rules" || name !== "the release");
  const times = records.map((record) => timesOf(record, rivals, 3));
  console.log(`\n${set}: ${times.length} puzzles`);
  const totalOf = (rival) => times.reduce((total, each) => total + each[rival], 0);
  rivals.forEach(({ name }, rival) => {
    const ratio = totalOf(rival) / totalOf(0);
    const middle = median(times.map((each) => each[rival]));
    console.log(
      `  ${name.padEnd(13)}total ${figure(totalOf(rival))} ms, median ${figure(middle)} ms, ${figure(ratio)}× the time`,
    );
    if (name === "ISS") ratios.push(ratio);
  });
}
const mean = ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);
if (ratios.length) console.log(`\nbeside ISS, geometric mean of ${ratios.length} sets: ${figure(mean)}×`);
