// What runs in a plugin's process. It times the plugin with the code that times the named strategies.

import type { PartName, Parts } from "../../engines/composed/types.js";
import { messageOf } from "../../errors.js";
import { compose } from "../compose.js";
import { checkStrategy, runInProcess } from "../in-process.js";
import { PART_NAMES } from "../limits.js";
import type { TimedCall, Workload } from "../solver.js";
import type { Strategy } from "../types.js";
import { variationsOf } from "../vary.js";

export type Request =
  | { url: string; name: string; vary: PartName | undefined }
  /** `index` is a place among the names that loading gave. */
  | { index: number; job: Workload; limitMs: number };

export type Reply =
  /** One name, or with `vary`, those of its variations if it is made of parts. */
  | { kind: "loaded"; names: string[] }
  /** Sent with no calls as the clock starts. */
  | { kind: "calls"; calls: TimedCall[] }
  | { kind: "done"; calls: TimedCall[] }
  | { kind: "error"; name: string; message: string };

/** `import()`, which cli/launch.ts supplies. */
declare function importModule(url: string): Promise<{ default?: unknown }>;

const reply = (message: Reply): unknown => process.send?.(message);

/** Answers requests until the command hangs up. The first loads the plugin, and the rest are jobs for it. */
export function hostPlugin(): void {
  let strategies: Strategy[];
  const handle = async (request: Request): Promise<Reply> => {
    if ("job" in request) {
      return { kind: "done", calls: await run(strategies[request.index], request.job, request.limitMs) };
    }
    strategies = await load(request.url, request.name, request.vary);
    return { kind: "loaded", names: strategies.map(({ name }) => name) };
  };
  process.on("message", (request: Request) => {
    handle(request).then(reply, (error) => reply({ kind: "error", name: error?.name, message: messageOf(error) }));
  });
  process.on("disconnect", () => process.exit());
}

async function load(url: string, fileName: string, vary: PartName | undefined): Promise<Strategy[]> {
  const module = await importModule(url);
  const exported = module.default ?? module;
  const source = typeof exported === "function" ? { solve: exported } : Object(exported);
  const name = source.name ?? fileName;
  const [solve, solveMany, countQueens] = ["solve", "solveMany", "countQueens"].map(
    (key) => source[key]?.bind?.(source) ?? source[key],
  );
  const isSolver = Boolean(solve || solveMany || countQueens);
  // A solver that `compose` made says what its parts are.
  const parts = partsIn(isSolver ? source.parts : source, name);
  if (parts && vary) return variationsOf(compose(parts), vary);
  if (parts && !isSolver) return [compose({ name, ...parts })];
  if (!isSolver) {
    throw new TypeError(
      `a strategy needs a function solve, solveMany or countQueens, or a part: ${PART_NAMES.join(", ")}`,
    );
  }
  const loaded = { name, solve, solveMany, countQueens };
  checkStrategy(loaded);
  return [loaded];
}

/** A function that is only called `branch` or `order` takes the plugin's name, for the report. */
function partsIn(source: unknown, name: string): Parts | undefined {
  const { techniques, branch, order, seed } = Object(source);
  for (const [key, part] of Object.entries({ branch, order })) {
    if (part?.name === key) Object.defineProperty(part, "name", { value: name });
  }
  return techniques || branch || order ? { techniques, branch, order, seed } : undefined;
}

/** Returns the calls that it has not already sent. */
async function run(strategy: Strategy, job: Workload, limitMs: number): Promise<TimedCall[]> {
  reply({ kind: "calls", calls: [] });
  if (!("mode" in job) || job.mode !== "warm-up") return (await runInProcess(strategy, job, limitMs)).calls;
  // Any puzzle may be the one that it never returns from, so each answer leaves at once.
  await runInProcess(strategy, job, limitMs, (call) => reply({ kind: "calls", calls: [call] }));
  return [];
}
