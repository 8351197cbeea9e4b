// Hints in the order "player": how long they take, and how many puzzles they finish with no general chain.
//
//   GRIDLANE_EVERY   take only every so many puzzles of each set, for a quick run
import { readFileSync } from "node:fs";
import { candidates, explain, hint, steps, techniqueNames, toRows } from "../dist/index.js";
import { outside } from "./support/outside.js";
import { median } from "./support/race.js";

const EVERY = Number(process.env.GRIDLANE_EVERY ?? 1);
const NAMES = Object.keys(techniqueNames());
const CHAINS = NAMES.slice(NAMES.indexOf("x-cycle"));

function ratedPuzzles(name, least = 0, most = Infinity) {
  const path = outside("GRIDLANE_DATA", name);
  const lines = path ? readFileSync(path, "utf8").trim().split("\n") : [];
  return lines
    .map((line) => line.split(" "))
    .filter(([, rating]) => rating >= least && rating <= most)
    .filter((_, i) => i % EVERY === 0)
    .map(([puzzle]) => puzzle);
}

/** Plays each puzzle to its end by hints, and times `ask` on every board on the way. */
function timeOnTheWay(title, puzzles, ask) {
  const times = [];
  for (const puzzle of puzzles) {
    const [entries, marks] = [toRows(puzzle).flat(), candidates(puzzle)];
    for (const { placed, removed } of explain(puzzle, { techniques: "player" }).steps) {
      const start = performance.now();
      ask(puzzle, { entries, marks, techniques: "player" });
      times.push(performance.now() - start);
      for (const { cell, value } of placed) entries[cell[0] * 9 + cell[1]] = value;
      for (const { cell, value } of removed) {
        marks[cell[0] * 9 + cell[1]] = marks[cell[0] * 9 + cell[1]].filter((mark) => mark !== value);
      }
    }
  }
  if (times.length === 0) return;
  console.log(`\n${title}: ${times.length} boards of ${puzzles.length} puzzles rated 6.5 to 7.6`);
  console.log(`  median ${median(times).toFixed(2)} ms, worst ${Math.max(...times).toFixed(1)} ms`);
}

function shareWithoutChains(puzzles, techniques) {
  const isChain = ({ technique }) => CHAINS.includes(technique);
  const plain = puzzles.filter((puzzle) => !explain(puzzle, { techniques }).steps.some(isChain));
  console.log(`  ${techniques}: ${((100 * plain.length) / puzzles.length).toFixed(1)}%`);
}

const chained = ratedPuzzles("rated/rated.txt", 6.5, 7.6);
const oneIn = (every) => chained.filter((_, i) => i % every === 0);
timeOnTheWay("hint", oneIn(4), hint);
timeOnTheWay("steps", oneIn(80), steps);

const natural = ratedPuzzles("rated/natural.txt");
if (natural.length > 0) {
  console.log(`\nnatural.txt: of ${natural.length} puzzles, finished with no general chain`);
  for (const techniques of ["scale", "player"]) shareWithoutChains(natural, techniques);
}
