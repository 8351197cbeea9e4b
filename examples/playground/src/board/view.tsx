import { computed } from "@preact/signals";
import type { DrawOptions } from "gridlane/io";
import type { CellView } from "../parts/cells.js";
import { Button, Segments, Select } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { focusBoard } from "../parts/keys.js";
import { useShownWhen } from "../parts/scroll.js";
import { Status } from "../parts/status.js";
import { draw, Keypad, Sudoku } from "../parts/sudoku.js";
import { codeOf, linkTo } from "../play/puzzle.js";
import { cellName } from "../puzzles.js";
import { counted, say, sayEach, translated } from "../words/say.js";
import { cellsOf } from "./diagnosis.js";
import { EXAMPLES } from "./examples.js";
import { findings, readingMessage, verdict } from "./messages.js";
import * as model from "./model.js";
import { wideBox } from "./puzzle.js";
import { Share } from "./share.js";

const SMALLEST_PUZZLE = 16;

/** An example's name is translated. A pasted puzzle's is its own. */
const nameOf = (name: string): string =>
  Object.hasOwn(EXAMPLES, name) ? name.replace(/^\D+?(?= \d|$)/, translated) : name;

/** With one solution, that is the true candidates too. */
function contents(): Pick<DrawOptions, "marks"> & { entries?: string | undefined } {
  const { status, solution } = model.solving.state.value?.result ?? {};
  if (model.shown.value === "puzzle") return {};
  if (model.shown.value === "solution" || status === "unique") return { entries: solution };
  return { marks: model.narrowing.state.value };
}

const picture = computed(() => draw(model.puzzle.value, contents()));

/** For a screen reader: the rules that name each cell, such as `cage 12`. */
const rulesByCell = computed(() => {
  const found = new Map<string, string[]>();
  for (const rule of model.puzzle.value.rules ?? []) {
    const words = Object.values(rule).filter((field) => typeof field !== "object" || !/r\d+c\d/.test(String(field)));
    for (const cell of cellsOf(rule)) found.set(cell, [...(found.get(cell) ?? []), words.join(" ")]);
  }
  return found;
});

function Board() {
  const [puzzle, symbols] = [model.puzzle.value, model.symbols.value];
  const { entries, marks } = contents();
  const [size, givens, solution] = [symbols.length, [...puzzle.grid], [...(entries ?? "")]];
  const { wrong = model.solving.state.value?.clashes?.cells ?? [], noted = [] } = findings.value ?? {};

  function cell(index: number): CellView {
    const values = marks?.[index]?.map((value) => symbols[value - 1]).join(" ");
    const open = solution[index] ?? (values ? say("candidates {values}", { values }) : say("empty"));
    const content = givens[index] === "." ? open : say("{digit}, given", { digit: givens[index] });
    const rules = rulesByCell.value.get(cellName(index, size)) ?? [];
    return {
      words: [content, ...rules].join("; "),
      is: { wrong: wrong.includes(index), noted: noted.includes(index) },
    };
  }

  return (
    <Sudoku
      svg={picture.value}
      isNumbered={wrong.length + noted.length > 0}
      label={say("Sudoku board")}
      size={size}
      cursor={model.cursor.value}
      cell={cell}
      onMove={model.moveTo}
    />
  );
}

/** A phone's keyboard types its clipboard in, and text can be dropped. Like a paste, either replaces the puzzle. */
function replaceIfWhole(event: InputEvent): void {
  if (!event.data || event.data.length < SMALLEST_PUZZLE) return;
  event.preventDefault();
  model.setText(event.data, "pasted");
}

function TextBox() {
  const box = useShownWhen<HTMLDivElement>(model.reading.state.phase === "failed");
  return (
    <div class="field" ref={box}>
      <label for="puzzle-text">{say("Paste a grid, killer string, f-puzzles link or JSON")}</label>
      <textarea
        id="puzzle-text"
        rows={4}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={model.page.value.text}
        onBeforeInput={replaceIfWhole}
        onInput={(event) => model.setText(event.currentTarget.value, "typed")}
      />
      <Status message={readingMessage()} jobs={[model.reading]} />
    </div>
  );
}

function Verdict() {
  const { result, clashes } = model.solving.state.value ?? {};
  const canDiagnose = result?.solution !== undefined && model.diagnosing.state.phase === "idle";
  const pressed = (action: () => void) => () => {
    // The button is about to go.
    focusBoard();
    action();
  };
  return (
    <Status message={verdict()} isPinned jobs={[model.solving, model.narrowing, model.diagnosing]}>
      {result?.status === "invalid" && !clashes && (
        <Button onClick={pressed(model.solveAnyway)}>{say("Solve anyway")}</Button>
      )}
      {canDiagnose && <Button onClick={pressed(model.askForDiagnosis)}>{say("Diagnose")}</Button>}
    </Status>
  );
}

/** Only a board whose boxes are not square has the choice. */
function Boxes() {
  const puzzle = model.puzzle.value;
  const wide = wideBox(puzzle);
  if (!wide) return null;
  const [rows, columns] = wide;
  return (
    <Segments
      label={say("Boxes")}
      options={sayEach({ wide: "Wide boxes", tall: "Tall boxes" })}
      value={puzzle.box?.[0] === columns ? "tall" : "wide"}
      onChange={(shape) => model.alter({ box: shape === "tall" ? [columns, rows] : wide })}
    />
  );
}

/** The code under which Play has this puzzle, if it can be played. */
function playableCode(): string | undefined {
  const { grid, symbols, regions, rules } = model.puzzle.value;
  const isUnique = model.solving.state.value?.result.status === "unique";
  return isUnique && symbols === "123456789" && !regions ? codeOf(grid, rules) : undefined;
}

export function BoardView() {
  const { puzzle, name } = model.page.value;
  const size = model.symbols.value.length;
  const givens = [...puzzle.grid].filter((symbol) => symbol !== ".").length;
  const facts = [`${size}×${size}`, counted(givens, "given"), puzzle.rules && counted(puzzle.rules.length, "rule")];
  const code = playableCode();
  return (
    <div class="desk">
      <header>
        <h2>{name ? nameOf(name) : say("Your puzzle")}</h2>
        <p>{facts.filter(Boolean).join(" · ")}</p>
      </header>
      <Board />
      <div class="side">
        <Segments
          label={say("Show")}
          options={sayEach(model.SHOWN)}
          value={model.shown.value}
          onChange={(next) => (model.shown.value = next)}
        />
        <Keypad symbols={model.symbols.value} editor={model.editor} history={model.history.value} />
        <Verdict />
        <Select
          label={say("Start from")}
          options={{
            "": say("Choose…"),
            ...Object.fromEntries(Object.keys(EXAMPLES).map((key) => [key, nameOf(key)])),
          }}
          value={name && Object.hasOwn(EXAMPLES, name) ? name : ""}
          onChange={(choice) => model.load(EXAMPLES[choice] ?? puzzle, choice || undefined)}
        />
        <Boxes />
        <TextBox />
        <div class="row">
          <Button kind="quiet" onClick={() => download("sudoku.svg", draw(puzzle, { ...contents(), title: name }))}>
            {say("Save picture")}
          </Button>
          <Button kind="quiet" off={!code} onClick={() => (location.hash = linkTo(code as string))}>
            {say("Play this puzzle")}
          </Button>
          <Button kind="quiet" onClick={() => model.linking.start(puzzle, name)}>
            {say("Share")}
          </Button>
        </div>
        <Share />
      </div>
    </div>
  );
}
