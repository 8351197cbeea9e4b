// What a run tells the page as it goes.
import type { Entry } from "gridlane/io";
import { asksForEncoding, isAboutUnread, withoutFlags } from "../words/advice.js";

const REPORT_MS = 150;
const MOST_LISTED = 200;

export interface Report {
  /** How much is done, from 0 to 1. */
  share: number;
  done: number;
  seconds: number;
  /** How many puzzles were of each kind: `unique`, `hard`, `repeated` and so on. */
  tally: Record<string, number>;
  /** How many got no proper answer, and the first few of those, each with its place. */
  troubled: number;
  troubles: string[];
  /** All of them since the last report, a line each. */
  troubleLines: Blob;
  /** The files that are not text in the encoding that was tried. */
  undecoded: Set<string>;
  /** Whether a puzzle was refused for what could not be read beside it. */
  hasUnread: boolean;
  /** The records since the last report, as JSON Lines. Any format can be made of them later. */
  records: Blob;
}

export class Reporter {
  readonly #report: Report = {
    share: 0,
    done: 0,
    seconds: 0,
    tally: {},
    troubled: 0,
    troubles: [],
    troubleLines: new Blob(),
    undecoded: new Set(),
    hasUnread: false,
    records: new Blob(),
  };
  readonly #start = performance.now();
  #lines = "";
  #troubleLines = "";

  /** Counts a puzzle, and keeps its record if it has one. */
  add(kind: string, record?: object): void {
    this.#report.done++;
    this.#report.tally[kind] = (this.#report.tally[kind] ?? 0) + 1;
    if (record) this.#lines += `${JSON.stringify(record)}\n`;
  }

  trouble(file: string, entry: Entry | undefined, cause: string): void {
    const trouble = `${file}${entry ? `, line ${entry.line}` : ""}: ${withoutFlags(cause)}`;
    if (asksForEncoding(cause)) this.#report.undecoded.add(file);
    this.#report.hasUnread ||= isAboutUnread(cause);
    this.#troubleLines += `${trouble}\n`;
    if (this.#report.troubled++ < MOST_LISTED) this.#report.troubles.push(trouble);
  }

  get isDue(): boolean {
    return performance.now() - this.#start > this.#report.seconds * 1000 + REPORT_MS;
  }

  take(share: number): Report {
    const blobs = { records: new Blob([this.#lines]), troubleLines: new Blob([this.#troubleLines]) };
    this.#lines = this.#troubleLines = "";
    return Object.assign(this.#report, blobs, { share, seconds: (performance.now() - this.#start) / 1000 });
  }
}
