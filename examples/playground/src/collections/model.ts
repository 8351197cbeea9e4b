import { signal } from "@preact/signals";
import type { GenerateOptions, Level } from "gridlane";
import { go } from "../state/route.js";
import { saved } from "../state/saved.js";
import type { Order, Reading } from "./jobs.js";
import { Run } from "./run.js";

export const FILE_TASKS = { solve: "Solve", rate: "Rate", distinct: "De-duplicate" } as const;

export const task = saved<keyof typeof FILE_TASKS>("task", "solve");
export const recipe = saved("recipe", {
  count: "100",
  variant: "" as NonNullable<GenerateOptions["variant"]> | "",
  level: "any" as Level | "any",
  symmetry: "none" as NonNullable<GenerateOptions["symmetry"]>,
  seed: "",
});
/** The latest first. A new run never costs the results of an earlier one. */
export const runs = signal<Run[]>([]);
export const isDragging = signal(false);

export function start(order: Order): void {
  runs.value = [new Run(order), ...runs.value];
}

/** Reads a run's files in another way. What the first reading gave is of no more use. */
export function readAgain(run: Run, change: Reading): void {
  if (run.order.task === "generate") return;
  remove(run);
  start({ ...run.order, reading: { ...run.order.reading, ...change } });
}

export function remove(run: Run): void {
  run.job.cancel();
  run.saving.cancel();
  runs.value = runs.value.filter((other) => other !== run);
}

export function answer(files: File[] | "sample"): void {
  if (files.length > 0) start({ task: task.value, files });
}

export function generate(): void {
  const { count, variant, level, symmetry, seed } = recipe.value;
  const options = {
    variant: variant || undefined,
    level: level === "any" ? undefined : level,
    symmetry,
    seed: seed.trim() || undefined,
  };
  start({ task: "generate", count: Number(count), options });
}

/** Results live only in the page, so the browser asks before it leaves any that have not been downloaded. */
export function guardResults(): void {
  addEventListener("beforeunload", (event) => {
    if (runs.value.some((run) => run.isUnsaved)) event.preventDefault();
  });
}

/** Takes files that are dropped anywhere, as a near miss would otherwise replace the page. */
export function takeDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = true;
  });
  addEventListener("dragleave", () => (isDragging.value = false));
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    isDragging.value = false;
    if (files.length === 0) return;
    event.preventDefault();
    go("#collections");
    answer(files);
  });
}
