// The address is `#tab` or `#tab/detail`.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

export const TABS = {
  play: "Play",
  board: "Any board",
  collections: "Collections",
  race: "Race",
  queens: "Queens",
} as const;

export type Tab = keyof typeof TABS;

function current(): { tab: Tab; detail: string } {
  const [name, detail = ""] = location.hash.slice(1).split("/");
  return Object.hasOwn(TABS, name) ? { tab: name as Tab, detail } : { tab: "play", detail: "" };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

export function go(hash: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (hash === location.hash) return;
  history[how](null, "", hash);
  route.value = current();
}

/** True from the first visit to a tab on, so that no work is done for one that is never opened. */
export function visited(tab: Tab): ReadonlySignal<boolean> {
  let hasBeen = false;
  return computed(() => (hasBeen ||= route.value.tab === tab));
}
