// A diagnosis in a sentence or two, and as a picture.
import type { Diagnosis } from "../diagnosis/types.js";
import { type Position, positionName } from "../errors.js";
import type { Board } from "../sudoku/board.js";
import { readEntries } from "../sudoku/player.js";
import { parseBoard } from "../sudoku/read.js";
import { positionOf } from "../sudoku/shape.js";
import type { Puzzle } from "../sudoku/types.js";
import type { Description, Scene, View } from "./view.js";

/** A sentence names this many of a list. The record formats have them all. */
const MOST_NAMED = 8;

type Diagnosed = Exclude<Diagnosis, { status: "stopped" | "invalid" }>;

const isDiagnosed = (answer: Diagnosis): answer is Diagnosed =>
  answer.status !== "stopped" && answer.status !== "invalid";

export const DIAGNOSIS_VIEW: View<Diagnosis> = {
  fields: {
    solution: "text",
    spareRules: "data",
    spareClues: "data",
    solutions: "data",
    candidates: "data",
    clashingRules: "data",
    cells: "data",
    suspectRules: "data",
    repairs: "data",
    guesses: "number",
  },
  // A record's `rules` must be those of its puzzle, so that it reads back.
  renamed: { clashingRules: "rules" },
  line: (answer, _, puzzle) => (isDiagnosed(answer) ? sceneOf(answer, parseBoard(puzzle)).caption : undefined),
  describe(answer: Diagnosis, puzzle: Puzzle): Description {
    if (!isDiagnosed(answer)) return {};
    const scene = sceneOf(answer, parseBoard(puzzle));
    return { puzzle, lines: [scene.caption], scenes: [scene] };
  },
};

function sceneOf(answer: Diagnosed, board: Board): Scene & { caption: string } {
  const { size } = board.shape;
  const symbol = (value: number) => board.notation.symbols[value - 1];
  const { rules = [] } = board;
  const cellsOf = (index: number): Position[] => {
    const { fields } = rules[index];
    return "cells" in fields ? fields.cells.map((cell) => positionOf(cell, size)) : [];
  };
  const rule = (index: number): string =>
    [rules[index].name, ...cellsOf(index).slice(0, 1).map(positionName)].join(" at ");
  const given = ([row, column]: Position): string => {
    const value = board.cells[row * size + column];
    return `the ${value ? symbol(value) : "marks"} at ${positionName([row, column])}`;
  };

  if (answer.status === "unique") {
    const spare = [...answer.spareRules.map(rule), ...answer.spareClues.map(given)];
    const advice =
      spare.length > 0 ? `It stays the only one without ${listed(spare, "or")}.` : "Every rule and given is needed.";
    return { caption: `One solution. ${advice}`, shaded: answer.spareClues, rules: answer.spareRules };
  }
  if (answer.status === "multiple") {
    const [first, second] = answer.solutions.map((solution) => readEntries(solution, board));
    const shaded = [...first.keys()]
      .filter((cell) => first[cell] !== second[cell])
      .map((cell) => positionOf(cell, size));
    const open = answer.candidates.filter((values) => values.length > 1).length;
    const caption = `Several solutions. Two of them differ at ${listed(shaded.map(positionName), "and")}, and ${open} cells in all can take more than one value.`;
    return { caption, shaded, marks: answer.candidates };
  }
  // A long list says less than its length does, and the picture shows them all.
  const few = (names: string[], noun: string) =>
    names.length > MOST_NAMED ? [`${names.length} of the ${noun}`] : names;
  const parts = [...few(answer.rules.map(rule), "rules"), ...few(answer.cells.map(given), "givens")];
  const count = answer.rules.length + answer.cells.length;
  const sentences = [
    parts.length > 0
      ? `No solution: ${listed(parts, "and")} cannot ${["", "both "][count - 1] ?? "all "}hold.`
      : "No solution: no grid has these regions.",
  ];
  if (answer.suspectRules.length > 0)
    sentences.push(`It has a solution without ${listed(answer.suspectRules.map(rule), "or")}.`);
  const changes = answer.repairs.map(({ cell, value }) => `${symbol(value)} for ${given(cell)}`);
  if (changes.length > 0) sentences.push(`It has just one with ${listed(changes, "or")}.`);
  const suspects = answer.suspectRules.length === 1 ? cellsOf(answer.suspectRules[0]) : [];
  return { caption: sentences.join(" "), wrong: [...answer.cells, ...suspects], rules: answer.rules };
}

function listed(items: string[], joiner: "and" | "or"): string {
  const more = items.length - MOST_NAMED;
  const named =
    more > 1 ? [...items.slice(0, MOST_NAMED), `${joiner === "or" ? "any one of " : ""}${more} more`] : items;
  return named.length > 1 ? `${named.slice(0, -1).join(", ")} ${joiner} ${named.at(-1)}` : named[0];
}
