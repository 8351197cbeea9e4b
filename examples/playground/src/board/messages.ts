// What the Any board tab says.
import { computed } from "@preact/signals";
import { type Message, unfinished } from "../parts/status.js";
import { withoutFlags } from "../words/advice.js";
import { counted, say, translated, whole } from "../words/say.js";
import type { Clashes } from "./clashes.js";
import { findingsOf } from "./diagnosis.js";
import * as model from "./model.js";
import { MOST_COUNTED } from "./puzzle.js";

const MOST_CLASHES_TOLD = 3;

function clashMessage({ messages }: Clashes): Message {
  const told = messages.slice(0, MOST_CLASHES_TOLD).join("; ");
  return ["bad", say("Clash."), messages.length > MOST_CLASHES_TOLD ? `${told}… ${say("All are in red.")}` : told];
}

function severalMessage(count: number | undefined): Message {
  const isCounting = model.solving.state.phase === "running";
  const several = count
    ? say(count < MOST_COUNTED ? "It has {count} solutions." : "It has at least {count} solutions.", {
        count: whole(count),
      })
    : say(isCounting ? "It has several solutions (counting…)." : "It has several solutions.");
  const marks = model.narrowing.state.value ? ` ${say("Each small digit is in one or more.")}` : "";
  return (
    unfinished(model.narrowing.state, "Finding the true candidates…") ?? ["warn", say("Not unique."), several + marks]
  );
}

export const findings = computed(() => {
  const diagnosis = model.diagnosing.state.value;
  return diagnosis && findingsOf(diagnosis, model.puzzle.value);
});

export function verdict(): Message {
  const { value } = model.solving.state;
  if (!value) return unfinished(model.solving.state, "Solving…") ?? ["plain", say("Solving…")];
  const { result, count, clashes } = value;
  if (clashes) return clashMessage(clashes);
  if (result.status === "invalid") return ["warn", say("A rule may be missing:"), `${withoutFlags(result.error)}.`];
  if (findings.value) return findings.value.message;
  const diagnosing = unfinished(
    model.diagnosing.state,
    result.status === "unsolvable" ? "No solution. Looking for the cause…" : "Diagnosing…",
  );
  if (diagnosing) return diagnosing;
  if (result.status === "multiple") return severalMessage(count);
  if (result.status !== "unique")
    return ["bad", say("No solution."), say("The givens do not clash, but no grid fits them.")];
  return ["good", say("One solution."), say("Proved with {guesses}.", { guesses: counted(result.guesses, "guess") })];
}

export function readingMessage(): Message | undefined {
  const { error } = model.reading.state;
  const { draft, others } = model.page.value;
  if (error) return ["bad", say("Not read, so the board is unchanged:"), withoutFlags(translated(error))];
  if (draft) return unfinished(model.reading.state, "Reading…");
  if (!others) return undefined;
  return ["warn", say("This text holds {count} puzzles.", { count: others + 1 }), say("The board has the first.")];
}
