// A record or a map of names. Every field is accounted for: it is read, passed over, refused as a rule, or unread.
import { quote } from "../../../errors.js";
import { MAX_SIZE, MIN_SIZE } from "../../../sudoku/shape.js";
import type { Play, Unread } from "../../../sudoku/types.js";
import { unquoted } from "../../syntax/json.js";
import { isScalar, type Mapping, type Node, toData } from "../../syntax/node.js";
import { hasEmpty, toGrid } from "../common/cells.js";
import { type Expected, type Found, impliedSize, NO_GRID } from "../common/found.js";
import { plain, type Role, roleOf } from "../common/keys.js";
import { isSolutionOf, STRAY_MAP } from "../common/sequencer.js";
import { exportIn, findVariants } from "../variants/find.js";
import { areLabels, isRegionMap } from "../variants/labels.js";
import { isOn, refusalOf } from "../variants/leftovers.js";
import { type Parts, partsOf, textOf } from "./fields.js";
import { flagsIn, givensBy } from "./masks.js";

/** How the values inside a record are read. */
export interface Searcher {
  search(node: Node, expected: Expected, isSure: boolean): Found[];
  missing(node: Node, expected: Expected): Found[];
}

interface Field {
  key: string;
  role: Role;
  value: Node;
  found: Found[];
}

/** The roles of fields that hold no puzzle, and cannot hold a rule. */
const PASSED: Role[] = ["solution", "note", "name"];
/** A message has no room for more unread keys. */
const MOST_NAMED = 10;
/** The fewest characters of a grid. */
const SHORTEST = MIN_SIZE ** 2;

/** The headers of a table are no names for its puzzles, and the keys of a map may be. */
export function inRecord(record: Mapping, outer: Expected, isTableRow: boolean, searcher: Searcher): Found[] {
  const exported = exportIn(record);
  if (exported) return [exported];
  const [parts, rest] = partsOf(record);
  const isVariant = (parts.regions ?? parts.rules) !== undefined;
  const size = impliedSize(parts) ?? (isVariant ? undefined : outer.size);
  const expected = { size, symbols: parts.symbols ?? outer.symbols, box: parts.box ?? outer.box };
  const fields = rest.map(([key, value]): Field => ({ key, role: roleOf(key), value, found: [] }));
  const main = searchFields(fields, isVariant, expected, searcher);
  const { holders, leftovers, passedOver, play } = sortFields(fields, main, parts, expected);
  if (holders.length === 0) {
    const found = withNoGrid(record, parts, expected, searcher);
    holders.push({ key: "", role: "puzzle", value: { line: record.line, text: "" }, found });
  }

  const isSingle = holders.length === 1 && holders[0].found.length === 1;
  const [first] = holders[0].found;
  const cellCount = first?.cells === NO_GRID ? (size ?? 9) ** 2 : first?.cells?.length;
  const refusal = refusalOf(
    leftovers.map(({ key, value }) => [key, value]),
    cellCount,
  );
  const unread = unreadOf(
    leftovers.filter((field) => isUnread(field, record)),
    isTableRow ? "column" : "key",
  );

  const all: Found[] = [];
  for (const { key, role, value, found } of holders) {
    for (const item of found) {
      const isName = !isTableRow && role !== "puzzle" && role !== "container";
      // A collection's name is not that of its puzzles, nor does it begin on the line of any of them.
      const isOwn = isSingle && (isScalar(value) || (value.line === item.line && "items" in value));
      const fault = key === "" && item.fault ? item.fault : (refusal ?? item.fault);
      all.push({
        cells: fault ? undefined : item.cells,
        fault,
        line: isOwn && (!isName || parts.name !== undefined) ? record.line : item.line,
        name: (isSingle ? parts.name : undefined) ?? item.name ?? (isName ? key : undefined),
        box: item.box ?? parts.box,
        symbols: item.symbols ?? parts.symbols,
        regions: item.regions ?? parts.regions,
        rules: parts.rules ? [...parts.rules, ...(item.rules ?? [])] : item.rules,
        unread:
          item.unread && unread
            ? { ...item.unread, what: [...item.unread.what, ...unread.what] }
            : (item.unread ?? unread),
        play: item.play ?? (item === main?.found[0] ? play : undefined),
        passedOver: (item.passedOver ?? 0) + (item === first ? passedOver : 0),
        hasOwnSize: item.hasOwnSize,
        isRecord: item.isRecord || isSingle,
      } as Found);
    }
  }
  return all;
}

/** Fills in what each field holds. Returns the one whose key says that it is the record's own puzzle, if there is one. */
function searchFields(
  fields: Field[],
  isVariant: boolean,
  expected: Expected,
  { search }: Searcher,
): Field | undefined {
  for (const field of fields) {
    const { key, value } = field;
    if (field.role !== "puzzle") continue;
    if (fields.length > 1 && /givens/i.test(key) && flagsIn(value)?.includes(true)) field.role = "mask";
    // With regions, a board may have any size, so its length says nothing.
    else if (isVariant && isScalar(value) && /^[\dA-G.]{16,}$/.test(value.text))
      field.found = [{ line: value.line, cells: value.text }];
    else field.found = search(value, expected, true);
  }
  const own = fields.filter(({ found }) => found.length === 1);
  const main = (own.length > 1 && own.find(({ found: [{ cells }] }) => cells && hasEmpty(cells))) || own[0];
  // Beside a 9×9, sixteen digits are an id.
  const beside = main?.found[0].cells?.length === 81 && !expected.size ? { ...expected, size: 9 } : expected;
  for (const field of fields) {
    if (field.role !== "puzzle" && !PASSED.includes(field.role)) field.found = search(field.value, beside, false);
  }
  return main;
}

/** Parts the fields that hold puzzles from those that are about another field's, and from those that are left. */
function sortFields(fields: Field[], main: Field | undefined, parts: Parts, expected: Expected) {
  const holders: Field[] = [];
  const leftovers: Field[] = [];
  let passedOver = 0;
  let play: Play | undefined;
  const grids = fields.filter(({ found }) => found.length === 1 && found[0].cells);
  const hasOwnGrid =
    fields.some((field) => field.found.length && field.role === "puzzle") ||
    grids.some(({ value }) => !("fields" in value));
  let place = 0;
  for (const field of fields) {
    const { key, role, value, found } = field;
    const [item] = found;
    const isGrid = field === grids[place] && ++place > 0;
    const [puzzle] = main?.found ?? [];
    const flags = role === "mask" && puzzle?.cells ? flagsIn(value) : undefined;
    const givens = flags && givensBy(key, flags, puzzle.cells ?? "");
    const solves = (other: Field | undefined) => other && isSolutionOf({ ...parts, ...other.found[0] }, item, expected);

    if (main && isGrid && role === "container" && plain(key) === "entries")
      play = { ...play, entries: toGrid(item.cells ?? "", expected.symbols) as Play["entries"] };
    else if (main && role === "note" && /^marks$/i.test(key) && isOn(value))
      play = { ...play, marks: toData(unquoted(value)) as Play["marks"] };
    else if (role === "solution") passedOver += Number(!isScalar(value) ? isOn(value) : value.text.length >= SHORTEST);
    else if (PASSED.includes(role)) continue;
    else if (givens) puzzle.cells = givens;
    else if (field === main) holders.push(field);
    // A YAML anchor at the head of a collection is read where it is used.
    else if (value.isAliased && (!main || puzzle.isRecord) && role === "other" && !item?.cells) continue;
    else if (!item || (hasOwnGrid && isAbout(field, main))) leftovers.push(field);
    else if (isGrid && [main, grids[place - 2], grids[place]].some(solves)) passedOver++;
    else holders.push(field);
  }
  return { holders, leftovers, passedOver: passedOver + Number(play?.entries !== undefined), play };
}

/** Whether what looks like a puzzle is rather a rule for the one beside it. In a map of names, "killer" is only a name. */
function isAbout({ role, value, found }: Field, main: Field | undefined): boolean {
  const [{ cells, fault }] = found;
  if (role === "puzzle" || role === "rules") return role === "rules";
  if ("fields" in value) return found.length === 1 && cells === NO_GRID;
  if (found.length > 1) return false;
  if (main && (role === "rule" || role === "regions")) return true;
  return cells ? (main ? areLabels(cells) : isRegionMap(cells)) : fault === STRAY_MAP;
}

function isUnread({ role, value }: Field, record: Mapping): boolean {
  if (role === "rules" || !isOn(value)) return false;
  // `clues: 24` and `grid: 9x9` only describe the puzzle, and our own results list `cells`.
  if (role === "container" || role === "puzzle") return !isScalar(value) && !textOf(record, /^status$/);
  return role !== "boxes" || !isScalar(value) || !/^(true|yes)$/i.test(value.text);
}

let last: { keys: string[]; noun: string; unread: Unread } | undefined;

/** Rows that leave the same columns unread share one object, which is copied only once to a thread. */
function unreadOf(fields: Field[], noun: string): Unread | undefined {
  if (fields.length === 0) return undefined;
  const keys = fields.slice(0, MOST_NAMED).map(({ key }) => key);
  if (last?.noun !== noun || last.keys.length !== keys.length || last.keys.some((key, i) => key !== keys[i]))
    last = { keys, noun, unread: { what: keys.map((key) => `the ${noun} ${quote(key)}`) } };
  return last.unread;
}

/** A record with no grid is a fault if it says that it has one. Otherwise its rules, or its link, may be the puzzle. */
function withNoGrid(record: Mapping, parts: Parts, expected: Expected, { missing }: Searcher): Found[] {
  const { line } = record;
  const error = textOf(record, /^status$/) === "invalid" && textOf(record, /^error$/);
  if (error) return [{ line, fault: { code: "unreadable", error: error.slice(0, 300) } }];
  const hasRules = parts.regions !== undefined || Boolean(parts.rules?.length);
  const lost = record.fields.find(([key, value]) => {
    const role = roleOf(key);
    // A grid in a form that was not recognised must not pass for an empty one.
    if (hasRules && !isScalar(value)) return role === "puzzle" || (role === "container" && isOn(value));
    const isDescription = "fields" in value || (isScalar(value) && /^(\d\d?([x×]\d\d?)?|true|false)$/.test(value.text));
    return role === "puzzle" && !/s$/i.test(key) && !isDescription && (!hasRules || isOn(value));
  });
  if (lost) return missing(lost[1], expected);
  if (!hasRules) return findVariants(textOf(record, /url|source/i) ?? "", line);
  const size = Number(textOf(record, /^size$/i));
  return [{ line, cells: size >= MIN_SIZE && size <= MAX_SIZE ? ".".repeat(size * size) : NO_GRID }];
}
