// A killer or a region map over several lines. Each is joined into one line, which is how the text reader knows them.
import { SLOT } from "../../../sudoku/batch.js";
import { isShortKiller, KILLER_CELL } from "./killer.js";
import { isRegionMap } from "./labels.js";

const KILLER_ROW = /* @__PURE__ */ new RegExp(`^${KILLER_CELL}{1,80}$`);
const squeezed = (text: string): string => text.replace(/\s/g, "");
const labelsOf = (text: string): string => text.replace(/[\s,;|+"-]/g, "");
const asOneLine = (lines: readonly string[], joined: string) => lines.map((_, i) => (i ? "" : joined));

/** The short form of a killer. */
export const killerRows = {
  takes(text: string, held: readonly string[]): boolean {
    if (held.length === 0 && !/[<>^vA-W]/.test(text)) return false;
    const row = squeezed(text);
    if (!KILLER_ROW.test(row)) return row === "" && held.length > 0;
    if (held.length) return squeezed(held.join("")).length < SLOT;
    return /[<>^v]/.test(row) ? row.length >= 9 : row.length === 9;
  },
  rewrite(lines: readonly string[]): string[] | undefined {
    const joined = squeezed(lines.join(""));
    return isShortKiller(joined) ? asOneLine(lines, joined) : undefined;
  },
};

/** A region map in letters, whose rows would pass for prose. One in digits is read as any grid is. */
export const labelRows = {
  takes(text: string, held: readonly string[]): boolean {
    if (held.length === 0 && (text.length > 80 || !/^\W*[A-Za-u]/.test(text))) return false;
    const row = labelsOf(text);
    if (held.length === 0) return /^([A-Z]{4,16}|[a-u]{4,16})$/.test(row) && /(.)\1/.test(row);
    const size = labelsOf(held[0]).length;
    return (
      (row === "" || (row.length === size && /^[a-z]+$/i.test(row))) && labelsOf(held.join("")).length < size * size
    );
  },
  rewrite(lines: readonly string[]): string[] | undefined {
    const joined = labelsOf(lines.join(""));
    return isRegionMap(joined) ? asOneLine(lines, joined) : undefined;
  },
};
