// Counting millions of solutions: on one thread beside tdoku, and one count on two threads.
import { execFileSync } from "node:child_process";
import { countSolutions } from "../dist/index.js";
import { giving, outputOf } from "./support/commands.js";
import { outside, puzzleSet } from "./support/outside.js";
import { race } from "./support/race.js";

const [LEAST, MOST] = [1e6, 1e7];
const A_SET = 2;

/** The puzzle less its first few clues. */
function loosened(puzzle, dropped) {
  let left = dropped;
  return puzzle.replaceAll("0", ".").replace(/\d/g, (clue) => (left-- > 0 ? "." : clue));
}

/** The first puzzles of a set that have millions of solutions once enough clues are gone. */
function* withMillions(puzzles) {
  for (const puzzle of puzzles) {
    let [dropped, count] = [0, 1];
    while (count < LEAST) count = countSolutions(loosened(puzzle, ++dropped), { limit: MOST });
    if (count < MOST) yield [loosened(puzzle, dropped), count];
  }
}

const sets = ["17-clue", "top1465", "hardest-11plus"].map((name) => puzzleSet(`sets/${name}.txt`)).filter(Boolean);
const chosen = sets.flatMap((set) => {
  const found = withMillions(set.filter((_, index) => index % Math.floor(set.length / 20) === 0));
  return Array.from({ length: A_SET }, () => found.next().value);
});
if (chosen.length > 0) {
  const [puzzles, counts] = [0, 1].map((part) => chosen.map((pair) => pair[part]));
  const tdoku = outside("GRIDLANE_TDOKU_SOLVE");
  const input = `${puzzles.join("\n")}\n`;
  const byTdoku = () => execFileSync(tdoku, [String(MOST)], { input, encoding: "utf8" }).match(/(?<=:)\d+(?=:)/g);
  await race(
    `Counting the solutions of ${puzzles.length} puzzles (times are for a thousand)`,
    {
      countSolutions: giving(`${counts}`, () => `${puzzles.map((puzzle) => countSolutions(puzzle))}`),
      tdoku: tdoku && giving(`${counts}`, () => `${byTdoku()}`),
    },
    { turns: 3, warmUp: false, items: counts.reduce((sum, count) => sum + count) / 1000 },
  );
}

const EMPTY_SIX = ".".repeat(36);
await race(
  "Counting the empty 6×6",
  {
    countSolutions: giving("28200960", () => `${countSolutions(EMPTY_SIX)}`),
    "gridlane solve --count": giving("28200960\n", () => outputOf("solve", "--count", "--puzzle", EMPTY_SIX)),
  },
  { turns: 3 },
);

const LONG = "8..........3....................7.......457.....1...3...1....68..85...1..9....4..";
const count = (threads) => outputOf("solve", "--count", "--puzzle", LONG, "--threads", threads);
const expected = await count(2);
const { ratio } = await race(
  `gridlane solve --count, on ${expected.trim()} solutions`,
  {
    "1 thread": giving(expected, () => count(1)),
    "2 threads": giving(expected, () => count(2)),
    "2 processes, the whole each": giving(expected.repeat(2), async () =>
      (await Promise.all([1, 1].map(count))).join(""),
    ),
  },
  { turns: 3, warmUp: false },
);
const [gain, apart] = ["1 thread", "2 processes, the whole each"].map((name) => ratio(name, "2 threads"));
console.log(`  two threads: ${gain.toFixed(2)}× one, and ${Math.round(50 * apart)}% of two processes`);
