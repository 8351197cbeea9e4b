// The playground as a visitor meets it: built, then served as plain files from a folder below the host's root.
// The helpers that take a page work with both Playwright's and Puppeteer's.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch, serve } from "../support/browser.js";
import { digits, line, oracleSolutions } from "../support/oracle.js";

export const PATIENCE = { timeout: 60_000, interval: 30 };

/** Call it in a `describe`. It returns a function that opens the playground for a new visitor. */
export function usePlayground(launchBrowser = launch) {
  let folder;
  let browser;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "gridlane-"));
    execFileSync(process.execPath, ["scripts/playground.js", "--no-serve", "--out", join(folder, "somewhere")]);
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  // The policy lets the page load nothing from another host, and run no inline script or style.
  return async function open(hash, { wasm = true, ...options } = {}) {
    const policy = `default-src 'self'; script-src 'self' ${wasm ? "'wasm-unsafe-eval'" : ""}; worker-src 'self' blob:`;
    const files = { "/elsewhere.html": "<title>Elsewhere</title>" };
    // A new port is a new origin, with nothing in its storage.
    const server = await serve(folder, { files, headers: () => ({ "content-security-policy": policy }) });
    // Playwright opens a second tab only in a context that was made by hand.
    const context = await browser.newContext?.(options);
    const page = await (context ?? browser).newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => /error|warn/.test(message.type()) && complaints.push(message.text()));
    onTestFinished(async () => {
      await (context ?? page).close();
      server.close();
      if (wasm) expect(complaints).toEqual([]);
    });
    await page.goto(`${server.url}somewhere/${hash}`);
    return page;
  };
}

/** The same address, in another tab of the same visitor. */
export async function secondTab(page) {
  const tab = await (page.context?.() ?? page.browser()).newPage();
  await tab.goto(page.url());
  return tab;
}

export const resize = (page, size) => (page.setViewportSize ? page.setViewportSize(size) : page.setViewport(size));

/** Whether the first status is wholly on the screen. */
export const isStatusInSight = (page) =>
  page.$eval(".status[data-tone]", (status) => {
    const { top, bottom } = status.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

export const solutionOf = (puzzle) => line(oracleSolutions(digits(puzzle), 1)[0]);

export const textOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((element) => element.textContent).join("\n"));

export const says = (page, words, selector = "[role=status]") =>
  expect.poll(() => textOf(page, selector), PATIENCE).toMatch(words);

/** What a screen reader says of each cell, after its place. */
export const cellWords = (page) =>
  page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]));

export const wrongCells = (page) =>
  page.$$eval("[role=gridcell]", (cells) => cells.flatMap((cell, i) => (cell.ariaInvalid ? i : [])));

/** The large digits of the picture, as a line. They are placed by where they really are on the screen. */
export const drawn = (page, kinds = "g.ink, g.entry") =>
  page.evaluate((selector) => {
    const grid = document.querySelector("[role=grid]");
    const [size, { left, top, width }] = [grid.children.length, grid.getBoundingClientRect()];
    const cells = Array(size * size).fill(".");
    for (const text of document.querySelectorAll(`.picture :is(${selector}) > text`)) {
      const box = text.getBoundingClientRect();
      const [column, row] = [box.x + box.width / 2 - left, box.y + box.height / 2 - top].map((at) =>
        Math.floor((at * size) / width),
      );
      cells[row * size + column] = text.textContent;
    }
    return cells.join("");
  }, kinds);

export const givens = (page) => drawn(page, "g.ink");

async function clickPath(page, path) {
  await (await page.waitForSelector(`xpath${page.getByRole ? "=" : "/"}${path}`)).click();
}

export const clickCell = (page, cell) => clickPath(page, `(//*[@role="gridcell"])[${cell + 1}]`);

/** Clicks a button, a link or a label by its name. */
export const click = (page, name) =>
  clickPath(page, `//*[self::button or self::a or self::label or self::summary][.="${name}" or @aria-label="${name}"]`);

/** Presses keys in turn. One may be a chord, such as `Control+z`. */
export async function press(page, ...chords) {
  for (const keys of chords.map((chord) => chord.split("+"))) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  }
}

/** A key as a layout or a system reports it, where the test's own keyboard cannot. */
export const report = (page, init) =>
  page.evaluate((fields) => {
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...fields, bubbles: true, cancelable: true }));
  }, init);

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}
