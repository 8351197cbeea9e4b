// The names of the report's formats and charts. They stand apart so that the command can list them without loading any.
export const FORMATS = ["table", "json", "csv", "markdown", "html", "svg"] as const;
export type Format = (typeof FORMATS)[number];

export const CHART_NAMES = ["ratios", "solved", "scatter", "speed", "guesses", "worst"] as const;
export type ChartName = (typeof CHART_NAMES)[number];
