// The games that this browser keeps. Each has a key of its own, so a move in one tab never overwrites another's game.
import { signal } from "@preact/signals";
import type { Level } from "gridlane";
import type { History } from "../state/history.js";
import { attempt, onOtherTab, PREFIX } from "../state/saved.js";
import { codeOf, fromCode, NO_PUZZLE, type Playable } from "./puzzle.js";
import { hasMarksEverywhere, isSolved, type Sheet } from "./sheet.js";

export interface Game {
  code: string;
  history: History<Sheet>;
  /** When it was last opened or played, in milliseconds. */
  time: number;
  /** Known once it is rated. */
  level?: Level | undefined;
  /** The date, if it is a puzzle of the day. */
  day?: string | undefined;
  /** The technique, if it was made for practice. */
  technique?: string | undefined;
}

const KEY = `${PREFIX}game.`;
/** Version 0.2 kept all its games in one list. */
const LIST_KEY = `${PREFIX}games`;

/** How many solved or untouched games are kept. A game in progress is kept until the player removes it. */
const MOST_IDLE = 20;
/** Undo steps take nearly all the room, so only the latest games keep all of theirs. */
const UNDO = { latestGames: 10, stepsOfOthers: 5 };

/** The latest first. */
export const games = signal<Game[]>([]);
/** False while storage refuses the latest move. */
export const isSaved = signal(true);

export const puzzleOf = ({ code }: Game): Playable => fromCode(code) ?? NO_PUZZLE;

export const isBegun = ({ code, history: { past, present, future } }: Game): boolean =>
  past.length + future.length > 0 ||
  present.digits.some((digit, cell) => digit !== Number(code[cell]) || present.marks[cell].length > 0);

const isInProgress = (game: Game): boolean => isBegun(game) && !isSolved(puzzleOf(game), game.history.present);

export function store(game: Game): void {
  games.value = [game, ...games.value.filter(({ code }) => code !== game.code)].sort((a, b) => b.time - a.time);
  isSaved.value =
    attempt(() => {
      localStorage.setItem(KEY + game.code, JSON.stringify(game));
      return true;
    }) ?? false;
}

export function forget(game: Game): void {
  games.value = games.value.filter(({ code }) => code !== game.code);
  attempt(() => localStorage.removeItem(KEY + game.code));
}

export function makeRoom(): void {
  for (const game of games.value.filter((one) => !isInProgress(one)).slice(MOST_IDLE)) forget(game);
  for (const game of games.value.filter(isBegun).slice(UNDO.latestGames)) {
    const { past, present, future } = game.history;
    const history = { past: past.slice(-UNDO.stepsOfOthers), present, future: future.slice(0, UNDO.stepsOfOthers) };
    if (Math.max(past.length, future.length) > UNDO.stepsOfOthers) store({ ...game, history });
  }
}

const read = <Value>(key: string): Value | undefined => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));

function load(): void {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(KEY)));
  if (!keys) return;
  const stored = keys.flatMap((key) => read<Game>(key) ?? []).sort((a, b) => b.time - a.time);
  // An unchanged game stays the same object, so that a hint on it is not put away.
  games.value = stored.map((game) => games.value.find((old) => JSON.stringify(old) === JSON.stringify(game)) ?? game);
}

type ListedSheet = Pick<Sheet, "digits" | "marks">;

function moveFromList(): void {
  const list = read<{ puzzle: string; day?: string; history: History<ListedSheet> }[]>(LIST_KEY) ?? [];
  const sheetOf = (old: ListedSheet): Sheet => ({
    ...old,
    covered: old.marks.map(() => []),
    isMarked: hasMarksEverywhere(old),
  });
  const now = Date.now();
  for (const [age, { puzzle, day, history }] of list.entries()) {
    const code = codeOf(puzzle);
    if (!code || games.value.some((game) => game.code === code)) continue;
    const [past, future] = [history.past.map(sheetOf), history.future.map(sheetOf)];
    store({ code, day, time: now - age - 1, history: { past, present: sheetOf(history.present), future } });
    if (!isSaved.value) return;
  }
  attempt(() => localStorage.removeItem(LIST_KEY));
}

load();
moveFromList();
onOtherTab((key) => key.startsWith(KEY), load);
