// Charts with a row for each strategy, and a dot on a logarithmic axis for each of its figures.

import type { Labels } from "../report/labels.js";
import { duration, rough, type Show, shown, times } from "../report/numbers.js";
import { type Figure, figureOf, guessesOf, type Report, rateOf, worstOf } from "../report/report.js";
import { ratioText } from "../report/view.js";
import type { Ratio, Standing } from "../types.js";
import { type Chart, COLOURS, guideLine, INK, logAxis, MARGINS, NAME_STYLE, SOFT } from "./style.js";

interface Dot extends Figure {
  text: string;
  low?: number | null;
  high?: number | null;
}

interface Plan extends Pick<Chart, "title" | "hint"> {
  axisName: string;
  show: Show;
  /** By the name in the legend, how to get a strategy's dot. */
  measures: Record<string, (standing: Standing) => Dot | undefined>;
  /** Where to draw a line across the rows. */
  guide?: number;
}

const DOT_HEIGHT = 22;
const ROW_GAP = 14;
const LEGEND_HEIGHT = 24;
/** For the figures, which stand in a column right of the plot. */
const FIGURES_WIDTH = 190;
const BOUNDS_HINT = " An arrow is a bound: the figure lies that way.";

export function ratios(report: Report, labels: Labels): Chart | undefined {
  const reference = labels.of(report.against);
  const dotOf = (ratio: Ratio | null | undefined): Dot | undefined => {
    const figure = figureOf(ratio);
    return figure && { ...ratio, ...figure, text: ratioText(ratio) };
  };
  return dotChart(report, labels, {
    title: `Against ${reference}`,
    hint: "A bar is a 95% confidence interval. One that crosses the dashed line shows no clear difference.",
    axisName: `ratio to ${reference}`,
    show: times,
    measures: {
      "speed (right is faster)": ({ versus }) => dotOf(versus?.speed),
      "guesses (left is fewer)": ({ versus }) => dotOf(versus?.guesses),
    },
    guide: 1,
  });
}

function oneMeasure(titles: [sudoku: string, queens?: string], hint: string, show: Show, measure: typeof rateOf) {
  return (report: Report, labels: Labels): Chart | undefined => {
    const title = titles[report.queens === null ? 0 : 1];
    if (!title) return undefined;
    const dotOf = (standing: Standing): Dot | undefined => {
      const figure = measure(standing, report);
      return figure && { ...figure, text: shown(figure, show) };
    };
    const axisName = title.toLowerCase();
    return dotChart(report, labels, { title, hint, axisName, show, measures: { [axisName]: dotOf } });
  };
}

export const speed = oneMeasure(["Puzzles a second", "Counts a second"], "Right is faster.", rough, rateOf);
export const guesses = oneMeasure(["Guesses a puzzle", "Queens placed"], "Left is fewer.", rough, guessesOf);
export const worst = oneMeasure(["Time of the worst puzzle"], "Left is faster.", duration, worstOf);

function dotChart({ strategies }: Report, labels: Labels, plan: Plan): Chart | undefined {
  const measures = Object.entries(plan.measures).filter(([, dotOf]) => strategies.some(dotOf));
  const listed = strategies.filter((standing) => measures.some(([, dotOf]) => dotOf(standing)));
  // Strategies are rows 0, 1, 2, …, and the dots of one row are spread a little above and below it.
  const rowHeight = DOT_HEIGHT * measures.length + ROW_GAP;
  const groups = measures.map(([name, dotOf], index) => {
    const offset = ((index - (measures.length - 1) / 2) * DOT_HEIGHT) / rowHeight;
    const dots = listed.flatMap((standing, row) => {
      const dot = dotOf(standing);
      return dot ? { ...dot, y: row + offset } : [];
    });
    return { name, color: COLOURS[index], dots };
  });
  const dots = groups.flatMap((group) => group.dots);
  // A logarithmic axis has no place for 0, which is only written.
  const values = dots.flatMap(({ value, low, high }) => [value, low || value, high || value]).filter(Boolean);
  if (values.length === 0) return undefined;
  const xAxis = logAxis(plan.axisName, plan.guide ? [...values, plan.guide] : values, plan.show);
  const ends = [-0.5, listed.length - 0.5];

  const series = groups.flatMap(({ name, color, dots }) => [
    ...dots.flatMap(({ low, high, y }) => (low && high ? intervalBar(low, high, y, color) : [])),
    { type: "scatter", name, color, symbolSize: 10, data: dots.filter(({ value }) => value > 0).map(symbolOf) },
    figuresAt(xAxis.max, dots, measures.length > 1 ? color : INK),
  ]);
  return {
    title: plan.title,
    hint: plan.hint + (dots.some(({ bound }) => bound) ? BOUNDS_HINT : ""),
    height: MARGINS.top + MARGINS.bottom + rowHeight * listed.length + LEGEND_HEIGHT,
    option: {
      // The library can only estimate how wide names are, so they keep clear of the edge.
      grid: { ...MARGINS, outerBounds: { left: 28 }, top: MARGINS.top + LEGEND_HEIGHT, right: FIGURES_WIDTH },
      legend: { data: measures.map(([name]) => name), top: MARGINS.top - 6, itemGap: 28, textStyle: { color: INK } },
      xAxis,
      yAxis: {
        type: "value",
        inverse: true,
        min: ends[0],
        max: ends[1],
        axisLine: { show: true, onZero: false, lineStyle: { color: SOFT } },
        axisTick: { show: false, customValues: listed.map((_, row) => row - 0.5) },
        splitLine: { lineStyle: { color: "#f0f1f4" } },
        axisLabel: {
          ...NAME_STYLE,
          customValues: [...listed.keys()],
          formatter: (row: number) => labels.of(listed[row]?.name ?? ""),
        },
      },
      series: plan.guide ? [guideLine(ends.map((y) => [plan.guide as number, y])), ...series] : series,
    },
  };
}

function symbolOf({ value, bound, y }: Dot & { y: number }) {
  const arrow = bound && { symbol: "triangle", symbolSize: 13, symbolRotate: bound === "<" ? 90 : -90 };
  return { value: [value, y], itemStyle: { opacity: 1 }, ...arrow };
}

function intervalBar(low: number, high: number, y: number, color: string) {
  const data = [low, high].map((x) => [x, y]);
  return { type: "line", color, data, symbol: "rect", symbolSize: [2, 10], lineStyle: { width: 2 } };
}

function figuresAt(x: number, dots: (Dot & { y: number })[], color: string) {
  return {
    type: "scatter",
    symbolSize: 0,
    itemStyle: { opacity: 1 },
    data: dots.map(({ text, y }) => ({ name: text, value: [x, y] })),
    label: { show: true, position: "right", distance: 12, color, fontSize: 13, formatter: "{b}" },
  };
}
