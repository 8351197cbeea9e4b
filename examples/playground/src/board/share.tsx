import { useSignal } from "@preact/signals";
import { toClipboard } from "../parts/clipboard.js";
import { Button } from "../parts/controls.js";
import { useShownWhen } from "../parts/scroll.js";
import { Status, unfinished } from "../parts/status.js";
import { say } from "../words/say.js";
import { linking } from "./model.js";

/** The link is made in a worker, and a browser lets only a click write to the clipboard. So copying is a second click. */
export function Share() {
  const { value: link, phase } = linking.state;
  const copied = useSignal<{ link: string; isDone: boolean } | undefined>(undefined);
  const box = useShownWhen<HTMLDivElement>(phase === "done" || phase === "failed");
  const copy = async (text: string) => (copied.value = { link: text, isDone: await toClipboard(text) });
  const outcome = copied.value?.link === link ? copied.value?.isDone : undefined;
  const headline = say(outcome === undefined ? "The link is ready." : outcome ? "Link copied." : "Could not copy.");
  return (
    <div ref={box}>
      <Status
        message={link ? [outcome === false ? "warn" : "good", headline] : unfinished(linking.state, "Writing…")}
        jobs={[linking]}
      >
        {link && (
          <>
            <a href={link} target="_blank" rel="noreferrer">
              {say("Open in SudokuPad")}
            </a>
            <Button onClick={() => copy(link)}>{say("Copy link")}</Button>
          </>
        )}
      </Status>
    </div>
  );
}
