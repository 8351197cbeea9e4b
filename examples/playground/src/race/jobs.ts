import {
  type CompareOptions,
  type ComposeOptions,
  compare,
  compose,
  partNames,
  type Standing,
} from "gridlane/strategies";

/** With only a few runs, one that is interrupted leaves even a large difference unclear. */
const COURSES = {
  everyday: { set: "medium", limit: 200, runs: 9 },
  hard: { set: "hardest", limit: 200, runs: 5 },
  queens: { queens: 12, runs: 9 },
} satisfies Record<string, CompareOptions>;

export type Course = keyof typeof COURSES;

export interface Parts {
  techniques: string[];
  branch: Extract<ComposeOptions["branch"], string>;
  order: Extract<ComposeOptions["order"], string>;
}

export function* listParts() {
  yield partNames();
}

/** `compare` lets the entrants take turns, and checks every answer. */
export async function* race(course: Course, entrants: (string | Parts)[]): AsyncGenerator<Standing[]> {
  const strategies = entrants.map((entrant) => (typeof entrant === "string" ? entrant : compose(entrant)));
  const { strategies: standings } = await compare({
    ...COURSES[course],
    strategies,
    against: "baseline",
    timeLimitMs: 4000,
  });
  yield standings;
}
