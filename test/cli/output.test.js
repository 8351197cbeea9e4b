// Where --output leads, and what is left when a run is ended.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { solve } from "../../dist/index.js";
import { CLI, gridlane } from "../support/cli.js";
import { EMPTY, INKALA } from "../support/puzzles.js";
import { start, until } from "../support/running.js";

const ANSWER = `${solve(INKALA).solution}\n`;
let cwd;
const at = (name) => join(cwd, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
const solveTo = (output) => gridlane(["solve", "--puzzle", INKALA, "-q", "-o", output], { cwd });
const shell = (script) =>
  spawnSync("bash", ["-c", `gridlane() { "$0" "$CLI" "$@"; }; ${script}`, process.execPath], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, CLI, INKALA },
  });

beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), "gridlane-"));
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));

test.each([
  ["/dev/stdout", ">>"],
  ["/dev/stderr", "2>>"],
  ["/dev/fd/3", "3>>"],
])("-o %s adds to the log that it stands for", (device, redirection) => {
  fs.writeFileSync(at("log"), "earlier\n");
  shell(`gridlane solve --puzzle $INKALA -q -o ${device} ${redirection} log`);
  expect(read("log")).toBe(`earlier\n${ANSWER}`);
});

const isLinux = process.platform === "linux";

test.runIf(isLinux)("another process's descriptor is added to, and not taken for ours", () => {
  fs.writeFileSync(at("log"), "earlier\n");
  const { stdout } = shell("exec >> log; (gridlane solve --puzzle $INKALA -q -o /proc/$$/fd/1 > ours); true");
  expect([stdout, read("log"), read("ours")]).toEqual(["", `earlier\n${ANSWER}`, ""]);
});

test.runIf(isLinux)("a descriptor that is not open is refused, and one that the shell opened is written to", () => {
  const { status, stderr } = solveTo("/dev/fd/99");
  expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write /dev/fd/99")]);
  expect(shell("gridlane solve --puzzle $INKALA -q -o >(cat)").stdout).toBe(ANSWER);
});

test.runIf(isLinux)("a pipe is written to, though its reading end was inherited too", () => {
  for (const output of ["/dev/stdout 3</dev/stdout", "/dev/fd/40 3</dev/stdout 40>&1"])
    expect(shell(`gridlane solve --puzzle $INKALA -q -o ${output} | cat`).stdout).toBe(ANSWER);
});

test("a descriptor that is a pipe waits for a slow reader, and ends quietly when that leaves", () => {
  fs.writeFileSync(at("many"), ANSWER.repeat(3000));
  const through = (reader) => shell(`set -o pipefail; gridlane solve many -q -o /dev/fd/3 3>&1 | ${reader}`);
  expect(through("(head -c 1; sleep 0.3; cat)").stdout === read("many")).toBe(true);
  expect(through("head -1")).toMatchObject({ status: 0, stdout: ANSWER, stderr: "" });
});

// A limit on a file's size fails a write just as a full disk does.
test.each([
  ["solve many > new", "the results"],
  ["solve many -o old", "old"],
  ["generate 40 --seed 1 -o old", "old"],
])("%s fails on a full disk, and an old file stays", (command, name) => {
  fs.writeFileSync(at("many"), ANSWER.repeat(40));
  fs.writeFileSync(at("old"), "old");
  const { status, stderr } = shell(`ulimit -f 2; gridlane ${command}`);
  expect([status, stderr, read("old")]).toEqual([2, `gridlane: cannot write ${name}: file too large\n`, "old"]);
});

test.each(["", "new/"])("-o %j is no file", (output) => {
  expect([solveTo(output).status, fs.readdirSync(cwd)]).toEqual([2, []]);
});

test("a link's `..` is followed as the system follows it", () => {
  fs.mkdirSync(at("a/b"), { recursive: true });
  fs.symlinkSync("a/b", at("down"));
  fs.symlinkSync("down/../file", at("link"));
  solveTo("link");
  expect(read("link")).toBe(ANSWER);
});

test.runIf(process.getuid() === 0).each([0o755, 0o777])("another's file is not replaced, folder mode %i", (mode) => {
  fs.writeFileSync(at("file"), "old");
  fs.chmodSync(at("file"), 0o666);
  fs.chmodSync(cwd, mode);
  // Only after the command has loaded, from a folder that the user may be unable to read.
  const become = `data:text/javascript,process.on("newListener", (name) => name === "SIGINT" && process.setuid(1234))`;
  const { status, stderr } = gridlane(["solve", "--puzzle", INKALA, "-o", "file"], { cwd, node: ["--import", become] });
  expect([status, read("file"), fs.statSync(at("file")).uid, fs.readdirSync(cwd)]).toEqual([2, "old", 0, ["file"]]);
  expect(stderr).toContain("redirect with >");
});

test("a symbolic link stays one, even if its file is yet to be made", () => {
  fs.symlinkSync("second", at("first"));
  fs.symlinkSync("file", at("second"));
  for (const _ of ["dangling", "whole"]) {
    expect(solveTo("first").status).toBe(0);
    expect([fs.readlinkSync(at("first")), fs.readlinkSync(at("second")), read("file")]).toEqual([
      "second",
      "file",
      ANSWER,
    ]);
  }
});

test("a file is replaced and not written into, so its other hard links keep the old contents", () => {
  fs.writeFileSync(at("file"), "old");
  fs.linkSync(at("file"), at("twin"));
  solveTo("file");
  expect([read("file"), read("twin"), fs.readdirSync(cwd)]).toEqual([ANSWER, "old", ["file", "twin"]]);
});

test.runIf(process.getuid() === 0)("the owner and the mode are kept", () => {
  fs.writeFileSync(at("file"), "old", { mode: 0o640 });
  fs.chownSync(at("file"), 1234, 567);
  solveTo("file");
  expect(fs.statSync(at("file"))).toMatchObject({ uid: 1234, gid: 567, mode: 0o100640, size: ANSWER.length });
});

test.each(["-o saved", "-o ./link", ">> saved"])("a checkpoint cannot be the output too: %s", (output) => {
  fs.symlinkSync("saved", at("link"));
  const { status, stderr } = shell(`gridlane queens 8 --count --checkpoint saved ${output}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("both the checkpoint and the output")]);
});

test.each([
  [["solve", "--puzzle", INKALA], "html"],
  [["queens", "8"], "tsv"],
  [["bench"], "PDF"],
])("%j refuses the extension of a format that it does not write", (command, extension) => {
  const { status, stderr } = gridlane([...command, "-o", `out.${extension}`], { cwd });
  expect([status, fs.readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain(`does not write .${extension.toLowerCase()} files`);
});

test("an extension that means nothing gets the format of a pipe", () => {
  solveTo("results.out");
  expect(read("results.out")).toBe(ANSWER);
});

test("SIGHUP leaves no temporary file", async () => {
  const child = spawn(process.execPath, [CLI, "solve", "-o", "out"], { cwd });
  while (fs.readdirSync(cwd).length === 0) await sleep(20);
  child.kill("SIGHUP");
  expect([await once(child, "exit"), fs.readdirSync(cwd)]).toEqual([[null, "SIGHUP"], []]);
});

test.each([
  ["that nobody has opened", "SIGINT", false, ["-o", "pipe"]],
  ["that is full", "SIGTERM", true, ["-o", "pipe"]],
  ["that is full, as standard output", "SIGINT", true, []],
])("a run that waits on a named pipe %s ends on %s", async (_, signal, isOpen, output) => {
  execFileSync("mkfifo", [at("pipe")]);
  fs.writeFileSync(at("many"), ANSWER.repeat(3000));
  const pipe = isOpen ? fs.openSync(at("pipe"), "r+") : "ignore";
  const child = spawn(process.execPath, [CLI, "solve", "many", ...output], { cwd, stdio: ["ignore", pipe, "ignore"] });
  await sleep(500);
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  if (isOpen) fs.closeSync(pipe);
});

test.runIf(isLinux).each([
  ["ulimit -v 12000000; gridlane", "ulimit -v"],
  // Each worker fails as it starts.
  [
    `echo 'if (!require("worker_threads").isMainThread) throw Error("no room")' > a.cjs; NODE_OPTIONS="-r ./a.cjs" gridlane`,
    "no room",
  ],
])("where workers cannot start, it goes on with one thread: %s", (start, cause) => {
  const { status, stdout, stderr } = shell(`${start} queens 17 --count --shard 1/40 --threads 2 -q`);
  expect([status, stdout]).toEqual([0, gridlane(["queens", "17", "--count", "--shard", "1/40"]).stdout]);
  expect(stderr).toMatch(new RegExp(`^gridlane: going on with one thread, as workers cannot start: .*${cause}.*\\n$`));
});

test.runIf(isLinux).each([`solve --count --limit 10000 --puzzle ${EMPTY}`, "generate --seed 1"])(
  "with room for just one WebAssembly memory, it still runs %s",
  (command) => {
    const { status, stdout } = shell(`ulimit -v 12000000; gridlane ${command}`);
    expect([status, stdout]).toEqual([0, gridlane(command.split(" ")).stdout]);
  },
);

test.runIf(isLinux).each(["SIGINT", "SIGTERM"])("with no workers, %s still ends a long search", async (signal) => {
  const endless = ["solve", "--count", "--max-guesses", "999999999999", "-o", "out"];
  const running = start("bash", ["-c", 'ulimit -v 12000000; exec "$@"', "", process.execPath, CLI, ...endless], {
    cwd,
  });
  running.child.stdin.write(`${"1".repeat(81)}\n`);
  await until(() => running.stderr);
  running.child.stdin.end(EMPTY);
  await sleep(300);
  expect([(await running.stop(signal)).signal, fs.readdirSync(cwd)]).toEqual([signal, []]);
});
