// Trial-and-error depth beside SHC, and neighbours beside a plain script, on one thread.
//
//   GRIDLANE_SHC   SHC.jar, François Cordoliani's classifier. It needs `java`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { neighbours, trialDepth } from "../dist/index.js";
import { oracleNeighbours } from "../test/collecting/oracles.js";
import { outside, puzzleSet } from "./support/outside.js";
import { race } from "./support/race.js";

const jar = outside("GRIDLANE_SHC");

function shcMs(puzzles) {
  const folder = mkdtempSync(join(tmpdir(), "gridlane-shc-"));
  writeFileSync(join(folder, "input.txt"), puzzles.join("\n"));
  const start = performance.now();
  execFileSync("java", ["-jar", jar, "TE-depth", "-input", "input.txt", "-output", "output.txt"], { cwd: folder });
  const ms = performance.now() - start;
  rmSync(folder, { recursive: true });
  return ms;
}

/** Java's start and warming up cancel out between a run on the puzzles twice over and a run on them once. */
const shc = (puzzles) => ({ ms: shcMs([...puzzles, ...puzzles]) - shcMs(puzzles) });

const path = outside("GRIDLANE_DATA", "rated/depths.txt");
const lines = path ? readFileSync(path, "latin1").trim().split("\n") : [];
for (const [depth, step] of path
  ? [
      [2, 1],
      [3, 10],
    ]
  : []) {
  const puzzles = lines
    .filter((line, i) => line.endsWith(` ${depth}`) && i % step === 0)
    .map((line) => line.slice(0, 81));
  const ours = () => assert(puzzles.every((puzzle) => trialDepth(puzzle).depth === depth));
  ours();
  const options = { items: puzzles.length, turns: 3, warmUp: false };
  await race(
    `${puzzles.length} puzzles of depth ${depth}`,
    { trialDepth: ours, SHC: jar && (() => shc(puzzles)) },
    options,
  );
}

const hardest = puzzleSet("sets/hardest-11plus.txt");
for (const [remove, step] of hardest
  ? [
      [1, 4000],
      [2, 16_000],
    ]
  : []) {
  const puzzles = hardest.filter((_, i) => i % step === 0);
  const rivals = {
    neighbours: () => puzzles.map((puzzle) => neighbours(puzzle, { remove })),
    "solveMany and canonical": () => puzzles.map((puzzle) => oracleNeighbours(puzzle, { remove })),
  };
  await race(`{-${remove}+1} of ${puzzles.length} from hardest-11plus`, rivals, { items: puzzles.length, turns: 3 });
}
