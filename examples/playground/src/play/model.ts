import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { drawPuzzle } from "gridlane/io";
import type { Editor } from "../parts/keys.js";
import type { Message } from "../parts/status.js";
import { begun, changed, type History, redone, undone } from "../state/history.js";
import { follow, Job } from "../state/job.js";
import { go, route } from "../state/route.js";
import { attempt, saved } from "../state/saved.js";
import { language, say } from "../words/say.js";
import { techniqueName } from "../words/techniques.js";
import { type Game, games, isBegun, makeRoom, store } from "./games.js";
import { kindOf } from "./kinds.js";
import { cellOf, fromCode, linkTo, NO_PUZZLE, type Playable, toPuzzle } from "./puzzle.js";
import { blankSheet, enter, isSolved, mend, type Sheet, takeStep, toggleMark } from "./sheet.js";

/** What the next puzzle is to be: see `kinds.ts`. */
export const choice = saved<string>("level", "medium", "localStorage");
/** A game is known by its puzzle's code, so a link or Back finds it as it was left. */
const code = signal(games.peek().at(0)?.code ?? "");
export const cursor = signal(40);
export const isPencil = signal(false);
/** Shown until the next move. */
export const notice = signal<Message | undefined>(undefined);
/** The step of the explanation that is on show in place of the game. */
export const stepIndex = signal<number | undefined>(undefined);
/** The sheet for which a hint was asked. */
const hintedSheet = signal<Sheet | undefined>(undefined);

export const hasPuzzle = computed(() => code.value !== "");
export const puzzle = computed(() => fromCode(code.value) ?? NO_PUZZLE);
const untouched = computed((): Game => ({ code: code.value, time: 0, history: begun(blankSheet(puzzle.value)) }));
export const game = computed(() => games.value.find((one) => one.code === code.value) ?? untouched.value);
const present = computed(() => game.value.history.present);
export const isWon = computed(() => isSolved(puzzle.value, present.value));
export const isExplaining = computed(() => stepIndex.value !== undefined);

export const making = new Job("makePuzzle", ({ start, ...made }) => {
  open(made.code, made);
  if (made.technique && start && !isBegun(game.value)) {
    play(() => start);
    const task = say("Your turn: {name}.", { name: techniqueName(made.technique) });
    notice.value = ["plain", task, say("The easier steps are done. Undo goes back to the start.")];
  }
  if (route.value.tab === "play") go(linkTo(made.code), route.value.detail ? "pushState" : "replaceState");
});
export const rating = follow(
  "ratePuzzle",
  () => hasPuzzle.value && [puzzle.value],
  (rated) => "level" in rated && game.value.time > 0 && store({ ...game.value, level: rated.level }),
);
export const hinting = follow(
  "findHint",
  () => hintedSheet.value === present.value && [puzzle.value, present.value, language.value],
);
export const explaining = follow("explainPuzzle", () => isExplaining.value && [puzzle.value, language.value]);

export const hint = computed(() => hinting.state.value?.answer);
/** A hint may add the marks that it speaks of. Moves are made on this sheet, so what is drawn is what is edited. */
export const sheet = computed(() => hinting.state.value?.sheet ?? present.value);

/** Puts away whatever was said of the last position. */
function moveOn(): void {
  notice.value = hintedSheet.value = stepIndex.value = undefined;
  if (making.state.phase !== "running") making.reset();
}

function open(next: string, about?: Partial<Game>): void {
  batch(() => {
    if (hasPuzzle.value && next !== code.value) moveOn();
    code.value = next;
    store({ ...game.value, ...about, time: Date.now() });
    makeRoom();
  });
}

function edit(change: (history: History<Sheet>) => History<Sheet>): void {
  if (!hasPuzzle.value) return;
  batch(() => {
    store({ ...game.value, history: change(game.value.history), time: Date.now() });
    moveOn();
  });
}

export const play = (move: (puzzle: Playable, sheet: Sheet) => Sheet): void =>
  edit((history) => changed(history, move(puzzle.value, sheet.value)));

function playAtCursor(move: typeof enter, value: number): void {
  if (puzzle.value.grid[cursor.value] === ".") play((puzzle, sheet) => move(puzzle, sheet, cursor.value, value));
}

export function askForHint(): void {
  notice.value = undefined;
  if (hint.value || isWon.value) return;
  moveOn();
  hintedSheet.value = present.value;
}

/** Takes the step that is on show, or puts its mistakes right. */
export function followHint(): void {
  const answer = hint.value;
  if (answer?.status === "step") play((puzzle, sheet) => takeStep(puzzle, sheet, answer.step));
  if (answer?.status === "mistakes") play((puzzle, sheet) => mend(puzzle, sheet, answer.cells.map(cellOf)));
}

export const editor: Editor = {
  write: (value, { isShifted }) => playAtCursor(value && isPencil.value !== isShifted ? toggleMark : enter, value),
  erase: () => playAtCursor(enter, 0),
  undo: () => edit(undone),
  redo: () => edit(redone),
  shortcuts: { H: askForHint, T: followHint },
};

export function showStep(index: number | undefined): void {
  batch(() => {
    moveOn();
    stepIndex.value = index;
  });
}

export function newGame(day?: string): void {
  moveOn();
  making.start(kindOf(choice.value), day);
}

/** The player's own date, as 2026-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A link that is cut short may end in a cage that cannot hold its sum. */
function canBeDrawn(link: string): boolean {
  const linked = fromCode(link);
  return linked !== undefined && attempt(() => drawPuzzle(toPuzzle(linked))) !== undefined;
}

/** The address always names the puzzle on the board. */
function arrive(link: string): void {
  const isPuzzle = canBeDrawn(link);
  if (isPuzzle) {
    making.reset();
    open(link.replaceAll(".", "0"));
  }
  if (hasPuzzle.value) go(linkTo(code.value), "replaceState");
  else newGame(today());
  if (link && !isPuzzle) notice.value = ["bad", say("That link holds no puzzle."), say("It may have been cut short.")];
}

effect(() => {
  const { tab, detail } = route.value;
  if (tab === "play") untracked(() => arrive(detail));
});
