// A list of records whose grids are lists of rows. All text is quoted, so that it stays text.
import { isPlainLine } from "../../sudoku/read.js";
import { arePencilMarks } from "../../sudoku/tokens.js";
import { type Fields, fieldsOf, rowsOf, toJson } from "./fields.js";
import type { Format, Layout } from "./record.js";

export const yaml = ({ view }: Layout): Format => ({
  empty: "[]\n",
  spell(record) {
    const fields = fieldsOf(record, view);
    const lines = Object.entries(fields).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}:${spellValue(key, value, fields)}`,
    );
    return `- ${lines.join("\n  ")}\n`;
  },
});

function spellValue(key: string, value: unknown, { code, symbols }: Fields): string {
  if (key === "status" || key === "code") return ` ${value}`;
  if (key === "box" || key === "cells") return ` ${toJson(value).replaceAll(",", ", ")}`;
  if (Array.isArray(value)) return value.map((item) => `\n    - ${toJson(item)}`).join("") || " []";
  const text = String(value);
  const isGrid = key === "solution" || (key === "puzzle" && (code ?? "clashing-givens") === "clashing-givens");
  if (isGrid && symbols === undefined && isPlainLine(text)) return digitRows(text.replaceAll(".", "0"));
  const rows = isGrid && (text.includes(" ") || !arePencilMarks(text, symbols)) && rowsOf(text);
  if (!rows) return ` ${toJson(value)}`;
  // Among letters, 0 may be a symbol.
  const areNumbers = symbols === undefined && (rows.length <= 9 || text.includes(" "));
  const spellCell = areNumbers ? (cell: string) => (cell === "." ? "0" : cell) : toJson;
  return rows.map((row) => `\n    - [${row.map(spellCell).join(", ")}]`).join("");
}

/** The usual case, with no lists made on the way. */
function digitRows(digits: string): string {
  let text = "";
  for (let at = 0; at < digits.length; at += 9) {
    const [a, b, c, d, e, f, g, h, i] = digits.slice(at, at + 9);
    text += `\n    - [${a}, ${b}, ${c}, ${d}, ${e}, ${f}, ${g}, ${h}, ${i}]`;
  }
  return text;
}
