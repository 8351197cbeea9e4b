import { signal } from "@preact/signals";
import { follow, Job } from "../state/job.js";
import { visited } from "../state/route.js";
import { saved } from "../state/saved.js";
import type { Course, Parts } from "./jobs.js";

export const COURSES = {
  everyday: "200 everyday sudoku",
  hard: "200 very hard sudoku",
  queens: "Counting 12 queens",
} as const;

export const RIVALS = {
  lanes: "gridlane (SIMD)",
  scalar: "Plain WebAssembly",
  baseline: "Plain TypeScript",
} as const;

/** How many of the visitor's strategies race at once: the new one, and the last few. */
const MOST_OWN = 3;

export const course = saved<Course>("course", "hard");
export const parts = saved<Parts>("parts", {
  techniques: ["hidden-single", "naked-single"],
  branch: "fewest",
  order: "ascending",
});
export const showsAll = signal(false);
/** The race on the chart. The form is only for the next one. */
export const entered = signal({ course: course.peek(), own: [] as Parts[] });

const isOpen = visited("race");
export const choices = follow("listParts", () => isOpen.value && []);
export const racing = new Job("race");

/** Strategies from parts do not count queens. */
export const entrantsOf = ({ course, own }: typeof entered.value): (Parts | keyof typeof RIVALS)[] => [
  ...(course === "queens" ? [] : own),
  ...(Object.keys(RIVALS) as (keyof typeof RIVALS)[]),
];

export function setParts(change: Partial<Parts>): void {
  parts.value = { ...parts.value, ...change };
}

export function start(): void {
  const earlier = entered.value.own.filter((other) => JSON.stringify(other) !== JSON.stringify(parts.value));
  entered.value = { course: course.value, own: [parts.value, ...earlier].slice(0, MOST_OWN) };
  racing.start(course.value, entrantsOf(entered.value));
}
