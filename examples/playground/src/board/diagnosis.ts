// What `diagnose` found, in words and as cells to colour.
import type { Cell, Diagnosis, Position, Rule } from "gridlane";
import type { Message } from "../parts/status.js";
import { cellName } from "../puzzles.js";
import { counted, listed, say, translated } from "../words/say.js";
import type { Editable } from "./puzzle.js";

export interface Findings {
  message: Message;
  /** The givens that clash, and the cells of any rule that could alone be at fault. */
  wrong: number[];
  /** The other cells that the message speaks of. */
  noted: number[];
}

const MOST_NAMED = 8;

/** A rule's cells, which the readers spell as `r1c1`. */
export function cellsOf(rule: Rule): string[] {
  const { cells = [], circle = [] } = rule as { cells?: Cell[]; circle?: Cell[] };
  return [...new Set([...circle, ...cells].map(String))];
}

function ruleName(rule: Rule): string {
  const [cell] = cellsOf(rule);
  const kind = translated(rule.type);
  const type = "sum" in rule && rule.sum !== undefined ? `${rule.sum} ${kind}` : kind;
  return cell ? say("the {type} at {cell}", { type, cell }) : type;
}

function some(names: string[], type?: "disjunction"): string {
  if (names.length <= MOST_NAMED) return listed(names, type);
  return listed(
    [...names.slice(0, MOST_NAMED - 1), say("{count} more", { count: names.length - MOST_NAMED + 1 })],
    type,
  );
}

export function findingsOf(diagnosis: Diagnosis, { grid, symbols, rules = [] }: Editable): Findings | undefined {
  const givens = [...grid];
  const size = Math.sqrt(givens.length);
  const cells = [...givens.keys()];

  /** Some givens and some rules: their names, and the cells of each. */
  function partsOf(positions: Position[], numbers: number[]) {
    const clues = positions.map(([row, column]) => row * size + column);
    const inRules = new Set(numbers.flatMap((number) => cellsOf(rules[number])));
    const names = [
      ...numbers.map((number) => ruleName(rules[number])),
      ...clues.map((cell) => say("the {type} at {cell}", { type: givens[cell], cell: cellName(cell, size) })),
    ];
    return { names, clues, covered: cells.filter((cell) => inRules.has(cellName(cell, size))) };
  }

  if (diagnosis.status === "unsolvable") {
    const { names, clues, covered } = partsOf(diagnosis.cells, diagnosis.rules);
    const cause =
      names.length > 0
        ? say("These cannot all hold: {names}.", { names: some(names) })
        : say("No grid fits these regions.");
    const { names: suspects, covered: suspected } = partsOf([], diagnosis.suspectRules);
    const changes = diagnosis.repairs.map(({ cell: [row, column], value }) =>
      say("{digit} in {cell}", { digit: [...symbols][value - 1], cell: cellName(row * size + column, size) }),
    );
    const sentences = [
      suspects.length > 0 && say("It has a solution without {names}.", { names: some(suspects, "disjunction") }),
      changes.length > 0 && say("It has just one with {names}.", { names: some(changes, "disjunction") }),
      cause,
    ];
    return {
      message: ["bad", say("No solution."), sentences.filter(Boolean).join(" ")],
      wrong: [...clues, ...suspected],
      noted: covered,
    };
  }
  if (diagnosis.status === "unique") {
    const { names, clues, covered } = partsOf(diagnosis.spareClues, diagnosis.spareRules);
    const spare =
      names.length > 0
        ? say("Any one of these could go: {names}.", { names: some(names) })
        : say("Every given and rule is needed.");
    return { message: ["good", say("One solution."), spare], wrong: [], noted: [...clues, ...covered] };
  }
  if (diagnosis.status !== "multiple") return undefined;
  const [first, second] = diagnosis.solutions.map((solution) => [...solution]);
  const noted = cells.filter((cell) => first[cell] !== second[cell]);
  const open = diagnosis.candidates.filter((values) => values.length > 1).length;
  const words = say("Two solutions differ in {names}. Not yet fixed: {cells}.", {
    names: some(noted.map((cell) => cellName(cell, size))),
    cells: counted(open, "cell"),
  });
  return { message: ["warn", say("Not unique."), words], wrong: [], noted };
}
