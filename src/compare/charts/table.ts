// The chart behind each name.

import type { Labels } from "../report/labels.js";
import type { ChartName } from "../report/names.js";
import type { Report } from "../report/report.js";
import { scatter, solved } from "./by-puzzle.js";
import { guesses, ratios, speed, worst } from "./by-strategy.js";
import type { Chart } from "./style.js";

/** There is no chart where the report has no figures for it. */
export const CHARTS: Record<ChartName, (report: Report, labels: Labels) => Chart | undefined> = {
  ratios,
  solved,
  scatter,
  speed,
  guesses,
  worst,
};
