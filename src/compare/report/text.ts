// The report as a table for a terminal, and as Markdown.
import { printable } from "../../io/printable.js";
import type { Report } from "./report.js";
import { type Table, viewOf } from "./view.js";

/** Characters that take two columns of a terminal. */
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu;

const widthOf = (text: string): number => [...text].length + (text.match(WIDE)?.length ?? 0);
const isFigure = (column: number, row: readonly string[]): boolean => column > 0 && column < row.length - 1;

function aligned(rows: string[][]): string[][] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row.map((cell, column) => {
      const padding = " ".repeat(widths[column] - widthOf(cell));
      return isFigure(column, row) ? padding + cell : cell + padding;
    }),
  );
}

/** One table, as lines for a terminal. */
export function linesOf({ caption, rows }: Table): string[] {
  const lines = aligned(rows.map((row) => row.map(printable))).map((row) => row.join("  ").trimEnd());
  return caption ? [printable(caption), ...lines] : lines;
}

export function table(report: Report): string {
  const { title, setting, tables, notes } = viewOf(report);
  const paragraphs = [[title, ...setting].map(printable), ...tables.map(linesOf), notes.map(printable)];
  return `${paragraphs.flatMap((paragraph) => paragraph.join("\n") || []).join("\n\n")}\n`;
}

/** The second pattern is what would start a heading or a list, at the head of a note. */
const literal = (text: string): string =>
  printable(text).replace(/[\\`*_[\]<>|&~$@]|^[#+-](?=.)|(?<=^\d+)[.)](?= )/g, "\\$&");

function markdownTable({ caption, rows }: Table): string {
  const [headings, ...body] = aligned(rows.map((row) => row.map(literal)));
  const rule = headings.map(
    (heading, column) => "-".repeat(heading.length - 1) + (isFigure(column, headings) ? ":" : "-"),
  );
  const lines = [headings, rule, ...body].map((row) => `| ${row.join(" | ")} |`);
  return (caption ? `### ${literal(caption)}\n\n` : "") + lines.join("\n");
}

export function markdown(report: Report): string {
  const { title, setting, tables, notes } = viewOf(report);
  const list = [...setting, ...notes].map((item) => `- ${literal(item)}`);
  return `## ${literal(title)}\n\n${tables.map(markdownTable).join("\n\n")}\n\n${list.join("\n")}\n`;
}
