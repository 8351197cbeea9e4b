// The defaults, bounds and choices that `compare` and the flags of `gridlane bench` share.

export const LIMITS = {
  setSize: 400,
  mostSetSize: 1_000_000,
  runs: 5,
  mostRuns: 1000,
  sudokuMs: 2000,
  queensMs: 10_000,
  /** A day: timers overflow at 25. */
  mostMs: 86_400_000,
  mostSeed: 2 ** 32 - 1,
  /** Past this no strategy ends in minutes, and one task of `lanes` is too long to cut off. */
  mostQueens: 20,
} as const;

export const PART_NAMES = ["techniques", "branch", "order"] as const;

export const SET_NAMES = ["easy", "medium", "hard", "diabolical", "hardest"] as const;
export type SetName = (typeof SET_NAMES)[number];

/** The hidden command that a plugin's process is started with. */
export const PLUGIN_HOST = "plugin-host";
