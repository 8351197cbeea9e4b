// The page's own thread only draws. All reading and solving happens in workers, so no puzzle can freeze it.
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Jobs, Reply } from "../worker.js";

type Args<Name extends keyof Jobs> = Parameters<Jobs[Name]>;
type Update<Name extends keyof Jobs> =
  ReturnType<Jobs[Name]> extends Iterable<infer Value> | AsyncIterable<infer Value> ? Value : never;

export interface JobState<Value = unknown> {
  phase: "idle" | "running" | "done" | "cancelled" | "failed";
  /** The last thing that this run yielded. */
  value?: Value | undefined;
  error?: string;
}

/** How long an unwanted run may go on. Most end sooner, so a held key does not start a worker for each repeat. */
const GRACE_MS = 250;
const MOST_IDLE = 2;

const idle: Worker[] = [];

/** One of the worker's jobs, run at most once at a time. Its state is always that of the latest `start`. */
export class Job<Name extends keyof Jobs> {
  readonly #state = signal<JobState<Update<Name>>>({ phase: "idle" });
  #worker: Worker | undefined;
  /** Set while the worker is on a run that is no longer wanted. */
  #grace: ReturnType<typeof setTimeout> | undefined;
  #waiting: Args<Name> | undefined;
  #latest: Args<Name> | undefined;

  constructor(
    private readonly name: Name,
    private readonly onUpdate?: (value: Update<Name>) => void,
  ) {}

  get state(): JobState<Update<Name>> {
    return this.#state.value;
  }

  start(...args: Args<Name>): void {
    this.reset();
    this.#state.value = { phase: "running" };
    this.#waiting = this.#latest = args;
    if (!this.#worker) this.#next();
  }

  startAgain(): void {
    if (this.#latest) this.start(...this.#latest);
  }

  reset(): void {
    this.#state.value = { phase: "idle" };
    this.#waiting = undefined;
    if (this.#worker) this.#grace ??= setTimeout(() => this.#release(false), GRACE_MS);
  }

  /** Stops at once, even in the middle of a search, and keeps what came before. */
  cancel(): void {
    if (this.state.phase !== "running") return;
    this.#waiting = undefined;
    this.#release(false);
    this.#state.value = { ...this.state, phase: "cancelled" };
  }

  #next(): void {
    if (!this.#waiting) return;
    this.#worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data, true);
    this.#worker.onerror = ({ message }) =>
      this.#receive({ kind: "error", message: message || "a worker could not be started" }, false);
    this.#worker.postMessage({ name: this.name, args: this.#waiting });
    this.#waiting = undefined;
  }

  #receive(reply: Reply, isSound: boolean): void {
    const isWanted = this.#grace === undefined;
    if (reply.kind !== "update") this.#release(isSound);
    if (!isWanted) return;
    if (reply.kind === "end") this.#state.value = { ...this.state, phase: "done" };
    else if (reply.kind === "error") this.#state.value = { ...this.state, phase: "failed", error: reply.message };
    else {
      const value = reply.value as Update<Name>;
      batch(() => {
        this.#state.value = { phase: "running", value };
        this.onUpdate?.(value);
      });
    }
  }

  #release(isReusable: boolean): void {
    const worker = this.#worker;
    clearTimeout(this.#grace);
    this.#worker = this.#grace = undefined;
    if (worker) worker.onmessage = worker.onerror = null;
    if (worker && isReusable && idle.length < MOST_IDLE) idle.push(worker);
    else worker?.terminate();
    this.#next();
  }
}

/**
 * A job that starts afresh whenever the signals that `question` reads change, or rests if it returns nothing. So its
 * answer is never one to an earlier question.
 */
export function follow<Name extends keyof Jobs>(
  name: Name,
  question: () => Args<Name> | false | undefined,
  onUpdate?: (value: Update<Name>) => void,
): Job<Name> {
  const job = new Job(name, onUpdate);
  effect(() => {
    const args = question();
    untracked(() => (args ? job.start(...args) : job.reset()));
  });
  return job;
}
