import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { explain, hint, phrases, solve, techniqueNames } from "../../dist/index.js";
import { RULE_TECHNIQUES } from "../../src/techniques/rules/table.ts";
import { gridlane } from "../support/cli.js";

const EASY = ".....7.2....8....7....4.6..6.5...8.1.......3....63.....5.92..74..94.....8....321.";
const CHAINED = ".56..14....4...9..12..6...53.86.4.......18.......7......7.....241......6.3...2.1.";
const [en, ja] = [phrases("en"), phrases("ja")];

/** Japanese names the technique in `step`, and English in the phrases that need it. */
function rolesIn(phrase) {
  const roles = new Set(Array.from(phrase.matchAll(/\{([\w-]+)/g), ([, role]) => role));
  roles.delete("name");
  return [...roles].sort().join();
}

describe("the tables", () => {
  test("have the same phrases, which name the same roles", () => {
    expect(Object.keys(ja).sort()).toEqual(Object.keys(en).sort());
    // Japanese has no plurals, and its step has the technique's name already.
    const differing = Object.keys(en).filter((key) => rolesIn(en[key]) !== rolesIn(ja[key]));
    expect(differing).toEqual(["rows", "columns", "step-line"]);
  });

  test.each(["en", "ja"])("%s names every technique, and passes the checks on a user's table", (language) => {
    const names = techniqueNames(language);
    expect(Object.keys(names).filter((technique) => names[technique] === technique)).toEqual([]);
    expect(phrases(phrases(language))).toEqual(phrases(language));
  });

  test("no two families use one key", () => {
    const families = import.meta.glob("../../src/techniques/phrases/en/!(index).ts", { eager: true });
    const keys = Object.values(families).flatMap((family) => Object.values(family).flatMap(Object.keys));
    expect(keys.sort()).toEqual(Object.keys(en).sort());
  });

  test("Japanese has no English words", () => {
    expect(Object.values(ja).filter((phrase) => /[a-z]{2}/.test(phrase.replace(/\{.*?\}/g, " ")))).toEqual([]);
  });
});

test.each(["scale", "player"])("with %s, the language changes only the words", (techniques) => {
  const inLanguage = (language) => explain(CHAINED, { techniques, language }).steps;
  const bare = (steps) => steps.map(({ text, name, ...rest }) => rest);
  expect(bare(inLanguage("ja"))).toEqual(bare(inLanguage("en")));
  for (const { text, name } of inLanguage("ja")) expect(text).toMatch(new RegExp(`^【${name}】(?!.*[a-z]{2}).*。$`));
});

describe("a user's table", () => {
  const GERMAN = {
    box: "Block {number}",
    cell: "Z{row}S{column}",
    "hidden-single": "In {unit} passt {value} nur in {cell}.",
  };

  test("words what it has, and leaves the rest in English", () => {
    expect(hint(EASY).step.text).toBe("In box 4, 3 fits only in r4c2.");
    expect(hint(EASY, { language: GERMAN }).step).toMatchObject({
      text: "In Block 4 passt 3 nur in Z4S2.",
      name: "Hidden single",
    });
  });

  test.each([
    ["fr", /language must be "en", "ja" or a table of phrases, not "fr"/],
    [["en"], /language must be/],
    [{ "hiden-single": "" }, /unknown phrase "hiden-single"/],
    [{ box: 3 }, /"box" must be a string/],
    [{ box: "Block {nummer}" }, /"box" has no \{nummer\}: it has \{number\}/],
    [{ mistakes: "{cells|und}" }, /joins with "und"/],
  ])("%j is refused", (language, message) => {
    expect(() => hint(EASY, { language })).toThrow(message);
  });

  test("is a file for the command, with or without a byte-order mark", () => {
    const folder = mkdtempSync(join(tmpdir(), "gridlane-phrases-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "de.json"), `\ufeff${JSON.stringify(GERMAN)}`);
    const run = (file) => gridlane(["hint", "--puzzle", EASY, "--language", join(folder, file)]);
    expect(run("de.json").stdout).toBe("In Block 4 passt 3 nur in Z4S2. (hidden-single, 1.2)\n");
    expect(run("fr.json")).toMatchObject({ stdout: "", stderr: expect.stringMatching(/Expected en, ja, or a JSON/) });
  });
});

test("the commands' other sentences follow the language", () => {
  const { solution } = solve(EASY);
  const run = (...args) => gridlane([...args, "--language", "ja", "--quiet"]).stdout;
  const wrong = `${(solution[0] % 9) + 1}${solution.slice(1)}`;
  expect(run("hint", "--puzzle", EASY, "--entries", wrong)).toBe("r1c1に間違いがあります。\n");
  expect(run("explain", "--puzzle", CHAINED, "--techniques", "bug")).toBe(`${CHAINED} 7.1\n${ja.stuck}\n`);
});

test("the page of techniques has each one of a plain board, in order and with its Japanese name", () => {
  const rows = readFileSync("docs/techniques.md", "utf8").matchAll(/^\| `([\w-]+)` \| (.+?) \| [\d(]/gm);
  const listed = Array.from(rows, ([, technique, name]) => [technique, name]);
  const plain = Object.entries(techniqueNames("ja")).slice(0, -RULE_TECHNIQUES.length);
  expect(listed).toEqual(plain);
});

test("a bundle of rate has no phrases, and no technique that is off the scale", async () => {
  const bundleOf = async (name) => {
    const stdin = { contents: `export { ${name} } from "gridlane";`, resolveDir: "." };
    const [{ text }] = (await build({ stdin, bundle: true, format: "esm", charset: "utf8", write: false })).outputFiles;
    return ["x-wing", "sue-de-coq", "fits only in", "ブロック"].filter((words) => text.includes(words));
  };
  expect(await bundleOf("rate")).toEqual(["x-wing"]);
  expect(await bundleOf("hint")).toHaveLength(4);
});
