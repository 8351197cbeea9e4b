// `rate`, `explain` and a first `hint` on published variant puzzles, and on killers of each level.
//
//   GRIDLANE_PART   "2/5" takes the second of every five published puzzles, and no killers. "killers" takes only those.
import { readFileSync } from "node:fs";
import { explain, generateMany, hint, rate } from "../dist/index.js";
import { parsePuzzles } from "../dist/io.js";
import { outside } from "./support/outside.js";
import { median } from "./support/race.js";

const PART = process.env.GRIDLANE_PART;
const LIMIT_MS = 6000;

function report(title, puzzles) {
  console.log(`\n${title}`);
  for (const [name, operation] of Object.entries({ rate, explain, hint })) {
    const runs = puzzles.map((puzzle) => {
      const start = performance.now();
      const { status, atLeast } = operation(puzzle);
      return { ms: performance.now() - start, isDone: status === "step" || (status === "unique" && !atLeast) };
    });
    const times = runs.map(({ ms }) => ms);
    const done = runs.filter(({ ms, isDone }) => isDone && ms <= LIMIT_MS).length;
    const figures = `median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(0)} ms`;
    console.log(`  ${name.padEnd(8)}${done} of ${puzzles.length} within ${LIMIT_MS / 1000} s, ${figures}`);
  }
}

const path = PART !== "killers" && outside("GRIDLANE_DATA", "published/links.jsonl");
if (path) {
  const [part, parts] = (PART ?? "1/1").split("/").map(Number);
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const puzzles = lines
    .filter((_, i) => i % parts === part - 1)
    .map((line) => parsePuzzles(JSON.parse(line).link)[0].puzzle);
  report("Published puzzles", puzzles);
}

for (const level of PART === undefined || PART === "killers" ? ["easy", "medium", "hard", "diabolical"] : []) {
  const made = generateMany(15, { seed: 1, variant: "killer", level });
  report(
    `Killers: ${level}`,
    made.map(({ puzzle, rules }) => ({ grid: puzzle, rules })),
  );
}
