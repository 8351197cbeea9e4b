import { Button, Segments, Select } from "../parts/controls.js";
import { LEVELS } from "../puzzles.js";
import { say, sayEach } from "../words/say.js";
import * as model from "./model.js";
import { RunCard } from "./run-card.js";

const MOST_GENERATED = 1_000_000;
const SYMMETRIES = {
  none: "None",
  "rotate-180": "Half turn",
  "rotate-90": "Quarter turn",
  mirror: "Mirror",
  diagonal: "Diagonal",
} as const;
const PURPOSES = {
  solve: "Finds each solution, and proves that there is no other.",
  rate: "Rates each puzzle by the hardest step that a person needs.",
  distinct: "Keeps the first copy of each puzzle. A plain 9×9 is known even when shuffled.",
} as const;

function Files() {
  const choose = (input: HTMLInputElement) => {
    model.answer([...(input.files ?? [])]);
    // Emptied, so that choosing the same file again is a change too.
    input.value = "";
  };
  return (
    <section class="card">
      <header>
        <h2>{say("Your files")}</h2>
        <p>{say(PURPOSES[model.task.value])}</p>
      </header>
      <Segments
        label={say("Task")}
        options={sayEach(model.FILE_TASKS)}
        value={model.task.value}
        onChange={(task) => (model.task.value = task)}
      />
      <label class={model.isDragging.value ? "drop over" : "drop"}>
        <input type="file" multiple autocomplete="off" onChange={(event) => choose(event.currentTarget)} />
        <strong>{say("Drop or choose files")}</strong>
        <span>{say("One puzzle a line, grids, CSV, JSON, YAML or XML")}</span>
      </label>
      <Button onClick={() => model.answer("sample")}>{say("Try a sample")}</Button>
    </section>
  );
}

function Generator() {
  const recipe = model.recipe.value;
  const set = (change: Partial<typeof recipe>) => (model.recipe.value = { ...recipe, ...change });
  const submit = (event: Event) => {
    event.preventDefault();
    model.generate();
  };
  return (
    <form class="card" onSubmit={submit} autocomplete="off">
      <header>
        <h2>{say("New puzzles")}</h2>
        <p>{say("Each has one solution. The same seed always gives the same puzzles.")}</p>
      </header>
      <div class="pairs">
        <label class="field">
          <span>{say("How many")}</span>
          <input
            type="number"
            required
            min={1}
            max={MOST_GENERATED}
            value={recipe.count}
            onInput={(event) => set({ count: event.currentTarget.value })}
          />
        </label>
        <Select
          label={say("Kind")}
          options={sayEach({ "": "Classic", killer: "Killer", jigsaw: "Jigsaw" })}
          value={recipe.variant ?? ""}
          onChange={(variant) => set({ variant })}
        />
        <Select
          label={say("Level")}
          options={sayEach({ any: "Any", ...LEVELS })}
          value={recipe.level}
          onChange={(level) => set({ level })}
        />
        <Select
          label={say("Symmetry")}
          options={sayEach(SYMMETRIES)}
          value={recipe.symmetry}
          onChange={(symmetry) => set({ symmetry })}
        />
        <label class="field">
          <span>{say("Seed")}</span>
          <input
            type="text"
            placeholder={say("Random")}
            value={recipe.seed}
            onInput={(event) => set({ seed: event.currentTarget.value })}
          />
        </label>
        <button type="submit">{say("Generate")}</button>
      </div>
    </form>
  );
}

export function CollectionsView() {
  return (
    <div class="columns">
      <Files />
      <Generator />
      <section class="runs" aria-label={say("Results")} tabIndex={-1}>
        {model.runs.value.map((run) => (
          <RunCard key={run} run={run} />
        ))}
      </section>
    </div>
  );
}
