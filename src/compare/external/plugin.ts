// `--plugin FILE`: a user's module, run in a process of its own.
import { type ChildProcess, fork } from "node:child_process";
import { statSync } from "node:fs";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import type { PartName } from "../../engines/composed/types.js";
import { causeOf } from "../../io/cause.js";
import { PLUGIN_HOST } from "../limits.js";
import { claimsOf, type Solver, sizeOf, type TimedCall } from "../solver.js";
import { endChild, howItEnded, startChild } from "./child.js";
import type { Reply, Request } from "./plugin-host.js";

const START_MS = 20_000;
/** How long past the time limit a plugin has to come back by itself, and so keep its compiled code. */
const GRACE_MS = 300;

/** The plugin, or its variations if it has parts to `vary`, which share one process. Throws if it is no plugin. */
export async function pluginSolvers(file: string, vary?: PartName): Promise<Solver[]> {
  let child: ChildProcess;

  async function start(): Promise<string[]> {
    // What the plugin prints goes to standard error, to keep it out of the report.
    child = startChild((options) =>
      fork(process.argv[1], [PLUGIN_HOST], {
        ...options,
        execArgv: [],
        stdio: ["ignore", 2, 2, "ipc"],
        serialization: "advanced",
      }),
    );
    const last = await ask(child, { url: pathToFileURL(file).href, name: parse(file).name, vary }, []);
    if (last?.kind !== "loaded") throw new Error(`it was still loading after ${START_MS / 1000} seconds`);
    return last.names;
  }

  let names: string[];
  try {
    statSync(file);
    names = await start();
  } catch (cause) {
    throw new Error(`cannot load the plugin ${file}: ${causeOf(cause)}`, { cause });
  }
  let wasEnded = false;
  return names.map((name, index) => ({
    name,
    async run(job, limitMs) {
      if (wasEnded) await start();
      const calls: TimedCall[] = [];
      // If this throws, it has ended the process.
      wasEnded = true;
      await ask(child, { index, job, limitMs }, calls);
      // One that was cut off may still be at work, and would slow the others.
      wasEnded = claimsOf({ calls }).length < sizeOf(job);
      if (wasEnded) endChild(child);
      return { calls };
    },
  }));
}

/** Sends a request and gathers `calls` until its last reply. If time runs out first, there is none. */
async function ask(child: ChildProcess, request: Request, calls: TimedCall[]): Promise<Reply | undefined> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(resolve, START_MS, undefined);
      child.on("error", reject);
      child.on("exit", (status, signal) => reject(new Error(howItEnded(status, signal))));
      child.on("message", (reply: Reply) => {
        if (reply.kind === "error") return reject(Object.assign(new Error(reply.message), { name: reply.name }));
        if (reply.kind !== "loaded") for (const call of reply.calls) calls.push(call);
        if (reply.kind !== "calls") return resolve(reply);
        if (reply.calls.length > 0 || !("limitMs" in request)) return;
        clearTimeout(timer);
        timer = setTimeout(resolve, request.limitMs + GRACE_MS, undefined);
      });
      if (child.connected) child.send(request);
      else reject(new Error(howItEnded(child.exitCode, child.signalCode)));
    });
  } catch (error) {
    endChild(child);
    throw error;
  } finally {
    clearTimeout(timer);
    child
      .removeAllListeners("message")
      .removeAllListeners("exit")
      .removeAllListeners("error")
      .on("error", () => {});
  }
}
