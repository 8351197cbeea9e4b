// The report's charts as SVG.
import { escaped } from "../../io/draw/markup.js";
import { printable } from "../../io/printable.js";
import { INK, SOFT, WIDTH } from "../charts/style.js";
import { CHARTS } from "../charts/table.js";
import { labelsOf } from "./labels.js";
import { CHART_NAMES, type ChartName } from "./names.js";
import type { Report } from "./report.js";
import { titleOf } from "./view.js";

/** The chart that was asked for, or else the first that the report has figures for. */
export async function svg(report: Report, chart?: ChartName): Promise<string> {
  const [drawn] = await drawCharts(report, chart ? [chart] : CHART_NAMES, 1);
  if (drawn) return `${drawn}\n`;
  throw new Error(`this comparison has no figures for ${chart ? `the chart ${chart}` : "a chart"}`);
}

/** The SVG of the first `most` of these charts that the report has figures for. */
export async function drawCharts(report: Report, names: readonly ChartName[], most = Infinity): Promise<string[]> {
  const { draw } = await import("../charts/draw.js");
  const labels = labelsOf(report);
  const safeLabels = { ...labels, of: (name: string) => printable(labels.of(name)) };
  const charts = names.flatMap((name) => CHARTS[name](report, safeLabels) ?? []).slice(0, most);
  return charts.map(({ title, hint, height, option }) => {
    const fitted = { width: WIDTH - 32, overflow: "truncate" };
    const heading = {
      text: title,
      subtext: `${printable(titleOf(report))}\n${hint}`,
      left: 12,
      top: 8,
      itemGap: 6,
      textStyle: { ...fitted, color: INK, fontSize: 17 },
      subtextStyle: { ...fitted, color: SOFT, fontSize: 12, lineHeight: 17 },
    };
    // Figures stand outside the plot, so nothing is clipped to it.
    const series = (option.series as object[]).map((one) => ({ ...one, clip: false }));
    const drawn = draw({ ...option, series, title: heading, backgroundColor: "#fff" }, WIDTH, height);
    return drawn.replace(">", () => ` role="img"><title>${escaped(`${title}. ${hint}`)}</title>`);
  });
}
