// The named techniques, on positions from the regression library of Bernhard Hobiger's HoDoKu.
import { expect, test } from "vitest";
import { solve, steps } from "../../dist/index.js";
import { dataLines } from "../support/data.js";

const POSITIONS = dataLines("techniques/positions.jsonl").map((line) => JSON.parse(line));
const TWO_LINKS = ["skyscraper", "two-string-kite", "turbot-fish"];
const spell = ({ cell: [row, column], value }) => `r${row + 1}c${column + 1}-${value}`;

test.each([...new Set(POSITIONS.map(({ technique }) => technique))])("%s makes every known removal", (name) => {
  for (const { puzzle, entries, marks, removes } of POSITIONS.filter(({ technique }) => technique === name)) {
    const techniques = name === "turbot-fish" ? TWO_LINKS : [name];
    const lists = marks.split(" ").map((values) => [...values].map(Number));
    const removed = steps(puzzle, { entries, marks: lists, techniques }).steps.flatMap((step) => step.removed);
    expect(removed.map(spell), entries).toEqual(expect.arrayContaining(removes.map(spell)));
    const { solution } = solve(puzzle);
    expect(removed.filter(({ cell: [row, column], value }) => solution[row * 9 + column] === `${value}`)).toEqual([]);
  }
});
