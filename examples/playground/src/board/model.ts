import { batch, computed, effect, signal } from "@preact/signals";
import type { Editor } from "../parts/keys.js";
import { begun, changed, type History, redone, undone } from "../state/history.js";
import { follow, Job } from "../state/job.js";
import { go, visited } from "../state/route.js";
import { saved } from "../state/saved.js";
import { say } from "../words/say.js";
import { EXAMPLES } from "./examples.js";
import { type Editable, textOf } from "./puzzle.js";

interface Page {
  puzzle: Editable;
  /** What was pasted, or else the puzzle's own text. */
  text: string;
  /** Set while `text` has not been read onto the board. It is in the history too, so that no typing is ever lost. */
  draft?: "typed" | "pasted" | undefined;
  name?: string | undefined;
  /** How many more puzzles the text holds. */
  others?: number;
}

export const SHOWN = { puzzle: "Puzzle", solution: "Solution", candidates: "True candidates" } as const;

const pageOf = (puzzle: Editable, name?: string): Page => ({ puzzle, text: textOf(puzzle), name });

const lastPage = saved("board", pageOf(EXAMPLES.Killer, "Killer"));
export const history = signal(begun(lastPage.peek()));
export const page = computed(() => history.value.present);
export const puzzle = computed(() => page.value.puzzle);
export const symbols = computed(() => [...puzzle.value.symbols]);
export const shown = saved<keyof typeof SHOWN>("board-shows", "solution");

/** The cursor, and the cells of the run of typing that brought it there. */
const caret = signal({ cell: 0, typed: [] as number[] });
export const cursor = computed(() => Math.min(caret.value.cell, symbols.value.length ** 2 - 1));

effect(() => {
  lastPage.value = page.value;
});

const isOpen = visited("board");
const draft = computed(() => page.value.draft && page.value.text);
export const reading = follow(
  "readBoard",
  () => draft.value !== undefined && /\S/.test(draft.value) && [draft.value],
  (read) => edit((all) => ({ ...all, present: read })),
);
export const solving = follow("solveBoard", () => isOpen.value && [puzzle.value]);
const needsCandidates = computed(
  () => shown.value === "candidates" && solving.state.value?.result.status === "multiple",
);
export const narrowing = follow("findCandidates", () => needsCandidates.value && [puzzle.value]);

/** The puzzle for which a diagnosis was asked. One with no solution gets it unasked. */
const diagnosed = signal<Editable | undefined>(undefined);
const isUnsolvable = computed(() => solving.state.value?.result.status === "unsolvable");
export const diagnosing = follow(
  "diagnoseBoard",
  () => (isUnsolvable.value || diagnosed.value === puzzle.value) && [puzzle.value],
);

export const linking = new Job("makeLink");
effect(() => {
  puzzle.value;
  linking.reset();
});

export function moveTo(cell: number): void {
  caret.value = { cell, typed: [] };
}

function edit(change: (history: History<Page>) => History<Page>): void {
  batch(() => {
    const before = [...puzzle.value.grid];
    history.value = change(history.value);
    const after = [...puzzle.value.grid];
    const altered = after.flatMap((symbol, cell) => (symbol === before[cell] ? [] : cell));
    // The cursor goes back to a digit that is undone, or the next one typed would replace its neighbour.
    if (altered.length === 1) moveTo(altered[0]);
    else moveTo(altered.length === 0 && after.length === before.length ? cursor.value : 0);
  });
}

function show(next: Page): void {
  edit((all) => changed(all, next));
}

export function load(next: Editable, name?: string): void {
  show(pageOf(next, name));
  moveTo(0);
}

export function setText(text: string, draft: Page["draft"]): void {
  const next = { ...page.value, text, draft };
  // A paste that could not be read is still on the clipboard, so it is no step to come back to.
  edit((all) => (all.present.draft === "pasted" ? { ...all, present: next } : changed(all, next)));
}

/** The same puzzle, changed by hand. */
export function alter(change: Partial<Editable>): void {
  const { unread } = puzzle.value;
  // The solution that a link came with is not that of the changed puzzle.
  show(pageOf({ ...puzzle.value, unread: unread?.what.length ? { what: unread.what } : undefined, ...change }));
}

export function solveAnyway(): void {
  show({ ...page.value, puzzle: { ...puzzle.value, unread: undefined } });
}

export function askForDiagnosis(): void {
  diagnosed.value = puzzle.value;
}

/** A paste replaces the puzzle, wherever it lands, unless that is a field with another purpose. */
export function takePastes(): void {
  addEventListener("paste", (event) => {
    if ((event.target as Element).matches("input[type=text], input[type=number]")) return;
    event.preventDefault();
    setText(event.clipboardData?.getData("text") || say("(The clipboard holds no text.)"), "pasted");
    go("#board");
  });
}

function put(cell: number, value: number): void {
  const grid = [...puzzle.value.grid].with(cell, symbols.value[value - 1] ?? ".").join("");
  if (grid !== puzzle.value.grid) alter({ grid });
}

export const editor: Editor = {
  write(value, { isTyped }) {
    const [cell, { typed }] = [cursor.value, caret.value];
    put(cell, value);
    // Typing moves on, so that a puzzle can be copied in row by row.
    if (isTyped) caret.value = { cell: cell + 1, typed: [...typed, cell] };
  },
  erase({ isBackspace }) {
    const typed = isBackspace ? caret.value.typed : [];
    const cell = typed.at(-1) ?? cursor.value;
    put(cell, 0);
    caret.value = { cell, typed: typed.slice(0, -1) };
  },
  undo: () => edit(undone),
  redo: () => edit(redone),
};
