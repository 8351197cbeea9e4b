import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { generate, solve } from "../../dist/index.js";
import { CLI, gridlane } from "../support/cli.js";
import { EMPTY, INKALA, NORVIG_UNSOLVABLE, WATANABE } from "../support/puzzles.js";

const GRIDLANE = new URL("../../dist/index.js", import.meta.url).href;
const STRATEGIES = new URL("../../dist/strategies.js", import.meta.url).href;
const example = (name) => fileURLToPath(new URL(`../../examples/strategies/${name}`, import.meta.url));
const SOLUTION = solve(INKALA).solution;
const NONE = `12345678.${".".repeat(71)}9`;
const cwd = mkdtempSync(join(tmpdir(), "gridlane-bench-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function file(name, ...lines) {
  writeFileSync(join(cwd, name), `${lines.join("\n")}\n`);
  return name;
}
const ONE = file("one.txt", INKALA);
const MIXED = file("mixed.txt", INKALA, WATANABE, NONE, EMPTY);
const QUICK = ["--strategy", "baseline", "--runs", "1", "--time-limit", "600"];

const FAST_CLOCK = ["--require", fileURLToPath(new URL("fast-clock.cjs", import.meta.url))];

/** A test that sets a time limit gets the real clock. */
function bench(args, options) {
  const node = args.includes("--time-limit") ? [] : FAST_CLOCK;
  return gridlane(["bench", ...QUICK, ...args], { cwd, node, ...options });
}

function benchJson(args) {
  const { status, stdout, stderr } = bench([...args, "--format", "json"]);
  const report = JSON.parse(stdout);
  return { status, stderr, report, added: report.strategies.slice(1) };
}

/** Whether the process whose id is in this file is still running, and not just waiting to be reaped. */
function isRunning(pidFile) {
  const pid = Number(readFileSync(join(cwd, pidFile), "utf8"));
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("formats", () => {
  test("the table, on the built-in set", () => {
    const { status, stdout } = bench(["--limit", "4", "--seed", "9", "--runs", "2"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Sudoku: 4 puzzles from the set hardest\n.*Node \d+.*\n.*seed 9, 2 runs/);
    expect(stdout).toMatch(/strategy +puzzles\/s +vs baseline +spread +guesses +median +worst +answers\n/);
    expect(stdout).toMatch(/baseline +[\d,.]+ +1× +[\d.]+% +[\d.]+ +[\d.]+ .?s +[\d.]+ .?s +checked\n/);
  });

  test("JSON, from standard input", () => {
    const report = JSON.parse(bench(["-", "--first", "-f", "json"], { input: `${INKALA}\n` }).stdout);
    expect(report).toMatchObject({ ok: true, files: ["-"], puzzles: 1, first: true, processor: expect.any(String) });
  });

  test("Markdown and HTML go by the extension, and keep a user's text as text", () => {
    const name = "<b>a|b</b>\u001b[2J";
    const args = [
      ONE,
      "--plugin",
      file("named.mjs", `export default { name: ${JSON.stringify(name)}, solve: () => "${SOLUTION}" };`),
    ];
    const written = (output) => bench([...args, "-o", output]).status === 0 && readFileSync(join(cwd, output), "utf8");
    expect(written("report.md")).toContain(String.raw`| \<b\>a\|b\</b\>\\u001b\[2J |`);
    const page = written("report.html");
    expect(page).toContain(String.raw`<td>&#60;b&#62;a|b&#60;/b&#62;\u001b[2J</td>`);
    expect(page.match(/<svg/g)).toHaveLength(6);
    expect(page).toContain(String.raw`>&lt;b&gt;a|b&lt;/b&gt;\u001b[2J</text>`);
    expect(page).not.toMatch(/<b>|<script|src=|href=|url\([^#]|NaN/);
    expect(bench(args).stdout).toContain(String.raw`<b>a|b</b>\u001b[2J`);
  });

  test("CSV has a row for each strategy and puzzle, and no formula", () => {
    const plugin = file("formula.mjs", 'export const name = "=1+1", branch = "fewest";');
    expect(bench([file("two.txt", INKALA, NONE), "--plugin", plugin, "-o", "rows.csv"]).status).toBe(0);
    const text = readFileSync(join(cwd, "rows.csv"), "utf8");
    expect(text.replace(/,\d+\.\d{6},/g, ",MS,").split("\n")).toEqual([
      "index,puzzle,strategy,status,ms,guesses,nodes,backtracks,maxDepth,fired.naked-single,fired.hidden-single",
      `0,${INKALA},baseline,unique,MS,123,,,,,`,
      `1,${NONE},baseline,unsolvable,MS,0,,,,,`,
      expect.stringMatching(/^0,[\d.]{81},"'=1\+1",unique,MS,160,321,160,\d+,\d+,\d+$/),
      expect.stringMatching(/^1,[\d.]{81},"'=1\+1",unsolvable,MS,0,1,1,0,0,0$/),
      "",
    ]);
  });

  test("--vary names each strategy by what differs, in a chart alone and in the verdicts", () => {
    const args = ["--set", "hard", "--limit", "30", "--runs", "2", "--vary", "branch", "-o", "chart.svg"];
    const { status, stderr } = bench(args);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^Against busiest, with 95% confidence intervals\n/);
    expect(stderr).toMatch(/\nfewest-places +([\d.,]+× \([\d.,]+ to [\d.,]+\) +){2}\w/);
    const chart = readFileSync(join(cwd, "chart.svg"), "utf8");
    expect(chart).toMatch(/^<svg .*<\/svg>\n$/s);
    for (const text of ["fewest-places", "ratio to busiest (log scale)", "guesses (left is fewer)", "1×"]) {
      expect(chart).toContain(`>${text}</text>`);
    }
  });

  test("a strategy that is cut off gets bounds", () => {
    const { stdout } = bench([
      file("stuck.txt", SOLUTION, NORVIG_UNSOLVABLE),
      "--strategy",
      "learning,none/first",
      "--against",
      "learning",
      "--time-limit",
      "0.2",
    ]);
    expect(stdout).toMatch(/none.first.ascending +<10 +<[\d.]+× .* cut off after 1 of 2\n/);
    expect(stdout).toMatch(/none.first.ascending: on just the 1 puzzle that it answered, /);
  });

  test("queens", () => {
    const { stdout } = bench(["--queens", "8", "--strategy", "naive,learning"]);
    expect(stdout).toMatch(/naive +[\d.]+ .?s +[\d.]+× +- +2,056 +checked\n/);
    expect(stdout).toContain("learning: skipped, as it does not count queens.");
    const page = bench(["--queens", "6", "--strategy", "naive", "-f", "html"]).stdout;
    expect(page.match(/(?<=role="img"><title>)[^.]*/g)).toEqual([
      "Against baseline",
      "Counts a second",
      "Queens placed",
    ]);
  });
});

describe("--plugin", () => {
  test.each([
    ["parts", "export const branch = (board) => mine(board);"],
    ["a composed strategy", `export default (await import("${STRATEGIES}")).compose({ branch: mine });`],
  ])("with %s is what --vary varies", (_, exported) => {
    const plugin = file("mine.mjs", "const mine = (board) => board.emptyCells()[0];", exported);
    const args = ["--plugin", plugin, "--vary", "branch", "--runs", "1", "--time-limit", "600", "--format", "json"];
    const { against, strategies } = JSON.parse(gridlane(["bench", ONE, ...args], { cwd, node: FAST_CLOCK }).stdout);
    const rules = ["mine", "first", "fewest", "busiest", "fewest-places"];
    const names = rules.map((rule) => `naked-single+hidden-single/${rule}/ascending`);
    expect([against, ...strategies.map(({ name }) => name)]).toEqual([names[0], ...names]);
    expect(strategies[1].guesses).toBe(strategies[0].guesses);
    expect(strategies[3].guesses).toBe(123);
  });

  test("takes a function, named exports, an object or CommonJS, and keeps their prints out of the report", () => {
    const plugins = [
      file("function.mjs", `import { solve } from "${GRIDLANE}";`, "console.log('hello');", "export default solve;"),
      file("exports.mjs", `export { solveMany } from "${GRIDLANE}";`, "export const name = 'bulk';"),
      file(
        "common.cjs",
        `module.exports = { async solve(p) { return (await this.lib).solve(p).solution ?? null; }, lib: import("${GRIDLANE}") };`,
      ),
    ];
    const { status, stderr, added } = benchJson([MIXED, ...plugins.flatMap((plugin) => ["--plugin", plugin])]);
    expect([status, stderr]).toEqual([0, "hello\n"]);
    expect(added).toMatchObject(
      ["function", "bulk", "common"].map((name) => ({ name, status: "finished", answered: 4 })),
    );
  });

  test("one that never returns is cut off, with its answers so far, and ended", async () => {
    const plugin = file(
      "endless.cjs",
      `module.exports = (puzzle) => { if (puzzle === "${INKALA}") return "${SOLUTION}";`,
      "require('fs').writeFileSync('plugin.pid', String(process.pid)); for (;;); };",
    );
    const { status, added } = benchJson([MIXED, "--plugin", plugin, "--time-limit", "1"]);
    expect(status).toBe(0);
    expect(added).toMatchObject([{ status: "cut-off", reason: "after 1 of 4", ms: expect.any(Number) }]);
    await expect.poll(() => isRunning("plugin.pid"), { timeout: 30_000 }).toBe(false);
  });

  test("a wrong answer, an error and an exit each fail the run, and spare the others", () => {
    const sources = {
      wrong: "() => null",
      throws: "() => { throw new Error('oops'); }",
      exits: "() => process.exit(3)",
    };
    const plugins = Object.entries(sources).flatMap(([name, code]) => [
      "--plugin",
      file(`${name}.mjs`, `export default ${code};`),
    ]);
    const { status, stderr, report } = benchJson([ONE, ...plugins]);
    expect(status).toBe(1);
    expect(report.strategies.map((standing) => standing.status)).toEqual(["finished", "wrong", "failed", "failed"]);
    expect(stderr.split("\n")).toEqual([
      `gridlane: wrong was wrong: it said unsolvable rather than unique, for the puzzle ${INKALA}`,
      "gridlane: throws failed: oops",
      "gridlane: exits failed: it exited with status 3",
      "",
    ]);
  });

  test("takes parts, and names a technique that loses the solution", () => {
    const unsound = file(
      "unsound.mjs",
      "const rash = () => ({ removed: [{ cell: [0, 1], value: 1 }] });",
      "export const techniques = [rash];",
    );
    const { status, added } = benchJson([ONE, "--plugin", example("most-pairs.js"), "--plugin", unsound]);
    expect(status).toBe(1);
    expect(added).toMatchObject([
      { name: "most-pairs", status: "finished", effort: { nodes: 2 * added[0].guesses + 1 } },
      { status: "wrong", reason: "the technique rash removed 1 from r1c2, where a solution has it" },
    ]);
  });

  test("counts queens", () => {
    const { added } = benchJson([
      "--queens",
      "9",
      "--plugin",
      file("queens.mjs", `export { countQueens } from "${GRIDLANE}";`),
    ]);
    expect(added).toMatchObject([{ name: "queens", status: "finished" }]);
  });
});

describe.skipIf(process.platform === "win32")("--command", () => {
  const commands = (...lines) => lines.flatMap((line) => ["--command", line]);

  test("reads gridlane's own lines, of any size", () => {
    const own = commands(`"${process.execPath}" "${CLI}" solve --quiet`);
    expect(benchJson([MIXED, ...own]).added).toMatchObject([{ status: "finished", answered: 4, single: null }]);
    for (const grid of [".".repeat(16), "0 ".repeat(144)]) {
      const empty = file("other.txt", grid);
      expect(benchJson([empty, ...own]).added).toMatchObject([{ status: "finished" }]);
    }
  });

  test("finds the answer among other output, and tells what is wrong with the rest", () => {
    const { status, added } = benchJson([
      ONE,
      ...commands(
        `echo 'Solver 1.0'; read p; printf '%s:1:%s' $p ${SOLUTION}`,
        "echo 'No solution.'",
        "cat",
        "echo broken >&2; exit 4",
        `yes ${SOLUTION}`,
      ),
    ]);
    expect(status).toBe(1);
    expect(added.map(({ status, reason }) => `${status}: ${reason}`)).toEqual([
      "finished: null",
      expect.stringMatching(/^wrong: it said unsolvable/),
      expect.stringMatching(/^failed: it printed 0 answers of 1, .* is not an answer\)$/),
      "failed: it printed 0 answers of 1, and it exited with status 4 (broken)",
      "failed: it printed more answers than the 1 asked for",
    ]);
  });

  test("one that never ends is cut off, with all that it started", async () => {
    const command = `read p; echo ${SOLUTION}; read p || exit; sleep 600 & echo $! > sleep.pid; wait`;
    const { status, added } = benchJson([MIXED, ...commands(command), "--time-limit", "1"]);
    expect(status).toBe(0);
    expect(added).toMatchObject([{ status: "cut-off", reason: "after 1 of 4", ms: expect.any(Number) }]);
    await expect.poll(() => isRunning("sleep.pid"), { timeout: 30_000 }).toBe(false);
  });

  test("one that prints nothing is told what to check", () => {
    const { stderr, added } = benchJson([ONE, ...commands("sleep 600", "true"), "--time-limit", "0.5"]);
    expect(added).toMatchObject([
      { status: "cut-off", advice: expect.stringMatching(/^it printed nothing in the time.*flushes.*--set easy/) },
      { status: "failed", reason: expect.stringMatching(/0 answers of 1, .* 0. Check that it reads standard input/) },
    ]);
    expect(stderr).toContain(`gridlane: sleep 600: ${added[0].advice}.\n`);
  });

  test.for([
    ["ruby", "sudoku.rb"],
    ["python3", "sudoku.py"],
  ])("the adapter for %s answers", ([program, script], { skip }) => {
    skip(spawnSync(program, ["--version"]).status !== 0, `${program} is not installed`);
    const puzzles = file("gentle.txt", generate({ seed: 1, minClues: 30 }).puzzle, NONE, EMPTY);
    const { added } = benchJson([puzzles, "--first", ...commands(`${program} "${example(script)}"`)]);
    expect(added).toMatchObject([{ status: "finished", answered: 3 }]);
  });

  test("Ctrl-C ends it too", async () => {
    const command = "echo $$ > pid.tmp; mv pid.tmp interrupted.pid; exec sleep 600";
    const run = spawn(process.execPath, [CLI, "bench", ONE, ...QUICK, ...commands(command)], { cwd });
    await expect.poll(() => existsSync(join(cwd, "interrupted.pid")), { timeout: 60_000 }).toBe(true);
    run.kill("SIGINT");
    expect(await once(run, "exit")).toEqual([null, "SIGINT"]);
    await expect.poll(() => isRunning("interrupted.pid"), { timeout: 30_000 }).toBe(false);
  });

  test("counts queens", () => {
    const { added } = benchJson(["--queens", "8", ...commands("read n; echo $((n * 10 + 12))", "echo 93")]);
    expect(added.map(({ status }) => status)).toEqual(["finished", "wrong"]);
  });
});

test("without WebAssembly, the strategies that need it are skipped", () => {
  const args = [ONE, "--strategy", "scalar,lanes,learning,auto", "-f", "json"];
  const report = JSON.parse(bench(args, { node: ["--jitless", ...FAST_CLOCK] }).stdout);
  expect(report).toMatchObject({ ok: true, backend: "typescript" });
  expect(report.strategies.map(({ status }) => status)).toEqual([
    "finished",
    "skipped",
    "skipped",
    "skipped",
    "finished",
  ]);
});

test("a bad puzzle is named and left out", () => {
  const { status, stderr, report } = benchJson([file("clash.txt", INKALA, `55${EMPTY.slice(2)}`, WATANABE)]);
  expect([status, report.puzzles]).toEqual([2, 2]);
  expect(stderr).toMatch(/^clash.txt:2: 5 appears twice in row 1/);
});

test.each([
  [["--strategy", "best"], /unknown strategy "best": expected naive, /],
  [["--queens", "8", ONE], /--queens takes no puzzle file/],
  [["--queens", "8", "--first"], /cannot be used with/],
  [["--set", "easy", ONE], /--set takes no puzzle file/],
  [["--chart", "solved"], /--chart is for the format svg/],
  [["-o", "report.tsv"], /does not write .tsv files/],
  [["--strategy", "naked-single/best"], /unknown branch "best"/],
  [
    [file("killer.json", JSON.stringify({ grid: EMPTY, rules: [{ type: "anti-knight" }] }))],
    /killer.json:1: .* without regions or rules/,
  ],
  [["--time-limit", "0"], /Expected seconds/],
  [["missing.txt"], /missing.txt.*no such file/],
  [[file("prose.txt", "nothing here")], /no puzzle/],
  [[ONE, "-o", ONE], /also an input/],
  [["--plugin", "missing.js"], /cannot load the plugin missing.js: no such file/],
  [
    ["--plugin", file("idle.mjs", "export const x = 1;")],
    /cannot load the plugin idle.mjs: a strategy needs a function/,
  ],
])("refuses %j", (args, message) => {
  expect(bench(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
