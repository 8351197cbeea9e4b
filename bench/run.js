// `npm run bench [-- TOPIC…]`: each topic in a process of its own, one after another.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const TOPICS = [
  "sudoku",
  "count",
  "generate",
  "rating",
  "hints",
  "collecting",
  "variants",
  "variant-hints",
  "diagnose",
  "strategies",
  "learning",
  "queens",
  "growth",
  "formats",
  "cli",
  "threads",
  "browser",
  "queue",
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : TOPICS;
const unknown = wanted.find((topic) => !TOPICS.includes(topic));
if (unknown) {
  console.error(`unknown topic "${unknown}": expected ${TOPICS.join(", ")}`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const topic of wanted) {
  console.log(`\n== ${topic}`);
  const script = fileURLToPath(new URL(`${topic}.js`, import.meta.url));
  if (spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
