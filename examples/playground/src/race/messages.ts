// What the Race tab says. A row's bar, figure, place and words all come from one statistic: its median time.
import type { Standing } from "gridlane/strategies";
import { type Message, unfinished } from "../parts/status.js";
import { rough, say } from "../words/say.js";
import { racing } from "./model.js";

const SETBACKS = { "cut-off": "Out of time", skipped: "Skipped", wrong: "Wrong", failed: "Failed" } as const;

/** 0 for one that did not finish. */
export const speedOf = (standing?: Standing): number =>
  standing?.status === "finished" && standing.ms ? 1 / standing.ms : 0;

export function message(): Message {
  const { state } = racing;
  if (!state.value)
    return unfinished(state, "Racing… This takes a few seconds.") ?? ["plain", say("Ready."), say("Start the race.")];
  const setback = state.value.find(({ status }) => status !== "finished" && status !== "cut-off");
  if (setback) return [setback.status === "skipped" ? "warn" : "bad", say("Incomplete."), setback.reason ?? ""];
  const count = state.value.filter(({ status }) => status === "cut-off").length;
  const runs = Math.max(...state.value.map(({ runsMs }) => runsMs.length));
  if (count === 0)
    return [
      "good",
      say("Finished."),
      say("Each ran {runs} times on one thread, and every answer was checked.", { runs }),
    ];
  return [
    "warn",
    say("{count} ran out of time.", { count }),
    say("Those that finished ran {runs} times, with every answer checked.", { runs }),
  ];
}

export function figureOf({ puzzlesPerSecond, ms, status }: Standing): string {
  if (status !== "finished") return say(SETBACKS[status]);
  if (puzzlesPerSecond) return say("{count} puzzles a second", { count: rough(puzzlesPerSecond) });
  return say("{count} milliseconds", { count: rough(ms ?? 0) });
}

/** `compare` says whether a difference is clear. Where either side ran out of time, it knows only a bound. */
function speedWords(standing: Standing, baseline?: Standing): string | undefined {
  const { verdict, speed } = standing.versus ?? {};
  const times = speedOf(standing) / speedOf(baseline);
  if (!speed) return undefined;
  if (times > 0 && times < Infinity) {
    if (verdict !== (times > 1 ? "faster" : "slower")) return say("No clear difference from plain TypeScript");
    const phrase =
      times > 1 ? "{times} times as fast as plain TypeScript" : "{times} times as slow as plain TypeScript";
    return say(phrase, { times: rough(Math.max(times, 1 / times)) });
  }
  if (verdict === "faster" && speed.low)
    return say("At least {times} times as fast as plain TypeScript", { times: rough(speed.low) });
  if (verdict !== "slower" || !speed.high) return undefined;
  return say("At least {times} times as slow as plain TypeScript", { times: rough(1 / speed.high) });
}

export function remarksOn(standing: Standing, baseline?: Standing): string {
  const { guesses, answered } = standing;
  const effort = answered && guesses !== null && say("{count} guesses a puzzle", { count: rough(guesses / answered) });
  return [speedWords(standing, baseline), effort].filter(Boolean).join(" · ");
}
