// The forms in which setters pass a variant around, on one line.
import { PuzzleError } from "../../../errors.js";
import { linksIn } from "../../link/address.js";
import { fromFpuzzles } from "../../link/read.js";
import { childrenOf, type List, type Mapping, toData } from "../../syntax/node.js";
import { type Found, NO_GRID, nameAround } from "../common/found.js";
import { isShortKiller, KILLER_CELL, LONG_KILLER, longKiller, shortKiller } from "./killer.js";

/** No killer is without one of these, and few other lines have any. */
const SIGN = /:k|[<>^`'].*[<>^`']|v.?v/;
const SHORT_KILLER = /* @__PURE__ */ new RegExp(`${KILLER_CELL}{60,}`, "g");

function attempt(line: number, name: string | undefined, get: () => object): Found {
  try {
    const found = { cells: NO_GRID, line, isRecord: true, ...get() } as Found;
    return { ...found, name: name ?? found.name };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { line, name, fault: { code: error.code, error: error.message, cells: error.cells } };
  }
}

/** The JSON that f-puzzles exports: a grid whose cells are records. */
export function exportIn(record: Mapping): Found | undefined {
  const grid = record.fields.find(([key]) => key === "grid")?.[1];
  const row = grid && "items" in grid ? grid.items[0] : undefined;
  if (!row || !("items" in row) || !row.items.every((cell) => "fields" in cell)) return undefined;
  // Other programs' cells are records too, and there a value needs no flag to be a given.
  const keys = (grid as List).items
    .flatMap(childrenOf)
    .flatMap((cell) => ("fields" in cell ? cell.fields.map(([key]) => key) : []));
  if (!keys.includes("given") && !keys.every((key) => /^(region|c|\w+PencilMarks)$/.test(key))) return undefined;
  return attempt(record.line, undefined, () => fromFpuzzles(toData(record, null)));
}

/** The links or the killer on a line, or their faults. */
export function findVariants(text: string, line: number): Found[] {
  if (text.length < 15) return [];
  const read = (name: string | undefined, get: () => object) => attempt(line, name, get);
  // What stands before a link's payload is mostly its own address, so its title is the better name.
  const links = linksIn(text).map((unpack) => read(undefined, () => fromFpuzzles(unpack())));
  if (links.length || !SIGN.test(text)) return links;

  const long = LONG_KILLER.exec(text);
  const match = long ?? [...text.matchAll(SHORT_KILLER)].find(([word]) => isShortKiller(word));
  const joined = text.replace(/\s/g, "");
  const isSpaced = joined.length >= (match?.[0].length ?? 0) && match?.[0].length !== 81 && !long;
  if (isSpaced && joined.match(SHORT_KILLER)?.[0] === joined && isShortKiller(joined)) {
    return [read(undefined, () => ({ rules: shortKiller(joined) }))];
  }
  if (!match) return [];
  const name = nameAround(text, match.index, match.index + match[0].length);
  return [read(name, () => ({ rules: long ? longKiller(long[0]) : shortKiller(match[0]) }))];
}
