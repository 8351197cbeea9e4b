import { effect, type Signal, signal } from "@preact/signals";

/** The start of every key in storage. */
export const PREFIX = "gridlane.1.";

/** Undefined if the action throws. Storage may be forbidden or full: then the page works on, and only forgets. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Calls `reload` when another tab may have changed a key that `isOwn` accepts, perhaps while this one was away.
 * Otherwise this tab would overwrite what the other has saved.
 */
export function onOtherTab(isOwn: (key: string) => boolean, reload: () => void): void {
  addEventListener("storage", ({ key }) => key && isOwn(key) && reload());
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
}

/** A signal that survives a reload: for as long as the browser's tab lives, or in `localStorage` for good. */
export function saved<Value>(
  name: string,
  initial: Value,
  where: "sessionStorage" | "localStorage" = "sessionStorage",
): Signal<Value> {
  const key = PREFIX + name;
  const load = (): Value | undefined => attempt(() => JSON.parse(window[where].getItem(key) ?? "null"));
  const state = signal(load() ?? initial);
  effect(() => {
    const text = JSON.stringify(state.value);
    attempt(() => window[where].setItem(key, text));
  });
  if (where === "localStorage") {
    onOtherTab(
      (changed) => changed === key,
      () => (state.value = load() ?? state.value),
    );
  }
  return state;
}
