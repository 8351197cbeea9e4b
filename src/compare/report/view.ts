// A report as the words and figures that every readable format shows. Nothing here is escaped yet.
import { LIMITS } from "../limits.js";
import type { Ratio, Standing, Versus } from "../types.js";
import { type Labels, labelsOf } from "./labels.js";
import { notesOf } from "./notes.js";
import { counted, duration, percent, rough, shown, times, whole } from "./numbers.js";
import { figureOf, guessesOf, type Report, rateOf, timeOf, worstOf } from "./report.js";

export interface View {
  title: string;
  setting: string[];
  tables: Table[];
  notes: string[];
}

export interface Table {
  caption?: string;
  /** The headings, then a row for each strategy. The first and last columns are words, and the rest figures. */
  rows: string[][];
}

type Columns = Record<string, (standing: Standing) => string>;

const LONGEST_HEADING = 20;

export function viewOf(report: Report): View {
  const labels = labelsOf(report);
  const tables = [figuresTable(report, labels), versusTable(report, labels), effortTable(report, labels)];
  return {
    title: titleOf(report),
    setting: settingOf(report, labels),
    tables: tables.filter(({ rows }) => rows.length > 1),
    notes: notesOf(report, labels),
  };
}

export function titleOf({ queens, puzzles, set, files }: Report): string {
  if (queens !== null) return `Queens: every solution for N = ${queens}`;
  if (set && set !== "hardest") return `Sudoku: ${counted(puzzles ?? 0, `generated ${set} puzzle`)}`;
  // Shuffles of one puzzle are alike, so the intervals are tighter than so many different puzzles would give.
  if (set && (puzzles ?? 0) > LIMITS.setSize)
    return `Sudoku: ${counted(puzzles ?? 0, "shuffle")} of the ${LIMITS.setSize} puzzles of the set hardest`;
  const source = files.map((file) => (file === "-" ? "standard input" : file)).join(", ") || "the set hardest";
  return `Sudoku: ${counted(puzzles ?? 0, "puzzle")} from ${source}`;
}

function settingOf(report: Report, { shared }: Labels): string[] {
  const { processor, runtime, version, backend, first, shuffled, seed } = report;
  const sudoku = [first ? "first solution only" : "uniqueness proved", `${shuffled ? "" : "not "}shuffled`];
  const method = [
    ...(report.queens === null ? [...sudoku, `seed ${seed}`] : []),
    counted(report.runs, "run"),
    `time limit ${duration(report.timeLimitMs)}`,
  ];
  return [
    `${processor}, one thread, ${runtime}, gridlane ${version}${backend === "wasm" ? "" : " without WebAssembly"}`,
    method.join(", "),
    ...(shared.length > 0 ? [`parts in common: ${shared.join(", ")}`] : []),
  ];
}

function rowsOf(standings: Standing[], labels: Labels, columns: Columns): string[][] {
  const rowOf = (standing: Standing) => Object.values(columns).map((cell) => cell(standing));
  return [
    ["strategy", ...Object.keys(columns)],
    ...standings.map((standing) => [labels.of(standing.name), ...rowOf(standing)]),
  ];
}

function figuresTable(report: Report, labels: Labels): Table {
  const reference = labels.of(report.against);
  const relative: Columns = {
    [reference.length > LONGEST_HEADING ? "relative" : `vs ${reference}`]: ({ name, ms, versus }) =>
      shown(versus ? figureOf(versus.speed) : name === report.against && ms !== null ? 1 : null, times),
    spread: ({ spread }) => shown(spread, percent),
    guesses: (standing) => shown(guessesOf(standing, report), report.queens === null ? rough : whole),
  };
  const columns: Columns =
    report.queens === null
      ? {
          "puzzles/s": (standing) => shown(rateOf(standing, report), rough),
          ...relative,
          median: ({ single, status }) => shown(status === "finished" ? single?.medianMs : null, duration),
          worst: (standing) => shown(worstOf(standing), duration),
        }
      : { time: (standing) => shown(timeOf(standing), duration), ...relative };
  return { rows: rowsOf(report.strategies, labels, { ...columns, answers: statusOf }) };
}

function statusOf({ status, reason }: Standing): string {
  if (status === "cut-off") return `cut off ${reason}`;
  return { finished: "checked", skipped: "skipped", wrong: "WRONG", failed: "FAILED" }[status];
}

export function versusTable({ strategies, against }: Report, labels: Labels): Table {
  const rivals = strategies.filter(({ versus }) => versus);
  return {
    caption: `Against ${labels.of(against)}, with 95% confidence intervals`,
    rows: rowsOf(rivals, labels, {
      speed: ({ versus }) => ratioText(versus?.speed),
      guesses: ({ versus }) => ratioText(versus?.guesses),
      verdict: ({ versus }) => verdictOf(versus as Versus),
    }),
  };
}

export function ratioText(ratio: Ratio | null | undefined): string {
  const interval = ratio?.low && ratio.high ? ` (${rough(ratio.low)} to ${rough(ratio.high)})` : "";
  return shown(figureOf(ratio), times) + interval;
}

function verdictOf({ verdict, guesses }: Versus): string {
  const { value, low, high } = guesses ?? {};
  const inGuesses = [
    value === 0 && "no guesses",
    low && low > 1 && "more guesses",
    high && high < 1 && "fewer guesses",
    low === 1 && high === 1 && "the same guesses",
    low && high && "no clear difference in guesses",
  ].find(Boolean);
  const inSpeed = { faster: "faster", slower: "slower", unknown: "speed not settled" }[verdict as string];
  return [inSpeed ?? "no clear difference in speed", inGuesses].filter(Boolean).join(", ");
}

function effortTable({ strategies, puzzles }: Report, labels: Labels): Table {
  const mean = (total = 0) => rough(total / (puzzles ?? 1));
  const firings = (fired = {}) => Object.entries<number>(fired).map(([name, total]) => `${name} ${mean(total)}`);
  const searchers = strategies.filter(({ effort, status }) => effort && status === "finished");
  return {
    caption: "The search: means for a puzzle, and the greatest depth in any",
    rows: rowsOf(searchers, labels, {
      nodes: ({ effort }) => mean(effort?.nodes),
      backtracks: ({ effort }) => mean(effort?.backtracks),
      depth: ({ effort }) => shown(effort?.maxDepth, whole),
      "techniques fired": ({ effort }) => firings(effort?.fired).join(", ") || "-",
    }),
  };
}
