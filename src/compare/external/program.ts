// `--command COMMAND`: a user's program, which reads a puzzle a line and prints an answer a line.

import { spawn } from "node:child_process";
import { quote } from "../../errors.js";
import type { Claim } from "../claims.js";
import { type Run, type Solver, sizeOf, type Workload } from "../solver.js";
import { endChild, howItEnded, startChild } from "./child.js";

/** Far more than a 64×64 puzzle and its solution take. */
const KEPT_CHARACTERS = 2 ** 16;
const NO_SOLUTION = /^-(\s|$)|\bunsolvable\b|\bno solution/i;
const DIGITS = /(?<![.\d])[1-9]{81}(?![.\d])/g;
const NUMBERS = /\d+(?:\s+\d+){35,}|\d{16,}/g;

const WHEN_SILENT =
  "Check that it reads standard input, prints each answer on one line of standard output, and flushes that line " +
  "($stdout.sync = true in Ruby, print(…, flush=True) in Python)";
const WHEN_SLOW = "If it is only slow, try --set easy or a longer --time-limit";

export function programSolver(command: string): Solver {
  return {
    name: command,
    // Starting the program for each puzzle would time only its start.
    run: async (job, limitMs) =>
      "mode" in job && job.mode === "alone" ? { calls: [] } : runProgram(command, job, limitMs),
  };
}

/** What a line of output says, if it is an answer: programs also print headings and statistics. */
function claimOf(line: string, job: Workload): Claim | undefined {
  if ("queens" in job) return /^\d+$/.test(line) ? { status: "counted", count: BigInt(line) } : undefined;
  const solution = (line.match(DIGITS) ?? (line.includes(".") ? null : line.match(NUMBERS)))?.at(-1);
  if (solution === undefined) return NO_SOLUTION.test(line) ? { status: "unsolvable" } : undefined;
  return { status: line.match(/\b(unique|multiple)$/)?.[0] ?? "solved", solution };
}

async function runProgram(command: string, job: Workload, limitMs: number): Promise<Run> {
  const input = `${"queens" in job ? job.queens : job.puzzles.join("\n")}\n`;
  const total = sizeOf(job);
  const claims: Claim[] = [];
  let [pending, lastOther, complaints] = ["", "", ""];
  const read = (text: string): void => {
    const lines = (pending + text).split("\n");
    pending = (lines.pop() ?? "").slice(-KEPT_CHARACTERS);
    for (const line of lines.map((raw) => raw.trim())) {
      const claim = claimOf(line, job);
      if (claim) claims.push(claim);
      else lastOther = line || lastOther;
    }
  };

  const start = performance.now();
  const child = startChild((options) => spawn(command, { ...options, shell: true }));
  let timer: NodeJS.Timeout | undefined;
  const ending = await new Promise<[number | null, string | null] | undefined>((resolve, reject) => {
    timer = setTimeout(resolve, limitMs, undefined);
    child.on("error", reject).on("close", (status, signal) => resolve([status, signal]));
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      read(text);
      if (claims.length > total) reject(new Error(`it printed more answers than the ${total} asked for`));
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      complaints = (complaints + text).slice(-KEPT_CHARACTERS);
    });
    // A program that stops reading is found out by its answers.
    child.stdin?.on("error", () => {}).end(input);
  }).finally(() => {
    clearTimeout(timer);
    endChild(child);
  });
  const ms = performance.now() - start;

  if (ending) read("\n");
  const complaint = complaints.trim().split("\n").at(-1)?.slice(0, 200);
  const other = lastOther || pending;
  const clue = complaint || (other && `${quote(other)} is not an answer`);
  if (!ending) {
    const printed = `it printed ${other ? "no answer" : "nothing"} in the time${clue && ` (${clue})`}`;
    const advice = claims.length > 0 || "queens" in job ? undefined : `${printed}. ${WHEN_SILENT}. ${WHEN_SLOW}`;
    // A program that was cut off has not finished, whatever it printed.
    return { calls: [{ claims: claims.slice(0, total - 1), ms }], advice };
  }
  // Its status counts only if answers are missing: many solvers exit with 1 when a puzzle has no solution.
  if (claims.length === total) return { calls: [{ claims, ms }] };
  const hint = clue ? ` (${clue})` : claims.length === 0 ? `. ${WHEN_SILENT}` : "";
  throw new Error(`it printed ${claims.length} answers of ${total}, and ${howItEnded(...ending)}${hint}`);
}
