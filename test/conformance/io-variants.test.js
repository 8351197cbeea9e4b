// Links and killers as setters pass them around, through the built command.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { solve } from "../../dist/index.js";
import { parsePuzzles, toLink } from "../../dist/io.js";
import { gridlane } from "../support/cli.js";
import { dataLines, dataPath } from "../support/data.js";

const records = (name) => dataLines(`variants/${name}`).map((line) => JSON.parse(line));

function results(args, input) {
  const { stdout } = gridlane(["solve", "--format", "jsonl", ...args], { input });
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("every link, on a line of its own or in its record", () => {
  const links = records("links.jsonl");
  // The file also has links that were beyond an earlier reader, and says nothing of their solutions.
  const expected = links.map(({ status = "unique", solution }) => ({ status, ...(solution && { solution }) }));
  expect(results([], links.map(({ link }) => link).join("\n"))).toMatchObject(expected);
  expect(results([dataPath("variants/links.jsonl")])).toMatchObject(expected);
});

const linesOf = (path) => dataLines(path).map((line) => JSON.parse(line));
const withoutUnread = ({ unread, ...parts }) => parts;

test.each(linesOf("published/links.jsonl"))(
  "$name is solved, and written and read back",
  ({ name, link, solution }) => {
    const [{ puzzle }] = parsePuzzles(link, { ignoreUnread: true });
    const result = solve(parsePuzzles(link)[0].puzzle);
    // One link came with a solution that breaks its own rules, and the file repeats that.
    const isSound = solve({ ...puzzle, grid: solution }).status === "unique";
    expect(isSound).toBe(name !== "Executive Function");
    expect(result).toMatchObject(isSound ? { status: "unique", solution } : { code: "variant" });
    const [again] = parsePuzzles(toLink(puzzle));
    expect(withoutUnread(again.puzzle)).toEqual(puzzle);
    // A link has a solution only if the puzzle has just one.
    expect(again.puzzle.unread).toEqual({ what: [], solution: isSound ? solution : solve(puzzle).solution });
  },
);

test.each(linesOf("more-rules/puzzles.jsonl"))("$name goes through a link", ({ puzzle, solution }) => {
  expect(solve(parsePuzzles(toLink(puzzle))[0].puzzle)).toMatchObject({ status: "unique", solution });
});

test.each(readdirSync(dataPath("variants/killer-files")).filter((name) => name.endsWith(".txt")))("%s", (name) => {
  const [solution] = dataLines(`variants/killer-files/${name}.expected`);
  expect(results([dataPath(`variants/killer-files/${name}`)])).toMatchObject([{ status: "unique", solution }]);
});

test.each(readdirSync(dataPath("variants")).filter((name) => /^(?!links).*\.jsonl$/.test(name)))(
  "%s is read whole",
  (name) => {
    const entries = parsePuzzles(dataLines(`variants/${name}`).join("\n"));
    const parts = ({ puzzle }) => [puzzle?.grid ?? puzzle, puzzle?.regions, puzzle?.rules ?? []];
    expect(entries.map(parts)).toEqual(records(name).map(parts));
  },
);
