// The report as a row for each strategy and puzzle, for a notebook or a spreadsheet.

import { spellField } from "../../io/write/csv.js";
import type { PuzzleRow } from "../types.js";
import type { Report } from "./report.js";

type Field = string | number | null | undefined;

/** A queens count is one job, so it has a row for each strategy. */
export function csv({ queens, strategies, rows = [] }: Report): string {
  if (queens !== null) {
    const counts = strategies.map(({ name, status, ms, guesses }) => [queens, name, status, rounded(ms), guesses]);
    return lines([["queens", "strategy", "status", "ms", "guesses"], ...counts]);
  }
  const techniques = [...new Set(strategies.flatMap(({ effort }) => Object.keys(effort?.fired ?? {})))];
  const headings = ["index", "puzzle", "strategy", "status", "ms", "guesses", "nodes", "backtracks", "maxDepth"];
  const fieldsOf = ({ index, puzzle, strategy, status, ms, guesses, effort }: PuzzleRow): Field[] => [
    ...[index, puzzle, strategy, status, rounded(ms), guesses, effort?.nodes, effort?.backtracks, effort?.maxDepth],
    ...techniques.map((name) => effort?.fired[name]),
  ];
  return lines([[...headings, ...techniques.map((name) => `fired.${name}`)], ...rows.map(fieldsOf)]);
}

/** To the nanosecond, which is as fine as the clock. */
const rounded = (ms: number | null): Field => ms?.toFixed(6);

const lines = (rows: Field[][]): string =>
  rows.map((row) => `${row.map((field) => spellField(String(field ?? ""))).join(",")}\n`).join("");
