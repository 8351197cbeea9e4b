// The command as a whole: its start-up, its speed from file to file, and its memory behind a slow reader.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { solveMany } from "../dist/index.js";
import { CLI } from "../test/support/cli.js";
import { digits, solves } from "../test/support/oracle.js";
import { outside, puzzleSet, puzzlesIn } from "./support/outside.js";
import { race } from "./support/race.js";

const QUIZ = fileURLToPath(new URL("../examples/quiz.yaml", import.meta.url));
const MILLION = 1_000_000;
const LINE = 82;
/** Makes the command print its own peak memory, workers included, as it ends. */
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

const release = outside("GRIDLANE_RELEASE", "dist/cli.cjs");

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

function check(condition, what) {
  if (!condition) throw new Error(`wrong answer: ${what}`);
}

async function startUp() {
  const results = JSON.parse(node(CLI, "solve", QUIZ, "--format", "json"));
  check(
    results.every(({ solution, puzzle }) => solves(digits(solution), digits(puzzle))),
    "examples/quiz.yaml",
  );
  const rivals = {
    "node -e 0": () => node("-e", "0"),
    "solve examples/quiz.yaml": () => node(CLI, "solve", QUIZ),
    "the release": release && (() => node(release, "solve", QUIZ)),
  };
  await race("Start-up (the aim is 1.6×)", rivals, { turns: 21 });
}

async function fileToFile(set, answers, folder) {
  const puzzles = Array.from({ length: MILLION }, (_, i) => set[i % set.length]);
  const [input, output] = [join(folder, "in.txt"), join(folder, "out.txt")];
  writeFileSync(input, `${puzzles.join("\n")}\n`);
  const solve = (cli, ...flags) => node(cli, "solve", input, "--output", output, ...flags);
  await race(
    "A million 17-clue lines, file to file",
    {
      "solve --threads 1": () => solve(CLI, "--threads", "1"),
      "the release, likewise": release && (() => solve(release, "--threads", "1")),
      solve: () => solve(CLI),
    },
    { turns: 9, items: MILLION },
  );
  const expected = puzzles.map((_, i) => `${answers[i % set.length]}\n`).join("");
  check(readFileSync(output, "latin1") === expected, "a million lines");
}

async function wholeFile(path, folder) {
  const output = join(folder, "out.txt");
  const puzzles = puzzlesIn(path);
  const solve = (cli, ...flags) => node(cli, "solve", path, "--output", output, ...flags);
  await race(
    `All ${puzzles.length} puzzles of hardest-11plus, file to file`,
    {
      "solve --threads 1": () => solve(CLI, "--threads", "1"),
      "the release, likewise": release && (() => solve(release, "--threads", "1")),
      solve: () => solve(CLI),
    },
    { turns: 5 },
  );
  const lines = readFileSync(output, "latin1").split("\n");
  check(
    puzzles.every((puzzle, i) => solves(digits(lines[i]), digits(puzzle))),
    "hardest-11plus.txt",
  );
}

async function slowReader(set, answers) {
  const rounds = Math.ceil((10 * MILLION) / set.length);
  const child = spawn(process.execPath, ["--import", PRINT_PEAK, CLI, "solve", "--quiet"]);
  const closed = once(child, "close");
  Readable.from(Array(rounds).fill(Buffer.from(`${set.join("\n")}\n`))).pipe(child.stdin);
  const peaks = [];
  child.stderr.on("data", (text) => peaks.push(...`${text}`.trim().split("\n").map(Number)));

  const twice = Buffer.concat([answers, answers]);
  let taken = 0;
  for await (const chunk of child.stdout) {
    const at = taken % answers.length;
    check(chunk.equals(twice.subarray(at, at + chunk.length)), `ten million lines, at byte ${taken}`);
    // In each pause the command could make a million lines' worth of results that nobody takes.
    const stretch = (bytes) => Math.floor(bytes / (MILLION * LINE));
    if (taken === 0 || stretch(taken + chunk.length) > stretch(taken)) await sleep(taken === 0 ? 5000 : 1000);
    taken += chunk.length;
  }
  const [status] = await closed;
  check(status === 0 && taken === rounds * answers.length, "ten million lines");
  console.log(`\nTen million lines through pipes, with a slow reader`);
  console.log(`  peak memory ${Math.round((Math.max(...peaks) * 1024) / 1e6)} MB (the aim is under 250)`);
}

await startUp();
const set = puzzleSet("sets/17-clue.txt");
if (set) {
  const answers = solveMany(set).map(({ solution }) => solution);
  check(
    set.every((puzzle, i) => solves(digits(answers[i]), digits(puzzle))),
    "17-clue.txt",
  );
  // First, while this process is small: a child's peak memory starts at its parent's size.
  await slowReader(set, Buffer.from(`${answers.join("\n")}\n`));
  const folder = mkdtempSync(join(tmpdir(), "gridlane-"));
  try {
    await fileToFile(set, answers, folder);
    const hard = outside("GRIDLANE_DATA", "sets/hardest-11plus.txt");
    if (hard) await wholeFile(hard, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
