// Files as people really saved them, through the built command, by name and on standard input.
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parsePuzzles, readPuzzles } from "../../dist/io.js";
import { gridlane } from "../support/cli.js";
import { dataLines, dataPath } from "../support/data.js";
import { solves } from "../support/oracle.js";

const WAYS = {
  "by name": (path, flags) => gridlane(["solve", path, ...flags]),
  "on standard input": (path, flags) => gridlane(["solve", ...flags], { input: readFileSync(path) }),
};

function records(way, name, ...flags) {
  const { stdout, stderr } = WAYS[way](dataPath(name), ["--format", "jsonl", "--quiet", ...flags]);
  expect(stderr).toBe("");
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

describe.each(Object.keys(WAYS))("%s", (way) => {
  test.each(readdirSync(dataPath("formats")).filter((name) => !name.endsWith(".expected")))("formats/%s", (name) => {
    const puzzles = records(way, `formats/${name}`).map(({ puzzle }) => puzzle);
    expect(puzzles).toEqual(dataLines(`formats/${name}.expected`));
  });

  test.each(readdirSync(dataPath("sizes")))("sizes/%s", (name) => {
    const size = Number.parseInt(name, 10);
    const box = { 4: [2, 2], 6: [2, 3], 12: [3, 4], 16: [4, 4], 25: [5, 5], 36: [6, 6] }[size];
    const symbols = size === 25 ? "ABCDEFGHIJKLMNOPQRSTUVWXY" : "123456789ABCDEFG";
    const isNumbers = name.includes("numbers");
    const values = (text) =>
      isNumbers
        ? text
            .trim()
            .split(/\s+/)
            .map((cell) => Number(cell) || 0)
        : [...text].map((cell) => symbols.indexOf(cell) + 1);
    const lines = dataLines(`sizes/${name}`);
    const expected = (isNumbers ? [lines.join(" ")] : lines).map((line) => values(line.trim()));

    const results = records(way, `sizes/${name}`, "--first");
    expect(results.map(({ puzzle }) => values(puzzle))).toEqual(expected);
    expect(results.filter(({ solution }, i) => !solves(values(solution), expected[i], box))).toEqual([]);
  });
});

test.each(readdirSync(dataPath("sets")))("sets/%s is read line for line", (name) => {
  const expected = dataLines(`sets/${name}`).map((line) => /^[.\d]+/.exec(line)[0].replaceAll("0", "."));
  expect(parsePuzzles(readFileSync(dataPath(`sets/${name}`))).map(({ puzzle }) => puzzle)).toEqual(expected);
});

const pathsIn = (folder) =>
  readdirSync(dataPath(folder))
    .filter((name) => !/\.expected$|^README/.test(name))
    .map((name) => `${folder}/${name}`);

/** As the same text may be saved. Each takes its bytes. */
const SAVINGS = {
  CRLF: (bytes) => Buffer.from(bytes.toString("latin1").replace(/\r?\n/g, "\r\n"), "latin1"),
  "CR, with no last ending": (bytes) =>
    Buffer.from(
      bytes
        .toString("latin1")
        .replace(/\r?\n$/, "")
        .replace(/\r?\n/g, "\r"),
      "latin1",
    ),
  "UTF-8 with a mark": (bytes) => Buffer.from(`\ufeff${textOf(bytes)}`),
  "UTF-16": (bytes) => Buffer.from(`\ufeff${textOf(bytes)}`, "utf16le"),
};
const textOf = (bytes) => new TextDecoder().decode(bytes);
const isText = (path) => [readFileSync(dataPath(path))].every((bytes) => isUtf8(bytes) && !bytes.includes(0));

test.each(["formats", "faults", "misreads"].flatMap(pathsIn).filter(isText))(
  "%s reads the same however it is saved",
  (filename) => {
    const bytes = readFileSync(dataPath(filename));
    const expected = parsePuzzles(bytes, { filename });
    for (const [name, save] of Object.entries(SAVINGS))
      expect(parsePuzzles(save(bytes), { filename }), name).toEqual(expected);
    for (const separator of filename.endsWith(".csv") ? ";\t" : []) {
      const text = textOf(bytes).replaceAll(",", separator);
      expect(parsePuzzles(text, { filename }).map(({ puzzle }) => puzzle)).toEqual(
        expected.map(({ puzzle }) => puzzle),
      );
    }
  },
);

/** Any one key of an expected file may be met. */
describe.each(Object.keys(WAYS))("%s", (way) => {
  test.each(["faults", "misreads"].flatMap(pathsIn))("%s", (name) => {
    const { puzzles, names, solutions, statuses, refused } = JSON.parse(
      readFileSync(dataPath(`${name}.expected`), "utf8"),
    );
    const { status, stdout, stderr } = WAYS[way](dataPath(name), ["--format", "jsonl"]);
    const results = stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    const all = (key) => results.map((result) => result[key]);
    if (statuses) expect(all("status")).toEqual(statuses);
    else if (status !== 0 || !(puzzles ?? solutions)) {
      expect([status, refused, all("solution").filter(Boolean)]).toEqual([2, expect.any(String), []]);
      expect(stderr.replaceAll(dataPath(name), "")).toMatch(new RegExp(refused, "i"));
    } else if (solutions) expect(results).toMatchObject(solutions.map((solution) => ({ status: "unique", solution })));
    else expect([all("puzzle"), names && all("name")]).toEqual([puzzles, names]);
  });
});

test("JSON past the limit on what is held is refused", async () => {
  function* source() {
    for (yield '{"puzzles": [\n'; ; ) yield `/*${"x".repeat(1e6)}*/ 1,\n`;
  }
  expect((await readPuzzles(source(), { format: "json" }).next()).value.error).toMatch(
    /this JSON is past the limit of 256 MiB/,
  );
});
