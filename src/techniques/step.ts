// A step as users get it.
import type { Position } from "../errors.js";
import { positionOf } from "../sudoku/shape.js";
import { bitOf, valuesOf } from "./model/bits.js";
import type { Facts, IndexedFacts, Roles } from "./model/facts.js";
import type { Geometry } from "./model/geometry.js";
import type { Candidate, State } from "./model/state.js";
import type { Deduction } from "./model/technique.js";
import { en } from "./phrases/en/index.js";
import { type Phrases, Wording } from "./phrases/wording.js";

/** A value, from 1, in a cell. */
export interface Mark {
  cell: Position;
  value: number;
}

/** A link of a chain. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  from: Mark;
  to: Mark;
  strong: boolean;
}

export interface Step {
  technique: string;
  /** What players call the technique, in the language of `text`. */
  name: string;
  rating: number;
  /** A placed value also leaves the candidates of its peers. Those are not listed in `removed`. */
  placed: Mark[];
  removed: Mark[];
  /** The candidates that the reasoning rests on. */
  pattern: Mark[];
  /** The cells of each unit that `text` speaks of. */
  units: Position[][];
  /** Empty unless the step is a chain. */
  links: Link[];
  /** The plain data that `text` is made from. */
  facts: Facts;
  text: string;
  /** Only in a nested chain: the inner proofs that it cites. They hold under its assumption, and are not to be played. */
  lemmas?: Step[];
}

/** A step as the command prints it, with its lemmas indented below. */
export function stepLines({ technique, name, rating, text, lemmas = [] }: Step, phrases: Phrases = en): string[] {
  const line = new Wording(phrases).phrase("step-line", { text, technique, name, rating: rating.toFixed(1) });
  return [line, ...lemmas.flatMap((lemma) => stepLines(lemma, phrases)).map((inner) => `    ${inner}`)];
}

export const numberedLines = (steps: readonly Step[], phrases: Phrases): string[] =>
  steps.map((step, index) => `${index + 1}. ${stepLines(step, phrases).join("\n")}`);

/** `state` is any state of the puzzle: it gives only the shape and the symbols. */
export function stepOf(deduction: Deduction, state: State, phrases: Phrases = en): Step {
  const { technique, rating, effects, pattern, units = [], areas = [], links = [], lemmas } = deduction;
  const { geometry, notation } = state;
  const position = (cell: number) => positionOf(cell, geometry.size);
  const mark = ([cell, value]: Candidate): Mark => ({ cell: position(cell), value });
  const placed: Candidate[] = [];
  const removed: Candidate[] = [];
  for (let i = 0; i < effects.length; i += 2) {
    if (effects[i] < 0) placed.push([~effects[i], effects[i + 1]]);
    else removed.push(...valuesOf(effects[i + 1]).map((value): Candidate => [effects[i], value]));
  }
  removed.sort((a, b) => a[0] - b[0] || a[1] - b[1]);

  const shaded = [...new Set([...unitsIn(deduction.facts), ...units])].map((unit) => geometry.units[unit]);
  const facts = factsOf(deduction.facts, geometry);
  const say = new Wording(phrases, notation.symbols);
  const name = say.name(technique);
  const reason = deduction.text ?? say.facts(facts, name);
  const removals = removalsOf(removed).map((removal) => say.facts(factsOf(removal, geometry), name));
  return {
    technique,
    name,
    rating,
    placed: placed.map(mark),
    removed: removed.map(mark),
    pattern: pattern.map(mark),
    units: [...shaded, ...areas].map((cells) => Array.from(cells, position)),
    links: links.map(({ from, to, strong }) => ({ from: mark(from), to: mark(to), strong })),
    facts,
    text: say.phrase(removals.length > 0 ? "step-with-removals" : "step", { name, reason, removals }),
    ...(lemmas && { lemmas: lemmas.map((lemma) => stepOf(lemma, state, phrases)) }),
  };
}

function factsOf(
  { phrase, cells = {}, units = {}, values = {}, parts, ...rest }: IndexedFacts,
  geometry: Geometry,
): Facts {
  return {
    phrase,
    cells: mapRoles(cells, (cell) => positionOf(cell, geometry.size)),
    units: mapRoles(units, (unit) => ({ ...geometry.unitKinds[unit] })),
    values,
    ...rest,
    ...(parts && { parts: mapRoles(parts, (part) => factsOf(part, geometry)) }),
  };
}

const mapRoles = <From, To>(roles: Roles<From>, convert: (item: From) => To): Roles<To> =>
  Object.fromEntries(Object.entries(roles).map(([role, items]) => [role, items.map(convert)]));

const unitsIn = ({ units = {}, parts = {} }: IndexedFacts): number[] => [
  ...Object.values(units).flat(),
  ...Object.values(parts).flat().flatMap(unitsIn),
];

/** Cells that lose the same values are named together: "3 and 7 from r1c2", "7 from r1c5 and r1c6". */
function removalsOf(removed: readonly Candidate[]): IndexedFacts[] {
  const valuesByCell = new Map<number, number>();
  for (const [cell, value] of removed) valuesByCell.set(cell, (valuesByCell.get(cell) ?? 0) | bitOf(value));
  const cellsByValues = new Map<number, number[]>();
  for (const [cell, values] of valuesByCell) cellsByValues.set(values, [...(cellsByValues.get(values) ?? []), cell]);
  return Array.from(cellsByValues, ([values, cells]) => ({
    phrase: "removal",
    cells: { cells },
    values: { values: valuesOf(values) },
  }));
}
