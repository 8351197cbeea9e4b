// What the Play tab says.
import type { Result, Step } from "gridlane";
import { type Message, unfinished } from "../parts/status.js";
import { cellName, LEVELS } from "../puzzles.js";
import { counted, dayName, listed, say } from "../words/say.js";
import { techniqueName } from "../words/techniques.js";
import { type Game, isSaved, puzzleOf } from "./games.js";
import { explaining, game, hint, hinting, isWon, making, notice, puzzle, rating, sheet, stepIndex } from "./model.js";
import { cellOf } from "./puzzle.js";
import { brokenCages, clashes, holderOf, isSolved, totalOf } from "./sheet.js";

const named = (step: Step): string =>
  say("{name} ({rating}).", { name: techniqueName(step.technique), rating: step.rating.toFixed(1) });

/** Some sentences begin with the name of their technique, which the headline already gives. */
function reasoning({ name, text }: Step): string {
  const label = [`【${name}】`, `${name}: `].find((start) => text.startsWith(start)) ?? "";
  // A cell's name, such as r1c1, stays in lower case.
  return text.slice(label.length).replace(/^[a-z](?!\d)/, (first) => first.toUpperCase());
}

function notAPuzzle(result: Result): Message {
  const cause = say(result.status === "multiple" ? "It has more than one solution." : "It has no solution.");
  return ["bad", say("Not a proper puzzle."), result.status === "invalid" ? result.error : cause];
}

/** The cells hold wrong entries, or else they all lack a mark. */
function mistakesMessage(wrong: number[]): Message {
  const cells = listed(wrong.map((cell) => cellName(cell, 9)));
  const kind = sheet.value.digits[wrong[0]]
    ? say("Wrong digit in {cells}.", { cells })
    : say("The right digit is missing from the marks in {cells}.", { cells });
  return ["bad", say("{mistakes}.", { mistakes: counted(wrong.length, "mistake") }), kind];
}

function hintMessage(): Message | undefined {
  const answer = hint.value;
  if (!answer) return unfinished(hinting.state, "Looking for a hint…");
  switch (answer.status) {
    case "step":
      return ["plain", named(answer.step), reasoning(answer.step)];
    case "mistakes":
      return mistakesMessage(answer.cells.map(cellOf));
    case "stuck":
      return ["warn", say("No hint."), say("The next step is beyond the techniques that gridlane knows.")];
    case "complete":
      return undefined;
    default:
      return notAPuzzle(answer);
  }
}

function stepMessage(index: number): Message {
  const { value } = explaining.state;
  if (!value) return unfinished(explaining.state, "Working it out…") as Message;
  const { pages, isPartial } = value;
  const isStuck = isPartial && index >= pages.length - 1;
  const end = isStuck ? say("The next step is beyond the techniques that gridlane knows.") : "";
  if (pages.length === 0) return ["warn", say("No steps."), end];
  const { step } = pages[index];
  const place = say("Step {number} of {count}.", { number: index + 1, count: pages.length });
  return ["plain", `${place} ${named(step)}`, `${reasoning(step)} ${end}`];
}

function clashMessage(): Message | undefined {
  const { digits } = sheet.value;
  const [cell] = clashes(puzzle.value, sheet.value);
  if (cell !== undefined) {
    const other = cellName(holderOf(puzzle.value, digits, cell, digits[cell]), 9);
    const places = { cell: cellName(cell, 9), digit: digits[cell], other };
    return ["bad", say("Clash."), say("{cell} repeats the {digit} in {other}.", places)];
  }
  const [cage] = brokenCages(puzzle.value, sheet.value);
  if (!cage) return undefined;
  const sums = { cell: cellName(cage.cells[0], 9), total: totalOf(cage, sheet.value), sum: cage.sum };
  return ["bad", say("Wrong sum."), say("The cage at {cell} adds up to {total}, not {sum}.", sums)];
}

function gameMessage(): Message | undefined {
  const { value } = rating.state;
  if (value && !("rating" in value)) return notAPuzzle(value);
  if (isWon.value) return ["good", say("Solved!"), say("Every row, column and box is right.")];
  return clashMessage();
}

/** Undefined while there is nothing to say but how far the game has come. */
export function news(): Message | undefined {
  if (notice.value) return notice.value;
  if (stepIndex.value !== undefined) return stepMessage(stepIndex.value);
  return unfinished(making.state, "Making a puzzle…") ?? hintMessage() ?? gameMessage();
}

export function progressOf(game: Game): string {
  const { present } = game.history;
  if (isSolved(puzzleOf(game), present)) return say("Solved!");
  return say("{cells} to go.", { cells: counted(present.digits.filter((digit) => !digit).length, "cell") });
}

export function routine(game: Game): Message {
  if (isSaved.value) return ["plain", progressOf(game), say("Pick a cell, then a digit.")];
  return ["warn", progressOf(game), say("The game is not being saved: this browser's storage is full or turned off.")];
}

export function titleOf(game: Game): string {
  if (game.technique) return say("Practice: {name}", { name: techniqueName(game.technique) });
  const level = say(game.level ? LEVELS[game.level] : "Sudoku");
  const name = puzzleOf(game).cages.length > 0 ? say("{level} killer", { level }) : level;
  return game.day ? say("{name} puzzle of {day}", { name, day: dayName(new Date(`${game.day}T12:00`)) }) : name;
}

export function ratingWords(): string {
  const { value, error } = rating.state;
  if (!value || !("rating" in value)) return say(value || error ? "Not rated" : "Rating…");
  const figure = value.rating.toFixed(1);
  if (value.atLeast) return say("Rated at least {figure}", { figure });
  // The scale may know the technique of a practice puzzle only as a chain, which would mislead.
  if (game.value.technique) return say("Rated {figure}", { figure });
  return say("Rated {figure} · Hardest step: {name}", { figure, name: techniqueName(value.technique) });
}
