// Kinds of grid whose lines, one at a time, would pass for comments, prose or short rows. Their lines are held
// until the block ends, and then written again in a form that the text reader knows.
import type { Expected, Fault } from "../common/found.js";
import { killerRows, labelRows } from "../variants/rows.js";
import { oddMarks } from "./marks.js";

interface BlockKind {
  /** Whether this line begins such a block, or goes on with the lines held. */
  takes(text: string, held: readonly string[]): boolean;
  /** The same lines in a usual form. Undefined if they were no such grid after all. */
  rewrite(lines: readonly string[]): string[] | Fault | undefined;
}

const MOST_LINES = 200;
const KINDS: BlockKind[] = [oddMarks, labelRows, killerRows];

export class BlockGatherer {
  #kind: BlockKind | undefined;
  #held: string[] = [];
  #lines: number[] = [];

  /** `source` is the line as it was written, unless it has been joined with others. */
  constructor(
    private readonly expected: Expected,
    private readonly emit: (text: string | Fault, line: number, source?: string) => void,
  ) {}

  get isHolding(): boolean {
    return this.#kind !== undefined;
  }

  line(text: string, line: number): void {
    if (this.#kind && (this.#held.length > MOST_LINES || !this.#kind.takes(text, this.#held))) this.end();
    // The user's own symbols may be any characters.
    if (!this.expected.symbols) this.#kind ??= KINDS.find((kind) => kind.takes(text, []));
    if (this.#kind) {
      this.#held.push(text);
      this.#lines.push(line);
    } else this.emit(text, line, text);
  }

  /** Lets the lines go if they are enough for a grid, so that someone who is still typing one is not cut off. */
  settle(): void {
    const rows = this.#held.filter((text) => /\w/.test(text));
    if (rows.length >= 9 || !rows.some((text) => /[+:#<>^]|\d {2}/.test(text))) this.end();
  }

  end(): void {
    if (!this.#kind) return;
    const [held, lines] = [this.#held.splice(0), this.#lines.splice(0)];
    const rewritten = this.#kind.rewrite(held) ?? held;
    this.#kind = undefined;
    if (!Array.isArray(rewritten)) this.emit(rewritten, lines[0]);
    else {
      const isKept = rewritten === held || held.filter((text) => text.trim()).length === 1;
      for (const [i, text] of rewritten.entries()) this.emit(text, lines[i], isKept ? held[i] : undefined);
    }
  }
}
