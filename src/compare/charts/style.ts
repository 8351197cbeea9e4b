// What the charts have in common. A chart is described as an option of the plotting library, ECharts.
import type { EChartsCoreOption } from "echarts/core";
import type { Show } from "../report/numbers.js";

export interface Chart {
  title: string;
  /** How to read it. */
  hint: string;
  height: number;
  option: EChartsCoreOption;
}

export const WIDTH = 860;
/** The room above the plot for the titles, and below it for the axis. */
export const MARGINS = { top: 84, bottom: 56, left: 70, right: 40 };

export const INK = "#1f2937";
export const SOFT = "#667085";
/** Okabe and Ito's colours, which colour-blind readers can tell apart, without their yellow. */
export const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];

/** Longer names are cut short. */
export const NAME_STYLE = { color: INK, fontSize: 13, width: 240, overflow: "truncate" };

/** The marks of a decade, from sparse to dense. */
const MARKS = [
  [1],
  [1, 3],
  [1, 2, 5],
  [1, 1.5, 2, 3, 5, 7],
  [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8],
  [1, 1.1, 1.2, 1.3, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7, 8, 9],
];
const LEAST_MARKS = 5;

/** A logarithmic axis round these values, with marks at round numbers even where it spans less than a decade. */
export function logAxis(name: string, values: number[], show: Show) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const margin = Math.max((most / least) ** 0.08, 1.15);
  const [min, max] = [least / margin, most * margin];
  const from = Math.floor(Math.log10(min));
  const decades = Array.from({ length: Math.ceil(Math.log10(max)) - from }, (_, i) => 10 ** (from + i));
  const choices = MARKS.map((marks) =>
    decades.flatMap((decade) => marks.map((mark) => mark * decade)).filter((mark) => mark >= min && mark <= max),
  );
  const customValues = choices.find(({ length }) => length >= LEAST_MARKS) ?? choices.at(-1);
  return { ...axis(`${name} (log scale)`, show, customValues), type: "log", min, max };
}

export function axis(name: string, show: Show, customValues?: number[]) {
  return {
    type: "value",
    name,
    nameLocation: "middle",
    nameGap: 32,
    nameTextStyle: { color: INK, fontSize: 13 },
    axisLine: { show: true, onZero: false },
    axisTick: { show: true, customValues },
    axisLabel: { color: SOFT, formatter: (value: number) => show(value), customValues, hideOverlap: true },
    splitLine: { lineStyle: { color: "#e5e7eb" } },
  };
}

/** A dashed line that marks equality. */
export const guideLine = (data: number[][]) => ({
  type: "line",
  data,
  showSymbol: false,
  lineStyle: { color: SOFT, type: "dashed", width: 1 },
});
