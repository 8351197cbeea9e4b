// The kinds of puzzle that Play makes. The menu spells one as `hard`, `killer:hard` or `practice:x-wing`.
import type { GenerateOptions, Level } from "gridlane";

export type Kind = Pick<GenerateOptions, "level" | "variant" | "technique" | "symmetry">;

/** The techniques that are common enough for a puzzle to be found in a moment. */
export const PRACTISED = new Set([
  ...["pointing", "claiming", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple"],
  ...["x-wing", "swordfish", "finned-x-wing", "finned-swordfish", "skyscraper", "two-string-kite", "empty-rectangle"],
  ...["xy-wing", "xyz-wing", "w-wing", "unique-rectangle", "hidden-rectangle", "simple-colouring", "xy-chain"],
  ...["sue-de-coq", "als-xz"],
]);

export function kindOf(choice: string): Kind {
  const [group, name] = choice.split(":");
  if (group === "practice") return { technique: name };
  if (group === "killer") return { variant: "killer", level: name as Level };
  return { level: group as Level, symmetry: "rotate-180" };
}
