import { signal } from "@preact/signals";
import type { BookOptions, OutputFormat } from "gridlane/io";
import { download } from "../parts/download.js";
import { Job } from "../state/job.js";
import { language } from "../words/say.js";
import type { Order } from "./jobs.js";

export const FORMATS = {
  line: "Lines",
  grid: "Grids",
  csv: "CSV",
  json: "JSON",
  jsonl: "JSON Lines",
  yaml: "YAML",
  svg: "Pictures (SVG)",
  html: "Book to print",
} as const satisfies Partial<Record<OutputFormat | "html", string>>;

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
  readonly book = signal<BookOptions>({ perPage: 4, paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4" });
  readonly #records: Blob[] = [];
  readonly #troubles: Blob[] = [];
  #isDownloaded = false;
  readonly job = new Job("collect", ({ records, troubleLines }) => {
    this.#records.push(records);
    this.#troubles.push(troubleLines);
  });
  readonly #converting = new Job("convert", (content) => this.#download(content));
  readonly #makingBook = new Job("makeBook", (content) => this.#download(content));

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

  /** The job that writes the chosen format. */
  get saving() {
    return this.format.value === "html" ? this.#makingBook : this.#converting;
  }

  setFormat(format: keyof typeof FORMATS): void {
    this.saving.reset();
    this.format.value = format;
  }

  save(): void {
    const format = this.format.value;
    if (format === "html") this.#makingBook.start(this.#records, { ...this.book.value, language: language.value });
    else this.#converting.start(this.#records, format, this.order.task, this.#files().length > 1);
  }

  saveTroubles(): void {
    download(this.#filename("problems", "txt"), new Blob(this.#troubles));
  }

  #download(content: Blob): void {
    const format = this.format.value;
    const what = format === "html" ? "book" : TASKS[this.order.task].done;
    download(this.#filename(what, format === "line" || format === "grid" ? "txt" : format), content);
    this.#isDownloaded = true;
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
