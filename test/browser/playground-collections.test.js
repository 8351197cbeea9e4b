import { generate, generateMany, rate } from "gridlane";
import { drawBook, drawPuzzle, parsePuzzles } from "gridlane/io";
import { describe, expect, test } from "vitest";
import { lacksBrowser } from "../support/browser.js";
import { gridlane } from "../support/cli.js";
import { EMPTY, GOLDEN_NUGGET, INKALA, NORVIG_UNSOLVABLE, WATANABE } from "../support/puzzles.js";
import { click, download, PATIENCE, says, solutionOf, textOf, usePlayground } from "./playground.js";

/** Drops files on the page. Each is a name, text or bytes, and how often they repeat. */
async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, content, times = 1] of all) {
      const part = new Blob([typeof content === "string" ? content : Uint8Array.from(content)]);
      transfer.items.add(new File(Array(times).fill(part), name));
    }
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

async function results(page, format) {
  await page.getByLabel("Format").first().selectOption(format);
  return download(page, await page.locator(".run .primary").first().textContent());
}

const toneOf = (page) => page.getAttribute(".run .status", "data-tone");

describe.skipIf(lacksBrowser("collections"))("Collections", () => {
  const open = usePlayground();

  test("files dropped together are all solved, trouble is not green, and a new format solves nothing again", async () => {
    const page = await open("#queens");
    const lines = [INKALA, INKALA.replace(".", "8"), INKALA.slice(1)];
    await drop(page, ["問題.txt", lines.join("\n")], ["two.txt", `${NORVIG_UNSOLVABLE}\n${WATANABE}`]);
    await says(page, "Done, with problems. 2 unique, 2 invalid, 1 unsolvable");
    expect(await page.locator(".troubles li").allTextContents()).toEqual([
      expect.stringMatching(/^問題.txt, line 2: 8 appears twice/),
      expect.stringMatching(/^問題.txt, line 3: .*80/),
      "two.txt, line 1: it has no solution",
    ]);
    const figures = await textOf(page, ".figures");
    const text = `${solutionOf(INKALA)}\n- invalid\n- invalid\n- unsolvable\n${solutionOf(WATANABE)}\n`;
    expect((await results(page, "line")).text).toBe(text);
    const records = JSON.parse((await results(page, "json")).text);
    expect(records[4]).toMatchObject({ file: "two.txt", line: 2, puzzle: WATANABE, status: "unique" });
    const pictures = await results(page, "svg");
    expect([pictures.name.endsWith("-solved.svg"), pictures.text.match(/<svg/g).length]).toEqual([true, 6]);
    expect(await textOf(page, ".figures")).toBe(figures);

    await drop(page, ["none.txt", `${NORVIG_UNSOLVABLE}\n${INKALA}`]);
    await says(page, "1 unsolvable, 1 unique");
    expect([await toneOf(page), await page.locator(".run").count()]).toEqual(["warn", 2]);
  });

  test("a JPEG and an empty file are named for what they are, and names stay text", async () => {
    const page = await open("#collections");
    const jpeg = [
      0xff,
      0xd8,
      0xff,
      0xe0,
      0,
      16,
      ...Buffer.from("JFIF\0"),
      ...Array.from({ length: 4000 }, (_, i) => i * 7),
    ];
    await drop(page, ["<img src=x>.jpg", jpeg, 1000], ["empty.txt", ""]);
    await says(page, "Nothing could be done");
    expect((await page.locator(".troubles li").allTextContents()).sort()).toEqual([
      expect.stringMatching(/^<img src=x>.jpg.*image\/jpeg/),
      "empty.txt: it holds no puzzles",
    ]);
    expect([await toneOf(page), await page.locator("main img").count()]).toEqual(["bad", 0]);
  });

  test("a chosen file is rated, and de-duplicated", async () => {
    const page = await open("#collections");
    const puzzles = generateMany(5, { seed: 1 }).map(({ puzzle }) => puzzle);
    const upsideDown = [...puzzles[0]].reverse().join("");
    const file = { name: "some.txt", mimeType: "text/plain", buffer: Buffer.from([...puzzles, upsideDown].join("\n")) };
    await click(page, "Rate");
    await page.setInputFiles("[type=file]", file);
    await says(page, "Done.");
    const rated = [...puzzles, upsideDown].map((puzzle) => `${puzzle} ${rate(puzzle).rating.toFixed(1)}\n`);
    expect(await results(page, "line")).toEqual({ name: "some-rated.txt", text: rated.join("") });

    await click(page, "De-duplicate");
    await page.setInputFiles("[type=file]", file);
    await says(page, "Done. 5 kept, 1 repeated");
    expect((await results(page, "line")).text).toBe(`${puzzles.join("\n")}\n`);
    await click(page, "Try a sample");
    await says(page, "Done. 1,000 kept, 49,000 repeated");
  });

  test("de-duplicating keeps the user's own puzzles and names, of any size and with any rules", async () => {
    const page = await open("#collections");
    const killer = { grid: EMPTY, rules: [{ type: "cage", cells: ["r1c1", "r1c2"], sum: 3 }] };
    const kept = [
      { name: "Monday", puzzle: INKALA },
      { name: "Cages", puzzle: killer },
      { name: "Small", puzzle: "1".padEnd(16, ".") },
    ];
    const copies = [{ name: "Tuesday", puzzle: [...INKALA].reverse().join("") }, kept[1], kept[2]];
    await click(page, "De-duplicate");
    await drop(page, ["week.json", JSON.stringify([...kept, ...copies])]);
    await says(page, "Done. 3 kept, 3 repeated");
    const lines = (await results(page, "line")).text.trim().split("\n");
    expect(lines.flatMap((line) => parsePuzzles(line))).toMatchObject(kept);
    const digitsOf = (svg) => /<g [^>]*bold[^>]*>(.*?)<\/g>/.exec(svg)[1];
    expect(digitsOf((await results(page, "svg")).text)).toBe(digitsOf(drawPuzzle(INKALA)));
  });

  test("every problem can be seen, a run can be repeated, and a reload asks before it loses results", async () => {
    const page = await open("#collections");
    await drop(page, ["bad.txt", `${NORVIG_UNSOLVABLE}\n`, 25]);
    await click(page, "22 more");
    expect(await page.locator(".troubles li:visible").count()).toBe(25);
    expect((await download(page, "Download all 25 problems")).text.split("\n")[24]).toBe(
      "bad.txt, line 25: it has no solution",
    );

    const asked = page.waitForEvent("dialog");
    await page.evaluate(() => void setTimeout(() => location.reload()));
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();

    await click(page, "Run again");
    await says(page, /25 unsolvable.*25 unsolvable/s);
  });

  test("rated lines are the command's, and a grid or a picture says what its number means", async () => {
    const page = await open("#collections");
    const jigsaw = { regions: "AAABABBBCCCDCDDD" };
    const lines = [INKALA, EMPTY, { grid: generate({ seed: 1, ...jigsaw }).puzzle, ...jigsaw }];
    const input = lines.map((puzzle) => JSON.stringify({ puzzle })).join("\n");
    await click(page, "Rate");
    await drop(page, ["mixed.jsonl", input]);
    await says(page, "Done, with problems.");
    expect((await results(page, "line")).text).toBe(gridlane(["rate"], { input }).stdout);
    expect((await results(page, "grid")).text).toMatch(/:1: diabolical, 10.7\n.*:2: multiple/s);
    expect((await results(page, "svg")).text).toContain("<desc>diabolical, 10.7</desc>");
  });

  test("a generated collection is the package's own for that seed", async () => {
    const page = await open("#collections");
    await page.getByLabel("How many").fill("25");
    await page.getByLabel("Level").selectOption("hard");
    await page.getByLabel("Symmetry").selectOption("mirror");
    await page.getByLabel("Seed").fill("club night");
    await page.keyboard.press("Enter");
    await says(page, "Done. 25");
    const made = generateMany(25, { seed: "club night", level: "hard", symmetry: "mirror" });
    expect((await results(page, "line")).text).toBe(made.map(({ puzzle }) => `${puzzle}\n`).join(""));
    expect(JSON.parse((await results(page, "json")).text)).toMatchObject(made);
    expect((await results(page, "grid")).text).toContain(`# seed club night, index 0: hard, ${made[0].rating}`);
  });

  test("an encoding can be chosen, and what was unread ignored, where a problem asks for it", async () => {
    const page = await open("#collections");
    const sjis = [...Buffer.from(`${INKALA} `), 0x96, 0xe2, 0x91, 0xe8];
    await drop(page, ["sjis.txt", sjis], ["fog.json", JSON.stringify({ name: "霧", grid: EMPTY, weather: "fog" })]);
    await says(page, "Nothing could be done");
    expect(await textOf(page, ".troubles")).toMatch(/^(?!.*--).*sjis.txt, line 1: .*encoding.*fog.json.*"weather"/);
    await page.getByLabel("Encoding").selectOption("shift_jis");
    await says(page, "1 unique, 1 invalid");
    await click(page, "Solve anyway");
    await says(page, "1 unique, 1 multiple");
    expect(JSON.parse((await results(page, "json")).text).map(({ name }) => name)).toEqual(["問題", "霧"]);
  });

  test("new killers make a book, and so do a file's sound puzzles", async () => {
    const page = await open("#collections");
    await page.getByLabel("How many").fill("3");
    await page.getByLabel("Kind").selectOption("killer");
    await page.getByLabel("Seed").fill("book");
    await click(page, "Generate");
    await page.getByLabel("Format").selectOption("html");
    await page.getByLabel("Title").fill("Killers");
    await page.getByLabel("Per page").selectOption("2");
    await page.getByLabel("Paper").selectOption("6x9");
    const made = generateMany(3, { seed: "book", variant: "killer" });
    const text = drawBook(made, { title: "Killers", perPage: 2, paper: "6x9" });
    expect(await download(page, "Download")).toEqual({ name: "gridlane-book.html", text });
    const lines = parsePuzzles((await results(page, "line")).text);
    expect(lines.map(({ puzzle }) => puzzle.rules)).toEqual(made.map(({ rules }) => rules));

    await drop(page, ["week.txt", `${EMPTY} Sunday\n${INKALA} Monday`]);
    await says(page, "Done, with problems.");
    expect((await results(page, "html")).text).toBe(
      drawBook([{ name: "Monday", puzzle: INKALA }], { paper: "letter" }),
    );
  });

  test("a long file leaves the page usable, and keeps its name and its results when cancelled", async () => {
    const page = await open("#collections");
    await drop(page, ["long.txt", `${GOLDEN_NUGGET}\n`.repeat(10_000), 500]);
    await page.waitForFunction(() => document.querySelector("progress").value > 0);
    await click(page, "Queens");
    await says(page, "Solution 1 of 92");
    await click(page, "Collections");

    await click(page, "Cancel");
    await says(page, "Cancelled. So far");
    const count = Number((await page.textContent(".figures dd")).replaceAll(",", ""));
    const { name, text } = await results(page, "line");
    expect([await textOf(page, "h3"), name]).toEqual(["Solve long.txt", "long-solved-partial.txt"]);
    expect(text === `${solutionOf(GOLDEN_NUGGET)}\n`.repeat(count)).toBe(true);
    await expect.poll(() => page.workers().filter((one) => one.url().startsWith("blob:")), PATIENCE).toEqual([]);
  });
});
