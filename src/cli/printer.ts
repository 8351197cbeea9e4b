// Turns answers into output: counts them, leaves out what --where does not keep, and writes the rest.

import { entryAt, sourceAt } from "../io/read/parcel.js";
import type { Entry } from "../io/types.js";
import { link } from "../io/write/link.js";
import { type AnswerRecord, type Origin, puzzleFor } from "../io/write/record.js";
import { source } from "../io/write/source.js";
import { FORMATS, openWriter, type RecordWriter } from "../io/write/table.js";
import { parseWhere } from "../io/write/where.js";
import { type Answer, type Answers, type Invalid, listOf, type Operation } from "../operations/operation.js";
import type { Play } from "../sudoku/types.js";
import { Exit, raiseExit, report } from "./errors.js";
import { chooseFormat } from "./flags.js";
import type { FileParcel } from "./input.js";
import { type Write, writeAll } from "./output.js";
import { RESULT_FORMATS, type ResultFlags } from "./puzzle-flags.js";
import type { Summary } from "./summary.js";

/** The parts of an operation that say how its answers are shown. */
export type Presentation<A extends Answer> = Pick<Operation<never, A>, "view" | "statuses" | "packedLines">;

export interface PrintOptions<A> {
  /** The format for a terminal. The default is `grid`. */
  terminal?: "line" | "grid";
  /** One more filter. It sees every answer, in input order, whatever --where says of it. */
  keep?(answer: A): boolean;
  /** Fields that no answer will have under these flags. */
  absent?: readonly string[];
  /** The answers list all solutions. */
  all?: boolean;
  /** For an operation on a player's board: the entries and marks that the flags give. */
  play?: Play;
}

function reportLink({ name, line }: Origin, message: string, isFailure: boolean): void {
  report(`${name ?? (line === undefined ? "gridlane" : `line ${line}`)}: ${message}`);
  if (isFailure) raiseExit(Exit.refused);
}

/** A program has no input lines for `source`, and has `toLink` in place of `link`. */
const COMMAND_FORMATS = { ...FORMATS, source, link: () => link(reportLink) };

const utf8 = new TextDecoder();

export class Printer<A extends Answer> {
  readonly #format: keyof typeof COMMAND_FORMATS;
  readonly #writer: RecordWriter;
  readonly #filters: ((record: AnswerRecord<A>) => boolean)[];

  constructor(
    private readonly presentation: Presentation<A>,
    flags: ResultFlags,
    private readonly options: PrintOptions<A>,
    readonly summary: Summary,
    private readonly namesFiles: boolean,
  ) {
    const { view, statuses } = presentation;
    const { terminal = "grid", keep, absent = [], all } = options;
    this.#format = chooseFormat(flags, RESULT_FORMATS, { terminal, pipe: "line" });
    const language = flags.language === "ja" ? "ja" : "en";
    const layout = { view, all, language, absent: namesFiles ? absent : [...absent, "file"] } as const;
    this.#writer = openWriter(COMMAND_FORMATS[this.#format](layout));
    this.#filters = (flags.where ?? []).map((test) => parseWhere(test, { view, absent }, Object.keys(statuses)));
    if (keep) this.#filters.unshift(({ answer }) => keep(answer));
    if (this.#filters.length > 0) summary.kept = 0;
  }

  /** The answers to a parcel's puzzles from `start` on, or ones that have their own puzzle. */
  async print(write: Write, answers: Answers<A>, parcel?: FileParcel, start = 0): Promise<void> {
    const { packedLines } = this.presentation;
    if (parcel && packedLines && !Array.isArray(answers) && this.#format === "line" && this.#filters.length === 0) {
      this.summary.addPacked(answers, parcel, start);
      return write(packedLines(answers));
    }
    const lists = listOf(answers).map((answer) => [answer]);
    return this.printLists(write, lists, parcel, start);
  }

  /** The same with a list of answers for each puzzle, which may be lazy. */
  async printLists(write: Write, lists: Iterable<A>[], parcel: FileParcel | undefined, start: number): Promise<void> {
    await writeAll(write, this.#texts(lists, parcel, start));
    this.summary.show();
  }

  /** What follows the last answer. */
  end(): string {
    return this.#writer.end();
  }

  *#texts(lists: Iterable<A>[], parcel: FileParcel | undefined, index: number): Generator<string, void> {
    const { view } = this.presentation;
    for (const list of lists) {
      let last: A | undefined;
      let isKept = false;
      for (const answer of list) {
        const record = this.#recordOf(answer, parcel, index);
        record.continues = isKept;
        last = record.answer;
        this.summary.addSolutions(view.solutionsIn?.(last));
        const made = view.madeMany?.(last)?.map((puzzle) => ({ origin: { ...record.origin }, puzzle, answer }));
        for (const each of made ?? [record]) {
          const passes = this.#filters.every((filter) => filter(each));
          if (!this.namesFiles) each.origin.file = undefined;
          yield passes ? this.#writer.write(each) : "";
          isKept ||= passes;
        }
      }
      if (last) this.summary.add(last, isKept, parcel, index);
      index++;
    }
  }

  #recordOf(answer: A, parcel: FileParcel | undefined, index: number): AnswerRecord<A> {
    const { view } = this.presentation;
    if (!parcel) return { origin: {}, puzzle: puzzleFor(view, answer, undefined), answer };
    const { name, line, puzzle: given, code, error, cells } = entryAt(parcel, index) as Entry & Partial<Invalid>;
    // The operation saw only an empty text in the place of what could not be read.
    if (given === undefined) answer = { status: "invalid", code, error, cells } as Answer as A;
    const puzzle = puzzleFor(view, answer, given ?? parcel.faults.get(index)?.text);
    const record: AnswerRecord<A> = { origin: { name, file: parcel.file, line }, puzzle, answer };
    const bytes = parcel.sources && sourceAt(parcel, index);
    if (bytes) record.source = { text: utf8.decode(bytes), header: parcel.header };
    const { play } = this.options;
    const own = parcel.batch.play?.get(index);
    if (play) record.play = { entries: play.entries ?? own?.entries, marks: play.marks ?? own?.marks };
    return record;
  }
}
