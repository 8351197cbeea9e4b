// Counting and listing queens on one thread, beside the baseline, the spike and two native programs.
//
//   GRIDLANE_CLASSIC_QUEENS   a C bitmask counter that takes N and prints the total
//   GRIDLANE_KLUEV            a folder of EvgenyKluev/N-Queens-Count-Sol's builds, one a size: nqueens15, nqueens16…
//   GRIDLANE_RELEASE          a built copy of an earlier release
//   GRIDLANE_LARGEST_QUEENS   18 unless set. 19 adds a few minutes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { countQueens, queens } from "../dist/index.js";
import { SOURCE_OPTIONS } from "../scripts/bundle.js";
import { CLI } from "../test/support/cli.js";
import { outside, spikes } from "./support/outside.js";
import { race } from "./support/race.js";

// OEIS A000170.
const TOTALS = { 14: 365596, 15: 2279184, 16: 14772512, 17: 95815104, 18: 666090624, 19: 4968057848, 20: 39029188884 };
const LARGEST = Math.min(Number(process.env.GRIDLANE_LARGEST_QUEENS ?? 18), 20);

const run = (file, ...args) => execFileSync(file, args.map(String), { encoding: "utf8" });

async function loadBaseline() {
  const contents = ["baseline", "board", "search"].map((name) => `export * from "./src/queens/${name}.ts";`).join("");
  const { outputFiles } = await build({ ...SOURCE_OPTIONS, stdin: { contents, resolveDir: "." }, write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { baseline, countByBaseline, eachSolution, openBoard } = await loadBaseline();
const spike = await spikes();
const releasePath = outside("GRIDLANE_RELEASE", "dist/index.js");
const release = releasePath && (await import(pathToFileURL(releasePath)));
const classic = outside("GRIDLANE_CLASSIC_QUEENS");

let lastMs;
for (let n = 15; n <= LARGEST; n++) {
  const check = (total, ms) => {
    assert.equal(Number(total), TOTALS[n]);
    return { ms };
  };
  const kluev = outside("GRIDLANE_KLUEV", `nqueens${n}`);
  const rivals = {
    countQueens: () => check(countQueens(n)),
    // It takes the number of threads, and reports its own time.
    "Kluev (C++)":
      kluev &&
      (() => {
        const [, total, seconds] = /Result: (\d+)\s+Elapsed time: (\S+)/.exec(run(kluev, 1));
        return check(total, seconds * 1000);
      }),
  };
  // The rest take too long on the larger boards.
  if (n <= 17) {
    const kernel = await spike?.queensSpike(n);
    rivals["spike, kernel only"] =
      kernel &&
      (() => {
        const { total, ms } = kernel();
        return check(total, ms);
      });
    rivals["classic bitmasks (C)"] = classic && (() => check(run(classic, n)));
  }
  if (n === 15) rivals.baseline = () => check(countByBaseline(n));
  const { ms } = await race(`Counting N = ${n}`, rivals, { turns: n <= 18 ? 3 : 1, warmUp: n === 15 });
  if (lastMs) console.log(`  countQueens took ${(ms.countQueens / lastMs).toFixed(1)}× as long as at N = ${n - 1}`);
  lastMs = ms.countQueens;
}

function drain(solutions) {
  let found = 0;
  for (const _ of solutions) found++;
  assert.equal(found, TOTALS[14]);
}

const folder = mkdtempSync(join(tmpdir(), "gridlane-bench-"));
try {
  const file = join(folder, "solutions.txt");
  const inMemory = {
    "queens()": () => {
      // A count by halves overwrites the table of endings, so each turn pays for making it.
      countQueens(6);
      drain(queens(14));
    },
    "the release": release && (() => drain(release.queens(14))),
    baseline: () => drain(eachSolution(baseline.list(openBoard(14)), 14)),
  };
  await race("Listing N = 14 in memory", inMemory, { turns: 7 });
  const toFile = (cli) => run(process.execPath, cli, "queens", 14, "--quiet", "--output", file);
  const commands = {
    "gridlane queens": () => toFile(CLI),
    "the release": release && (() => toFile(join(releasePath, "../cli.cjs"))),
  };
  await race("Listing N = 14, from start to saved file", commands, { turns: 5 });
  toFile(CLI);
  const expected = Array.from(eachSolution(baseline.list(openBoard(14)), 14), (rows) => `${rows.join(" ")}\n`).join("");
  assert.ok(readFileSync(file, "utf8") === expected, "the file differs from the baseline's list");
} finally {
  rmSync(folder, { recursive: true });
}
