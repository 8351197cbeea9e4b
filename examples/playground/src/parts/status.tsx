import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { JobState } from "../state/job.js";
import { withoutFlags } from "../words/advice.js";
import { type Phrase, say, translated } from "../words/say.js";
import { Button } from "./controls.js";

/** The tone only colours what the words say. */
export type Message = [tone: "plain" | "good" | "warn" | "bad", headline: string, detail?: string];

/** What to say of a job that has not ended well, or not yet. */
export function unfinished({ phase, error = "" }: JobState, doing: Phrase): Message | undefined {
  if (phase === "running") return ["plain", say(doing)];
  if (phase === "cancelled") return ["warn", say("Cancelled")];
  return phase === "failed" ? ["bad", say("Failed:"), withoutFlags(translated(error))] : undefined;
}

/** A message of more characters than this has the whole width, and may scroll, so the keyboard must reach it. */
const LONG = 40;

interface StatusProps {
  /** With none it takes no room, but stays in the page so that a screen reader hears the next. */
  message: Message | undefined;
  /** While any of these runs there is a button to cancel it, and after that one to run it again. */
  jobs?: { state: JobState; cancel(): void; startAgain?(): void }[];
  /** It stays in sight at the foot of a screen that is too short to reach it. */
  isPinned?: boolean;
  /** Buttons that act on the message. */
  children?: ComponentChildren;
}

export function Status({ message, jobs = [], isPinned, children }: StatusProps) {
  const [tone, headline, detail] = message ?? [];
  const isLong = (detail?.length ?? 0) > LONG;
  const words = useRef<HTMLParagraphElement>(null);
  const running = jobs.filter(({ state }) => state.phase === "running");
  const cancelled = jobs.filter(({ state, startAgain }) => state.phase === "cancelled" && startAgain);
  const pressed = (action: () => void) => () => {
    // The button is about to go, and the focus must not go with it.
    words.current?.focus();
    action();
  };
  const cancel = () => {
    for (const job of running) job.cancel();
  };
  const startAgain = () => {
    for (const job of cancelled) job.startAgain?.();
  };
  return (
    <div class={isPinned && message ? "status pinned" : "status"} data-tone={tone}>
      <p role="status" class={isLong ? "long" : undefined} tabIndex={isLong ? 0 : -1} ref={words}>
        <strong>{headline}</strong> {detail}
      </p>
      {children}
      {running.length > 0 && (
        <span class="late">
          <Button onClick={pressed(cancel)}>{say("Cancel")}</Button>
        </span>
      )}
      {running.length === 0 && cancelled.length > 0 && (
        <Button onClick={pressed(startAgain)}>{say("Run again")}</Button>
      )}
    </div>
  );
}
