// Depths against published ones and the definition, and the neighbours of hard puzzles against solving every change.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canonical, neighbours, solve, trialDepth } from "../../dist/index.js";
import { oracleDepth, oracleNeighbours } from "../collecting/oracles.js";
import { CLI } from "../support/cli.js";
import { dataLines } from "../support/data.js";
import { codeBlocks } from "../support/docs.js";

const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

test("every line of depths.txt", () => {
  const pairs = dataLines("rated/depths.txt").map((text) => text.split(" "));
  expect(pairs).toHaveLength(342);
  expect(pairs.map(([puzzle]) => trialDepth(puzzle).depth)).toEqual(pairs.map(([, depth]) => Number(depth)));
});

test("the depths of pencil marks, as far as the oracle goes in time", () => {
  const puzzles = dataLines("sets/pencilmarks.txt").flatMap((text) => text.match(/^[.\d]{729}/) ?? []);
  const depths = puzzles.flatMap((puzzle) => {
    const { solution } = solve(puzzle);
    // These are very deep, so their first cells are filled.
    return [0, 3, 6, 9].map((filled) => {
      const marks = [...puzzle].map((mark, i) =>
        i >= 9 * filled || mark === solution[Math.floor(i / 9)] ? mark : ".",
      );
      const depth = oracleDepth(marks.join(""), 1);
      expect(trialDepth(marks.join(""), { maxDepth: 1 }).depth).toBe(depth);
      return depth;
    });
  });
  expect(depths).toEqual(expect.arrayContaining([1, 2]));
});

test.each([
  [{ remove: 1, add: 1 }, 40],
  [{ remove: 2, add: 1 }, 6],
  [{ remove: 1, add: 2 }, 1],
])("neighbours by %j", (change, count) => {
  const puzzles = dataLines("sets/hardest-11plus.txt").flatMap((text) => text.match(/^[.\d]{81}/) ?? []);
  expect(puzzles.length).toBeGreaterThan(count * 1000);
  for (let i = 0; i < count; i++) {
    expect(neighbours(puzzles[i * 1000], change)).toEqual(oracleNeighbours(puzzles[i * 1000], change));
  }
});

test("the hunt of docs/collecting.md finds hard puzzles that were not known", () => {
  const { text } = codeBlocks("docs/collecting.md").find(({ lang }) => lang === "sh");
  const cwd = mkdtempSync(join(tmpdir(), "gridlane-hunt-"));
  writeFileSync(join(cwd, "known.txt"), `${INKALA}\n`);
  const env = { ...process.env, NODE: process.execPath, CLI };
  execFileSync("bash", ["-eo", "pipefail", "-c", `gridlane() { "$NODE" "$CLI" "$@"; }\n${text}`], {
    cwd,
    env,
    stdio: "pipe",
  });
  const found = readFileSync(join(cwd, "found.txt"), "utf8").trim().split("\n");
  rmSync(cwd, { recursive: true });
  const forms = neighbours(INKALA).map((puzzle) => canonical(puzzle));
  for (const line of found) {
    expect(forms).toContain(line.slice(0, 81));
    expect(Number(line.match(/ED=([\d.]+)\//)[1])).toBeGreaterThanOrEqual(10.5);
  }
});
