// gridlane book
import { type Command, Option } from "commander";
import { type BookOptions, drawBook, MOST_PUZZLES } from "../../io/book/api.js";
import { ARRANGEMENTS, PAPERS, type PerPage } from "../../io/book/layout.js";
import type { BookPuzzle } from "../../io/book/puzzles.js";
import { WORDS } from "../../io/book/words.js";
import { entriesOf } from "../../io/read/parcel.js";
import { report } from "../errors.js";
import { chooseFormat, quietOption } from "../flags.js";
import { type Input, inputOf } from "../input.js";
import { withOutput } from "../output.js";
import { addInputOptions, type InputFlags } from "../puzzle-flags.js";

interface BookFlags extends InputFlags, Omit<BookOptions, "perPage"> {
  perPage?: string;
  output?: string;
  quiet?: boolean;
}

export function addBookCommand(program: Command): void {
  const command = program
    .command("book")
    .description("lay out puzzles and their solutions in pages, as HTML for a browser to print")
    .option("-o, --output <file>", "write to a file, such as book.html")
    .option("--title <text>", "the heading of every page")
    .addOption(new Option("--per-page <N>", "puzzles on a page (default: 4)").choices(Object.keys(ARRANGEMENTS)))
    .addOption(new Option("--paper <size>", "the size of a page (default: a4)").choices(Object.keys(PAPERS)))
    .addOption(new Option("--language <name>", "of levels and legends (default: en)").choices(Object.keys(WORDS)))
    .addOption(quietOption());
  addInputOptions(command).action(run);
}

async function run(files: string[], flags: BookFlags): Promise<void> {
  const { output, title, paper, language, quiet } = flags;
  if (/\.pdf$/i.test(output ?? "")) throw new Error(`${output}: write an .html file, and print it to PDF in a browser`);
  chooseFormat({ output }, ["html"], { terminal: "html", pipe: "html" });
  const perPage = flags.perPage === undefined ? undefined : (Number(flags.perPage) as PerPage);
  const input = inputOf(files, flags);
  const puzzles = await puzzlesIn(input);
  // A book with a file missing would look whole.
  if (input.hasFailed) throw new Error("no book was written");
  const book = drawBook(puzzles, { title, perPage, paper, language });
  await withOutput(output, (write) => write(book), { inputs: input.paths });
  if (!quiet)
    report(`a book of ${puzzles.length} ${puzzles.length === 1 ? "puzzle" : "puzzles"}: print it from a browser`);
}

/** It stops reading once there are too many, which `drawBook` then refuses. */
async function puzzlesIn(input: Input): Promise<BookPuzzle[]> {
  const puzzles: BookPuzzle[] = [];
  for await (const parcel of input.parcels()) {
    for (const entry of entriesOf(parcel)) puzzles.push({ ...entry, file: parcel.file });
    if (puzzles.length > MOST_PUZZLES) break;
  }
  return puzzles;
}
