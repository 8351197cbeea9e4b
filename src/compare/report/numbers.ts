// How a report writes its numbers.
import type { Figure } from "./report.js";

export type Show = (value: number) => string;

export const rough: Show = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }).format;
export const whole: Show = new Intl.NumberFormat("en").format;
export const times: Show = (ratio) => `${rough(ratio)}×`;
export const percent: Show = (share) => `${(100 * share).toFixed(1)}%`;
export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export function duration(ms: number): string {
  const rounded = Number(ms.toPrecision(3));
  if (rounded >= 1000) return `${rough(ms / 1000)} s`;
  return rounded >= 1 ? `${rough(ms)} ms` : `${rough(ms * 1000)} µs`;
}

/** A dash stands for no figure. */
export function shown(figure: Figure | number | null | undefined, show: Show): string {
  if (typeof figure === "number") return show(figure);
  return figure ? `${figure.bound ?? ""}${show(figure.value)}` : "-";
}
