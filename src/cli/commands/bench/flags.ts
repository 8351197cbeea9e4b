// What the flags of `gridlane bench` can hold.

import type { SetName } from "../../../compare/limits.js";
import type { ChartName, Format } from "../../../compare/report/names.js";
import type { PartName } from "../../../engines/composed/types.js";

export interface BenchFlags {
  strategy?: string[];
  vary?: PartName;
  against?: string;
  plugin?: string[];
  command?: string[];
  queens?: number;
  set?: SetName;
  first?: boolean;
  limit?: number;
  shuffle?: boolean;
  seed?: number;
  runs?: number;
  /** In milliseconds. */
  timeLimit?: number;
  format?: Format;
  chart?: ChartName;
  output?: string;
  quiet?: boolean;
}
