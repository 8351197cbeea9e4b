import { signal } from "@preact/signals";
import type { OutputFormat } from "gridlane/io";
import { download } from "../parts/download.js";
import { Job } from "../state/job.js";
import type { Order } from "./jobs.js";

export const FORMATS = {
  line: "Lines",
  grid: "Grids",
  csv: "CSV",
  json: "JSON",
  jsonl: "JSON Lines",
  yaml: "YAML",
  svg: "Pictures (SVG)",
} as const satisfies Partial<Record<OutputFormat, string>>;

/** What a task is called while it runs, and in the name of its file. */
export const TASKS = {
  solve: { doing: "Solving…", done: "solved" },
  rate: { doing: "Rating…", done: "rated" },
  distinct: { doing: "De-duplicating…", done: "distinct" },
  generate: { doing: "Generating…", done: "puzzles" },
} as const;

/** One piece of work, and its results. */
export class Run {
  readonly format = signal<keyof typeof FORMATS>("line");
  readonly #records: Blob[] = [];
  readonly #troubles: Blob[] = [];
  #isDownloaded = false;
  readonly job = new Job("collect", ({ records, troubleLines }) => {
    this.#records.push(records);
    this.#troubles.push(troubleLines);
  });
  readonly saving = new Job("convert", (content) => {
    const format = this.format.value;
    download(
      this.#filename(TASKS[this.order.task].done, format === "line" || format === "grid" ? "txt" : format),
      content,
    );
    this.#isDownloaded = true;
  });

  constructor(readonly order: Order) {
    this.job.start(order);
  }

  /** The run was cancelled or failed, so its results stop short. */
  get isPartial(): boolean {
    return this.job.state.phase !== "done";
  }

  /** Whether leaving the page would lose work. */
  get isUnsaved(): boolean {
    return this.job.state.phase === "running" || (this.hasRecords && !this.#isDownloaded);
  }

  get hasRecords(): boolean {
    return this.job.state.phase !== "running" && this.#records.some(({ size }) => size > 0);
  }

  setFormat(format: keyof typeof FORMATS): void {
    this.format.value = format;
    this.saving.reset();
  }

  save(): void {
    this.saving.start(this.#records, this.format.value, this.order.task, this.#files().length > 1);
  }

  saveTroubles(): void {
    download(this.#filename("problems", "txt"), new Blob(this.#troubles));
  }

  #files(): File[] {
    return "files" in this.order && this.order.files !== "sample" ? this.order.files : [];
  }

  #filename(what: string, extension: string): string {
    const [first] = this.#files();
    const stem = first?.name.replace(/\.\w+$/, "") ?? "gridlane";
    return `${stem}-${what}${this.isPartial ? "-partial" : ""}.${extension}`;
  }
}
