// Keeps count of the answers: for the messages, the progress line, the summary and the exit status.
import { type Answer, isInvalid, type Operation } from "../operations/operation.js";
import type { Progress as Parts } from "../parallel/types.js";
import { type PackedResults, Status } from "../sudoku/batch.js";
import { Exit, raiseExit, report } from "./errors.js";
import type { FileParcel, Input } from "./input.js";
import type { Progress } from "./progress.js";

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export class Summary {
  puzzles = 0;
  /** Undefined unless answers are being filtered. */
  kept: number | undefined;
  readonly #counts = new Map<string, number>();
  readonly #start = performance.now();
  /** Undefined unless solutions are being listed or counted. */
  #solutions: number | undefined;

  constructor(
    private readonly statuses: Operation["statuses"],
    private readonly progress: Progress,
    /** The size of the whole job, where that is known. */
    private readonly total: { bytes?: number; input?: Input; count?: number },
  ) {
    for (const status of [...Object.keys(statuses), "invalid"]) this.#counts.set(status, 0);
  }

  /** The last word on one puzzle. */
  add(answer: Answer, isKept: boolean, parcel: FileParcel | undefined, index: number): void {
    this.#count(answer.status, 1);
    if (isKept && this.kept !== undefined) this.kept++;
    if (isInvalid(answer) && parcel) {
      report(`${parcel.file}:${parcel.lines[index]}: ${parcel.faults.get(index)?.error ?? answer.error}`);
    }
  }

  addSolutions(count: number | undefined): void {
    if (count === undefined) return;
    this.#solutions = (this.#solutions ?? 0) + count;
    if (this.#solutions % 1024 === 0) this.show();
  }

  /** With no object for a packed answer. */
  addPacked({ status, others }: PackedResults, parcel: FileParcel, start: number): void {
    const counts = new Uint32Array(Status.elsewhere + 1);
    for (let index = 0; index < status.length; index++) counts[status[index]]++;
    for (const name of ["unique", "solved", "multiple", "unsolvable"] as const) this.#count(name, counts[Status[name]]);
    for (const [index, result] of [...others].sort(([a], [b]) => a - b)) this.add(result, true, parcel, start + index);
    this.show();
  }

  show(): void {
    const { bytes, input, count } = this.total;
    if (bytes && input) this.progress.update(input.bytesOf(this.puzzles), bytes, this.#done());
    else this.progress.update(this.puzzles, count, this.#done());
  }

  readonly showParts = ({ done, total }: Parts): void =>
    this.progress.update(done, total, `puzzle ${this.puzzles + 1}: ${done} of ${total} parts`);

  /** `3 puzzles: 2 unique, 1 invalid (0.01 s)` */
  text(passedOver = 0): string {
    const parts = [...this.#counts].flatMap(([status, count]) => (count ? `${count} ${status}` : []));
    const seconds = ((performance.now() - this.#start) / 1000).toFixed(2);
    const kept = this.kept === undefined ? "" : `; ${this.kept} kept`;
    const others = passedOver
      ? `; ${passedOver} passed over as ${passedOver === 1 ? "a solution or saved game" : "solutions or saved games"}`
      : "";
    return `${this.#done()}: ${parts.join(", ")}${kept}${others} (${seconds} s)`;
  }

  #count(status: string, count: number): void {
    if (count === 0) return;
    this.puzzles += count;
    this.#counts.set(status, (this.#counts.get(status) ?? 0) + count);
    const exit = this.statuses[status] ?? Exit.refused;
    if (exit) raiseExit(exit);
  }

  #done(): string {
    const solutions = this.#solutions === undefined ? "" : `, ${plural(this.#solutions, "solution")}`;
    return plural(this.puzzles, "puzzle") + solutions;
  }
}
