import { Button, Select } from "../parts/controls.js";
import { useShownWhen } from "../parts/scroll.js";
import { Status } from "../parts/status.js";
import { say, sayEach } from "../words/say.js";
import { techniqueName } from "../words/techniques.js";
import type { Parts } from "./jobs.js";
import { figureOf, message, remarksOn, speedOf } from "./messages.js";
import * as model from "./model.js";

const WELL_KNOWN = /^(naked|hidden)-(single|pair|triple)$|^(pointing|claiming|x-wing|swordfish|xy-wing)$/;
const BRANCHES = {
  first: "The first empty cell",
  fewest: "The cell with fewest candidates",
  busiest: "The busiest cell",
  "fewest-places": "The digit with fewest places",
} as const;
const ORDERS = { ascending: "Lowest first", descending: "Highest first", random: "At random" } as const;

function described({ techniques, branch, order }: Parts): string {
  const guessing = `${say(BRANCHES[branch])}; ${say(ORDERS[order])}`.toLowerCase();
  return `${techniques.map(techniqueName).join(", ") || say("No techniques")}; ${guessing}`;
}

/** The fastest first. */
function Chart() {
  const standings = model.racing.state.value ?? [];
  const rows = model
    .entrantsOf(model.entered.value)
    .map((entrant, i) => ({ entrant, isLatest: i === 0, standing: standings.at(i), speed: speedOf(standings.at(i)) }))
    .sort((a, b) => b.speed - a.speed);
  const baseline = rows.find(({ entrant }) => entrant === "baseline")?.standing;
  return (
    <ol class="chart">
      {rows.map(({ entrant, isLatest, standing, speed }, place) => {
        const isOwn = typeof entrant !== "string";
        const name = say(isOwn ? (isLatest ? "Yours" : "Yours, earlier") : model.RIVALS[entrant]);
        return (
          <li key={JSON.stringify(entrant)} class={isOwn ? "own" : entrant}>
            <strong>{speed > 0 ? `${place + 1}. ${name}` : name}</strong>
            <span class="figure">{standing && figureOf(standing)}</span>
            <div class="track" style={{ "--share": speed / rows[0].speed || 0 }} />
            {standing && <small>{remarksOn(standing, baseline)}</small>}
            {isOwn && <small>{described(entrant)}</small>}
          </li>
        );
      })}
    </ol>
  );
}

function Techniques() {
  const parts = model.parts.value;
  const names = model.choices.state.value?.techniques ?? parts.techniques;
  const isChosen = (name: string) => parts.techniques.includes(name);
  const toggle = (name: string) =>
    model.setParts({ techniques: names.filter((one) => isChosen(one) !== (one === name)) });
  const showsAll = model.showsAll.value;
  return (
    <fieldset class="chips">
      <legend>{say("Techniques")}</legend>
      {names
        .filter((name) => showsAll || isChosen(name) || WELL_KNOWN.test(name))
        .map((name) => (
          <label key={name}>
            <input type="checkbox" autocomplete="off" checked={isChosen(name)} onChange={() => toggle(name)} />
            {techniqueName(name)}
          </label>
        ))}
      <Button kind="quiet" onClick={() => (model.showsAll.value = !showsAll)}>
        {say(showsAll ? "Show fewer" : "Show all")}
      </Button>
    </fieldset>
  );
}

function Builder() {
  const parts = model.parts.value;
  return (
    <section class="card">
      <header>
        <h2>{say("Build a solver")}</h2>
        <p>
          {say("It reasons while it can, and then guesses. More techniques mean fewer guesses, but each takes time.")}
        </p>
      </header>
      <Techniques />
      <div class="row">
        <Select
          label={say("Where to guess")}
          options={sayEach(BRANCHES)}
          value={parts.branch}
          onChange={(branch) => model.setParts({ branch })}
        />
        <Select
          label={say("What to try")}
          options={sayEach(ORDERS)}
          value={parts.order}
          onChange={(order) => model.setParts({ order })}
        />
      </div>
      <div class="row">
        <Select
          label={say("Race on")}
          options={sayEach(model.COURSES)}
          value={model.course.value}
          onChange={(course) => (model.course.value = course)}
        />
        <Button kind="primary" onClick={model.start}>
          {say("Start the race")}
        </Button>
      </div>
    </section>
  );
}

export function RaceView() {
  const card = useShownWhen(model.racing.state.phase === "running");
  return (
    <div class="columns">
      <Builder />
      <section class="card" ref={card}>
        <header>
          <h2>{say(model.COURSES[model.entered.value.course])}</h2>
          <p>{say("A longer bar is faster.")}</p>
        </header>
        <Status message={message()} jobs={[model.racing]} />
        <Chart />
      </section>
    </div>
  );
}
