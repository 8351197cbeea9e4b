// The named techniques, on positions from the regression library of Bernhard Hobiger's HoDoKu, and on seeded puzzles.
import { expect, test } from "vitest";
import { explain, generateMany, solve, steps } from "../../dist/index.js";
import { dataLines } from "../support/data.js";
import { seeded } from "../support/random.js";
import { DEFINITIONS } from "../techniques/definitions.js";
import { checkOpenSteps, PATTERNS, Player } from "../techniques/support.js";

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

const seededPuzzles = (count, seed) => generateMany(count, { seed }).map(({ puzzle }) => puzzle);

test("no pattern gives a false step on a player's board, and each gives some step", () => {
  const random = seeded(24);
  const seen = new Set();
  for (const puzzle of seededPuzzles(2000, "open steps")) {
    for (const { technique } of checkOpenSteps(puzzle, random)) seen.add(technique);
  }
  expect(PATTERNS.filter((name) => !seen.has(name))).toEqual([]);
});

test('"player" solves every puzzle by sound steps', () => {
  for (const puzzle of seededPuzzles(1000, "player")) {
    const player = new Player(puzzle);
    for (const step of explain(puzzle, { techniques: "player" }).steps) player.take(step);
    expect(player.entries).toEqual(player.solution);
  }
});

test("the searches that take short cuts remove all that their definitions do", () => {
  const basics = PATTERNS.slice(0, PATTERNS.indexOf("remote-pairs"));
  const counts = {};
  for (const puzzle of seededPuzzles(150, "definitions")) {
    const player = new Player(puzzle);
    for (const step of explain(puzzle, { techniques: basics }).steps) player.take(step);
    const { entries, marks } = player;
    for (const [name, removalsIn] of Object.entries(DEFINITIONS)) {
      const found = steps(puzzle, { entries, marks, techniques: name.split("+") }).steps ?? [];
      const removed = found.flatMap((step) => step.removed).map(({ cell: [r, c], value }) => `${r * 9 + c}-${value}`);
      const expected = new Set(removalsIn(marks));
      expect(
        [...expected].filter((one) => !removed.includes(one)),
        `${name} on ${puzzle}`,
      ).toEqual([]);
      counts[name] = (counts[name] ?? 0) + expected.size;
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(20);
});
