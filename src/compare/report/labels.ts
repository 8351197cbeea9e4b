// Short names for composed strategies, whose spellings are long and mostly alike.
import { PART_NAMES } from "../limits.js";
import type { Report } from "./report.js";

export interface Labels {
  of(name: string): string;
  /** The parts that the labels leave out, such as `order ascending`. */
  shared: string[];
}

const SPELLING = /^[\w+-]+\/[\w-]+\/[\w:-]+$/;

/** Drops the parts that all the spellings share, and tells techniques by how they differ from the reference's. */
export function labelsOf({ strategies, against }: Report): Labels {
  const names = strategies.map(({ name }) => name);
  const spelt = names.filter((name) => SPELLING.test(name)).map((name) => name.split("/"));
  const asGiven = { of: (name: string) => name, shared: [] };
  if (spelt.length < 2) return asGiven;
  const isShared = PART_NAMES.map((_, part) => spelt.every((parts) => parts[part] === spelt[0][part]));
  const of = (name: string): string => {
    if (!SPELLING.test(name)) return name;
    const [techniques, ...rest] = name.split("/");
    const parts = [SPELLING.test(against) ? changeIn(techniques, against.split("/")[0]) : techniques, ...rest];
    return parts.filter((_, part) => !isShared[part]).join("/");
  };
  if (new Set(names.map(of)).size < names.length) return asGiven;
  return { of, shared: PART_NAMES.flatMap((name, part) => (isShared[part] ? `${name} ${spelt[0][part]}` : [])) };
}

function changeIn(techniques: string, usual: string): string {
  if (techniques.startsWith(`${usual}+`)) return `with ${techniques.slice(usual.length + 1)}`;
  const list = usual.split("+");
  const dropped = list.find((name) => list.filter((other) => other !== name).join("+") === techniques);
  return dropped ? `without ${dropped}` : techniques;
}
