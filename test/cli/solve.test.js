import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { A, B, lines, rows, SOLVED_A } from "../io/support.js";
import { CLI, gridlane } from "../support/cli.js";
import { digits, line, oracleSolutions, solves } from "../support/oracle.js";
import { EMPTY } from "../support/puzzles.js";
import { startGridlane, until } from "../support/running.js";

const NONE = `12345678.${".".repeat(8)}9${".".repeat(63)}`;
const CLASH = `6${A.slice(1)}`;
/** With no 1 and no 2, the two can trade places. */
const MANY = SOLVED_A.replace(/[12]/g, ".");
const ALL = oracleSolutions(digits(MANY)).map(line);
const isWindows = process.platform === "win32";

const root = fs.mkdtempSync(join(tmpdir(), "gridlane-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

/** A new folder that holds these files. */
function folder(files = {}) {
  const cwd = fs.mkdtempSync(join(root, "case-"));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(cwd, name), text);
  const contents = () =>
    Object.fromEntries(fs.readdirSync(cwd).map((name) => [name, fs.readFileSync(join(cwd, name), "utf8")]));
  return { cwd, contents, solve: (...args) => gridlane(["solve", ...args], { cwd }) };
}

const solve = (puzzles, ...flags) => gridlane(["solve", ...flags], { input: lines(puzzles) });
const records = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((text) => JSON.parse(text));

function start(flags, options) {
  const child = spawn(process.execPath, [CLI, "solve", ...flags], options);
  let stderr = "";
  child.stderr.on("data", (data) => {
    stderr += data;
  });
  child.stdin.on("error", () => {});
  return { child, ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })) };
}

describe("results", () => {
  test("one for every puzzle, in order, with errors and a summary on standard error", () => {
    const { stdout, stderr, status } = solve([A, CLASH, "# note", MANY, A.slice(1), NONE]);
    const results = stdout.split("\n");
    expect(results).toEqual([
      SOLVED_A,
      "- invalid",
      expect.stringMatching(/^\d{81} multiple$/),
      "- invalid",
      "- unsolvable",
      "",
    ]);
    expect(ALL).toContain(results[2].slice(0, 81));
    expect(stderr.split("\n")).toEqual([
      "<stdin>:2: 6 appears twice in row 1: r1c1 and r1c2",
      "<stdin>:5: found 80 cells: a 9×9 has 81",
      expect.stringMatching(/^5 puzzles: 1 unique, 1 multiple, 1 unsolvable, 2 invalid \(/),
      "",
    ]);
    expect(status).toBe(2);
  });

  test.each([
    [[A, MANY], ["--first"], 0, /^\d{81}\n\d{81}\n$/],
    [[A, NONE], [], 1, /- unsolvable\n$/],
    [[B], ["--max-guesses", "0"], 1, /^- stopped\n$/],
    [[A, NONE, MANY], ["--count"], 0, new RegExp(`^1\n0\n${ALL.length}\n$`)],
    [[EMPTY, A], ["--count", "--limit", "1000"], 0, /^1000\n1\n$/],
    [[EMPTY, CLASH], ["--count", "--max-guesses", "100"], 2, /^- stopped\n- invalid\n$/],
    [[A, NONE, EMPTY], ["--limit", "2"], 1, /^\d{81}\n\n- unsolvable\n\n\d{81}\n\d{81}\n$/],
    [[EMPTY], ["--all", "--max-guesses", "1000"], 1, /^(\d{81}\n)+- stopped\n$/],
    [[A], ["--strategy", "baseline", "--threads", "1"], 0, new RegExp(`^${SOLVED_A}\n$`)],
  ])("%# %j", (puzzles, flags, status, output) => {
    expect(solve(puzzles, ...flags)).toMatchObject({ status, stdout: expect.stringMatching(output) });
  });

  test("--all gives a record for each solution", () => {
    const found = records(solve([`many ${MANY}`, A, "1".repeat(80)], "--all", "--format", "jsonl"));
    expect(
      found
        .slice(0, -2)
        .map(({ solution }) => solution)
        .sort(),
    ).toEqual(ALL.toSorted());
    expect(found.map(({ status, line, name }) => [status, line, name])).toEqual([
      ...ALL.map(() => ["multiple", 1, "many"]),
      ["unique", 2, undefined],
      ["invalid", 3, undefined],
    ]);
  });

  test("a count that was cut short claims no more than it knows", () => {
    expect(records(solve([MANY], "--count", "--limit", "1", "-f", "jsonl"))).toMatchObject([
      { status: "solved", count: 1 },
    ]);
    const [stopped] = records(solve([EMPTY], "--count", "--max-guesses", "100", "-f", "jsonl"));
    expect([stopped.status, stopped.count]).toEqual(["stopped", undefined]);
  });

  test("--size, --box and --symbols reach the solver and the output, which reads back without them", () => {
    const grid = `ab${".".repeat(34)}`;
    const first = solve([grid], "--size", "6", "--box", "3x2", "--symbols", "abcdef", "--format", "csv");
    const [again] = records(gridlane(["solve", "-f", "jsonl"], { input: first.stdout }));
    expect(again).toMatchObject({ puzzle: grid, box: [3, 2], symbols: "abcdef" });
    const values = (text) => [...text].map((char) => "abcdef".indexOf(char) + 1);
    expect(solves(values(again.solution), values(grid), [3, 2])).toBe(true);
  });

  test("many batches come out in order on several threads", () => {
    const puzzles = Array.from({ length: 20_000 }, (_, i) =>
      i % 997 ? `${SOLVED_A.slice(0, i % 81)}.${SOLVED_A.slice((i % 81) + 1)}` : NONE,
    );
    const { stdout } = solve(puzzles, "--threads", "2");
    expect(stdout === lines(puzzles.map((puzzle) => (puzzle === NONE ? "- unsolvable" : SOLVED_A)))).toBe(true);
  });

  test("the example is solved", () => {
    const { stdout, status } = gridlane(["solve", "examples/quiz.yaml", "--format", "yaml"]);
    const results = parse(stdout);
    expect(status).toBe(0);
    expect(results.map(({ puzzle }) => line(puzzle.flat()))).toContain(A);
    expect(results.every(({ puzzle, solution }) => solves(solution.flat(), puzzle.flat()))).toBe(true);
  });
});

describe("bad input and usage exit 2 with no stack trace", () => {
  test.each([
    [["--first", "--all"], "cannot be used with"],
    [["--format", "toml"], "Allowed choices"],
    [["--limit", "-1"], "whole number"],
    [["--box", "3"], "such as 3x2"],
    [["--size", "7"], "7 is prime"],
    [["--size", "9", "--symbols", "ABCD"], "symbols must be 9"],
    [["--input-format", "json"], "<stdin>:1: broken JSON"],
  ])("%j", (flags, cause) => {
    const { status, stdout, stderr } = solve([A], ...flags);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
  });

  test("one bad file loses none of the others", () => {
    const { solve } = folder({
      "a.txt": A,
      "prose.txt": "Hello",
      "b.YAML": "- [1\n- 2\n",
      "c\x1b.sdk": lines(rows(B)),
    });
    const run = solve("missing.txt", "a.txt", "prose.txt", ".", "b.YAML", "c\x1b.sdk", "-f", "jsonl", "--quiet");
    expect(records(run)).toMatchObject([
      { file: "a.txt", puzzle: A },
      { file: "c\x1b.sdk", puzzle: B },
    ]);
    expect(run.stderr.trimEnd().split("\n")).toEqual([
      "missing.txt: no such file or directory",
      'prose.txt:1: no puzzle found, and not a layout that gridlane reads: found "Hello"',
      expect.stringMatching(/^\.: .*directory/),
      expect.stringMatching(/^b\.YAML:2: broken YAML/),
    ]);
    expect(run.status).toBe(2);
  });

  test("control codes in the input never reach the terminal", () => {
    const { stdout, stderr } = solve(
      [JSON.stringify({ name: "\x1b[2J", grid: A, variant: "\x9b1m" }), "\x1b]0;x\x07"],
      "-f",
      "grid",
    );
    expect(stdout).toContain("\\u001b[2J");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});

describe("--output", () => {
  test("goes by the extension, and replaces the old file", () => {
    const { solve, contents } = folder({ "in.txt": A, "out.JSON": "old" });
    expect(solve("in.txt", "--output", "out.JSON", "-q")).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(Object.keys(contents())).toEqual(["in.txt", "out.JSON"]);
    expect(JSON.parse(contents()["out.JSON"])).toMatchObject([{ solution: SOLVED_A }]);
  });

  test.skipIf(isWindows)("keeps a link and the file's mode, and writes straight to a device", () => {
    const { cwd, solve, contents } = folder({ "in.txt": A, real: "old" });
    fs.chmodSync(join(cwd, "real"), 0o600);
    fs.symlinkSync("real", join(cwd, "link"));
    solve("in.txt", "-o", "link");
    expect(contents().real).toBe(lines(SOLVED_A));
    expect(fs.statSync(join(cwd, "real")).mode & 0o777).toBe(0o600);
    spawnSync("mkfifo", [join(cwd, "pipe")]);
    const pipe = fs.openSync(join(cwd, "pipe"), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    solve("in.txt", "-o", "pipe");
    expect(fs.readFileSync(pipe, "utf8")).toBe(lines(SOLVED_A));
    fs.closeSync(pipe);
  });

  test("refuses its own input, under any name", () => {
    const { cwd, solve, contents } = folder({ "in.txt": A });
    fs.linkSync(join(cwd, "in.txt"), join(cwd, "twin.txt"));
    const file = fs.openSync(join(cwd, "in.txt"), "a+");
    const runs = [
      solve("in.txt", "-o", "twin.txt"),
      gridlane(["solve", "-o", "./in.txt"], { cwd, stdio: [file, "pipe", "pipe"] }),
      gridlane(["solve", "in.txt"], { cwd, stdio: ["ignore", file, "pipe"] }),
    ];
    fs.closeSync(file);
    for (const run of runs)
      expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("is also an input") });
    expect(contents()).toEqual({ "in.txt": A, "twin.txt": A });
  });

  test("leaves the old file when an input fails, and says so when it cannot write", () => {
    const files = { "in.txt": A, "bad.json": "[[", "out.txt": "old" };
    const { solve, contents } = folder(files);
    expect(solve("in.txt", "bad.json", "-o", "out.txt").stderr).toContain("out.txt is left as it was");
    expect(solve("bad.json", "-o", "new.txt").status).toBe(2);
    expect(solve("in.txt", "-o", "no/out.txt")).toMatchObject({
      status: 2,
      stderr: "gridlane: cannot write no/out.txt: no such file or directory\n",
    });
    expect(contents()).toEqual(files);
  });

  test.skipIf(isWindows).each([
    ["SIGINT", EMPTY, "auto"],
    ["SIGTERM", EMPTY, "auto"],
    ["SIGKILL", EMPTY, "auto"],
    // No solution, and none of the naive search's endless steps finds that out.
    ["SIGINT", [...NONE].reverse().join(""), "naive"],
  ])("%s ends a listing, and leaves the old file and nothing else (%#)", async (signal, puzzle, strategy) => {
    const files = { "in.txt": lines(CLASH, puzzle), "out.txt": "old" };
    const { cwd, contents } = folder(files);
    const running = startGridlane(["solve", "in.txt", "--all", "--strategy", strategy, "-o", "out.txt"], { cwd });
    onTestFinished(() => running.stop());
    await until(() => running.stderr);
    await sleep(100);
    expect(await running.stop(signal)).toMatchObject({ signal });
    expect(contents()).toEqual(files);
  });

  test("a listing replaces the old file once it is whole", () => {
    const { solve, contents } = folder({ "in.txt": EMPTY, "out.txt": "old" });
    const flags = ["in.txt", "--limit", "30000"];
    expect(solve(...flags, "-o", "out.txt").status).toBe(0);
    expect(contents()).toEqual({ "in.txt": EMPTY, "out.txt": solve(...flags).stdout });
  });
});

describe("pipes", () => {
  test.each([[[]], [["--all"]], [["--count"]]])(
    "a line is answered while the input is still open %j",
    async (flags) => {
      const { child, ended } = start(flags);
      for (const typed of [lines(A), lines(rows(A))]) {
        child.stdin.write(typed);
        const [answer] = await once(child.stdout, "data");
        expect(`${answer}`.trim()).toBe(flags[0] === "--count" ? "1" : SOLVED_A);
      }
      child.stdin.end();
      expect(await ended).toMatchObject({ status: 0 });
    },
  );

  test("--all is lazy, and a closed pipe ends it quietly", async () => {
    const { child, ended } = start(["--all"]);
    child.stdin.write(lines(EMPTY));
    const [first] = await once(child.stdout, "data");
    expect(solves(digits(`${first}`.slice(0, 81)), digits(EMPTY))).toBe(true);
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
  });

  test("it stops reading while nobody takes the results", async () => {
    const { child, ended } = start(["--threads", "1", "--quiet"]);
    const block = lines(Array(1000).fill(SOLVED_A));
    const isTaken = () =>
      new Promise((resolve) => {
        child.stdin.write(block, () => resolve(true));
        setTimeout(resolve, 500, false).unref();
      });
    child.stdin.write(block);
    await once(child.stdout, "readable");
    let blocks = 1;
    while (blocks++ < 200 && (await isTaken()));
    expect(blocks).toBeLessThan(200);
    child.stdin.end();
    let bytes = 0;
    for await (const data of child.stdout) bytes += data.length;
    expect(bytes).toBe(blocks * block.length);
    expect(await ended).toMatchObject({ status: 0 });
  });

  test.skipIf(process.platform !== "linux")("a terminal gets grids", () => {
    const { cwd } = folder({ "in.txt": A });
    const env = { ...process.env, NODE: process.execPath, CLI };
    const { stdout, error } = spawnSync("script", ["-qec", '"$NODE" "$CLI" solve in.txt', "/dev/null"], {
      cwd,
      env,
      encoding: "utf8",
    });
    if (error?.code === "ENOENT" && !process.env.CI) return console.log("skipped: no `script` to make a terminal with");
    expect(stdout).toContain("| 4 6 1 | 9 8 7 | 2 5 3 |");
  });
});
