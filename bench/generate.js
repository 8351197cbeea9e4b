// Making and sorting puzzles on one thread, beside native tdoku and qqwing, and then on two threads.
//
//   GRIDLANE_TDOKU_GENERATE   a program that prints the milliseconds that tdoku's library takes. Given a count, it calls
//                             TdokuConstrain and TdokuMinimize on that many empty boards. Given none, it calls
//                             TdokuMinimize on each grid of its standard input.
//   GRIDLANE_RELEASE          a built copy of an earlier release
//   GRIDLANE_SOLO             Simon Tatham's Solo, which Debian's sgt-puzzles installs as /usr/games/sgt-solo
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { canonical, generate, generateMany, minimizeMany, solveMany } from "../dist/index.js";
import { giving, outputOf } from "./support/commands.js";
import { outside, puzzleSet } from "./support/outside.js";
import { race } from "./support/race.js";

const COUNT = 1000;
/** qqwing is timed on this share of the count. */
const QQWING_SHARE = 1 / 50;
const COMMAND_COUNT = 100_000;

function qqwing() {
  const start = performance.now();
  execFileSync("qqwing", ["--generate", `${COUNT * QQWING_SHARE}`, "--one-line"]);
  return { ms: (performance.now() - start) / QQWING_SHARE };
}

const tdokuPath = outside("GRIDLANE_TDOKU_GENERATE");
const tdoku = tdokuPath && ((args, input) => ({ ms: Number(execFileSync(tdokuPath, args, { input })) }));

let index = 0;
/** Options for puzzles that no turn has made yet. */
function next(count) {
  index += count;
  return { seed: "bench", index };
}

const made = generateMany(COUNT, next(COUNT));
const grids = made.map(({ solution }) => solution);
for (const puzzles of [made.map(({ puzzle }) => puzzle), minimizeMany(grids).map(({ minimized }) => minimized)]) {
  assert(solveMany(puzzles).every(({ status, solution }, i) => status === "unique" && solution === grids[i]));
}

await race(
  "Minimal 9×9 puzzles",
  {
    generateMany: () => generateMany(COUNT, next(COUNT)),
    "generate, one a call": () => grids.map(() => generate(next(1))),
    tdoku: tdoku && (() => tdoku([`${COUNT}`])),
    qqwing: spawnSync("qqwing", ["--version"]).status === 0 && qqwing,
  },
  { items: COUNT },
);

await race(
  "Minimizing full grids",
  { minimizeMany: () => minimizeMany(grids), tdoku: tdoku && (() => tdoku([], grids.join("\n"))) },
  { items: COUNT },
);

const hardest = puzzleSet("sets/hardest-11plus.txt")?.filter((_, i) => i % 8 === 0);
if (hardest) {
  const rivals = { canonical: () => hardest.map((puzzle) => canonical(puzzle)), solveMany: () => solveMany(hardest) };
  await race("An eighth of hardest-11plus", rivals, { items: hardest.length });
}
await race("Full grids", { canonical: () => grids.map((grid) => canonical(grid)) }, { items: COUNT, turns: 3 });

const levels = ["easy", "medium", "hard", "diabolical"];
const byLevel = Object.fromEntries(levels.map((level) => [level, () => generateMany(50, { ...next(50), level })]));
await race("Minimal 9×9 puzzles by level", byLevel, { items: 50, turns: 5 });

const releasePath = outside("GRIDLANE_RELEASE", "dist/index.js");
const release = releasePath && (await import(pathToFileURL(releasePath)));
const DIAGONALS = ["up", "down"].map((direction) => ({ type: "diagonal", direction }));
const ANTI_KNIGHT = [{ type: "anti-knight" }];
for (const [title, count, options] of [
  ["Easy 9×9s", 100, { level: "easy" }],
  ["X-sudokus", 20, { rules: DIAGONALS }],
  ["Anti-knight sudokus", 5, { rules: ANTI_KNIGHT }],
]) {
  const [ours, theirs] = [generateMany, release?.generateMany].map(
    (make) => make && (() => make(count, { seed: "bench", ...options })),
  );
  await race(title, { generateMany: ours, release: theirs }, { items: count, turns: 5 });
}

const boards = {
  "X-sudoku": { rules: DIAGONALS },
  "anti-knight": { rules: ANTI_KNIGHT },
  "12×12": { size: 12 },
  "16×16": { size: 16 },
};
for (const [name, board] of Object.entries(boards)) {
  const easy = (minimal) => () => generate({ ...next(1), ...board, level: "easy", minimal });
  await race(
    `An easy ${name}`,
    { "minimal: false": easy(false), "by default": easy(undefined) },
    { turns: 3, warmUp: false },
  );
}

const soloPath = outside("GRIDLANE_SOLO");
/** `k` asks Solo for a killer and `j` for a jigsaw, at its default level. Its start is timed too. */
const solo = (kind) => soloPath && (() => execFileSync(soloPath, ["--generate", "100", kind]));
for (const [variant, kind] of [
  ["killer", "3x3k"],
  ["jigsaw", "9j"],
]) {
  const rivals = { generateMany: () => generateMany(100, { ...next(100), variant }), Solo: solo(kind) };
  await race(`9×9 ${variant}s`, rivals, { items: 100, turns: 3 });
}
const killers = levels.map((level) => [level, () => generateMany(10, { ...next(10), variant: "killer", level })]);
await race("9×9 killers by level", Object.fromEntries(killers), { items: 10, turns: 3 });

const techniques = ["naked-pair", "x-wing", "swordfish", "skyscraper", "xy-wing", "unique-rectangle", "als-xz"];
const practice = techniques.map((technique) => [technique, () => generateMany(3, { ...next(3), technique })]);
await race("Practice puzzles", Object.fromEntries(practice), { items: 3, turns: 3 });

await race("A minimal 16×16", { generate: () => generate({ ...next(1), size: 16 }) }, { turns: 15 });

const command = (count, start, threads) =>
  outputOf("generate", count, "--seed", 1, "--index", start, "--threads", threads);
const half = COMMAND_COUNT / 2;
const expected = await command(COMMAND_COUNT, 0, 2);
await race(
  `gridlane generate ${COMMAND_COUNT}`,
  {
    "2 threads": giving(expected, () => command(COMMAND_COUNT, 0, 2)),
    "2 processes, half each": giving(expected, async () =>
      (await Promise.all([0, half].map((start) => command(half, start, 1)))).join(""),
    ),
  },
  { turns: 3, warmUp: false },
);
