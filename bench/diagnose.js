// `diagnose` on killers with one wrong sum: generated ones, and Tarek's, which are far harder.
import { readFileSync } from "node:fs";
import { diagnose, generateMany } from "../dist/index.js";
import { outside } from "./support/outside.js";
import { median } from "./support/race.js";

const MAX_GUESSES = 100_000;

/** Prints the times, after checking that the wrong cage is found. */
function measure(name, killers) {
  const times = killers.flatMap((killer, index) => {
    const wrong = (7 * index) % killer.rules.length;
    const { sum, cells } = killer.rules[wrong];
    // Towards the middle of its range, so that the cage can still be filled.
    const rules = killer.rules.with(wrong, { ...killer.rules[wrong], sum: sum + (sum < 5 * cells.length ? 1 : -1) });
    const start = performance.now();
    const { status, suspectRules } = diagnose({ ...killer, rules }, { maxGuesses: MAX_GUESSES });
    const ms = performance.now() - start;
    if (status === "unsolvable" && !suspectRules.includes(wrong)) throw new Error(`${name} ${index}: cage not found`);
    return status === "stopped" ? [] : ms;
  });
  const spread = `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
  const quick = times.filter((ms) => ms < 1000).length;
  console.log(
    `${name}: ${times.length} of ${killers.length} in ${MAX_GUESSES} guesses, ${spread}, ${quick} within 1 s`,
  );
}

const generated = generateMany(40, { seed: 1, variant: "killer" });
measure(
  "Generated killers",
  generated.map(({ puzzle, rules }) => ({ grid: puzzle, rules })),
);

const tarek = outside("GRIDLANE_DATA", "variants/killers-tarek.jsonl");
if (tarek)
  measure(
    "Tarek's killers",
    readFileSync(tarek, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).puzzle),
  );
