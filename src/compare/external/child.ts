// The processes that users' solvers run in. Only there can one that never returns be stopped.
import { type ChildProcess, spawnSync } from "node:child_process";

const IS_WINDOWS = process.platform === "win32";
const running = new Set<ChildProcess>();

/** `start` passes on the options that make the child lead a process group, so that whatever it starts ends with it. */
export function startChild(
  start: (options: { detached: boolean; windowsHide: boolean }) => ChildProcess,
): ChildProcess {
  const child = start({ detached: !IS_WINDOWS, windowsHide: true });
  if (running.size === 0) process.once("exit", endChildren).once("SIGHUP", hangUp);
  running.add(child);
  return child;
}

export function endChild(child: ChildProcess): void {
  if (!running.delete(child)) return;
  if (running.size === 0) process.off("exit", endChildren).off("SIGHUP", hangUp);
  if (child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  } catch {
    // The whole group had ended by itself.
  }
  for (const stream of child.stdio) stream?.destroy();
}

export function endChildren(): void {
  for (const child of running) endChild(child);
}

/** A closing terminal does not reach other process groups. */
function hangUp(): void {
  endChildren();
  process.kill(process.pid, "SIGHUP");
}

export function howItEnded(status: number | null, signal: string | null): string {
  return signal ? `it was ended by ${signal}` : `it exited with status ${status}`;
}
