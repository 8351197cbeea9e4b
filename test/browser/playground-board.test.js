import { diagnose, generate, solve, trueCandidates } from "gridlane";
import { parsePuzzles } from "gridlane/io";
import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { lacksBrowser } from "../support/browser.js";
import { EMPTY, GOLDEN_NUGGET, INKALA, NORVIG_MULTIPLE, NORVIG_UNSOLVABLE, WATANABE } from "../support/puzzles.js";
import {
  cellWords,
  click,
  clickCell,
  download,
  drawn,
  givens,
  PATIENCE,
  press,
  says,
  solutionOf,
  textOf,
  usePlayground,
  wrongCells,
} from "./playground.js";

const shows = (page, grid) => expect.poll(() => drawn(page), PATIENCE).toBe(grid);

async function paste(page, text, into = "textarea") {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.press(into, "ControlOrMeta+v");
}

describe.skipIf(lacksBrowser("solving any board"))("Any board", () => {
  const openAt = usePlayground();
  async function open() {
    const page = await openAt("#board", { permissions: ["clipboard-read", "clipboard-write"] });
    await says(page, "One solution");
    return page;
  }

  test("a second paste replaces the first, and one that cannot be read says why", async () => {
    const page = await open();
    for (const puzzle of [INKALA, WATANABE]) {
      await paste(page, `${puzzle}\n`);
      await shows(page, solutionOf(puzzle));
      expect([await givens(page), await page.inputValue("textarea")]).toEqual([puzzle, `${puzzle}\n`]);
    }
    // As a phone's keyboard pastes.
    await page.keyboard.insertText(NORVIG_UNSOLVABLE);
    await says(page, "No solution");
    expect(await drawn(page)).toBe(NORVIG_UNSOLVABLE);

    await paste(page, "hello", "[aria-selected=true]");
    await says(page, "Not read, so the board is unchanged: there is no puzzle");
    await paste(page, INKALA.slice(1));
    await says(page, /Not read.*80/);
    await paste(page, `${GOLDEN_NUGGET}\n${INKALA}`);
    await says(page, "This text holds 2 puzzles");
    await shows(page, solutionOf(GOLDEN_NUGGET));
    await press(page, "Control+z");
    expect([await givens(page), await page.inputValue("textarea")]).toEqual([NORVIG_UNSOLVABLE, NORVIG_UNSOLVABLE]);
  });

  test("a paste that cannot go on the board says so in view, and the tab lives on", async () => {
    const page = await open();
    await page.setViewportSize({ width: 360, height: 500 });
    await paste(page, "123456789".repeat(80).padEnd(729, "."), "[aria-selected=true]");
    await says(page, "Not read, so the board is unchanged: r9c9 has no pencil marks");
    const bottom = () => page.$eval("[data-tone=bad]", (status) => status.getBoundingClientRect().bottom);
    await expect.poll(bottom, PATIENCE).toBeLessThan(501);
    await page.reload();
    await says(page, "One solution");
  });

  test("a puzzle is typed in row by row, and Backspace and Ctrl+Z take back only what was typed", async () => {
    const page = await open();
    await page.getByLabel("Start from").selectOption("Empty 9×9");
    await clickCell(page, 0);
    await page.keyboard.type(WATANABE);
    await shows(page, solutionOf(WATANABE));

    await clickCell(page, 0);
    await press(page, "6");
    await says(page, "6 appears twice in row 1");
    expect([await drawn(page), await wrongCells(page)]).toEqual([`6${WATANABE.slice(1)}`, [0, 1, 72]]);
    await press(page, "Backspace", "Backspace");
    expect(await givens(page)).toBe(WATANABE);
    await press(page, "ArrowRight", "4", "Control+z");
    expect([await givens(page), await page.inputValue("textarea")]).toEqual([WATANABE, WATANABE]);
    await clickCell(page, 0);
    await press(page, "4", "Control+z", "3");
    expect(await givens(page)).toBe(`3${WATANABE.slice(1)}`);
    await click(page, "Erase");
    expect(await givens(page)).toBe(WATANABE);

    await says(page, "One solution");
    await click(page, "Play this puzzle");
    await says(page, "cells to go");
    expect(await drawn(page)).toBe(WATANABE);
    await paste(page, INKALA, "[aria-selected=true]");
    await shows(page, solutionOf(INKALA));
  });

  test("after a choice from the menu, digits go to the new board's first cell, and a click decides what is erased", async () => {
    const page = await open();
    await clickCell(page, 40);
    await page.getByLabel("Start from").focus();
    await page.getByLabel("Start from").selectOption("Empty 9×9");
    await press(page, "1", "2", "3", "ArrowLeft", "ArrowLeft", "4");
    expect(await givens(page)).toBe("143".padEnd(81, "."));
    await clickCell(page, 2);
    await click(page, "Erase");
    expect(await givens(page)).toBe("14".padEnd(81, "."));
  });

  test("Ctrl+Z in the text box takes back one key, and Undo finds text that a new board replaced", async () => {
    const page = await open();
    await page.fill("textarea", "");
    await page.keyboard.type("53..7.");
    await press(page, "Control+z");
    expect(await page.inputValue("textarea")).toBe("53..7");
    await page.getByLabel("Start from").selectOption("Jigsaw");
    await click(page, "Undo");
    expect(await page.inputValue("textarea")).toBe("53..7");
  });

  test("every clash is shown, boxes can stand tall, and no message names a flag", async () => {
    const page = await open();
    // r1c9 clashes with r1c1 in its row, and with r9c9 in its column. The 2s clash apart from them.
    const grid = [...EMPTY].map((_, cell) => ({ 0: 1, 8: 1, 80: 1, 30: 2, 40: 2, 50: 3 })[cell] ?? ".").join("");
    await paste(page, grid);
    await says(page, /1 appears twice in row 1.*2 appears twice.*1 appears twice in column 9/);
    expect(await wrongCells(page)).toEqual([0, 8, 30, 40, 80]);

    const { puzzle, solution } = generate({ seed: 1, box: [3, 2], size: 6 });
    await paste(page, solution);
    await says(page, "Clash.");
    await paste(page, puzzle);
    await says(page, "6×6", "main header");
    await click(page, "Tall boxes");
    await says(page, "One solution");
    expect(await drawn(page)).toBe(solution);

    for (const text of ["1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1\n1 2", "ABC".padEnd(256, ".")]) {
      await paste(page, text);
      await says(page, "Not read");
      expect(await textOf(page, "[role=status]")).not.toContain("--");
    }
  });

  test("the true candidates are those of the package", async () => {
    const page = await open();
    await paste(page, NORVIG_MULTIPLE);
    await says(page, "It has at least 1,000 solutions");
    await click(page, "True candidates");
    await says(page, "Each small digit");
    const unfilled = trueCandidates(NORVIG_MULTIPLE).filter((_, cell) => NORVIG_MULTIPLE[cell] === ".");
    expect(await textOf(page, ".picture g.muted")).toBe(unfilled.flat().join(""));
    expect((await cellWords(page))[0]).toBe(`candidates ${unfilled[0].join(" ")}`);
  });

  test("every example is solved, and boards keep their own symbols", async () => {
    const page = await open();
    for (const name of (await page.locator("option").allTextContents()).slice(1)) {
      await page.getByLabel("Start from").selectOption(name);
      await says(page, name.startsWith("Empty") ? "Not unique" : "One solution");
      // The text in the box is the same puzzle.
      const [{ puzzle }] = parsePuzzles(await page.inputValue("textarea"));
      expect(await drawn(page)).toBe(solve(puzzle).solution);
    }
    const hexadecimal = "0123".padEnd(256, ".");
    await paste(page, hexadecimal);
    await says(page, "4 givens", "main header");
    await clickCell(page, 4);
    await press(page, "f");
    await shows(page, solve("0123F".padEnd(256, ".")).solution);
    await paste(page, ".".repeat(625));
    await says(page, "over 16×16 is too large");
  });

  test("a killer string and an f-puzzles link show their cages, lines and dots, and names stay text", async () => {
    const page = await open();
    // Each row is one cage.
    await paste(page, "j<<<<<<<<".repeat(9));
    await says(page, "9 rules", "main header");
    expect(await textOf(page, ".picture text.ink")).toBe(Array(9).fill("45").join("\n"));
    expect((await cellWords(page))[0]).toContain("cage 45");

    const title = "<img src=x onerror=alert(1)>";
    const payload = {
      title,
      ruleset: "Something more.",
      size: 4,
      grid: Array(4).fill(Array(4).fill({})),
      thermometer: [{ lines: [["R1C1", "R1C2", "R1C3", "R1C4"]] }, { lines: [["R2C1", "R2C2"]] }],
      ratio: [{ cells: ["R2C2", "R2C3"] }],
      difference: [{ cells: ["R3C1", "R2C1"] }],
    };
    await paste(page, `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(payload))}`);
    await says(page, title, "h2");
    await says(page, /A rule may be missing: .*several solutions/);
    expect([await drawn(page), await textOf(page, "[role=status]")]).toEqual([
      ".".repeat(16),
      expect.not.stringContaining("--"),
    ]);
    await click(page, "Solve anyway");
    await expect.poll(() => drawn(page), PATIENCE).toMatch(/^12343421/);
    const count = (selector) => page.locator(selector).count();
    expect([await count("circle.muted"), await count("circle.black"), await count("circle.white")]).toEqual([2, 1, 1]);
    const { text } = await download(page, "Save picture");
    expect([text.includes("&#60;img"), text.includes("<img"), await count("main img")]).toEqual([true, false, 0]);
  });

  test("a diagnosis finds a miscopied given, what could go, and where two solutions differ", async () => {
    const page = await open();
    const noted = () =>
      page.$$eval("[role=gridcell]", (cells) => cells.flatMap((cell, i) => (cell.matches(".noted") ? i : [])));
    const indexesOf = (positions) => positions.map(([row, column]) => row * 9 + column).sort((a, b) => a - b);
    const { puzzle, solution } = generate({ seed: "diagnosis", minClues: 45 });
    const miscopied = [...puzzle]
      .flatMap((given, cell) =>
        given === "." ? [] : [..."123456789"].map((digit) => [...puzzle].with(cell, digit).join("")),
      )
      .find((grid) => solve(grid).status === "unsolvable");
    const cell = [...puzzle].findIndex((given, at) => given !== miscopied[at]);
    await paste(page, miscopied);
    await says(
      page,
      new RegExp(`just one with.* ${puzzle[cell]} in r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}.*cannot all hold`),
    );
    expect(await wrongCells(page)).toEqual(indexesOf(diagnose(miscopied).cells));

    await paste(page, puzzle);
    await shows(page, solution);
    await click(page, "Diagnose");
    await says(page, "Any one of these could go");
    expect(await noted()).toEqual(indexesOf(diagnose(puzzle).spareClues));

    // The 1s and 2s of a 4×4's top left and bottom left can change places.
    await paste(page, "..343412..434321");
    await says(page, "It has 2 solutions");
    await click(page, "Diagnose");
    await says(page, "Two solutions differ in r1c1, r1c2, r3c1 and r3c2.");
    expect(await noted()).toEqual([0, 1, 8, 9]);
  });

  test("a shared link holds the puzzle on the board, and a killer can be played", async () => {
    const page = await open();
    const [{ puzzle }] = parsePuzzles(await page.inputValue("textarea"));
    await click(page, "Share");
    await click(page, "Copy link");
    await says(page, "Link copied.");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect([await page.getAttribute(".status a", "href"), parsePuzzles(link)]).toMatchObject([
      link,
      [{ name: "Killer", puzzle }],
    ]);
    await click(page, "Play this puzzle");
    await says(page, "81 cells to go");
    expect((await cellWords(page))[0]).toBe("empty; cage 17");

    await click(page, "Any board");
    await press(page, "8");
    expect(await page.locator(".status a").count()).toBe(0);
  });

  test("a long search can be cancelled, and the next puzzle is solved", async () => {
    const page = await open();
    // Sums of long, overlapping runs of cells are far beyond the time that this test waits.
    const solution = solve(".".repeat(256), { first: true }).solution;
    const rules = Array.from({ length: 120 }, (_, i) => {
      const cells = Array.from({ length: 12 }, (_, k) => (i * 37 + k * k * 11 + k * i) % 256);
      const sum = cells.reduce((total, cell) => total + Number.parseInt(solution[cell], 17), 0);
      return { type: "sum", cells: cells.map((cell) => [cell >> 4, cell & 15]), sum };
    });
    await paste(page, JSON.stringify({ grid: ".".repeat(256), rules }));
    await says(page, "120 rules", "main header");
    await click(page, "Cancel");
    await says(page, "Cancelled");
    await click(page, "Run again");
    await says(page, "Solving…");
    await paste(page, EMPTY.replace(".", "5"));
    await says(page, "Not unique");
  });
});
