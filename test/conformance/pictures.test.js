// Every public variant puzzle is drawn as well-formed SVG, with its solution and all of its numbers.
import { drawPuzzle } from "gridlane/io";
import { expect, test } from "vitest";
import { elementsOf, textsOf } from "../draw/support.js";
import { dataLines } from "../support/data.js";

test.each(["examples", "killers-tarek", "jigsaws", "renbans", "thermos"])("%s", (file) => {
  const records = dataLines(`variants/${file}.jsonl`).map((line) => JSON.parse(line));
  expect(records.length).toBeGreaterThan(0);
  for (const { name, puzzle, solution } of records) {
    const svg = drawPuzzle(puzzle, { entries: solution, title: name });
    expect(svg, name).not.toMatch(/NaN|undefined|Infinity/);
    const digits = elementsOf(svg).filter((element) => element["font-size"] === "62");
    expect(digits, name).toHaveLength((solution ?? puzzle.grid).replaceAll(".", "").length);
    const numbers = textsOf(svg, "text").map((text) => Number(/\d+/.exec(text)));
    const clues = puzzle.rules.flatMap(({ type, sum, count }) => (type === "xv" ? [] : (sum ?? count ?? [])));
    expect(numbers, name).toEqual(expect.arrayContaining(clues));
  }
});
