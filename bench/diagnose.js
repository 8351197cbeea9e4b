// `diagnose` on killers with one wrong sum: generated ones, and Tarek's, which are far harder.
import { diagnose, generateMany } from "../dist/index.js";
import { dataLines } from "../test/support/data.js";

/** Prints the times, after checking that the wrong cage is found. */
function measure(name, killers) {
  const times = killers.map((killer, index) => {
    const wrong = (7 * index) % killer.rules.length;
    const { sum, cells } = killer.rules[wrong];
    // Towards the middle of its range, so that the cage can still be filled.
    const rules = killer.rules.with(wrong, { ...killer.rules[wrong], sum: sum + (sum < 5 * cells.length ? 1 : -1) });
    const start = performance.now();
    const { suspectRules } = diagnose({ ...killer, rules });
    const ms = performance.now() - start;
    if (!suspectRules?.includes(wrong)) throw new Error(`${name} ${index}: the wrong cage was not found`);
    return ms;
  });
  times.sort((a, b) => a - b);
  console.log(
    `${name}: ${times.length}, median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`,
  );
}

const generated = generateMany(40, { seed: 1, variant: "killer" });
measure(
  "Generated killers",
  generated.map(({ puzzle, rules }) => ({ grid: puzzle, rules })),
);
if (process.env.GRIDLANE_DATA) {
  measure(
    "Tarek's killers",
    dataLines("variants/killers-tarek.jsonl").map((line) => JSON.parse(line).puzzle),
  );
} else console.log("Tarek's killers: skipped, as GRIDLANE_DATA is not set");
