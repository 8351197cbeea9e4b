// Books as they come out of a printer: Chromium makes the PDF, and poppler reads it back page by page.
import { execFileSync } from "node:child_process";
import { generate, generateMany } from "gridlane";
import { drawBook } from "gridlane/io";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { lacksBrowser, lacksFirefox, lacksPoppler, launch, launchFirefox } from "../support/browser.js";

/** In points. */
const SIZES = { a4: [595, 842], letter: [612, 792], "6x9": [432, 648] };
const PUZZLES = generateMany(13, { seed: "book" });

const digitsIn = (text) => (text.match(/\d/g) ?? []).sort().join("");

/** The digits that each page should hold: its number, and the numbers and cells of its grids. */
function expectedPages(perPage) {
  const inPages = (texts, count) =>
    Array.from({ length: Math.ceil(texts.length / count) }, (_, page) => texts.slice(page * count, (page + 1) * count));
  const [puzzles, solutions] = ["puzzle", "solution"].map((key) => PUZZLES.map((made, i) => `${i + 1}${made[key]}`));
  return [...inPages(puzzles, perPage), ...inPages(solutions, 12)].map((grids, i) => digitsIn(`${i + 1}${grids}`));
}

/** Each page's size, and its words with their boxes. */
function pagesOf(pdf) {
  const xml = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8" });
  const numbersOf = (tag) => [...tag.matchAll(/"([\d.-]+)"/g)].map(([, value]) => Number(value));
  return [...xml.matchAll(/<page (.*?)>(.*?)<\/page>/gs)].map(([, size, body]) => {
    const words = [...body.matchAll(/<word (.*?)>(.*?)</g)].map(([, box, text]) => ({ text, box: numbersOf(box) }));
    return { size: numbersOf(size), words, text: words.map(({ text }) => text).join(" ") };
  });
}

describe.skipIf(lacksBrowser("books") || lacksPoppler("books"))("a printed book", () => {
  let browser;
  let tab;
  beforeAll(async () => {
    browser = await launch();
    tab = await browser.newPage();
  });
  afterAll(() => browser?.close());

  async function print(html, options = { preferCSSPageSize: true }) {
    await tab.setContent(html);
    return pagesOf(await tab.pdf(options));
  }

  /** The page's number stands alone at its foot, and nothing is where a printer cannot reach. */
  function expectMargins({ size: [width, height], words }, index) {
    const lowest = Math.max(...words.map(({ box }) => box[1]));
    expect(words.filter(({ box }) => box[3] > lowest).map(({ text }) => text)).toEqual([`${index + 1}`]);
    expect(height - lowest).toBeLessThan(70);
    const gaps = words.flatMap(({ box: [left, top, right, bottom] }) => [left, top, width - right, height - bottom]);
    expect(Math.min(...gaps)).toBeGreaterThan(30);
  }

  test.each([
    ["a4", [4, 6]],
    ["letter", [2, 6]],
    ["6x9", [1, 6]],
  ])("on %s, every grid is whole on its own page", async (paper, counts) => {
    for (const perPage of counts) {
      const pages = await print(drawBook(PUZZLES, { paper, perPage }));
      expect(pages.map(({ text }) => digitsIn(text))).toEqual(expectedPages(perPage));
      for (const [side, length] of pages[0].size.entries()) expect(length).toBeCloseTo(SIZES[paper][side], -0.5);
      pages.forEach(expectMargins);
    }
  });

  test("a book for A4 loses nothing on Letter", async () => {
    const html = drawBook(PUZZLES, { perPage: 6 }).replace("size: A4;", "");
    const pages = await print(html, { format: "Letter" });
    expect(pages.map(({ text }) => digitsIn(text))).toEqual(expectedPages(6));
    pages.forEach(expectMargins);
  });

  test.skipIf(lacksFirefox("books"))("Firefox prints the same pages, at their full size", async () => {
    const firefox = await launchFirefox();
    onTestFinished(() => firefox.close());
    const page = await firefox.newPage();
    await page.setContent(drawBook(PUZZLES, { perPage: 6 }));
    const pages = pagesOf(await page.pdf({ format: "a4" }));
    expect(pages.map(({ text }) => digitsIn(text))).toEqual(expectedPages(6));
    pages.forEach(expectMargins);
  });

  test("long legends, names and titles push nothing off a small page, and solutions are black", async () => {
    const rules = [
      { type: "anti-knight" },
      { type: "thermo", cells: ["r1c1", "r1c2", "r1c3"] },
      { type: "arrow", circle: ["r5c5"], cells: ["r5c6", "r5c7"] },
      { type: "renban", cells: ["r9c1", "r9c2", "r9c3"] },
      { type: "cage", cells: ["r7c7", "r7c8"], sum: 9 },
    ];
    const grid = generate({ seed: 1, rules, minClues: 40 }).puzzle;
    // Each has the rules in another order, so that no two share a legend.
    const variants = rules.map((_, i) => ({
      name: "A very long name ".repeat(9),
      puzzle: { grid, rules: [...rules.slice(i), ...rules.slice(0, i)] },
    }));
    const pages = await print(drawBook(variants, { paper: "6x9", perPage: 6, title: "Long ".repeat(60) }));
    pages.forEach(expectMargins);
    const all = pages.map(({ text }) => text).join(" ");
    expect([all.match(/thermometer/g).length, pages.length]).toEqual([5, await tab.locator(".page").count()]);
    const colours = await tab.$$eval(".page:last-of-type text", (digits) =>
      digits.map((one) => getComputedStyle(one).color),
    );
    expect([colours.length, ...new Set(colours)]).toEqual([5 * 81, "rgb(0, 0, 0)"]);
  });
});
