// What must be held whole has a limit, far above real use.

const MIB = 2 ** 20;

export const LIMITS = {
  /** Bytes in a line of text or CSV. */
  line: MIB,
  /** Bytes in an XML file, in one line of JSON Lines, or in one string of JSON. */
  whole: 32 * MIB,
  /** Characters of JSON or YAML whose puzzles have to wait for its end. */
  document: 256 * MIB,
  /** Values held from such a text. A 9×9 of digits counts as one. */
  values: 16_000_000,
  /** Characters of YAML that cannot be cut, such as one list in brackets. The parser needs up to 60 bytes for each. */
  yamlEntry: 4 * MIB,
  /** Lists and maps inside one another. */
  depth: 100,
  /** Values that YAML aliases stand for, in all. */
  aliased: 2_000_000,
};

/** Input that cannot be read any further. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    message: string,
    readonly line: number,
    readonly isLimit = false,
  ) {
    super(message);
  }
}

/** Input with text, but no puzzle. A program gets no entries for it, and the command reports it. */
export class NoPuzzleError extends InputError {}

export function pastLimit(what: string, line: number): InputError {
  return new InputError(
    `${what}: for input of any length, use a puzzle a line, grids, CSV, a top-level list or JSON Lines`,
    line,
    true,
  );
}

export const tooLong = (what: string, limit: number, line: number): InputError =>
  pastLimit(`${what} is past the limit of ${limit / MIB} MiB`, line);

export function checkDepth(depth: number, line: number): void {
  if (depth > LIMITS.depth) throw pastLimit(`nesting is past the limit of ${LIMITS.depth} levels`, line);
}
