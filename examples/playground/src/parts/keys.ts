// What the keyboard does to a board.

export interface Editor {
  write(value: number, how: { isTyped: boolean; isShifted: boolean }): void;
  erase(how: { isBackspace: boolean }): void;
  undo(): void;
  redo(): void;
  /** What other letters do. */
  shortcuts?: Record<string, () => void>;
}

/** On a layout with no Latin letters, the key's place counts. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");

/**
 * The digit that is printed on the key, whatever Shift or the layout makes of it. With Shift, a number pad's keys are
 * reported as arrows, and Windows hides the Shift as well: only Num Lock then tells that a digit was meant.
 */
function digitOf(event: KeyboardEvent): { digit: string; isShifted: boolean } | undefined {
  const [, place, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  if (!place) return undefined;
  if (place === "Digit" || event.key === digit) return { digit, isShifted: event.shiftKey };
  return event.shiftKey || event.getModifierState("NumLock") ? { digit, isShifted: true } : undefined;
}

function actionOf(event: KeyboardEvent, symbols: readonly string[], editor: Editor): (() => void) | undefined {
  const key = event.key.normalize("NFKC");
  const target = event.target as Element;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letterOf(event) === "Z") return event.shiftKey ? editor.redo : editor.undo;
    return letterOf(event) === "Y" && event.ctrlKey ? editor.redo : undefined;
  }
  if (target.matches("textarea")) return undefined;
  const { digit = key, isShifted = event.shiftKey } = digitOf(event) ?? {};
  const symbol = [key, key.toUpperCase(), key.toLowerCase()].find((one) => symbols.includes(one)) ?? digit;
  const value = symbols.indexOf(symbol) + 1;
  const isBlank = digit === "0" || key === "." || (key === " " && target.matches("[role=gridcell]"));
  if (value || isBlank) return () => editor.write(value, { isTyped: true, isShifted });
  if (key === "Backspace" || key === "Delete") return () => editor.erase({ isBackspace: key === "Backspace" });
  return target.matches("select") ? undefined : editor.shortcuts?.[letterOf(event)];
}

/** Gives the editor its keys, wherever the focus is. Returns the function that ends this. */
export function takeKeys(symbols: readonly string[], editor: Editor): () => void {
  function onKey(event: KeyboardEvent): void {
    const action = actionOf(event, symbols, editor);
    if (!action) return;
    // It sees the key first, so that neither a menu nor the board's arrows act on it too.
    event.preventDefault();
    event.stopPropagation();
    // Whoever types on the board means the next arrow key for it too.
    if ((event.target as Element).matches("select")) focusBoard();
    action();
  }
  addEventListener("keydown", onKey, { capture: true });
  return () => removeEventListener("keydown", onKey, { capture: true });
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>("[role=gridcell][aria-selected=true]")?.focus({ preventScroll: true });
}
