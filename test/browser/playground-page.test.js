// The race, the queens, and what holds for every tab.
import axe from "axe-core";
import { queens } from "gridlane";
import { describe, expect, test } from "vitest";
import { lacksBrowser } from "../support/browser.js";
import { INKALA } from "../support/puzzles.js";
import {
  cellWords,
  click,
  clickCell,
  drawn,
  press,
  says,
  solutionOf,
  textOf,
  usePlayground,
  wrongCells,
} from "./playground.js";

const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

/** The row of each column's queen. */
async function queensOf(page) {
  const words = await cellWords(page);
  const size = Math.sqrt(words.length);
  const rows = [];
  for (const [cell, said] of words.entries()) if (said !== "empty") rows[cell % size] = Math.floor(cell / size);
  return rows;
}

/** Brings up each tab with something on it, and calls `look`. */
async function tour(page, look) {
  await says(page, "Rated", "main header");
  await click(page, "Hint");
  await says(page, "Take this step", "button");
  await look();
  await click(page, "Explain it all");
  await says(page, "Step 1");
  await look();
  await click(page, "Any board");
  await page.getByLabel("Start from").selectOption("16×16");
  await page.fill("textarea", "no puzzle");
  await says(page, "Not read");
  await look();
  await click(page, "Collections");
  const buffer = Buffer.from(`${INKALA}\n${INKALA.slice(1)}`);
  await page.setInputFiles("[type=file]", { name: `${"long".repeat(30)}.txt`, mimeType: "text/plain", buffer });
  await says(page, "Done");
  await look();
  await click(page, "Race");
  await says(page, "Swordfish", ".chips");
  await look();
  await click(page, "Queens");
  await says(page, "Solution 1 of 92");
  await look();
}

describe.skipIf(lacksBrowser("the playground"))("the playground", () => {
  const open = usePlayground();

  test("a strategy from parts is raced, in plain words, and the race can be cancelled", async () => {
    const page = await open("#race");
    await click(page, "Pointing");
    await page.getByLabel("Where to guess").selectOption("busiest");
    await click(page, "Start the race");
    await click(page, "Cancel");
    await says(page, "Cancelled");
    await page.getByLabel("Race on").selectOption("everyday");
    await click(page, "Start the race");
    await says(page, "Finished");
    const lanes = await page.locator(".chart li").allTextContents();
    expect(lanes).toEqual(Array(4).fill(expect.stringMatching(/[\d.,]+ puzzles a second.*[\d.,]+ guesses a puzzle/)));
    expect(await textOf(page, ".own")).toMatch(/^\d\. Yours.*plain TypeScript.*Pointing; the busiest cell/);
    const figureIn = (row) => Number(/([\d.,]+) puzzles a second/.exec(row)[1].replaceAll(",", ""));
    const figures = lanes.map(figureIn);
    expect([lanes.map((row) => row[0]).join(""), figures]).toEqual(["1234", figures.toSorted((a, b) => b - a)]);
    const baseline = lanes.find((row) => row.includes(". Plain TypeScript"));
    for (const row of lanes.filter((other) => other !== baseline && !other.includes("No clear difference"))) {
      const [, times, way] = /([\d.]+) times as (fast|slow)/.exec(row);
      // Each of the three numbers is rounded to three digits.
      expect((figureIn(row) / figureIn(baseline)) ** (way === "fast" ? 1 : -1) / times).toBeCloseTo(1, 1);
    }

    await page.getByLabel("Race on").selectOption("queens");
    await click(page, "Start the race");
    await says(page, /^([\d.,]+ milliseconds\n?){3}$/, ".figure");
  });

  test("a race that someone does not finish says so, and ranks them last", async () => {
    const page = await open("#race");
    await says(page, "Swordfish", ".chips");
    for (const technique of ["Hidden single", "Naked single"]) await click(page, technique);
    await page.getByLabel("Where to guess").selectOption("first");
    await click(page, "Start the race");
    await says(page, /ran out of time. Those that finished/);
    expect(await page.locator(".chart li:has-text('Yours')").textContent()).toMatch(/^YoursOut of time/);
    expect(await page.locator(".chart li").first().textContent()).toMatch(/^1\. /);
  });

  test("queens have first, last and go-to, and keep up while Next is held", async () => {
    const page = await open("#queens");
    await page.getByLabel("Board size").fill("11");
    await says(page, "Solution 1 of 2,680");
    const all = [...queens(11)];
    let started = 0;
    page.on("worker", () => started++);
    await page.getByLabel("Next solution").focus();
    for (let repeat = 0; repeat < 250; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await says(page, "Solution 251 of");
    expect(await queensOf(page)).toEqual(all[250]);
    expect(started).toBeLessThan(25);

    await click(page, "Last solution");
    await says(page, "Solution 2,680 of");
    expect(await queensOf(page)).toEqual(all.at(-1));
    for (const [typed, number] of [
      ["1234", 1234],
      ["2000", 2000],
      ["99999", 2680],
      ["-3", 1],
    ]) {
      await page.getByLabel("Go to solution").fill(typed);
      await press(page, "Enter");
      await says(page, `Solution ${number.toLocaleString("en")} of`);
      expect([await queensOf(page), await page.inputValue("[type=number]")]).toEqual([all[number - 1], `${number}`]);
    }
  });

  test("queens are completed around those placed by keyboard", async () => {
    const page = await open("#queens");
    await says(page, "Solution 1 of 92");
    await page.getByRole("link", { name: "Queens" }).focus();
    await press(page, "Tab", "ArrowDown", "Space");
    await says(page, "Solution 1 of 8 with 1 queen placed");
    expect(await queensOf(page)).toEqual([1, 3, 5, 7, 2, 0, 6, 4]);
    await page.$eval("[aria-label='Last solution']", (button) => button.click());
    await says(page, "Solution 8 of 8");
    expect(await queensOf(page)).toEqual([...queens(8, { placed: [[1, 0]] })][7]);
    await press(page, "ArrowDown", "ArrowRight", "Enter");
    await says(page, "Under attack");
    expect(await wrongCells(page)).toEqual([8, 17]);
    await press(page, "Tab");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("First solution");

    await page.getByLabel("Board size").fill("3");
    await says(page, "No solution");
    await page.getByLabel("Board size").fill("24");
    await clickCell(page, 24 * 5 + 7);
    await says(page, "One solution with 1 queen placed");
    const rows = await queensOf(page);
    const lines = [0, 1, -1].map((slope) => new Set(rows.map((row, column) => row + slope * column)).size);
    expect([rows[7], ...lines]).toEqual([5, 24, 24, 24]);
  });

  test("after leaving and coming Back, the fields agree with what is shown", async () => {
    const page = await open("#board");
    await page.getByLabel("Start from").selectOption("Arto Inkala");
    await click(page, "Puzzle");
    await click(page, "Queens");
    await page.getByLabel("Board size").fill("6");
    await says(page, "Solution 1 of 4");
    await click(page, "Next solution");
    await page.goto(new URL("/elsewhere.html", page.url()).href);

    await page.goBack();
    await says(page, "Solution 2 of 4");
    expect([await page.inputValue("[type=range]"), await page.inputValue("[type=number]")]).toEqual(["6", "2"]);
    expect(await queensOf(page)).toEqual([...queens(6)][1]);
    await page.goBack();
    await says(page, "One solution");
    expect([await page.inputValue("select"), await page.inputValue("textarea")]).toEqual(["Arto Inkala", INKALA]);
    expect([await textOf(page, "label:has(:checked)"), await drawn(page)]).toEqual(["Puzzle", INKALA]);
  });

  test.each(["light", "dark"])("axe finds no fault in any tab, in %s colours", async (colorScheme) => {
    const page = await open("", { colorScheme });
    await page.evaluate(axe.source);
    await tour(page, async () => {
      const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
    });
  });

  test("every tab fits a small phone, the paste box is large, and a tap leaves no hover behind", async () => {
    const page = await open("", PHONE);
    await tour(page, async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320));

    await click(page, "Any board");
    const { width, height } = await page.locator("textarea").boundingBox();
    expect([width > 260, height > 90]).toEqual([true, true]);
    const erase = page.getByRole("button", { name: "Erase" });
    const border = () => erase.evaluate((button) => getComputedStyle(button).borderColor);
    const before = await border();
    await erase.tap();
    expect(await border()).toBe(before);

    await click(page, "Queens");
    const square = page.getByRole("gridcell").nth(1);
    await square.tap();
    await says(page, "1 queen placed");
    await square.tap();
    await says(page, "Solution 1 of 92");
    expect(await square.evaluate((cell) => getComputedStyle(cell, "::after").opacity)).toBe("0");
  });

  test("where WebAssembly is forbidden it says so, and still solves", async () => {
    const page = await open("#board", { wasm: false });
    await says(page, "TypeScript fallback", "footer");
    await page.getByLabel("Start from").selectOption("Arto Inkala");
    await says(page, "One solution");
    expect(await drawn(page)).toBe(solutionOf(INKALA));
    await click(page, "Play");
    await says(page, "Rated", "main header");
  });
});
