// The writer behind each format's name.

import { csv } from "./csv.js";
import { html } from "./html.js";
import { CHART_NAMES, type ChartName, type Format } from "./names.js";
import type { Report } from "./report.js";
import { drawCharts, svg } from "./svg.js";
import { markdown, table } from "./text.js";

interface Writer {
  write(report: Report, chart?: ChartName): string | Promise<string>;
  /** Whether it needs the report's `rows`. */
  byPuzzle?: boolean;
}

export const WRITERS: Record<Format, Writer> = {
  table: { write: table },
  json: { write: (report) => `${JSON.stringify(report, null, 2)}\n` },
  csv: { write: csv, byPuzzle: true },
  markdown: { write: markdown },
  html: { write: async (report) => html(report, await drawCharts(report, CHART_NAMES)), byPuzzle: true },
  svg: { write: svg, byPuzzle: true },
};
