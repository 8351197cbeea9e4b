import { readFileSync } from "node:fs";
import { candidates, explain, generate, generateMany, hint, rate } from "gridlane";
import { describe, expect, test } from "vitest";
import { lacksBrowser, lacksFirefox, launch, launchFirefox } from "../support/browser.js";
import { NORVIG_MULTIPLE } from "../support/puzzles.js";
import {
  cellWords,
  click,
  clickCell,
  drawn,
  givens,
  isStatusInSight,
  PATIENCE,
  press,
  report,
  resize,
  says,
  secondTab,
  solutionOf,
  textOf,
  usePlayground,
  wrongCells,
} from "./playground.js";

/** Three cells are empty: r1c1, r2c1 and r2c2. */
const EASY = ".23456789..6789123789123456214365897365897214897214365531642978642978531978531642";
const HARD = generate({ seed: "playground", level: "hard" }).puzzle;
const PLAYER = { techniques: "player" };
const put = (grid, cell, symbol) => grid.slice(0, cell) + symbol + grid.slice(cell + 1);
const indexOf = ([row, column]) => row * 9 + column;
/** `HARD` at the first step that only removes candidates. */
const STUCK = (() => {
  const { steps } = explain(HARD, PLAYER);
  const singles = steps.slice(
    0,
    steps.findIndex(({ removed }) => removed.length > 0),
  );
  return singles
    .flatMap((step) => step.placed)
    .reduce((grid, { cell, value }) => put(grid, indexOf(cell), value), HARD);
})();

async function choose(page, kind) {
  await says(page, "Skyscraper", "option");
  await (page.select ?? page.selectOption).call(page, "select", kind);
}

describe.each([
  ["Chromium", launch, lacksBrowser],
  ["Firefox", launchFirefox, lacksFirefox],
])("Play in %s", (_, launchBrowser, lacks) => {
  if (lacks("playing")) return test.skip("there is no browser");
  const open = usePlayground(launchBrowser);
  async function play(puzzle) {
    const page = await open(`#play/${puzzle}`);
    await says(page, "Rated", "main header");
    return page;
  }

  test("a first visit gets today's puzzle, a new one has the level asked for, and Back finds the old game", async () => {
    const page = await open("");
    await says(page, /^Medium puzzle of .*Rated/, "main header");
    const seed = new Date().toLocaleDateString("sv");
    const { puzzle } = generate({ seed, level: "medium", symmetry: "rotate-180" });
    expect(await givens(page)).toBe(puzzle);
    const cell = puzzle.indexOf(".");
    await clickCell(page, cell);
    await press(page, "7");

    await page.focus("select");
    await press(page, "ArrowDown");
    await click(page, "New puzzle");
    await says(page, /^Hard/, "main header");
    const hard = rate(await givens(page));
    expect(hard.level).toBe("hard");
    expect(await textOf(page, "main header")).toContain(`Rated ${hard.rating.toFixed(1)}`);

    await page.evaluate(() => history.back());
    await expect.poll(() => drawn(page), PATIENCE).toBe(put(puzzle, cell, "7"));
  });

  test("Backspace, Ctrl+Z and typing never touch a given, and the game can be won", async () => {
    const page = await play(EASY);
    await clickCell(page, 0);
    await press(page, "2");
    expect([await drawn(page, "g.entry"), await wrongCells(page)]).toEqual([`2${".".repeat(80)}`, [0]]);
    await says(page, "r1c1 repeats the 2 in r1c2.");
    await press(page, "Backspace", "Backspace", "ArrowRight", "Backspace", "9");
    expect(await drawn(page)).toBe(EASY);
    await press(page, "Control+z");
    expect(await drawn(page)).toBe(put(EASY, 0, "2"));
    await press(page, "Control+z", "Control+z", "Control+z");
    expect(await drawn(page)).toBe(EASY);
    await press(page, "Control+y");
    expect(await drawn(page)).toBe(put(EASY, 0, "2"));

    await press(page, "Home", "1", "ArrowDown");
    await click(page, "4");
    await press(page, "ArrowRight", "5");
    await says(page, "Solved!");
    expect([await givens(page), await drawn(page)]).toEqual([EASY, solutionOf(EASY)]);
  });

  test("entries, pencil marks and undo survive a reload, and the address restores the puzzle", async () => {
    const page = await play(EASY);
    await clickCell(page, 0);
    await click(page, "Pencil");
    await press(page, "4", "1", "9", "9");
    await click(page, "Pencil");
    await press(page, "ArrowDown", "4");
    await page.reload();
    await says(page, "2 cells to go");
    const words = await cellWords(page);
    expect([words[0], words[1], words[9]]).toEqual(["marks 1", "2, given", "4"]);
    await press(page, "Control+z");
    expect((await cellWords(page))[0]).toBe("marks 1 4");
    expect(await textOf(page, ".picture g.muted")).toBe("14");

    const friend = await open(await page.evaluate(() => location.hash));
    await says(friend, "3 cells to go");
    expect(await drawn(friend)).toBe(EASY);
  });

  test("a hint finds a mistake, or draws a step that can then be taken", async () => {
    const page = await play(EASY);
    await clickCell(page, 0);
    await press(page, "4");
    await click(page, "Hint");
    await says(page, "1 mistake. Wrong digit in r1c1.");
    expect(await wrongCells(page)).toEqual([0]);
    await click(page, "Undo");

    await click(page, "Hint");
    const { step } = hint(EASY, PLAYER);
    await says(page, step.text);
    const [{ cell, value }] = step.placed;
    expect(await drawn(page, "g.placed")).toBe(put(".".repeat(81), cell[0] * 9 + cell[1], value));
    await click(page, "Take this step");
    expect(await drawn(page)).toBe(put(EASY, cell[0] * 9 + cell[1], value));
  });

  test("a hint that removes candidates leaves them out of the marks, so the next hint goes on", async () => {
    const page = await play(STUCK);
    for (const { text } of explain(STUCK, PLAYER).steps.slice(0, 3)) {
      await click(page, "Hint");
      await says(page, text);
      await click(page, "Take this step");
    }
  });

  test("the explanation goes step by step, and leaves the game as it was", async () => {
    const page = await play(HARD);
    const { steps } = explain(HARD, PLAYER);
    await click(page, "Explain it all");
    await says(page, `Step 1 of ${steps.length}.`);
    await click(page, "Next step");
    await says(page, steps[1].text);

    const index = steps.findIndex(({ removed }) => removed.length > 0);
    await page.focus("[aria-label='Go to step']");
    await press(page, "Control+a", ...String(index + 1), "Enter");
    await says(page, steps[index].text);
    expect((await textOf(page, ".picture text.removed")).split("\n")).toEqual(
      steps[index].removed.map(({ value }) => `${value}`),
    );
    await click(page, "Last step");
    expect(await drawn(page, "g.ink, g.entry, g.placed")).toBe(solutionOf(HARD));
    await click(page, "Back to the game");
    expect(await drawn(page)).toBe(HARD);
  });

  test("the marks that a hint draws are those that the player edits", async () => {
    const page = await play(STUCK);
    const [first, second] = explain(STUCK, PLAYER).steps;
    await press(page, "h");
    await says(page, first.text);
    const expected = await cellWords(page);
    for (const { cell, value } of first.removed) {
      await clickCell(page, indexOf(cell));
      await press(page, `Shift+Digit${value}`);
      expected[indexOf(cell)] = expected[indexOf(cell)].replace(` ${value}`, "");
    }
    expect(await cellWords(page)).toEqual(expected);
    await press(page, "h");
    await says(page, second.text);
  });

  test("erasing a digit gives back the marks that it took, and only a mark that was ruled out is a mistake", async () => {
    const page = await play(HARD);
    const cell = HARD.indexOf(".");
    const right = solutionOf(HARD)[cell];
    const wrong = String(candidates(HARD)[cell].find((value) => value !== Number(right)));
    await clickCell(page, cell);
    await press(page, `Shift+Digit${wrong}`, "h");
    await says(page, hint(HARD, PLAYER).step.text);

    await click(page, "Mark all");
    const marked = await cellWords(page);
    expect(marked[cell]).toBe(`marks ${candidates(HARD)[cell].join(" ")}`);
    await press(page, wrong, "h");
    await says(page, `1 mistake. Wrong digit in r1c${cell + 1}.`);
    await press(page, "Backspace");
    expect(await cellWords(page)).toEqual(marked);

    // The same holds if the marks are made while the wrong digit stands.
    await click(page, "Start again");
    await press(page, wrong);
    await click(page, "Mark all");
    await press(page, "Backspace");
    expect(await cellWords(page)).toEqual(marked);

    await press(page, `Shift+Digit${right}`, "h");
    await says(page, `The right digit is missing from the marks in r1c${cell + 1}.`);
    expect(await wrongCells(page)).toEqual([cell]);
    await click(page, "Put it right");
    expect(await cellWords(page)).toEqual(marked);
  });

  test("a game in progress keeps its undo steps through other games and tabs, and is listed", async () => {
    const page = await play(EASY);
    await clickCell(page, 0);
    await press(page, "1");
    await click(page, "Start again");
    for (const { puzzle } of generateMany(25, { seed: "unplayed" })) {
      await page.evaluate(
        (hash) => {
          location.hash = hash;
          return new Promise((resolve) => addEventListener("hashchange", resolve, { once: true })).then(() => {});
        },
        `#play/${puzzle.replaceAll(".", "0")}`,
      );
    }
    const tab = await secondTab(page);
    await click(tab, "Saved games (1)");
    await says(tab, "3 cells to go", ".games a");
    await (await tab.$(".games a")).click();
    await says(tab, "3 cells to go");
    await click(tab, "Undo");
    expect(await drawn(tab)).toBe(put(EASY, 0, "1"));
    await says(page, "2 cells to go", ".games a");
    await tab.close();
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")).length)).toBe(
      21,
    );
  });

  test("the games that version 0.2 saved open with their entries, marks and undo steps", async () => {
    // What that version's own page left in localStorage, after two games.
    const stored = JSON.parse(readFileSync(new URL("fixtures/playground-0.2.json", import.meta.url), "utf8"));
    const [latest] = JSON.parse(stored["gridlane.1.games"]);
    const page = await open("#queens");
    await page.evaluate((all) => {
      for (const [key, value] of Object.entries(all)) localStorage.setItem(key, value);
    }, stored);
    await page.reload();
    await click(page, "Play");
    await says(page, "Hard puzzle of 29 December", "h2");
    const { digits, marks } = latest.history.present;
    expect(await drawn(page)).toBe(digits.join("").replaceAll("0", "."));
    expect(await textOf(page, ".picture g.muted")).toBe(marks.flat().join(""));
    expect(await page.$eval("select", (select) => select.value)).toBe("hard");
    await page.reload();
    await click(page, "Undo");
    expect(await drawn(page)).toBe(latest.puzzle);

    await page.evaluate((hash) => location.assign(hash), `#play/${EASY.replaceAll(".", "0")}`);
    await says(page, "2 cells to go");
    const words = await cellWords(page);
    expect([words[0], words[9]]).toEqual(["marks 1", "4"]);
  });

  test("Shift and a digit is a mark on AZERTY and on a number pad, and neither moves the cursor", async () => {
    const page = await play(HARD);
    const cell = HARD.indexOf(".");
    await clickCell(page, cell);
    await report(page, { code: "Digit1", key: "1", shiftKey: true });
    // A number pad under macOS, Linux and Windows.
    await report(page, { code: "Numpad2", key: "2", shiftKey: true });
    await report(page, { code: "Numpad6", key: "ArrowRight", shiftKey: true });
    await report(page, { code: "Numpad7", key: "Home", modifierNumLock: true });
    expect((await cellWords(page))[cell]).toBe("marks 1 2 6 7");
    await report(page, { code: "Digit3", key: '"' });
    expect((await cellWords(page))[cell]).toBe("3");
  });

  test("on a phone each message is in sight, and a double tap on Hint plays no move", async () => {
    const page = await play(EASY);
    await resize(page, { width: 360, height: 640 });
    const { x, y, width, height } = await (await page.$("button.primary")).evaluate((button) => {
      button.scrollIntoView({ block: "end" });
      return button.getBoundingClientRect().toJSON();
    });
    await page.mouse.click(x + width - 5, y + height / 2);
    await says(page, hint(EASY, PLAYER).step.text);
    await page.mouse.click(x + width - 5, y + height / 2);
    await press(page, "h", "h");
    expect([await drawn(page, "g.entry"), await isStatusInSight(page)]).toEqual([".".repeat(81), true]);

    await page.evaluate(() => scrollTo(0, 0));
    for (let left = 3; left > 0; left--) {
      await press(page, "h");
      await says(page, "Take this step", "button");
      await press(page, "t");
    }
    await says(page, "Solved!");
    expect([await isStatusInSight(page), await page.evaluate(() => scrollY)]).toEqual([true, 0]);
  });

  test("a killer is made, hinted by its cages, and shared by its address", async () => {
    const page = await play(EASY);
    await choose(page, "killer:easy");
    await click(page, "Today's");
    await says(page, /^Easy killer puzzle of .*Rated/, "main header");
    const {
      puzzle: grid,
      rules,
      solution,
    } = generate({ variant: "killer", level: "easy", seed: new Date().toLocaleDateString("sv") });
    const friend = await open(await page.evaluate(() => location.hash));
    await says(friend, /^Easy killer/, "h2");
    expect(await cellWords(friend)).toEqual(await cellWords(page));
    await press(friend, "h");
    await says(friend, hint({ grid, rules }, PLAYER).step.text);

    const cellsOf = ({ cells }) => cells.map((name) => indexOf([name[1] - 1, name[3] - 1]));
    const cage = rules.find((rule) => rule.cells.length === 2 && cellsOf(rule).every((cell) => grid[cell] === "."));
    const [first, second] = cellsOf(cage);
    const wrong = candidates(grid)[second].find((value) => ![solution[first], solution[second]].includes(`${value}`));
    for (const [cell, digit] of [
      [first, solution[first]],
      [second, `${wrong}`],
    ]) {
      await clickCell(friend, cell);
      await press(friend, digit);
    }
    await says(friend, `adds up to ${Number(solution[first]) + wrong}, not ${cage.sum}.`);
    expect(await wrongCells(friend)).toEqual([first, second]);
  });

  test("practice starts where the technique is needed, and the page and its hints speak Japanese", async () => {
    const page = await play(EASY);
    await choose(page, "practice:skyscraper");
    await click(page, "New puzzle");
    await says(page, "Your turn: Skyscraper.");
    const stepOf = async (language) =>
      explain(await givens(page), { ...PLAYER, language }).steps.find(({ technique }) => technique === "skyscraper");
    await press(page, "h");
    await says(page, (await stepOf("en")).text.replace("Skyscraper: in", "In"));

    await click(page, "日本語");
    const { name, text } = await stepOf("ja");
    await says(page, text.replace(`【${name}】`, ""));
    await page.reload();
    await says(page, `練習：${name}`, "h2");
    expect(await page.evaluate(() => document.documentElement.lang)).toBe("ja");
    await click(page, "元に戻す");
    expect(await drawn(page)).toBe(await givens(page));
  });

  test("a copied link says what it opens", async () => {
    const page = await play(EASY);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => sessionStorage.setItem("copied", text);
    });
    await click(page, "Copy link");
    await says(page, "In this browser it opens your game.");
    expect(await page.evaluate(() => sessionStorage.copied)).toMatch(new RegExp(`#play/${EASY.replaceAll(".", "0")}$`));
  });

  test("a link that is cut short, or has no proper puzzle, says so", async () => {
    await says(await open(`#play/${HARD.slice(0, 70)}`), "That link holds no puzzle");
    await says(await open(`#play/${"0".repeat(81)}-17x11`), "That link holds no puzzle");
    await says(await open(`#play/${NORVIG_MULTIPLE}`), "more than one solution");
  });
});
