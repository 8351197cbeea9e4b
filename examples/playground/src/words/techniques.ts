// The package names its techniques. A worker is asked, so that the page need not load the package's phrases.
import { follow } from "../state/job.js";
import { language, titled } from "./say.js";

const names = follow("nameTechniques", () => [language.value]);

/** In the order in which players learn them. */
export const allTechniques = (): string[] => Object.keys(names.state.value ?? {});

export function techniqueName(technique: string): string {
  const name = names.state.value?.[technique];
  return name ? name[0].toUpperCase() + name.slice(1) : titled(technique);
}
