// One run: its figures, its problems and its results.
import { useId } from "preact/hooks";
import { Button, Select } from "../parts/controls.js";
import { useShownWhen } from "../parts/scroll.js";
import { type Message, Status, unfinished } from "../parts/status.js";
import { LEVELS } from "../puzzles.js";
import { counted, say, sayEach, translated, whole } from "../words/say.js";
import { BookFields } from "./book-fields.js";
import type { Order } from "./jobs.js";
import * as model from "./model.js";
import { Remedies } from "./remedies.js";
import { FORMATS, type Run, TASKS } from "./run.js";

const TROUBLES_IN_SIGHT = 3;

function titleOf(order: Order): string {
  if (order.task === "generate") {
    const traits = [order.options.variant, order.options.level].flatMap((trait) => (trait ? translated(trait) : []));
    const title = say("Generate {puzzles}", { puzzles: counted(order.count, "puzzle") });
    return traits.length > 0 ? `${title} (${traits.join(", ")})` : title;
  }
  const files = order.files === "sample" ? say("the sample") : order.files.map(({ name }) => name).join(", ");
  return say("{task} {files}", { task: say(model.FILE_TASKS[order.task]), files });
}

function outcome({ job: { state }, order }: Run): Message {
  const { tally = {}, done = 0, troubled = 0 } = state.value ?? {};
  const kinds = [...new Set([...Object.keys(LEVELS), ...Object.keys(tally)])].filter((kind) => tally[kind]);
  const summary = kinds
    .map((kind) => say("{count} {kind}", { count: whole(tally[kind]), kind: translated(kind) }))
    .join(", ");
  if (state.phase === "cancelled")
    return ["warn", say("Cancelled."), done ? say("So far: {summary}", { summary }) : ""];
  if (state.phase !== "done") return unfinished(state, TASKS[order.task].doing) as Message;
  if (done === (tally.invalid ?? 0)) return ["bad", say("Nothing could be done."), summary];
  return troubled ? ["warn", say("Done, with problems."), summary] : ["good", say("Done."), summary];
}

function Troubles({ run }: { run: Run }) {
  const { troubles = [], troubled = 0 } = run.job.state.value ?? {};
  const items = troubles.map((trouble) => <li key={trouble}>{trouble}</li>);
  if (troubled === 0) return null;
  return (
    <div>
      <ul class="troubles" aria-label={say("Problems")}>
        {items.slice(0, TROUBLES_IN_SIGHT)}
      </ul>
      {troubled > TROUBLES_IN_SIGHT && (
        <details>
          <summary>{say("{count} more", { count: whole(troubled - TROUBLES_IN_SIGHT) })}</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so the keyboard must reach it. */}
          <ul class="troubles" tabIndex={0}>
            {items.slice(TROUBLES_IN_SIGHT)}
          </ul>
          <Button kind="quiet" onClick={() => run.saveTroubles()}>
            {say("Download all {count} problems", { count: whole(troubled) })}
          </Button>
        </details>
      )}
    </div>
  );
}

function Results({ run }: { run: Run }) {
  if (run.job.state.phase === "running") return null;
  return (
    <div class="row">
      {run.hasRecords && (
        <>
          <Select
            label={say("Format")}
            options={sayEach(FORMATS)}
            value={run.format.value}
            onChange={(format) => run.setFormat(format)}
          />
          {run.format.value === "html" && <BookFields run={run} />}
          <Button kind="primary" onClick={() => run.save()}>
            {say(run.isPartial ? "Download this part" : "Download")}
          </Button>
        </>
      )}
      <Button onClick={() => model.start(run.order)}>{say("Run again")}</Button>
    </div>
  );
}

export function RunCard({ run }: { run: Run }) {
  const { job } = run;
  const { share = 0, done = 0, seconds = 0 } = job.state.value ?? {};
  const [id, card] = [useId(), useShownWhen(job.state.phase === "running")];
  const close = () => {
    card.current?.parentElement?.focus();
    model.remove(run);
  };
  const figures = [
    ["puzzles", whole(done)],
    ["puzzles a second", whole(done && done / seconds)],
    ["seconds", seconds.toFixed(1)],
  ] as const;
  return (
    <article class="card run" aria-labelledby={id} ref={card}>
      <header>
        <h3 id={id}>{titleOf(run.order)}</h3>
        <Button kind="quiet" icon="close" label={say("Close")} onClick={close} />
      </header>
      <dl class="figures">
        {figures.map(([unit, figure]) => (
          <div key={unit}>
            <dt>{say(unit)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {job.state.phase === "running" && <progress value={share} aria-label={say("Progress")} />}
      {/* To run again is to start another card, so that this one keeps its results. */}
      <Status message={outcome(run)} jobs={[{ state: job.state, cancel: () => job.cancel() }]} />
      <Troubles run={run} />
      <Remedies run={run} />
      <Results run={run} />
      <Status message={unfinished(run.saving.state, "Writing…")} jobs={[run.saving]} />
    </article>
  );
}
