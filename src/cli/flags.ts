// Flags that several commands share.
import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";

/** A parser for a flag or argument that takes a whole number. */
export function integer(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number from ${range}.`);
  };
}

/** A message from the library, with this command's `--max-attempts` for the option `maxAttempts`. Quoted text stays. */
export function withFlags(message: string, command: Command | undefined): string {
  const flagOf = (name: string) => command?.options.find((option) => option.attributeName() === name)?.long;
  return message.replace(
    /"(?:\\.|[^"\\])*"|(?<![^\s(])[a-z]+(?:[A-Z][a-z]+)+(?![^\s,:;)])/g,
    (word) => flagOf(word) ?? word,
  );
}

export const formatOption = (formats: readonly string[]): Option =>
  new Option("-f, --format <name>", "how to write the results").choices(formats);

export const outputOption = (): Option =>
  new Option("-o, --output <file>", "write to a file, in the format of its extension");

export const quietOption = (): Option => new Option("-q, --quiet", "show no progress and no summary");

const EXTENSIONS: Record<string, string> = { yml: "yaml", ndjson: "jsonl", md: "markdown", htm: "html" };

/** Extensions that promise a format. Any other, such as `.txt` or `.out`, may hold anything. */
const FORMAT_EXTENSIONS = [
  ...["csv", "tsv", "json", "jsonl", "yaml", "toml", "xml", "ipuz", "html", "markdown", "tex", "parquet", "sqlite"],
  ...["svg", "png", "jpg", "jpeg", "gif", "webp", "pdf", "xls", "xlsx", "ods", "doc", "docx"],
  ...["zip", "gz", "bz2", "xz", "zst", "7z", "tar"],
];

/** `--format` if given; else the extension of `--output`; else `terminal` on a terminal, and `pipe` anywhere else. */
export function chooseFormat<Format extends string>(
  { format, output }: { format?: Format; output?: string },
  formats: readonly Format[],
  { terminal, pipe }: { terminal: Format; pipe: Format },
): Format {
  if (format) return format;
  if (output === undefined || output === "-") return process.stdout.isTTY ? terminal : pipe;
  const extension = extname(output).slice(1).toLowerCase();
  const named = Object.hasOwn(EXTENSIONS, extension) ? EXTENSIONS[extension] : extension;
  if (formats.includes(named as Format)) return named as Format;
  if (!FORMAT_EXTENSIONS.includes(named)) return pipe;
  throw new Error(`${output}: this command does not write .${extension} files. Its formats are ${formats.join(", ")}`);
}
