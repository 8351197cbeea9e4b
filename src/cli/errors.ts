// How a command tells of trouble: a line on standard error, and the exit status.
import { printable } from "../io/printable.js";
import { clearProgress } from "./progress.js";

export const Exit = {
  /** A solution was asked for and there is none, or a search was stopped. */
  unsolved: 1,
  /** An invalid puzzle, an unreadable or refused file, or wrong usage. */
  refused: 2,
} as const;

/** The highest status that applies is the one that the process ends with. */
export function raiseExit(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Writes one line to standard error. Users' text in it cannot drive the terminal. */
export function report(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}
