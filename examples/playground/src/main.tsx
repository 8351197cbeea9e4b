// Each tab is a folder. Its model.ts holds all its state, view.tsx draws that state, and jobs.ts runs in a worker.
import { effect } from "@preact/signals";
import { render } from "preact";
import { takePastes } from "./board/model.js";
import { BoardView } from "./board/view.js";
import { guardResults, takeDrops } from "./collections/model.js";
import { CollectionsView } from "./collections/view.js";
import { PlayView } from "./play/view.js";
import { QueensView } from "./queens/view.js";
import { RaceView } from "./race/view.js";
import { follow } from "./state/job.js";
import { route, TABS } from "./state/route.js";
import { counted, language, say } from "./words/say.js";

const VIEWS = { play: PlayView, board: BoardView, collections: CollectionsView, race: RaceView, queens: QueensView };

const backend = follow("whichBackend", () => []);

function Backend() {
  const { value, error } = backend.state;
  if (error) return <span data-tone="bad">{say("Not running: {error}", { error })}</span>;
  if (value === "typescript")
    return <span data-tone="warn">{say("TypeScript fallback: WebAssembly is unavailable here")}</span>;
  return (
    value && (
      <span>{say("WebAssembly SIMD on {cores}", { cores: counted(navigator.hardwareConcurrency, "core") })}</span>
    )
  );
}

/** It names the other language, in that language. */
function LanguageButton() {
  const other = language.value === "ja" ? "en" : "ja";
  return (
    <button type="button" class="quiet" lang={other} onClick={() => (language.value = other)}>
      {{ en: "English", ja: "日本語" }[other]}
    </button>
  );
}

function App() {
  const { tab } = route.value;
  const View = VIEWS[tab];
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="32" height="32" />
          gridlane
        </h1>
        <LanguageButton />
        <nav aria-label={say("Tools")}>
          {Object.entries(TABS).map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              {say(title)}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <View />
      </main>
      <footer>
        <span>{say("It all runs in this page: nothing is sent anywhere.")}</span>
        <Backend />
      </footer>
    </>
  );
}

effect(() => {
  document.title = `${say(TABS[route.value.tab])} · gridlane`;
  document.documentElement.lang = language.value;
});
takeDrops();
guardResults();
takePastes();
render(<App />, document.body.appendChild(document.createElement("div")));
