// Charts of each puzzle's time when it is solved alone.
import type { Labels } from "../report/labels.js";
import { counted, duration, whole } from "../report/numbers.js";
import type { Report } from "../report/report.js";
import { axis, type Chart, COLOURS, guideLine, logAxis, MARGINS, NAME_STYLE, WIDTH } from "./style.js";

/** More of these would not be told apart, and would only make the file larger. */
const MOST_CURVES = 14;
const MOST_STEPS = 200;
const MOST_POINTS = 1000;

interface Timed {
  name: string;
  /** By the puzzle's index. */
  times: Map<number, number>;
}

/** The strategies that have such times: the reference, then the rest from the fastest. */
function timedIn({ strategies, rows = [], against }: Report): Timed[] {
  const times = new Map(strategies.map(({ name }) => [name, new Map<number, number>()]));
  for (const { strategy, index, ms } of rows) if (ms) times.get(strategy)?.set(index, ms);
  const cost = ({ name, leastMs, ms }: (typeof strategies)[number]) =>
    name === against ? 0 : leastMs === null && ms ? ms : Number.MAX_VALUE;
  return [...strategies]
    .sort((a, b) => cost(a) - cost(b))
    .map(({ name }) => ({ name, times: times.get(name) ?? new Map() }))
    .filter((timed) => timed.times.size > 0);
}

/** At most `most` items, evenly spaced, with the first and the last. */
function thinned<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

export function solved(report: Report, labels: Labels): Chart | undefined {
  const all = timedIn(report);
  if (all.length === 0) return undefined;
  const series = all.slice(0, MOST_CURVES).map(({ name, times }, index) => {
    const sorted = [...times.values()].sort((a, b) => a - b);
    const steps = sorted.map((ms, rank) => [ms, rank + 1]);
    return {
      type: "line",
      name: labels.of(name),
      data: [[sorted[0], 0], ...thinned(steps, MOST_STEPS)],
      step: steps.length <= MOST_STEPS && "end",
      symbol: "none",
      color: COLOURS[index % COLOURS.length],
      lineStyle: { width: 2, type: index < COLOURS.length ? "solid" : "dashed" },
    };
  });
  const leftOut = all.length - series.length;
  const ends = series.flatMap(({ data }) => data.map(([ms]) => ms));
  const longestName = Math.max(...series.map(({ name }) => name.length));
  const legendWidth = Math.min(NAME_STYLE.width, 7 * longestName) + 60;
  return {
    title: "Puzzles solved against time",
    hint: `Up and left is better. A curve that ends low ran out of time.${leftOut ? ` The slowest ${leftOut} are left out.` : ""}`,
    height: 480,
    option: {
      grid: { ...MARGINS, right: legendWidth + 20 },
      legend: {
        orient: "vertical",
        top: MARGINS.top,
        left: WIDTH - legendWidth,
        textStyle: NAME_STYLE,
        itemStyle: { opacity: 0 },
      },
      xAxis: logAxis("time for one puzzle", ends, duration),
      yAxis: { ...axis("puzzles solved within that time", whole), nameGap: 48, max: report.puzzles, minInterval: 1 },
      series,
    },
  };
}

/** The reference against the fastest of the others. */
export function scatter(report: Report, labels: Labels): Chart | undefined {
  const [across, up] = timedIn(report);
  if (!up) return undefined;
  const pairs = [...across.times].flatMap(([index, x]) => (up.times.has(index) ? [[x, up.times.get(index) ?? 0]] : []));
  if (pairs.length === 0) return undefined;
  const [xName, yName] = [across, up].map(({ name }) => labels.of(name));
  const [xAxis, yAxis] = [xName, yName].map((name) => logAxis(`time of ${name}`, pairs.flat(), duration));
  const sides = [
    { name: `${yName} was faster`, data: pairs.filter(([x, y]) => y < x) },
    { name: `${xName} was as fast, or faster`, data: pairs.filter(([x, y]) => y >= x) },
  ];
  const share = Math.min(1, MOST_POINTS / pairs.length);
  const series = sides.map(({ name, data }, side) => ({
    type: "scatter",
    name: `${name}: ${counted(data.length, "puzzle")}`,
    data: thinned(data, Math.max(2, Math.ceil(share * data.length))),
    color: COLOURS[side],
    symbolSize: 5,
    itemStyle: { opacity: 0.55 },
  }));
  return {
    title: `${yName} against ${xName}, puzzle by puzzle`,
    hint: `A dot is ${share < 1 ? "one of an even sample of the puzzles" : "a puzzle"}. On the dashed line they take the same time.`,
    height: 620,
    option: {
      grid: { ...MARGINS, top: MARGINS.top + 30, left: 210, right: 200 },
      legend: {
        data: series.map(({ name }) => name),
        top: MARGINS.top - 6,
        itemGap: 28,
        textStyle: { ...NAME_STYLE, width: 380 },
      },
      xAxis,
      yAxis: { ...yAxis, nameGap: 56 },
      series: [guideLine([xAxis.min, xAxis.max].map((ms) => [ms, ms])), ...series],
    },
  };
}
